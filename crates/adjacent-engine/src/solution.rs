use std::sync::Arc;

use grid_core::{Grid, Neighbourhood};

use crate::{Error, Problem};

/// A grid that has passed the validator, with its sum. Clones share the grid.
///
/// ```
/// use adjacent_engine::{Grid, Neighbourhood, Solution};
///
/// let grid = Grid::from_digits("1234", 2)?;
/// assert_eq!(Solution::new(grid.clone(), Neighbourhood::King)?.sum(), 10);
/// assert!(Solution::new(grid, Neighbourhood::Orthogonal).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    problem: Problem,
    grid: Arc<Grid<u8>>,
    sum: u64,
}

impl Solution {
    /// Checks `grid` against the rule.
    pub fn new(grid: Grid<u8>, neighbourhood: Neighbourhood) -> Result<Self, Error> {
        let problem = Problem::new(grid.rows(), grid.columns(), neighbourhood)?;
        if let Some(first) = adjacent_numbers::violations(&grid, neighbourhood)?.next() {
            return Err(Error::Invalid { first });
        }
        Ok(Self { problem, sum: adjacent_numbers::sum(&grid), grid: Arc::new(grid) })
    }

    /// A grid that this crate made, and so expects to be valid. It is checked all the same.
    pub(crate) fn found(grid: Grid<u8>, problem: Problem) -> Self {
        Self::new(grid, problem.neighbourhood()).expect("the search yields only valid grids")
    }

    /// The problem that it answers.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// The digits.
    pub fn grid(&self) -> &Grid<u8> {
        &self.grid
    }

    /// The sum of the digits.
    pub fn sum(&self) -> u64 {
        self.sum
    }
}
