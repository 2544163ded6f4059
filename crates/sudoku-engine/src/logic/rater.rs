use std::fmt;

use super::error::unique_solution;
use super::ladder::{self, WITHOUT_UNIQUENESS};
use super::{Band, Difficulty, Rating, Unsolved};
use crate::{Board, Budget, Exhausted, Shape, cells};

/// Rates one puzzle. For many, keep a [`Rater`].
pub fn rate(board: &Board, budget: &mut Budget<'_>) -> Result<Difficulty, Unsolved> {
    Rater::new().rate(board, budget)
}

/// Rates puzzles, keeping its tables from one to the next.
///
/// ```
/// use sudoku_engine::logic::{Band, Rater, Technique};
/// use sudoku_engine::{Board, Budget};
///
/// let board = Board::from_rows(&[[1, 0, 0, 4], [0, 0, 1, 2], [2, 0, 0, 3], [0, 3, 0, 0]])?;
/// let difficulty = Rater::new().rate(&board, &mut Budget::unlimited())?;
/// assert_eq!(difficulty.rating.band(), Band::Easy);
/// assert_eq!(difficulty.technique, Some(Technique::HiddenSingle));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Rater {
    logic: Option<Box<dyn ladder::Solver>>,
    search: crate::Solver,
    values: Vec<u8>,
}

impl Rater {
    /// A rater that has built no tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The hardest step on the path that [`Game::steps`](super::Game::steps) takes. One unit of
    /// effort is one technique tried, or one assumption followed.
    pub fn rate(&mut self, board: &Board, budget: &mut Budget<'_>) -> Result<Difficulty, Unsolved> {
        Ok(self
            .rate_up_to(board, Rating::MAX, budget)?
            .expect("nested chains finish every unique puzzle"))
    }

    /// The band of a puzzle's rating. This is quick even for the hardest puzzles.
    pub fn band(&mut self, board: &Board, budget: &mut Budget<'_>) -> Result<Band, Unsolved> {
        let difficulty = self.rate_up_to(board, *Band::Hard.ratings().end(), budget)?;
        Ok(difficulty.map_or(Band::Diabolical, |difficulty| difficulty.rating.band()))
    }

    fn rate_up_to(
        &mut self,
        board: &Board,
        ceiling: Rating,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Difficulty>, Unsolved> {
        cells::check_shape(board.shape())?;
        self.values.clear();
        self.values.extend(cells::bytes(board));
        let logic = solver_for(&mut self.logic, board.shape());
        if !logic.load(&self.values) {
            return Err(Unsolved::NoSolution);
        }
        // A board filled without assuming uniqueness has proved it.
        if let Some(difficulty) = logic.rate(WITHOUT_UNIQUENESS, budget)? {
            return Ok(Some(difficulty));
        }
        unique_solution(&mut self.search, board, budget)?;
        Ok(logic.rate(ceiling, budget)?)
    }

    /// Rates a puzzle that is known to have exactly one solution and a side of at most 64, given a
    /// byte a cell. `None` means harder than `ceiling`, above which no technique is tried.
    pub(crate) fn rate_unique(
        &mut self,
        shape: Shape,
        cells: &[u8],
        ceiling: Rating,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Difficulty>, Exhausted> {
        let logic = solver_for(&mut self.logic, shape);
        logic.load(cells);
        logic.rate(ceiling, budget)
    }
}

fn solver_for(kept: &mut Option<Box<dyn ladder::Solver>>, shape: Shape) -> &mut dyn ladder::Solver {
    kept.take_if(|solver| solver.shape() != shape);
    kept.get_or_insert_with(|| ladder::solver_for(shape)).as_mut()
}

impl fmt::Debug for Rater {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rater").finish_non_exhaustive()
    }
}
