//! Drawing a digit uniformly among those legal on a square. The answer is random, so no branch
//! depends on it.

use std::hint::select_unpredictable;

use grid_core::sample::{Rng, below};

use crate::digit_set::BLOCK_BITS;
use crate::{Puzzle, Shape};

pub(crate) struct Dealer<'a, R: ?Sized> {
    pub rng: &'a mut R,
    /// For each block of the square at hand, how many legal digits come before it.
    legal_before: [u32; Shape::MAX_SIDE / BLOCK_BITS],
}

/// A drawn digit: the one with `rank` others below it in one block of legal digits.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pick {
    block: u64,
    rank: u32,
    first_digit: u32,
}

impl<'a, R: Rng + ?Sized> Dealer<'a, R> {
    pub fn new(rng: &'a mut R) -> Self {
        Self { rng, legal_before: [0; _] }
    }

    /// Plays a random digit on a square, and says whether there was one.
    #[inline(always)]
    pub fn play(&mut self, puzzle: &mut Puzzle, row: usize, col: usize) -> bool {
        let Some(pick) = self.pick(puzzle, row, col) else { return false };
        puzzle.make_move(row, col, pick.digit())
    }

    #[inline(always)]
    pub fn pick(&mut self, puzzle: &Puzzle, row: usize, col: usize) -> Option<Pick> {
        let square = puzzle.get_square(row, col).ok()?;
        let blocks = square.row_set.blocks.len();
        let legal_before = &mut self.legal_before[..blocks];
        let mut unused = 0;
        for (index, before) in legal_before.iter_mut().enumerate() {
            *before = unused;
            unused += square.unused(index).count_ones();
        }
        let spare = blocks * BLOCK_BITS - puzzle.shape().side();
        let legal = Some(unused - spare as u32).filter(|&legal| legal > 0)?;

        let rank = below(self.rng, legal);
        let index = legal_before.partition_point(|&before| before <= rank) - 1;
        let (block, first_digit) = (square.unused(index) as u64, (index * BLOCK_BITS) as u32 + 1);
        Some(Pick { block, rank: rank - legal_before[index], first_digit })
    }
}

impl Pick {
    /// Finds the digit by halving. A loop over many picks vectorises.
    #[inline(always)]
    pub fn digit(self) -> u16 {
        let mut place = 0u64;
        for step in [32, 16, 8, 4, 2, 1] {
            let lower = (self.block & ((1 << (place + step)) - 1)).count_ones();
            place = select_unpredictable(lower <= self.rank, place + step, place);
        }
        (self.first_digit + place as u32) as u16
    }
}
