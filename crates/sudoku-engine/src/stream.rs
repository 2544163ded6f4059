//! Iterators: over the answers to many puzzles, and over the solutions of one.

use std::iter;

use crate::general::Searcher;
use crate::{Board, Budget, Count, Error, Exhausted, Goal, Outcome, Shape, Solver, cells};

/// How many 9 × 9 puzzles are read ahead. Other shapes gain nothing from a batch.
const READ_AHEAD: usize = 512;

impl Solver {
    /// Solves a stream of puzzles of any shapes, in order, in constant memory and at nearly the speed
    /// of [`solve_batch`](Self::solve_batch). It reads some hundred puzzles ahead.
    ///
    /// ```
    /// use sudoku_engine::{Board, Budget, Goal, Shape, Solver};
    ///
    /// let puzzles = [9, 6].map(|side| Board::empty(Shape::for_side(side).unwrap()));
    /// for outcome in Solver::new().solve_stream(puzzles, Goal::Any, &mut Budget::unlimited()) {
    ///     assert!(outcome?.solution().is_some());
    /// }
    /// # Ok::<(), sudoku_engine::Error>(())
    /// ```
    pub fn solve_stream(
        &mut self,
        puzzles: impl IntoIterator<Item = Board>,
        goal: Goal,
        budget: &mut Budget<'_>,
    ) -> impl Iterator<Item = Result<Outcome, Error>> {
        in_batches(puzzles, move |shape, givens| {
            let outcomes = self.solve_batch(shape, givens, goal, budget)?;
            Ok(outcomes
                .map(|outcome| outcome.map(|solution| cells::to_board(shape, solution)))
                .collect())
        })
    }

    /// Counts the solutions of a stream of puzzles, read as by [`solve_stream`](Self::solve_stream).
    pub fn count_stream(
        &mut self,
        puzzles: impl IntoIterator<Item = Board>,
        limit: u64,
        budget: &mut Budget<'_>,
    ) -> impl Iterator<Item = Result<Count, Error>> {
        in_batches(puzzles, move |shape, givens| {
            Ok(self.count_batch(shape, givens, limit, budget)?.collect())
        })
    }
}

fn in_batches<T>(
    puzzles: impl IntoIterator<Item = Board>,
    mut answer: impl FnMut(Shape, &[u8]) -> Result<Vec<T>, Error>,
) -> impl Iterator<Item = Result<T, Error>> {
    let mut puzzles = puzzles.into_iter().peekable();
    let batches = iter::from_fn(move || {
        let first = puzzles.next()?;
        let shape = first.shape();
        Some(cells::from_board(&first).and_then(|mut givens| {
            let alike = iter::from_fn(|| puzzles.next_if(|next| next.shape() == shape));
            for puzzle in alike.take(if shape == Shape::CLASSIC { READ_AHEAD } else { 0 }) {
                givens.extend(cells::bytes(&puzzle));
            }
            answer(shape, &givens)
        }))
    });
    batches.flat_map(|answers| {
        let (answers, error) =
            answers.map_or_else(|error| (Vec::new(), Some(error)), |all| (all, None));
        answers.into_iter().map(Ok).chain(error.map(Err))
    })
}

/// Every solution of a puzzle, in an order that depends on the puzzle alone. If the budget runs out,
/// the last item is [`Exhausted`].
///
/// ```
/// use sudoku_engine::{Board, Budget, Shape, solutions};
///
/// let empty = Board::empty(Shape::square(4)?);
/// let all: Vec<Board> = solutions(&empty, Budget::unlimited())?.collect::<Result<_, _>>()?;
/// assert_eq!(all.len(), 288);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solutions<'a>(
    board: &Board,
    mut budget: Budget<'a>,
) -> Result<impl Iterator<Item = Result<Board, Exhausted>> + use<'a>, Error> {
    let (shape, mut cells) = (board.shape(), cells::from_board(board)?);
    let mut searcher = Searcher::new(shape);
    searcher.start(&cells);
    let mut goes_on = true;
    Ok(iter::from_fn(move || {
        let advanced = if goes_on { searcher.advance(&mut budget) } else { Ok(false) };
        goes_on = advanced == Ok(true);
        let solution = |()| {
            searcher.write_solution(&mut cells);
            cells::to_board(shape, &cells)
        };
        advanced.map(|found| found.then_some(())).transpose().map(|found| found.map(solution))
    }))
}
