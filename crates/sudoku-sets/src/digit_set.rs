use std::fmt;

use fixedbitset::Block;

pub(crate) const BLOCK_BITS: usize = Block::BITS as usize;

/// The digits used in a row, a column or a region, borrowed from a [`Puzzle`](crate::Puzzle).
///
/// ```
/// use sudoku_sets::{Puzzle, Shape};
///
/// let mut puzzle = Puzzle::empty(Shape::CLASSIC);
/// puzzle.make_move(0, 0, 9);
/// puzzle.make_move(0, 5, 2);
/// let row = puzzle.get_square(0, 8)?.row_set;
/// assert!(row.contains(9));
/// assert_eq!(row.to_string(), "{2, 9}");
/// # Ok::<(), sudoku_sets::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DigitSet<'a> {
    /// Bit k stands for the digit k + 1.
    pub(crate) blocks: &'a [Block],
}

impl<'a> DigitSet<'a> {
    /// Whether `digit` is in the set.
    #[inline]
    pub fn contains(self, digit: u16) -> bool {
        let bit = usize::from(digit.wrapping_sub(1));
        self.blocks.get(bit / BLOCK_BITS).is_some_and(|block| block >> (bit % BLOCK_BITS) & 1 == 1)
    }

    /// How many digits the set holds.
    pub fn len(self) -> usize {
        self.blocks.iter().map(|block| block.count_ones() as usize).sum()
    }

    /// Whether the set holds no digit.
    pub fn is_empty(self) -> bool {
        self.blocks.iter().all(|&block| block == 0)
    }

    /// The digits in ascending order.
    pub fn iter(self) -> impl Iterator<Item = u16> + Clone + use<'a> {
        digits_in(self.blocks.iter().copied())
    }
}

pub(crate) fn digits_in(
    blocks: impl Iterator<Item = Block> + Clone,
) -> impl Iterator<Item = u16> + Clone {
    blocks.enumerate().flat_map(|(index, mut block)| {
        (0..block.count_ones()).map(move |_| {
            let bit = index * BLOCK_BITS + block.trailing_zeros() as usize;
            block &= block - 1;
            bit as u16 + 1
        })
    })
}

impl fmt::Debug for DigitSet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl fmt::Display for DigitSet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}
