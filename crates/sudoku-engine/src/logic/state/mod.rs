//! The candidates of a puzzle in progress, held twice over.
//!
//! [`Planes`] has a set of cells for each digit. It is the truth, and quick to change. [`Marks`] has
//! a mask for each cell and for each digit in each unit. It is quick to search, and catches up with
//! the planes only when singles run out. In here digits count from 0.

mod cell_set;
mod geometry;
mod marks;
mod planes;

pub(super) use cell_set::{CellSet, Classic, Wide};
pub(super) use geometry::{BOX, COLUMN, Geometry, KINDS, Kind, ROW};
pub(super) use marks::{Changes, Marks};
pub(super) use planes::Planes;

pub(super) use crate::bits::{bits, low_bits, lowest};

#[inline]
pub(super) const fn bit(index: usize) -> u64 {
    1 << index
}

#[inline]
pub(super) const fn is_single(mask: u64) -> bool {
    mask != 0 && mask & (mask - 1) == 0
}

/// The number of bits. The baseline x86-64 has no instruction for it, and a table is quicker than
/// the stand-in.
#[inline]
pub(super) fn count(mask: u64) -> usize {
    static SMALL: [u8; 512] = {
        let mut table = [0; 512];
        let mut mask = 1;
        while mask < table.len() {
            table[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        table
    };
    if mask < SMALL.len() as u64 { SMALL[mask as usize].into() } else { mask.count_ones() as usize }
}
