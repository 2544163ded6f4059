//! How one attempt is made: which search fills its grid, and which digs it.
//!
//! Every effort that decides a puzzle is fixed and counted in logical steps. The caller's budget only
//! ever ends the whole run.

use std::ops::RangeInclusive;

use fearless_simd::Level;

use super::options::Orbit;
use super::{Draft, Kind, Options, singles};
use crate::general::{Searcher, random_grid};
use crate::logic::{Band, Difficulty, Rater, Rating};
use crate::{Budget, Exhausted, Shape, classic};

/// Up to this side, puzzles are dug until they are minimal.
const LARGEST_MINIMAL: usize = 12;
/// Above it, a given stays unless so many steps of search show that it can go.
const STEPS_PER_GIVEN: u64 = 32;

pub(super) struct Workshop {
    shape: Shape,
    orbits: Vec<Orbit>,
    method: Method,
    lanes: classic::Search,
    searcher: Searcher,
    rater: Rater,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    /// The grid stays whole.
    Keep,
    /// Dig as far as possible. At 9 × 9 that is so cheap that ratings are met by picking.
    Fully,
    /// Dig with the singles that a rating allows, and then on until the puzzle is hard enough.
    ToRating,
}

impl Workshop {
    pub fn new(options: &Options, level: Level) -> Self {
        let shape = options.shape;
        let method = match &options.kind {
            Kind::Solved => Method::Keep,
            Kind::Minimal => Method::Fully,
            // Hardly any minimal puzzle is easy.
            Kind::Rated(ratings)
                if shape == Shape::CLASSIC && ratings.end().band() > Band::Easy =>
            {
                Method::Fully
            }
            Kind::Rated(_) => Method::ToRating,
        };
        let (orbits, lanes) = (options.symmetry.orbits(shape), classic::Search::new(level));
        Self { shape, orbits, method, lanes, searcher: Searcher::new(shape), rater: Rater::new() }
    }

    /// How many drafts are worth preparing together.
    pub fn capacity(&self) -> usize {
        if self.shape == Shape::CLASSIC { 512 } else { 1 }
    }

    /// Fills the drafts' grids and, unless a rating is to steer that, digs them.
    pub fn prepare(
        &mut self,
        drafts: &mut [Draft],
        budget: &mut Budget<'_>,
    ) -> Result<(), Exhausted> {
        let is_classic = self.shape == Shape::CLASSIC;
        if is_classic {
            self.lanes.fill(drafts, budget)?;
        } else {
            budget.spend((drafts.len() * self.shape.cells()) as u64)?;
            drafts
                .iter_mut()
                .for_each(|draft| random_grid(self.shape, &mut draft.rng, &mut draft.solution));
        }
        if self.method != Method::Keep {
            drafts.iter_mut().for_each(|draft| draft.start_digging(&self.orbits));
        }
        match self.method {
            Method::Keep | Method::ToRating => Ok(()),
            Method::Fully if is_classic => self.lanes.dig(drafts, budget),
            Method::Fully => drafts.iter_mut().try_for_each(|draft| self.dig_fully(draft, budget)),
        }
    }

    /// The difficulty of a prepared draft, if it is or can be brought within `ratings`.
    pub fn fit(
        &mut self,
        draft: &mut Draft,
        ratings: &RangeInclusive<Rating>,
        allowance: &mut u64,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Difficulty>, Exhausted> {
        let ceiling = *ratings.end();
        let fits = |difficulty: &Difficulty| ratings.contains(&difficulty.rating);
        // Digging is charged at about what rating would cost in the same time.
        let digging = 8 + self.shape.cells() as u64 / 8;
        *allowance = allowance.saturating_sub(digging);
        if self.method == Method::Fully {
            return Ok(self.rate(draft, ceiling, allowance, budget)?.filter(fits));
        }
        singles::dig(self.shape, draft, ceiling, budget)?;
        let mut difficulty = self.rate(draft, ceiling, allowance, budget)?;
        for orbit in draft.given_orbits() {
            if difficulty.is_some_and(|it| fits(&it)) || *allowance == 0 {
                break;
            }
            *allowance = allowance.saturating_sub(digging);
            if self.blank_if_unique(draft, orbit, budget)? {
                match self.rate(draft, ceiling, allowance, budget)? {
                    None => draft.restore(orbit),
                    rated => difficulty = rated,
                }
            }
        }
        Ok(difficulty.filter(fits))
    }

    fn dig_fully(&mut self, draft: &mut Draft, budget: &mut Budget<'_>) -> Result<(), Exhausted> {
        if self.shape.side() > LARGEST_MINIMAL {
            singles::dig(self.shape, draft, Rating::MAX, budget)?;
        }
        draft
            .given_orbits()
            .into_iter()
            .try_for_each(|orbit| self.blank_if_unique(draft, orbit, budget).map(drop))
    }

    fn blank_if_unique(
        &mut self,
        draft: &mut Draft,
        orbit: Orbit,
        budget: &mut Budget<'_>,
    ) -> Result<bool, Exhausted> {
        draft.blank(orbit);
        let blanked: Vec<_> = orbit.cells().collect();
        let mut steps =
            if self.shape.side() <= LARGEST_MINIMAL { u64::MAX } else { STEPS_PER_GIVEN };
        let is_unique = within(&mut steps, budget, |budget| {
            self.searcher.has_other_solution(&draft.givens, &draft.solution, &blanked, budget)
        })? == Some(false);
        if !is_unique {
            draft.restore(orbit);
        }
        Ok(is_unique)
    }

    /// `None` if the puzzle is harder than `ceiling`, or the allowance ends first.
    fn rate(
        &mut self,
        draft: &Draft,
        ceiling: Rating,
        allowance: &mut u64,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Difficulty>, Exhausted> {
        Ok(within(allowance, budget, |budget| {
            self.rater.rate_unique(self.shape, &draft.givens, ceiling, budget)
        })?
        .flatten())
    }
}

/// Runs `work` on an `allowance`, and gives `None` if that runs out but the caller's `budget` does not.
fn within<T>(
    allowance: &mut u64,
    budget: &mut Budget<'_>,
    work: impl FnOnce(&mut Budget<'_>) -> Result<T, Exhausted>,
) -> Result<Option<T>, Exhausted> {
    let before = budget.remaining();
    let result = budget.share(*allowance, work);
    *allowance -= before - budget.remaining();
    budget.spend(1).map(|()| result.ok())
}
