//! One try at a good grid, under settings drawn at random so that many tries cover many patterns.

use std::ops::RangeInclusive;

use grid_core::sample::{ChaCha8Rng, below};
use grid_core::{Grid, Neighbourhood, Position};
use search_core::Budget;

use crate::anneal::{Cooling, LANES, Population};
use crate::stretch::{Growth, Stretch};
use crate::{Problem, tiling};

/// A grid of more cells than this is not annealed as a whole.
const ANNEALED_CELLS: usize = 64 * 64;

/// How often the shortest attempt visits each cell of a core.
const CORE_SWEEPS: u64 = 2000;

/// The most visits to cells that the shortest attempt spends on a whole grid.
const POLISH_VISITS: u64 = 1 << 20;

/// How many of the 64 full-size grids are replaced after each stage of cooling.
const CULLED: usize = 8;

/// A grid no wider than this is all border, and its best pattern may have any period.
const STRIP_WIDTH: usize = 8;

/// The penalty for a lacking digit in a stretched grid that annealing can still mend.
const MENDABLE_PENALTY: i64 = 4;

/// How far a window on the border reaches into the grid, and how far along it.
const WINDOW_DEPTH: usize = 6;
const WINDOW_LENGTH: usize = 24;
const WINDOW_SWEEPS: u64 = 64;

/// Settings found by trial. Temperatures are in hundredths and penalties in quarters.
struct Recipe {
    /// The range that the least side of a core is drawn from.
    core_side: RangeInclusive<usize>,
    melting_temperature: usize,
    melting_penalty: f64,
    polish_temperature: RangeInclusive<usize>,
    rework_temperature: RangeInclusive<usize>,
    polish_penalty: f64,
    polish_sweeps: u64,
}

/// The best king patterns are rigid and rare, so warmth loses them and a short polish is enough.
const KING: Recipe = Recipe {
    core_side: 6..=14,
    melting_temperature: 100,
    melting_penalty: 12.0,
    polish_temperature: 35..=55,
    rework_temperature: 40..=70,
    polish_penalty: 14.0,
    polish_sweeps: 200,
};

/// The best orthogonal grids bend their pattern near the border, which takes a long polish.
const ORTHOGONAL: Recipe = Recipe {
    core_side: 5..=11,
    melting_temperature: 55,
    melting_penalty: 9.0,
    polish_temperature: 40..=60,
    rework_temperature: 40..=60,
    polish_penalty: 10.0,
    polish_sweeps: 2000,
};

/// What one try needs.
pub struct Attempt<'a, 'b> {
    pub problem: Problem,
    pub rng: ChaCha8Rng,
    /// How many times longer than the shortest attempt it cools.
    pub patience: u64,
    pub budget: &'a mut Budget<'b>,
}

impl Attempt<'_, '_> {
    /// Anneals small cores, stretches them to full size, and anneals those gently.
    ///
    /// A small grid settles into its best pattern far more readily than a large one, and good
    /// patterns repeat.
    pub fn afresh(&mut self) -> Option<Grid<u8>> {
        let (neighbourhood, recipe) = (self.problem.neighbourhood(), self.recipe());
        let growth = [self.problem.rows(), self.problem.columns()].map(|side| self.growth(side));
        let mut cores = Population::new(growth[0].core, growth[1].core, neighbourhood);
        let melting = Cooling {
            temperature: recipe.melting_temperature as f64 / 100.0,
            penalty: recipe.melting_penalty,
            sweeps: self.patience * CORE_SWEEPS,
            // A core is judged by what it stretches to, which is not known yet.
            culled: 0,
        };
        let best_core = melting.run(&mut cores, &mut self.rng, self.budget);
        if growth.iter().all(|side| side.copies == 0) {
            return best_core;
        }
        self.budget.spend(0).ok()?;
        let cores = (0..LANES).map(|lane| cores.grid(lane));
        if self.problem.cells() > ANNEALED_CELLS {
            return Stretch::best_valid(cores, growth, neighbourhood);
        }
        let mut grown = Population::new(self.problem.rows(), self.problem.columns(), neighbourhood);
        for (lane, core) in cores.enumerate() {
            let stretch = Stretch::best(core, growth, neighbourhood, MENDABLE_PENALTY);
            grown.set_grid(lane, &stretch.to_grid());
        }
        self.polish(&mut grown, &recipe.polish_temperature, self.polish_sweeps())
    }

    /// Reheats `grid`: all of it if it is small, and otherwise window after window along its
    /// border, where the waste is. The result is no worse.
    pub fn rework(&mut self, mut grid: Grid<u8>) -> Grid<u8> {
        let (rows, columns) = (grid.rows(), grid.columns());
        if self.problem.cells() <= ANNEALED_CELLS {
            self.rework_window(&mut grid, [(0, rows), (0, columns)], self.polish_sweeps());
            return grid;
        }
        let across = pairs(ends(rows), self.spans_along(columns));
        let down = pairs(self.spans_along(rows), ends(columns));
        for window in across.into_iter().chain(down) {
            if self.budget.spend(0).is_err() {
                break;
            }
            self.rework_window(&mut grid, window, WINDOW_SWEEPS);
        }
        grid
    }

    fn rework_window(&mut self, grid: &mut Grid<u8>, window: [Span; 2], sweeps: u64) {
        let [(top, rows), (left, columns)] = window;
        let mut copies = Population::new(rows, columns, self.problem.neighbourhood());
        copies.copy_window(grid, Position::new(top, left));
        let old_sum = adjacent_numbers::sum(&copies.grid(0));
        if let Some(new) = self.polish(&mut copies, &self.recipe().rework_temperature, sweeps)
            && adjacent_numbers::sum(&new) >= old_sum
        {
            for cell in new.positions() {
                grid[Position::new(top + cell.row, left + cell.col)] = new[cell];
            }
        }
    }

    fn polish(
        &mut self,
        population: &mut Population,
        temperature: &RangeInclusive<usize>,
        sweeps: u64,
    ) -> Option<Grid<u8>> {
        let cooling = Cooling {
            temperature: self.draw(temperature) as f64 / 100.0,
            penalty: self.recipe().polish_penalty,
            sweeps: self.patience * sweeps,
            culled: CULLED,
        };
        cooling.run(population, &mut self.rng, self.budget)
    }

    fn polish_sweeps(&self) -> u64 {
        self.recipe().polish_sweeps.min(POLISH_VISITS / self.problem.cells() as u64)
    }

    fn growth(&mut self, side: usize) -> Growth {
        let usual = tiling::period(self.problem.neighbourhood());
        let is_strip = self.problem.rows().min(self.problem.columns()) <= STRIP_WIDTH;
        let is_unusual = is_strip && below(&mut self.rng, 2) == 0;
        let period = if is_unusual { self.draw(&(2..=12)) } else { usual };
        Growth::new(side, self.draw(&self.recipe().core_side).max(period + 2), period)
    }

    /// Windows that cover a side, with their joints in new places each time.
    fn spans_along(&mut self, side: usize) -> Vec<Span> {
        let length = side.min(WINDOW_LENGTH);
        let inner = (self.draw(&(1..=length))..side - length).step_by(length);
        [0].into_iter().chain(inner).chain([side - length]).map(|start| (start, length)).collect()
    }

    fn draw(&mut self, range: &RangeInclusive<usize>) -> usize {
        range.start() + below(&mut self.rng, (range.end() - range.start() + 1) as u32) as usize
    }

    fn recipe(&self) -> &'static Recipe {
        match self.problem.neighbourhood() {
            Neighbourhood::King => &KING,
            Neighbourhood::Orthogonal => &ORTHOGONAL,
        }
    }
}

/// The first row or column of a window, and how many it has.
type Span = (usize, usize);

/// The windows at the two ends of a side.
fn ends(side: usize) -> Vec<Span> {
    let depth = side.min(WINDOW_DEPTH);
    vec![(0, depth), (side - depth, depth)]
}

fn pairs(rows: Vec<Span>, columns: Vec<Span>) -> Vec<[Span; 2]> {
    rows.iter().flat_map(|&rows| columns.iter().map(move |&columns| [rows, columns])).collect()
}
