//! Counting the solutions of many puzzles.

use fearless_simd::Simd;

use super::search::{Jobs, Order, Search, Solution};
use super::state::{CELLS, State};
use crate::general::Searcher;
use crate::{Budget, Exhausted, Shape};

/// After so many guesses without a new solution, a puzzle goes to the general search. Plain
/// backtracking has a heavy tail on sparse puzzles; the hardest proper ones stay well below this.
const PATIENCE: u32 = 2000;
/// A puzzle with fewer givens than this goes much sooner, as such proper puzzles are not hard.
const FEW_GIVENS: usize = 20;
const PATIENCE_WITH_FEW_GIVENS: u32 = 100;

/// The lanes' progress on one puzzle.
#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    found: u64,
    fruitless_guesses: u32,
    is_counted: bool,
    /// Whether the solution kept is the first in the fixed order.
    has_first: bool,
}

/// What a caller needs besides the count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    CountOnly,
    AnySolution,
    /// Of several solutions, one that depends on the puzzle alone.
    FirstSolution,
}

/// The puzzles of one call, and where their solutions go.
pub(crate) struct Batch<'a> {
    givens: &'a [[u8; CELLS]],
    solutions: &'a mut [[u8; CELLS]],
    limit: u64,
    wanted: Wanted,
    /// One for each puzzle begun.
    progress: Vec<Progress>,
}

impl<'a> Batch<'a> {
    pub fn new(givens: &'a [u8], solutions: &'a mut [u8], limit: u64, wanted: Wanted) -> Self {
        let (givens, solutions) = (givens.as_chunks().0, solutions.as_chunks_mut().0);
        Self { givens, solutions, limit, wanted, progress: Vec::with_capacity(givens.len()) }
    }

    /// Counts each puzzle up to the limit into `counts`, which is empty.
    pub fn count(
        mut self,
        search: &mut Search,
        general: &mut Option<Searcher>,
        budget: &mut Budget<'_>,
        counts: &mut Vec<Result<u64, Exhausted>>,
    ) {
        let ran = search.run(&mut self, Order::Any, budget);
        self.progress.resize(self.givens.len(), Progress::default());
        let mut unsettled = Vec::new();
        counts.extend((0..self.givens.len()).map(|index| {
            let Progress { found, is_counted, has_first, .. } = self.progress[index];
            let count = if is_counted {
                Ok(found)
            } else {
                ran.and_then(|()| self.hand_over(index, general, budget))
            };
            if self.wanted == Wanted::FirstSolution
                && !has_first
                && count.is_ok_and(|found| found > 1)
            {
                unsettled.push(index);
            }
            count
        }));
        if !unsettled.is_empty() && self.settle(&unsettled, search, general, budget).is_err() {
            unsettled.iter().for_each(|&index| counts[index] = Err(Exhausted));
        }
    }

    /// Counts a puzzle that the lanes gave up on.
    fn hand_over(
        &mut self,
        index: usize,
        general: &mut Option<Searcher>,
        budget: &mut Budget<'_>,
    ) -> Result<u64, Exhausted> {
        let first = if self.progress[index].has_first {
            &mut [0; CELLS]
        } else {
            &mut self.solutions[index]
        };
        let general = general.get_or_insert_with(|| Searcher::new(Shape::CLASSIC));
        general.count(&self.givens[index], self.limit, first, budget)
    }

    /// Replaces solutions that helping lanes found by the first that a lane finds alone or, where it
    /// loses patience, by the first of the general search.
    fn settle(
        &mut self,
        unsettled: &[usize],
        search: &mut Search,
        general: &mut Option<Searcher>,
        budget: &mut Budget<'_>,
    ) -> Result<(), Exhausted> {
        let givens: Vec<_> = unsettled.iter().map(|&index| self.givens[index]).collect();
        let mut solutions = givens.clone();
        let mut alone =
            Batch::new(givens.as_flattened(), solutions.as_flattened_mut(), 1, self.wanted);
        search.run(&mut alone, Order::Fixed, budget)?;
        for (at, &index) in unsettled.iter().enumerate() {
            if !alone.progress[at].has_first {
                alone.hand_over(at, general, budget)?;
            }
            self.solutions[index] = alone.solutions[at];
        }
        Ok(())
    }
}

impl Jobs for Batch<'_> {
    #[inline(always)]
    fn next<S: Simd>(&mut self, simd: S) -> Option<(u32, State)> {
        let job = self.progress.len();
        let givens = self.givens.get(job)?;
        self.progress.push(Progress::default());
        Some((job as u32, State::from_givens(simd, givens)))
    }

    #[inline(always)]
    fn guess(&mut self, job: u32, digits: u32) -> Option<u32> {
        let progress = &mut self.progress[job as usize];
        progress.fruitless_guesses += 1;
        let givens = || self.givens[job as usize].iter().filter(|&&given| given != 0).count();
        let gives_up = match progress.fruitless_guesses {
            PATIENCE_WITH_FEW_GIVENS => givens() < FEW_GIVENS,
            guesses => guesses == PATIENCE,
        };
        (!gives_up).then(|| digits.trailing_zeros())
    }

    #[inline(always)]
    fn solved<S: Simd>(&mut self, simd: S, job: u32, solution: Solution<'_>) -> bool {
        let progress = &mut self.progress[job as usize];
        if progress.found == 0 && self.wanted != Wanted::CountOnly {
            solution.write(simd, &mut self.solutions[job as usize]);
            progress.has_first = solution.order == Order::Fixed;
        }
        progress.found += 1;
        progress.fruitless_guesses = 0;
        progress.is_counted = progress.found == self.limit;
        !progress.is_counted
    }

    #[inline(always)]
    fn completed(&mut self, job: u32) {
        self.progress[job as usize].is_counted = true;
    }
}
