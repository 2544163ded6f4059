use grid_core::{GridError, Position};

use crate::{Clash, Shape, Unit};

/// Why a shape, a board or a position was refused.
///
/// ```
/// let error = sudoku_sets::Shape::square(10).unwrap_err();
/// assert_eq!(error.to_string(), "10 is not a square such as 4, 9, 16 or 25");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The side is zero or past [`Shape::MAX_SIDE`].
    #[error("a side of {side} is outside 1 to {}", Shape::MAX_SIDE)]
    Side {
        /// The side asked for.
        side: usize,
    },
    /// Square regions were asked for, and the side is no square.
    #[error("{side} is not a square such as 4, 9, 16 or 25")]
    NotASquare {
        /// The side asked for.
        side: usize,
    },
    /// A prime side has no regions but its rows.
    #[error("a side of {side} is prime, so it cannot be cut into regions")]
    PrimeSide {
        /// The side asked for.
        side: usize,
    },
    /// The text is not of the form `HxW`.
    #[error("{text:?} is not a region's height and width, such as 2x3")]
    NotAShape {
        /// The text given.
        text: String,
    },
    /// The grid has another size than its shape.
    #[error("{rows} rows of {columns} squares are not a {side} × {side} board")]
    Size {
        /// The grid's rows.
        rows: usize,
        /// The grid's columns.
        columns: usize,
        /// The side that it should have.
        side: usize,
    },
    /// A number is too large for the board.
    #[error("{value} at {position} is more than the side, {side}")]
    Value {
        /// The square.
        position: Position,
        /// The number.
        value: u16,
        /// The board's side.
        side: usize,
    },
    /// A board that breaks the rules cannot be a puzzle.
    #[error("{clash}")]
    Broken {
        /// Its first clash.
        clash: Clash,
    },
    /// The cells are no rectangle, or a position is off the board.
    #[error(transparent)]
    Grid {
        /// What is wrong, and where.
        #[from]
        source: GridError,
    },
}

/// Why a move was refused.
///
/// ```
/// use sudoku_sets::{Puzzle, Refusal, Shape, Unit};
///
/// let mut puzzle = Puzzle::empty(Shape::CLASSIC);
/// puzzle.make_move(0, 0, 5);
/// assert_eq!(puzzle.try_move(7, 0, 5), Err(Refusal::Repeats { value: 5, unit: Unit::Column(0) }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The square is off the board.
    #[error("{position} is off the board")]
    OffBoard {
        /// The position asked for.
        position: Position,
    },
    /// The value is no digit of this board.
    #[error("{value} is not a digit from 1 to {side}")]
    NotADigit {
        /// The value asked for.
        value: u16,
        /// The board's side.
        side: usize,
    },
    /// The square is not empty.
    #[error("{position} already holds {value}")]
    Occupied {
        /// The square.
        position: Position,
        /// What it holds.
        value: u16,
    },
    /// The digit is used in the square's row, column or region.
    #[error("{unit} already has a {value}")]
    Repeats {
        /// The digit.
        value: u16,
        /// The first of the three that has it.
        unit: Unit,
    },
}
