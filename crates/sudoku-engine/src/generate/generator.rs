//! Which attempts to make for which puzzles.
//!
//! Every attempt has a random stream of its own, and a puzzle is the first of its attempts that fits.
//! So attempts can be made side by side, in any grouping, without changing a result.

use std::fmt;
use std::ops::Range;

use fearless_simd::Level;
use grid_core::sample::item_rng;

use super::workshop::Workshop;
use super::{Draft, Kind, Options};
use crate::logic::Difficulty;
use crate::{Board, Budget, Error, Exhausted, cells};

/// What one puzzle may cost before the request counts as unreachable, in the rater's units of effort.
/// That is some seconds' worth.
const ALLOWANCE: u64 = 8_000_000;

/// A generated puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// Its place in the run.
    pub index: u64,
    /// The givens.
    pub puzzle: Board,
    /// Its only solution.
    pub solution: Board,
    /// How hard it is, if the options ask for a rating.
    pub difficulty: Option<Difficulty>,
}

/// Puzzle `index` of the run that `options` and `seed` name: for a daily puzzle, the number of the day.
pub fn generate(
    options: &Options,
    seed: u64,
    index: u64,
    budget: &mut Budget<'_>,
) -> Result<Generated, Error> {
    let made = Generator::new(options, seed)?.make([index].into_iter(), budget).pop();
    made.expect("one index has one result")
}

/// Makes the puzzles of one run. Many 9 × 9 puzzles at once are far cheaper than one at a time.
pub struct Generator {
    options: Options,
    seed: u64,
    workshop: Workshop,
}

/// One puzzle that has been asked for.
struct Order {
    index: u64,
    attempts: u64,
    allowance: u64,
    result: Option<Result<Generated, Error>>,
}

impl Generator {
    /// A generator for the run that `options` and `seed` name.
    pub fn new(options: &Options, seed: u64) -> Result<Self, Error> {
        Self::with_level(options, seed, Level::new())
    }

    /// A generator held to one vector level.
    pub fn with_level(options: &Options, seed: u64, level: Level) -> Result<Self, Error> {
        options.check()?;
        Ok(Self { options: options.clone(), seed, workshop: Workshop::new(options, level) })
    }

    /// The puzzles with these indices, in order and in constant memory. An error is the last item:
    /// [`Error::Exhausted`], or [`Error::Unreachable`] if a fixed effort finds no such puzzle.
    pub fn puzzles(
        &mut self,
        mut indices: Range<u64>,
        budget: &mut Budget<'_>,
    ) -> impl Iterator<Item = Result<Generated, Error>> {
        let batches = std::iter::from_fn(move || {
            let made = self.make(indices.by_ref().take(self.workshop.capacity()), budget);
            if made.last()?.is_err() {
                indices.start = indices.end;
            }
            Some(made)
        });
        batches.flatten()
    }

    /// The results up to the first error.
    fn make(
        &mut self,
        indices: impl Iterator<Item = u64>,
        budget: &mut Budget<'_>,
    ) -> Vec<Result<Generated, Error>> {
        let order = |index| Order { index, attempts: 0, allowance: ALLOWANCE, result: None };
        let mut orders: Vec<_> = indices.map(order).collect();
        while let Some(first_open) = orders.iter().position(|order| order.result.is_none()) {
            if self.round(&mut orders[first_open..], budget).is_err()
                && let Some(order) = orders.iter_mut().find(|order| order.result.is_none())
            {
                order.result = Some(Err(Error::Exhausted));
            }
            if let Some(failed) =
                orders.iter().position(|order| matches!(order.result, Some(Err(_))))
            {
                orders.truncate(failed + 1);
            }
        }
        orders.into_iter().filter_map(|order| order.result).collect()
    }

    /// Makes the next attempts for the earliest open orders, and more for one that has often failed.
    fn round(&mut self, orders: &mut [Order], budget: &mut Budget<'_>) -> Result<(), Exhausted> {
        let key = self.options.key();
        let open = orders.iter().enumerate().filter(|(_, order)| order.result.is_none());
        let attempts = open.flat_map(|(at, order)| {
            (order.attempts..=order.attempts + order.attempts / 4)
                .map(move |attempt| (at, order.index, attempt))
        });
        let draft = |(at, index, attempt)| {
            let rng = item_rng(self.seed, [key, attempt, 0], index);
            (at, Draft::new(self.options.shape, rng))
        };
        let (owners, mut drafts): (Vec<_>, Vec<_>) =
            attempts.take(self.workshop.capacity()).map(draft).unzip();
        self.workshop.prepare(&mut drafts, budget)?;
        for (at, draft) in owners.into_iter().zip(&mut drafts) {
            if orders[at].result.is_none() {
                orders[at].result = self.judge(draft, &mut orders[at], budget)?;
            }
        }
        Ok(())
    }

    /// The order's result, if this attempt settles it.
    fn judge(
        &mut self,
        draft: &mut Draft,
        order: &mut Order,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Result<Generated, Error>>, Exhausted> {
        let shape = self.options.shape;
        let mut difficulty = None;
        if let Kind::Rated(ratings) = &self.options.kind {
            order.attempts += 1;
            difficulty = self.workshop.fit(draft, ratings, &mut order.allowance, budget)?;
            if difficulty.is_none() {
                let (lowest, highest, attempts) =
                    (*ratings.start(), *ratings.end(), order.attempts);
                let error = Error::Unreachable { side: shape.side(), lowest, highest, attempts };
                return Ok((order.allowance == 0).then_some(Err(error)));
            }
        }
        let solution = cells::to_board(shape, &draft.solution);
        let puzzle = if draft.givens.is_empty() {
            solution.clone()
        } else {
            cells::to_board(shape, &draft.givens)
        };
        Ok(Some(Ok(Generated { index: order.index, puzzle, solution, difficulty })))
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator")
            .field("options", &self.options)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
