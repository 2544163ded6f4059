//! 64 grids of one size, interleaved cell by cell.

use std::ops::Add;

use fearless_simd::{Level, dispatch};
use grid_core::sample::Rng;
use grid_core::{Grid, Neighbourhood, Position};

use super::dice::Dice;
use super::lanes::{Cell, LANES, REACH};
use super::sweep::{self, Sweep};

/// How good a grid is that may still break the rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// The sum, up to a constant that is the same for every grid of the population.
    pub sum: i64,
    /// How many digits the cells lack in all. A valid grid has 0.
    pub lacking: i64,
}

impl Score {
    /// The sum less `penalty` for each lacking digit.
    pub fn merit(self, penalty: i64) -> i64 {
        self.sum - penalty * self.lacking
    }

    /// The score by the validator.
    #[cfg(test)]
    pub fn of(grid: &Grid<u8>, neighbourhood: Neighbourhood) -> Self {
        let violations = adjacent_numbers::violations(grid, neighbourhood).unwrap();
        let lacking = violations.map(|violation| violation.missing.len() as i64).sum();
        Self { sum: adjacent_numbers::sum(grid) as i64, lacking }
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { sum: self.sum + other.sum, lacking: self.lacking + other.lacking }
    }
}

/// The grids that are annealed together, inside a margin that moves read and never write.
#[derive(Clone, Debug)]
pub struct Population {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) neighbourhood: Neighbourhood,
    pub(super) cells: Vec<Cell>,
    pub(super) level: Level,
}

/// Scoring reads a patch around the cells next to the grids.
const MARGIN: usize = REACH + 1;

impl Population {
    /// Grids of all ones.
    pub fn new(rows: usize, columns: usize, neighbourhood: Neighbourhood) -> Self {
        let cells = vec![Cell::OFF_GRID; (rows + 2 * MARGIN) * (columns + 2 * MARGIN)];
        let mut population = Self { rows, columns, neighbourhood, cells, level: Level::new() };
        for row in 0..rows {
            let start = population.index(row, 0);
            population.cells[start..start + columns].iter_mut().for_each(|cell| cell.fill(1));
        }
        population
    }

    /// Makes every grid a copy of the window of `whole` that starts at `corner`. The cells around
    /// the window stay fixed, and a grid counts as valid only if they keep the digits they need.
    pub fn copy_window(&mut self, whole: &Grid<u8>, corner: Position) {
        let stride = self.stride();
        for (index, cell) in self.cells.iter_mut().enumerate() {
            let row = (corner.row + index / stride).wrapping_sub(MARGIN);
            let col = (corner.col + index % stride).wrapping_sub(MARGIN);
            if let Some(&digit) = whole.get(Position::new(row, col)) {
                cell.fill(digit);
            }
        }
    }

    pub(super) fn stride(&self) -> usize {
        self.columns + 2 * MARGIN
    }

    pub(super) fn index(&self, row: usize, col: usize) -> usize {
        (row + MARGIN) * self.stride() + col + MARGIN
    }

    /// A copy of one grid.
    pub fn grid(&self, lane: usize) -> Grid<u8> {
        let rows = (0..self.rows).map(|row| &self.cells[self.index(row, 0)..][..self.columns]);
        let digits = rows.flatten().map(|cell| cell.digit(lane)).collect();
        Grid::from_vec(digits, self.columns).expect("a population has cells")
    }

    /// Replaces one grid with another of the same size.
    pub fn set_grid(&mut self, lane: usize, grid: &Grid<u8>) {
        for (row, digits) in grid.iter_rows().enumerate() {
            let start = self.index(row, 0);
            for (cell, &digit) in self.cells[start..].iter_mut().zip(digits) {
                cell.set_digit(lane, digit);
            }
        }
    }

    /// Makes the grid in each lane a copy of the one in lane `parents[lane]`.
    pub(super) fn inherit(&mut self, parents: &[u8; LANES]) {
        dispatch!(self.level, simd => sweep::inherit(simd, &mut self.cells, parents));
    }

    pub(super) fn sweep(&mut self, dice: &Dice, penalty: i8, rng: &mut impl Rng) {
        let (level, neighbourhood) = (self.level, self.neighbourhood);
        let mut sweep = Sweep { population: self, dice, penalty, rng };
        match neighbourhood {
            Neighbourhood::King => dispatch!(level, simd => sweep.run::<_, true>(simd)),
            Neighbourhood::Orthogonal => dispatch!(level, simd => sweep.run::<_, false>(simd)),
        }
    }

    pub(super) fn scores(&self) -> [Score; LANES] {
        match self.neighbourhood {
            Neighbourhood::King => {
                dispatch!(self.level, simd => sweep::scores::<_, true>(simd, self))
            }
            Neighbourhood::Orthogonal => {
                dispatch!(self.level, simd => sweep::scores::<_, false>(simd, self))
            }
        }
    }
}
