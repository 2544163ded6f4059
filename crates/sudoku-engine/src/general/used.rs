//! What the givens rule out at first sight.

use super::layout::{Candidate, Layout};
use crate::bits::{has_several, low_bits};

/// The digits that the givens put in each unit.
pub(super) struct Used([u64; 3 * 64]);

impl Used {
    /// `None` if two givens clash.
    pub fn of(layout: &Layout, givens: &[u8]) -> Option<Self> {
        let (mut used, mut repeated) = ([0; 3 * 64], 0);
        for (square, &given) in layout.squares.iter().zip(givens) {
            let bit = u64::from(given != 0) << (given.wrapping_sub(1) % 64);
            for unit in square.units.map(usize::from) {
                repeated |= used[unit] & bit;
                used[unit] |= bit;
            }
        }
        (repeated == 0).then_some(Self(used))
    }

    /// The digits that no given rules out in a blank `cell`.
    #[inline(always)]
    pub fn free(&self, layout: &Layout, cell: usize) -> u64 {
        let units = layout.squares[cell].units;
        units
            .into_iter()
            .fold(low_bits(layout.side), |free, unit| free & !self.0[usize::from(unit)])
    }

    /// The digits that no given puts in `unit`.
    #[inline(always)]
    pub fn missing(&self, layout: &Layout, unit: usize) -> u64 {
        !self.0[unit] & low_bits(layout.side)
    }

    /// Whether `candidate`, in a blank cell, is that cell's only digit or a unit's only place.
    pub fn forces(&self, layout: &Layout, givens: &[u8], candidate: Candidate) -> bool {
        let fits = |cell: usize| {
            (givens[cell] == 0) & (self.free(layout, cell) >> candidate.digit() & 1 == 1)
        };
        let has_one_place = |unit: u8| {
            layout.cells_of(unit.into()).iter().filter(|&&cell| fits(cell.into())).count() == 1
        };
        !has_several(self.free(layout, candidate.cell()))
            || layout.squares[candidate.cell()].units.into_iter().any(has_one_place)
    }
}
