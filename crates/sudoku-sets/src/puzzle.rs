use fixedbitset::Block;
use grid_core::Position;

use crate::digit_set::digits_in;
use crate::sets::Sets;
use crate::{Board, DigitSet, Error, Refusal, Shape, Unit};

/// A board that obeys the rules, with the set of digits in each row, column and region.
///
/// ```
/// use sudoku_sets::{Board, Puzzle};
///
/// let board = Board::from_rows(&[[1, 0, 0, 0], [0, 0, 3, 0], [0; 4], [0; 4]])?;
/// let mut puzzle = Puzzle::try_from(board)?;
/// assert_eq!(puzzle.candidates(1, 0)?.collect::<Vec<_>>(), [2, 4]);
/// assert!(puzzle.make_move(1, 0, 4));
/// assert_eq!(puzzle.clear(1, 0)?, Some(4));
/// # Ok::<(), sudoku_sets::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    board: Board,
    sets: Sets,
}

/// A square's value and the digits used around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square<'a> {
    /// The digit, or 0 if the square is empty.
    pub value: u16,
    /// The digits in its row.
    pub row_set: DigitSet<'a>,
    /// The digits in its column.
    pub col_set: DigitSet<'a>,
    /// The digits in its region.
    pub reg_set: DigitSet<'a>,
}

impl Square<'_> {
    /// One block of the digits in none of the three sets. The last has spare ones above the side.
    #[inline(always)]
    pub(crate) fn unused(&self, block: usize) -> Block {
        !(self.row_set.blocks[block] | self.col_set.blocks[block] | self.reg_set.blocks[block])
    }
}

impl Puzzle {
    /// A puzzle with no digits.
    pub fn empty(shape: Shape) -> Self {
        Self { board: Board::empty(shape), sets: Sets::empty(shape) }
    }

    /// The board.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The shape of its regions.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.board.shape()
    }

    /// The digits in a unit, if the board has that unit.
    pub fn digits_in(&self, unit: Unit) -> Option<DigitSet<'_>> {
        (unit.index() < self.shape().side()).then(|| self.sets.get(unit))
    }

    /// A square's value and its three sets, in constant time.
    #[inline(always)]
    pub fn get_square(&self, row: usize, col: usize) -> Result<Square<'_>, Error> {
        let position = Position { row, col };
        let value = self.board.cells()[self.board.grid().index_of(position)?];
        let [row, col, region] = self.shape().units_of(position);
        let (row_set, col_set) = (self.sets.get(row), self.sets.get(col));
        Ok(Square { value, row_set, col_set, reg_set: self.sets.get(region) })
    }

    /// The digits that could be played on a square, ascending. A filled square has none.
    pub fn candidates(&self, row: usize, col: usize) -> Result<impl Iterator<Item = u16>, Error> {
        let square = self.get_square(row, col)?;
        let highest = if square.value == 0 { self.shape().side() } else { 0 };
        let unused = (0..square.row_set.blocks.len()).map(move |block| square.unused(block));
        Ok(digits_in(unused).take_while(move |&digit| usize::from(digit) <= highest))
    }

    /// Plays `value` if the square is empty and the rules allow it, and says whether it did.
    /// Otherwise nothing changes; [`try_move`](Self::try_move) gives the reason.
    ///
    /// It takes O(1) time at any size: the sets are bitsets, so the check reads one square and three
    /// bits, and the move writes the same four, without scanning a row, a column or a region.
    ///
    /// ```
    /// let mut puzzle = sudoku_sets::Puzzle::empty(sudoku_sets::Shape::CLASSIC);
    /// assert!(puzzle.make_move(0, 0, 5));
    /// assert!(!puzzle.make_move(1, 1, 5));
    /// assert!(!puzzle.make_move(9, 9, 1));
    /// ```
    #[inline(always)]
    pub fn make_move(&mut self, row: usize, col: usize, value: u16) -> bool {
        self.try_move(row, col, value).is_ok()
    }

    /// Like [`make_move`](Self::make_move), with the reason for a refusal.
    #[inline(always)]
    pub fn try_move(&mut self, row: usize, col: usize, value: u16) -> Result<(), Refusal> {
        let (position, side) = (Position { row, col }, self.shape().side());
        let square = self.get_square(row, col).map_err(|_| Refusal::OffBoard { position })?;
        if !(1..=side).contains(&usize::from(value)) {
            return Err(Refusal::NotADigit { value, side });
        }
        if square.value != 0 {
            return Err(Refusal::Occupied { position, value: square.value });
        }
        let [row, col, region] = self.shape().units_of(position);
        let lacks = |set: DigitSet<'_>, unit| match set.contains(value) {
            true => Err(Refusal::Repeats { value, unit }),
            false => Ok(()),
        };
        lacks(square.row_set, row)?;
        lacks(square.col_set, col)?;
        lacks(square.reg_set, region)?;
        self.toggle(position, value);
        Ok(())
    }

    /// Empties a square, and gives the digit that it held.
    pub fn clear(&mut self, row: usize, col: usize) -> Result<Option<u16>, Error> {
        let held = Some(self.get_square(row, col)?.value).filter(|&value| value != 0);
        Ok(held.inspect(|&digit| self.toggle(Position { row, col }, digit)))
    }

    /// The only write, so that board and sets cannot disagree: puts a digit in, or takes it out.
    #[inline(always)]
    fn toggle(&mut self, position: Position, digit: u16) {
        let index = position.row * self.board.grid().columns() + position.col;
        self.board.cells_mut()[index] ^= digit;
        self.sets.toggle(position, digit);
    }
}

impl TryFrom<Board> for Puzzle {
    type Error = Error;

    fn try_from(board: Board) -> Result<Self, Error> {
        match Sets::of(&board) {
            Some(sets) => Ok(Self { board, sets }),
            None => {
                let clash = board.clashes().next().expect("a board without sets has a clash");
                Err(Error::Broken { clash })
            }
        }
    }
}

impl From<Puzzle> for Board {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.board
    }
}
