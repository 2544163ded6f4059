//! Solving and counting.

use std::fmt;

use fearless_simd::Level;

use crate::classic::{self, Wanted};
use crate::general::Searcher;
use crate::{Board, Budget, Count, Error, Exhausted, Goal, Outcome, Shape, cells};

/// Solves one puzzle, and finds out whether the solution is unique.
///
/// ```
/// use sudoku_engine::{Board, Budget, Outcome, solve};
///
/// let puzzle = Board::from_rows(&[[1, 0, 0, 0], [0, 4, 0, 2], [0, 0, 4, 0], [0, 3, 0, 1]])?;
/// let Outcome::Unique(solution) = solve(&puzzle, &mut Budget::unlimited())? else { panic!() };
/// assert_eq!(solution.cells()[..4], [1, 2, 3, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(board: &Board, budget: &mut Budget<'_>) -> Result<Outcome, Error> {
    Solver::new().solve(board, Goal::Unique, budget)
}

/// Counts one puzzle's solutions up to `limit`.
///
/// ```
/// use sudoku_engine::{Board, Budget, Count, Shape, count};
///
/// let empty = Board::empty(Shape::square(4)?);
/// assert_eq!(count(&empty, 1000, &mut Budget::unlimited())?, Count::Exactly(288));
/// assert_eq!(count(&empty, 100, &mut Budget::unlimited())?, Count::AtLeast(100));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count(board: &Board, limit: u64, budget: &mut Budget<'_>) -> Result<Count, Error> {
    Solver::new().count(board, limit, budget)
}

/// A solver that keeps its memory from call to call. It is fastest on many puzzles at once, since
/// each 9 × 9 then has a vector lane to itself.
///
/// One step of a search costs one unit of a [`Budget`]'s effort. How many a puzzle takes may depend
/// on the CPU and on the rest of its batch.
///
/// ```
/// use sudoku_engine::{Budget, Goal, Outcome, Shape, Solver};
///
/// let givens = [[1, 0, 0, 0, 0, 4, 0, 2, 0, 0, 4, 0, 0, 3, 0, 1], [1; 16]];
/// let mut solver = Solver::new();
/// let mut outcomes =
///     solver.solve_batch(Shape::square(4)?, givens.as_flattened(), Goal::Unique, &mut Budget::unlimited())?;
/// assert!(matches!(outcomes.next(), Some(Outcome::Unique([1, 2, 3, 4, ..]))));
/// assert_eq!(outcomes.next(), Some(Outcome::None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    classic: classic::Search,
    /// Made when first needed, for the shape of the last call.
    general: Option<Searcher>,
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
        let classic = classic::Search::new(level);
        Self { classic, general: None, counts: Vec::new(), solutions: Vec::new() }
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
    /// They share the budget: if it runs out, those not yet finished are [`Outcome::Exhausted`].
    pub fn solve_batch<'s>(
        &'s mut self,
        shape: Shape,
        givens: &[u8],
        goal: Goal,
        budget: &mut Budget<'_>,
    ) -> Result<impl ExactSizeIterator<Item = Outcome<&'s [u8]>> + use<'s>, Error> {
        let (limit, wanted) = match goal {
            Goal::Unique => (2, Wanted::FirstSolution),
            Goal::Any => (1, Wanted::AnySolution),
        };
        self.search(shape, givens, limit, wanted, budget)?;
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
        self.search(shape, givens, limit.max(1), Wanted::CountOnly, budget)?;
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
        wanted: Wanted,
        budget: &mut Budget<'_>,
    ) -> Result<(), Error> {
        cells::check_batch(shape, givens)?;
        self.general.take_if(|searcher| searcher.shape() != shape);
        self.counts.clear();
        self.solutions.resize(givens.len(), 0);
        if shape == Shape::CLASSIC {
            let batch = classic::Batch::new(givens, &mut self.solutions, limit, wanted);
            batch.count(&mut self.classic, &mut self.general, budget, &mut self.counts);
        } else {
            let searcher = self.general.get_or_insert_with(|| Searcher::new(shape));
            let boards = givens
                .chunks_exact(shape.cells())
                .zip(self.solutions.chunks_exact_mut(shape.cells()));
            self.counts
                .extend(boards.map(|(givens, first)| searcher.count(givens, limit, first, budget)));
        }
        Ok(())
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
