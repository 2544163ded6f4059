//! The vector kernel: finds the cells that break the rule, 64 at a time.
//!
//! Only 1 to 8 are ever required, so a set of neighbours fits one byte. One byte shuffle turns
//! each digit into its bit, and another into the bits that it needs. A cell's own bit does no harm,
//! since it never needs its own digit.
//!
//! Blocks run over the flat cells and ignore where rows end, so narrow grids are as fast as wide ones:
//!
//! ```text
//! above     cells[at - columns..]    ┐
//! middle    cells[at..]              ├ OR ─ then OR with itself slid one lane each way,
//! below     cells[at + columns..]    ┘      except into a row's first or last cell
//! ```

use std::ops::{ControlFlow, Range};

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x16, u8x64};
use grid_core::{Grid, Neighbourhood, Position};

use crate::DigitSet;

const BLOCK: usize = 64;
const BIT_OF: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
const NEEDS_OF: [u8; 16] = [0, 0, 1, 3, 7, 15, 31, 63, 127, 255, 0, 0, 0, 0, 0, 0];

/// A grid's bytes, row by row. A cell is at fault if it breaks the rule or is no digit from 1 to 9.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cells<'a> {
    bytes: &'a [u8],
    /// The byte that would stand for the digit 0.
    zero: u8,
    /// Never 0.
    columns: usize,
    neighbourhood: Neighbourhood,
    pub level: Level,
}

/// The cells at fault in one block.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Faults {
    start: usize,
    lanes: u64,
}

impl Faults {
    pub fn is_empty(self) -> bool {
        self.lanes == 0
    }

    pub fn len(self) -> usize {
        self.lanes.count_ones() as usize
    }

    pub fn end(self) -> usize {
        self.start + BLOCK
    }

    /// Takes out the index of the first cell.
    pub fn pop(&mut self) -> usize {
        let lane = self.lanes.trailing_zeros() as usize;
        self.lanes &= self.lanes - 1;
        self.start + lane
    }
}

impl<'a> Cells<'a> {
    pub fn text(bytes: &'a [u8], columns: usize, neighbourhood: Neighbourhood) -> Self {
        Self { bytes, zero: b'0', columns, neighbourhood, level: Level::new() }
    }

    pub fn grid(grid: &'a Grid<u8>, neighbourhood: Neighbourhood) -> Self {
        Self { zero: 0, ..Self::text(grid.cells(), grid.columns(), neighbourhood) }
    }

    pub fn position(&self, index: usize) -> Position {
        Position::from_index(index, self.columns)
    }

    pub fn digit(&self, at: Position) -> u8 {
        self.bytes[at.row * self.columns + at.col].wrapping_sub(self.zero)
    }

    pub fn digits_around(&self, centre: Position) -> DigitSet {
        let rows = self.bytes.len() / self.columns;
        self.neighbourhood.around(centre, rows, self.columns).map(|at| self.digit(at)).collect()
    }

    pub fn is_valid(&self) -> bool {
        self.first_faults(0..self.bytes.len()).is_none()
    }

    /// The first block of `range` with a cell at fault.
    pub fn first_faults(&self, range: Range<usize>) -> Option<Faults> {
        dispatch!(self.level, simd => self.scan(simd, range, ControlFlow::Break)).break_value()
    }

    pub fn count_faults(&self, range: Range<usize>) -> usize {
        let mut count = 0;
        let tally = |faults: Faults| {
            count += faults.len();
            ControlFlow::Continue(())
        };
        let _ = dispatch!(self.level, simd => self.scan(simd, range, tally));
        count
    }

    #[inline(always)]
    fn scan<S: Simd>(
        self,
        simd: S,
        range: Range<usize>,
        mut report: impl FnMut(Faults) -> ControlFlow<Faults>,
    ) -> ControlFlow<Faults> {
        let reader = Reader::new(self);
        let nothing = u8x64::splat(simd, 0);
        let needs_of = u8x64::block_splat(u8x16::from_slice(simd, &NEEDS_OF));
        let mut row_starts = RowStarts::new(self.columns, range.start);
        let mut starts = row_starts.next_block();
        let mut before = reader.block(simd, range.start.wrapping_sub(BLOCK)).to_sides;
        let mut block = reader.block(simd, range.start);

        for start in range.clone().step_by(BLOCK) {
            let after = reader.block(simd, start + BLOCK);
            let next_starts = row_starts.next_block();
            let firsts = mask8x64::from_bitmask(simd, starts);
            let lasts = mask8x64::from_bitmask(simd, starts >> 1 | next_starts << 63);

            let from_left = firsts.select(nothing, before.slide::<63>(block.to_sides));
            let from_right = lasts.select(nothing, block.to_sides.slide::<1>(after.to_sides));
            let present = block.vertical | from_left | from_right;
            let missing = needs_of.swizzle_dyn_within_blocks(block.digits) & !present;
            let at_fault = missing.simd_ne(0) | (block.digits - 1).simd_gt(8);

            if at_fault.any_true() {
                let in_range = u64::MAX >> BLOCK.saturating_sub(range.end - start);
                let lanes = at_fault.to_bitmask() & in_range;
                if lanes != 0 {
                    report(Faults { start, lanes })?;
                }
            }
            (before, block, starts) = (block.to_sides, after, next_starts);
        }
        ControlFlow::Continue(())
    }
}

/// Reads blocks anywhere in or around a grid. Cells off the grid read 0.
struct Reader<'a> {
    cells: Cells<'a>,
    /// The grid's first block after an empty one, and its last before an empty one. Padding them in
    /// advance keeps calls out of the loop, where they would push every vector out of its register.
    head: [u8; 2 * BLOCK],
    tail: [u8; 2 * BLOCK],
}

impl<'a> Reader<'a> {
    #[inline(always)]
    fn new(cells: Cells<'a>) -> Self {
        let (mut head, mut tail) = ([cells.zero; 2 * BLOCK], [cells.zero; 2 * BLOCK]);
        let len = cells.bytes.len().min(BLOCK);
        head[BLOCK..BLOCK + len].copy_from_slice(&cells.bytes[..len]);
        tail[BLOCK - len..BLOCK].copy_from_slice(&cells.bytes[cells.bytes.len() - len..]);
        Self { cells, head, tail }
    }

    #[inline(always)]
    fn block<S: Simd>(&self, simd: S, at: usize) -> Block<S> {
        let bit_of = u8x64::block_splat(u8x16::from_slice(simd, &BIT_OF));
        let digits = self.digits(simd, at);
        let above = self.digits(simd, at.wrapping_sub(self.cells.columns));
        let below = self.digits(simd, at.wrapping_add(self.cells.columns));
        let vertical =
            bit_of.swizzle_dyn_within_blocks(above) | bit_of.swizzle_dyn_within_blocks(below);
        let diagonal = if self.cells.neighbourhood == Neighbourhood::King { u8::MAX } else { 0 };
        Block {
            digits,
            vertical,
            to_sides: bit_of.swizzle_dyn_within_blocks(digits) | (vertical & diagonal),
        }
    }

    /// The digits from `at` on, which may have wrapped below zero.
    #[inline(always)]
    fn digits<S: Simd>(&self, simd: S, at: usize) -> u8x64<S> {
        let bytes = self.cells.bytes;
        let from = if at < bytes.len().saturating_sub(BLOCK) {
            &bytes[at..]
        } else if at < bytes.len() {
            &self.tail[BLOCK - (bytes.len() - at)..]
        } else {
            &self.head[BLOCK.saturating_sub(at.wrapping_neg())..]
        };
        u8x64::from_slice(simd, &from[..BLOCK]) - self.cells.zero
    }
}

#[derive(Clone, Copy)]
struct Block<S: Simd> {
    digits: u8x64<S>,
    /// The bits of the cells above and below.
    vertical: u8x64<S>,
    /// The bits that each lane offers to the cells on its left and right.
    to_sides: u8x64<S>,
}

/// For one block after another, the lanes that hold a row's first cell.
struct RowStarts {
    columns: usize,
    /// The lanes for a block that begins with a row.
    pattern: u64,
    /// How far the next block is from its first row start.
    distance: usize,
    /// How far a block moves within a row.
    advance: usize,
}

impl RowStarts {
    #[inline(always)]
    fn new(columns: usize, from: usize) -> Self {
        let pattern = (0..BLOCK).step_by(columns).fold(0, |lanes, lane| lanes | 1 << lane);
        let distance = from.next_multiple_of(columns) - from;
        Self { columns, pattern, distance, advance: BLOCK % columns }
    }

    #[inline(always)]
    fn next_block(&mut self) -> u64 {
        let lanes = if self.distance < BLOCK { self.pattern << self.distance } else { 0 };
        let wrap = if self.distance < self.advance { self.columns } else { 0 };
        self.distance = self.distance + wrap - self.advance;
        lanes
    }
}
