use crate::MAX_SIDE;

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
}
