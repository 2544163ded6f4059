use grid_core::Position;

use super::wording;
use crate::{Board, Budget, Exhausted, Outcome};

/// Why a puzzle has no rating and no steps.
///
/// ```
/// use sudoku_engine::logic::{Unsolved, rate};
/// use sudoku_engine::{Board, Budget, Shape};
///
/// let answer = rate(&Board::empty(Shape::CLASSIC), &mut Budget::unlimited());
/// assert_eq!(answer, Err(Unsolved::SeveralSolutions));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    /// Nothing completes the givens.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// Logic cannot choose among solutions.
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
    /// The budget ran out first.
    #[error(transparent)]
    Exhausted(#[from] Exhausted),
    /// The board is too large.
    #[error(transparent)]
    Refused(#[from] crate::Error),
}

/// Why a [`Game`](super::Game) refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// There is no such cell.
    #[error("{} is off the board", wording::cell(*position))]
    OffBoard {
        /// The position asked for.
        position: Position,
    },
    /// The cell is part of the puzzle.
    #[error("{} holds a given", wording::cell(*position))]
    Given {
        /// The cell.
        position: Position,
    },
    /// There is no such digit.
    #[error("{digit} is not a digit from 1 to {side}")]
    Digit {
        /// The number asked for.
        digit: u16,
        /// The board's side.
        side: usize,
    },
}

pub(super) fn unique_solution(
    search: &mut crate::Solver,
    board: &Board,
    budget: &mut Budget<'_>,
) -> Result<Board, Unsolved> {
    match search.solve(board, crate::Goal::Unique, budget)? {
        Outcome::Unique(solution) => Ok(solution),
        Outcome::None => Err(Unsolved::NoSolution),
        Outcome::Multiple(_) | Outcome::Any(_) => Err(Unsolved::SeveralSolutions),
        Outcome::Exhausted => Err(Exhausted.into()),
    }
}
