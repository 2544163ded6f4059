//! Simulated annealing of 64 grids at once, one in each byte of a vector.
//!
//! Grids may break the rule on the way. The energy is a penalty for each digit that a cell lacks,
//! less the sum.

mod dice;
mod lanes;
mod population;
mod sweep;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use grid_core::Grid;
use grid_core::sample::{ChaCha8Rng, below, shuffle};
use search_core::Budget;

use dice::Dice;
pub use lanes::{LANES, offer_of};
pub use population::{Population, Score};

/// Low enough that lacking digits are frozen out and little else moves.
const FINAL_TEMPERATURE: f64 = 0.26;

/// The penalty for a lacking digit at the end, in quarters. Much lower, and broken grids win.
const FINAL_PENALTY: f64 = 18.0;

/// The penalty by which grids are ranked: higher than while they move, so that valid ones survive.
const RANKING_PENALTY: i64 = 5;

/// A cooling schedule.
#[derive(Clone, Copy, Debug)]
pub struct Cooling {
    /// The temperature to start from. Patterns melt at about 0.9.
    pub temperature: f64,
    /// The penalty to start from, in quarters. A low one lets the digits move more freely.
    pub penalty: f64,
    /// How often each cell is visited.
    pub sweeps: u64,
    /// How many of the worst grids give way to copies of good ones after each stage.
    pub culled: usize,
}

impl Cooling {
    /// Cools `population` and returns the best valid grid seen. Each visit to a cell costs one unit
    /// of the budget, and the cooling ends early if that runs out.
    pub fn run(
        &self,
        population: &mut Population,
        rng: &mut ChaCha8Rng,
        budget: &mut Budget,
    ) -> Option<Grid<u8>> {
        let stages = (self.sweeps / 10).clamp(2, 200);
        let cells = (population.rows * population.columns) as u64;
        let mut dice = Dice::new(population.neighbourhood, rng);
        let (mut best, mut best_sum) = (None, -1);
        for stage in 0..stages {
            let progress = stage as f64 / (stages - 1) as f64;
            let coldness = between(1.0 / self.temperature, 1.0 / FINAL_TEMPERATURE, progress);
            // The penalty rises late, since digits move most freely while it is low.
            let penalty =
                between(self.penalty, FINAL_PENALTY, progress * progress * progress) as i8;
            dice.set_temperature(1.0 / coldness, rng);
            for _ in 0..self.sweeps.div_ceil(stages) {
                if budget.spend(cells).is_err() {
                    return best;
                }
                population.sweep(&dice, penalty, rng);
            }
            let scores = population.scores();
            let valid = (0..LANES).filter(|&lane| scores[lane].lacking == 0);
            if let Some(lane) = valid.max_by_key(|&lane| scores[lane].sum)
                && scores[lane].sum > best_sum
            {
                (best, best_sum) = (Some(population.grid(lane)), scores[lane].sum);
            }
            if self.culled > 0 {
                population.inherit(&self.choose_parents(&scores, rng));
            }
        }
        best
    }

    /// Each lane's own number, but for the worst lanes one from the better half.
    fn choose_parents(&self, scores: &[Score; LANES], rng: &mut ChaCha8Rng) -> [u8; LANES] {
        let mut parents: [u8; LANES] = std::array::from_fn(|lane| lane as u8);
        let mut ranked = parents;
        shuffle(rng, &mut ranked);
        ranked.sort_by_key(|&lane| Reverse(scores[usize::from(lane)].merit(RANKING_PENALTY)));
        for &loser in &ranked[LANES - self.culled..] {
            parents[usize::from(loser)] = ranked[below(rng, LANES as u32 / 2) as usize];
        }
        parents
    }
}

fn between(from: f64, to: f64, progress: f64) -> f64 {
    from + (to - from) * progress
}
