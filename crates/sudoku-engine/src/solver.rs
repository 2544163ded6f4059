use fearless_simd::Level;

use crate::{Board, Budget, Count, Error, Exhausted, Goal, Outcome, Shape, cells, general};

/// Solves one puzzle, and finds out whether the solution is unique.
pub fn solve(board: &Board, budget: &mut Budget<'_>) -> Result<Outcome, Error> {
    Solver::new().solve(board, Goal::Unique, budget)
}

/// Counts one puzzle's solutions up to `limit`.
pub fn count(board: &Board, limit: u64, budget: &mut Budget<'_>) -> Result<Count, Error> {
    Solver::new().count(board, limit, budget)
}

/// A solver that keeps its memory from call to call.
#[derive(Debug)]
pub struct Solver {
    #[allow(dead_code)]
    level: Level,
    counts: Vec<Result<u64, Exhausted>>,
    solutions: Vec<u8>,
}

impl Solver {
    /// A solver on the widest vectors that this CPU has.
    pub fn new() -> Self {
        Self::with_level(Level::new())
    }

    /// A solver held to one vector level.
    pub fn with_level(level: Level) -> Self {
        Self { level, counts: Vec::new(), solutions: Vec::new() }
    }

    /// Solves one puzzle.
    pub fn solve(
        &mut self,
        board: &Board,
        goal: Goal,
        budget: &mut Budget<'_>,
    ) -> Result<Outcome, Error> {
        let outcome =
            self.solve_batch(board.shape(), &cells::from_board(board)?, goal, budget)?.next();
        Ok(outcome
            .expect("one board has one outcome")
            .map(|solution| cells::to_board(board.shape(), solution)))
    }

    /// Counts one puzzle's solutions up to `limit`.
    pub fn count(
        &mut self,
        board: &Board,
        limit: u64,
        budget: &mut Budget<'_>,
    ) -> Result<Count, Error> {
        let count =
            self.count_batch(board.shape(), &cells::from_board(board)?, limit, budget)?.next();
        Ok(count.expect("one board has one count"))
    }

    /// Solves many puzzles of one shape, given one after another with a byte a cell and 0 for a blank.
    pub fn solve_batch<'s>(
        &'s mut self,
        shape: Shape,
        givens: &[u8],
        goal: Goal,
        budget: &mut Budget<'_>,
    ) -> Result<impl ExactSizeIterator<Item = Outcome<&'s [u8]>> + use<'s>, Error> {
        self.search(shape, givens, if goal == Goal::Any { 1 } else { 2 }, budget)?;
        let results = self.counts.iter().zip(self.solutions.chunks_exact(shape.cells()));
        Ok(results.map(move |(count, solution)| match (count, goal) {
            (Err(Exhausted), _) => Outcome::Exhausted,
            (Ok(0), _) => Outcome::None,
            (Ok(_), Goal::Any) => Outcome::Any(solution),
            (Ok(1), Goal::Unique) => Outcome::Unique(solution),
            (Ok(_), Goal::Unique) => Outcome::Multiple(solution),
        }))
    }

    /// Counts the solutions of many puzzles, given as for [`solve_batch`](Self::solve_batch).
    pub fn count_batch<'s>(
        &'s mut self,
        shape: Shape,
        givens: &[u8],
        limit: u64,
        budget: &mut Budget<'_>,
    ) -> Result<impl ExactSizeIterator<Item = Count> + use<'s>, Error> {
        self.search(shape, givens, limit.max(1), budget)?;
        Ok(self.counts.iter().map(move |&count| match count {
            Ok(found) if found < limit => Count::Exactly(found),
            Ok(_) => Count::AtLeast(limit),
            Err(Exhausted) => Count::Exhausted,
        }))
    }

    fn search(
        &mut self,
        shape: Shape,
        givens: &[u8],
        limit: u64,
        budget: &mut Budget<'_>,
    ) -> Result<(), Error> {
        cells::check_batch(shape, givens)?;
        self.counts.clear();
        self.solutions.resize(givens.len(), 0);
        let boards =
            givens.chunks_exact(shape.cells()).zip(self.solutions.chunks_exact_mut(shape.cells()));
        self.counts.extend(
            boards.map(|(givens, first)| general::count(shape, givens, limit, first, budget)),
        );
        Ok(())
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
