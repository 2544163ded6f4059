use crate::MAX_SIDE;
use crate::logic::Rating;

/// Why the engine refused a request. A puzzle without a solution is an answer, not an error.
///
/// ```
/// use sudoku_engine::{Board, Budget, Shape, solve};
///
/// let error = solve(&Board::empty(Shape::square(81)?), &mut Budget::unlimited()).unwrap_err();
/// assert_eq!(error.to_string(), "a side of 81 is past the limit of 64 for solving, rating and generating");
/// # Ok::<(), sudoku_sets::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The side is past [`MAX_SIDE`].
    #[error("a side of {side} is past the limit of {MAX_SIDE} for solving, rating and generating")]
    TooLarge {
        /// The board's side.
        side: usize,
    },
    /// A batch ends in the middle of a board.
    #[error("{cells} cells are not a whole number of boards of {per_board}")]
    PartBoard {
        /// The cells in the batch.
        cells: usize,
        /// The cells in one board.
        per_board: usize,
    },
    /// A batch holds a number that is too large for its shape.
    #[error("cell {cell} of board {board} holds {value}, which is more than the side")]
    Value {
        /// Which board, from 0.
        board: usize,
        /// Which of its cells, from 0.
        cell: usize,
        /// The number.
        value: u8,
    },
    /// No symmetry has this name.
    #[error("{name:?} is not one of none, half-turn, quarter-turn, mirror and diagonal")]
    UnknownSymmetry {
        /// The name given.
        name: String,
    },
    /// The range of ratings is empty, or lies below the easiest step.
    #[error("no puzzle rates from {lowest} to {highest}")]
    NoSuchRating {
        /// The range's start.
        lowest: Rating,
        /// Its end.
        highest: Rating,
    },
    /// A fixed effort found no puzzle of the rating asked for.
    #[error(
        "found no {side} × {side} puzzle rated {lowest} to {highest} in {attempts} attempts; such puzzles are too rare, or there are none"
    )]
    Unreachable {
        /// The board's side.
        side: usize,
        /// The lowest rating asked for.
        lowest: Rating,
        /// The highest.
        highest: Rating,
        /// How many grids were dug.
        attempts: u64,
    },
    /// The budget ran out before a puzzle was made.
    #[error("the generator ran out of time or effort")]
    Exhausted,
}
