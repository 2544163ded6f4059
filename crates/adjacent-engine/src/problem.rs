use std::fmt;

use grid_core::Neighbourhood;

use crate::Error;

/// A rectangle and a neighbourhood, for which the largest sum is wanted.
///
/// ```
/// use adjacent_engine::{Neighbourhood, Problem};
///
/// let problem = Problem::new(10, 10, Neighbourhood::King)?;
/// assert_eq!(problem.edge_bound(), 442);
/// assert_eq!(problem.to_string(), "10 × 10 (king)");
/// # Ok::<(), adjacent_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    rows: usize,
    columns: usize,
    neighbourhood: Neighbourhood,
}

impl Problem {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 4096;

    /// The problem of filling `rows` × `columns`.
    pub fn new(rows: usize, columns: usize, neighbourhood: Neighbourhood) -> Result<Self, Error> {
        if [rows, columns].iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) {
            Ok(Self { rows, columns, neighbourhood })
        } else {
            Err(Error::Size { rows, columns })
        }
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    /// Which cells are neighbours.
    pub fn neighbourhood(self) -> Neighbourhood {
        self.neighbourhood
    }

    /// The cells plus the edges (pairs of neighbours), which no valid grid's sum exceeds: a cell
    /// holding k uses k−1 edges to lower digits, and no edge can serve both its ends.
    pub fn edge_bound(self) -> u64 {
        let edge_ends = self.neighbourhood.offsets().iter().map(|&(down, right)| {
            (self.rows - down.unsigned_abs()) * (self.columns - right.unsigned_abs())
        });
        (self.cells() + edge_ends.sum::<usize>() / 2) as u64
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {} ({})", self.rows, self.columns, self.neighbourhood)
    }
}
