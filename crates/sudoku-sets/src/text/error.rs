//! Why some text is no Sudoku.

use crate::Shape;

/// A problem, and the line that has it.
///
/// ```
/// let error = "1234\n3412\n214\n4321".parse::<sudoku_sets::Board>().unwrap_err();
/// assert_eq!(error.to_string(), "line 3: the row has 3 cells, not 4");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct ReadError {
    /// The line, counted from 1.
    pub line: u64,
    /// What is wrong there.
    pub problem: Problem,
}

/// What is wrong with some text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The text holds no puzzle.
    #[error("no puzzle found")]
    NoPuzzle,
    /// There is more than one puzzle where one was expected.
    #[error("there is more than one board here")]
    Several,
    /// A line of text stands among puzzles that have no titles.
    #[error("this is no puzzle; if it is a remark, put # before it")]
    Interruption,
    /// A puzzle on one line has too few or too many cells.
    #[error("the puzzle has {found} cells, not {expected}")]
    Length {
        /// Its cells.
        found: usize,
        /// Those of the likeliest board.
        expected: usize,
    },
    /// A row of a grid has too few or too many cells.
    #[error("the row has {found} cells, not {expected}")]
    Width {
        /// Its cells.
        found: usize,
        /// The grid's side.
        expected: usize,
    },
    /// The rows of a puzzle on one line differ in length.
    #[error("row {row} has {found} cells, not {expected}")]
    Uneven {
        /// The first row that differs from most, counted from 0.
        row: usize,
        /// Its cells.
        found: usize,
        /// The cells of most rows.
        expected: usize,
    },
    /// A grid has too few rows.
    #[error("the grid ends after {found} of {expected} rows")]
    TooFewRows {
        /// Its rows.
        found: usize,
        /// Its columns.
        expected: usize,
    },
    /// Rows follow each other without a break, and are not a whole number of grids.
    #[error("{found} rows in one piece do not make whole grids of {expected}")]
    TooManyRows {
        /// The rows.
        found: usize,
        /// Their columns.
        expected: usize,
    },
    /// Empty rows or lines of dashes may or may not belong to the grid.
    #[error(
        "cannot tell rows of blanks from the empty rows or rules around them; write . in a blank row"
    )]
    BlankRows,
    /// An empty column may or may not belong to the grid.
    #[error("cannot tell which empty columns belong to the grid; write . in its first cell")]
    BlankColumns,
    /// A character has no meaning on the board.
    #[error("{found:?} is neither a digit nor a blank")]
    Stray {
        /// The character.
        found: char,
    },
    /// A character is not in the board's alphabet.
    #[error("{found:?} is neither one of {symbols} nor a blank")]
    NotInAlphabet {
        /// The character.
        found: char,
        /// The alphabet.
        symbols: String,
    },
    /// A number is past the board's side.
    #[error("{found} is too large for a {side} × {side} board")]
    TooLarge {
        /// The number.
        found: u16,
        /// The side.
        side: usize,
    },
    /// Two alphabets fit, and give different boards.
    #[error("the board fits both {first} and {second}")]
    TwoAlphabets {
        /// One of them.
        first: String,
        /// The other.
        second: String,
    },
    /// The board says that it has another shape than the one asked for.
    #[error("the board's regions are {found}, not {expected}")]
    OtherShape {
        /// The shape in the text.
        found: Shape,
        /// The shape asked for.
        expected: Shape,
    },
    /// The cells list candidates.
    #[error("this is a grid of pencil marks, which does not tell the givens")]
    PencilMarks,
    /// The puzzle was taken for a number, and most of its digits are gone.
    #[error("a spreadsheet turned the puzzle into a number; import the column as text")]
    Rounded,
    /// The text names no alphabet.
    #[error("{text:?} is not `numbers` or distinct digits and letters, such as 1-9A-G, 0-F or A-P")]
    NotAnAlphabet {
        /// The text given.
        text: String,
    },
    /// The cells make no board, or no [`Puzzle`](crate::Puzzle).
    #[error(transparent)]
    Board {
        /// Why not.
        #[from]
        source: crate::Error,
    },
}

impl Problem {
    pub(super) fn at(self, line: u64) -> ReadError {
        ReadError { line, problem: self }
    }

    pub(super) fn of_height(found: usize, expected: usize) -> Self {
        if found < expected {
            Self::TooFewRows { found, expected }
        } else {
            Self::TooManyRows { found, expected }
        }
    }
}
