use fixedbitset::{Block, FixedBitSet};

use crate::digit_set::BLOCK_BITS;
use crate::{Board, DigitSet, Position, Shape, Unit};

/// The digits of every unit, as the rows of one bitset: first the board's rows, then its columns,
/// then its regions. Each starts on a block, so that it can be lent out and combined whole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sets {
    bits: FixedBitSet,
    shape: Shape,
}

impl Sets {
    pub fn empty(shape: Shape) -> Self {
        let bits = 3 * shape.side() * shape.side().next_multiple_of(BLOCK_BITS);
        Self { bits: FixedBitSet::with_capacity(bits), shape }
    }

    /// The sets of a board, unless a digit repeats.
    pub fn of(board: &Board) -> Option<Self> {
        let mut sets = Self::empty(board.shape());
        for (row, values) in board.grid().iter_rows().enumerate() {
            for (col, &value) in values.iter().enumerate() {
                sets.toggle(Position { row, col }, value);
            }
        }
        // A repeat cancels out, so the sets come up short.
        (sets.bits.count_ones(..) == 3 * board.filled()).then_some(sets)
    }

    /// How many blocks one set takes.
    #[inline(always)]
    pub fn blocks_per_set(&self) -> usize {
        self.shape.side().div_ceil(BLOCK_BITS)
    }

    #[inline(always)]
    pub fn get(&self, unit: Unit) -> DigitSet<'_> {
        DigitSet {
            blocks: &self.bits.as_slice()[self.first_block(unit)..][..self.blocks_per_set()],
        }
    }

    /// Adds `digit` to the three sets of a square, or takes it out again. A 0 changes nothing,
    /// without a branch that a board's blanks would defeat.
    #[inline(always)]
    pub fn toggle(&mut self, position: Position, digit: u16) {
        let bit = usize::from(digit.saturating_sub(1));
        let [row, col, region] = self.shape.units_of(position);
        let blocks = [self.first_block(row), self.first_block(col), self.first_block(region)];
        let bits = self.bits.as_mut_slice();
        for first in blocks {
            bits[first + bit / BLOCK_BITS] ^= Block::from(digit != 0) << (bit % BLOCK_BITS);
        }
    }

    #[inline(always)]
    fn first_block(&self, unit: Unit) -> usize {
        let set = match unit {
            Unit::Row(index) => index,
            Unit::Column(index) => self.shape.side() + index,
            Unit::Region(index) => 2 * self.shape.side() + index,
        };
        set * self.blocks_per_set()
    }
}
