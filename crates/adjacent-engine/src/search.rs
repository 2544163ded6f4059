use std::ops::Range;

use grid_core::sample::item_rng;
use search_core::{Budget, Exhausted};

use crate::attempt::Attempt;
use crate::proof::{self, Finding};
use crate::{Error, Problem, Solution, tiling};

/// The attempts in a round. Its last one reworks the best grid, and the others start afresh.
const ROUND: u64 = 8;

/// The attempt that goes to the bound instead. By then a small grid is usually at its best.
const BOUNDING_ATTEMPT: u64 = ROUND;

/// Its effort: enough to settle king grids to 6 × 6 and orthogonal ones to 9 × 9.
const BOUNDING_EFFORT: u64 = 12_000;

/// The longest rounds cool 2 to this power times longer than the shortest.
const MOST_DOUBLINGS: u32 = 4;

/// The best grid and the lowest proved upper bound so far.
///
/// A search improves by numbered attempts, each of which depends only on the seed, its number and
/// the state that it starts from. In a [`Budget`], one unit pays for a visit to one cell of the 64
/// grids that are annealed together, or for one conflict in the SAT solver.
///
/// ```
/// use adjacent_engine::{Budget, Neighbourhood, Problem, Search};
///
/// let mut search = Search::new(Problem::new(4, 4, Neighbourhood::King)?, 7);
/// search.run(Search::DEFAULT_ROUNDS, &mut Budget::unlimited())?;
/// assert_eq!((search.best().sum(), search.is_optimal()), (53, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    seed: u64,
    best: Solution,
    /// The attempt that gave `best`. Of equal sums the later wins, so reworking keeps moving.
    found_by: Option<u64>,
    upper_bound: u64,
}

impl Search {
    /// Rounds enough for a good grid of any size within seconds.
    pub const DEFAULT_ROUNDS: u64 = 6;

    /// Starts from a plain tiling and the [edge bound](Problem::edge_bound).
    pub fn new(problem: Problem, seed: u64) -> Self {
        let best = Solution::found(tiling::tiled(problem), problem);
        Self { seed, best, found_by: None, upper_bound: problem.edge_bound() }
    }

    /// Starts from a grid of your own, unless the plain tiling is better.
    ///
    /// ```
    /// use adjacent_engine::{Grid, Neighbourhood, Search, Solution};
    ///
    /// let start = Solution::new(Grid::from_digits("1541253263631421", 4)?, Neighbourhood::King)?;
    /// assert!(Search::from_start(start.clone(), 7).best().sum() >= start.sum());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_start(start: Solution, seed: u64) -> Self {
        let mut search = Self::new(start.problem(), seed);
        search.keep_better(start, None);
        search
    }

    /// The best grid so far.
    pub fn best(&self) -> &Solution {
        &self.best
    }

    /// A sum that no valid grid exceeds.
    pub fn upper_bound(&self) -> u64 {
        self.upper_bound
    }

    /// Whether the best grid meets the bound.
    pub fn is_optimal(&self) -> bool {
        self.best.sum() == self.upper_bound
    }

    /// Makes the first so many rounds of attempts, or fewer if the bound is met.
    ///
    /// All attempts of a round start from the same state, so threads can share them out with
    /// [`attempt`](Self::attempt) and [`merge`](Self::merge) and get the same result.
    pub fn run(&mut self, rounds: u64, budget: &mut Budget) -> Result<(), Exhausted> {
        for round in 0..rounds {
            if self.is_optimal() {
                break;
            }
            let start = self.clone();
            for number in Self::attempts_of(round) {
                self.absorb(start.attempt(number, budget));
                if budget.remaining() == 0 || budget.is_stopped() {
                    return Err(Exhausted);
                }
            }
        }
        Ok(())
    }

    /// The numbers of the attempts in a round.
    pub fn attempts_of(round: u64) -> Range<u64> {
        round.saturating_mul(ROUND)..round.saturating_add(1).saturating_mul(ROUND)
    }

    /// This search after one more attempt, or after as much of it as the budget pays for.
    ///
    /// ```
    /// use adjacent_engine::{Budget, Neighbourhood, Problem, Search};
    ///
    /// let start = Search::new(Problem::new(12, 12, Neighbourhood::King)?, 7);
    /// let (mut shared, mut alone) = (start.clone(), start.clone());
    /// for number in Search::attempts_of(0).rev() {
    ///     shared.merge(start.attempt(number, &mut Budget::unlimited()))?;
    /// }
    /// alone.run(1, &mut Budget::unlimited())?;
    /// assert_eq!(shared, alone);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn attempt(&self, number: u64, budget: &mut Budget) -> Self {
        let (mut after, problem) = (self.clone(), self.best.problem());
        if number == BOUNDING_ATTEMPT {
            // Running out is the usual end, and keeps what was proved until then.
            let _ = budget.share(BOUNDING_EFFORT, |budget| after.prove(budget));
            return after;
        }
        // Rounds last 1, 2, 1, 4, 1, 2, 1, 8, … so each length gets about the same share of time.
        let patience = 1 << (number / ROUND + 1).trailing_zeros().min(MOST_DOUBLINGS);
        let rng = item_rng(self.seed, [0; 3], number);
        let mut attempt = Attempt { problem, rng, patience, budget };
        let grid = if number % ROUND == ROUND - 1 {
            Some(attempt.rework(self.best.grid().clone()))
        } else {
            attempt.afresh()
        };
        if let Some(grid) = grid {
            after.keep_better(Solution::found(grid, problem), Some(number));
        }
        after
    }

    /// Takes the better grid and the lower bound of two searches of the same problem.
    pub fn merge(&mut self, other: Self) -> Result<(), Error> {
        let (found, expected) = (other.best.problem(), self.best.problem());
        if found != expected {
            return Err(Error::OtherProblem { found, expected });
        }
        self.absorb(other);
        Ok(())
    }

    /// Tightens the bound until it meets the sum. A grid of more than 400 cells is bounded by its
    /// corners alone, and then this may end earlier: ask [`is_optimal`](Self::is_optimal).
    ///
    /// ```
    /// use adjacent_engine::{Budget, Neighbourhood, Problem, Search};
    ///
    /// let mut search = Search::new(Problem::new(7, 7, Neighbourhood::Orthogonal)?, 7);
    /// search.prove(&mut Budget::unlimited())?;
    /// assert_eq!((search.best().sum(), search.upper_bound()), (128, 128));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn prove(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        while self.tighten(budget)? {}
        Ok(())
    }

    /// One step of [`prove`](Self::prove): asks the SAT solver for a grid that reaches the bound,
    /// and keeps the grid or lowers the bound. Returns false if there was no step to take.
    pub fn tighten(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        if self.is_optimal() {
            return Ok(false);
        }
        match proof::tighten(self.best.problem(), self.upper_bound, budget)? {
            Finding::Bound(bound) => self.upper_bound = bound,
            Finding::Optimum(solution) => self.keep_better(solution, None),
            Finding::Nothing => return Ok(false),
        }
        Ok(true)
    }

    fn absorb(&mut self, other: Self) {
        self.upper_bound = self.upper_bound.min(other.upper_bound);
        self.keep_better(other.best, other.found_by);
    }

    fn keep_better(&mut self, solution: Solution, found_by: Option<u64>) {
        if (solution.sum(), found_by) >= (self.best.sum(), self.found_by) {
            (self.best, self.found_by) = (solution, found_by);
        }
    }
}
