//! Whether a board obeys the rules, and where it does not.

use std::fmt;

use grid_core::Position;

use crate::sets::Sets;
use crate::{Board, Unit};

/// How a board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
pub enum Status {
    /// Full, and no digit repeats.
    Solved,
    /// No digit repeats so far. It need not have a solution.
    Incomplete,
    /// A digit repeats in a row, a column or a region.
    Broken,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Solved => "solved",
            Self::Incomplete => "incomplete",
            Self::Broken => "broken",
        })
    }
}

/// A digit that stands more than once in a unit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Clash {
    /// The row, column or region.
    pub unit: Unit,
    /// The digit.
    pub value: u16,
    /// The unit's squares that hold it, in reading order.
    pub squares: Vec<Position>,
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} repeats in {}:", self.value, self.unit)?;
        let mut lead = " at ";
        for square in &self.squares {
            write!(f, "{lead}{square}")?;
            lead = " and at ";
        }
        Ok(())
    }
}

impl Board {
    /// Whether this is a valid solution, valid so far, or broken.
    pub fn status(&self) -> Status {
        match Sets::of(self) {
            None => Status::Broken,
            Some(_) if self.cells().contains(&0) => Status::Incomplete,
            Some(_) => Status::Solved,
        }
    }

    /// Every clash, found as the iterator advances: in rows, then in columns, then in regions.
    ///
    /// ```
    /// let board = sudoku_sets::Board::from_rows(&[[1, 0, 0, 1], [0; 4], [0; 4], [0; 4]])?;
    /// let clashes: Vec<String> = board.clashes().map(|clash| clash.to_string()).collect();
    /// assert_eq!(clashes, ["1 repeats in row 0: at row 0, column 0 and at row 0, column 3"]);
    /// # Ok::<(), sudoku_sets::Error>(())
    /// ```
    pub fn clashes(&self) -> impl Iterator<Item = Clash> {
        let is_broken = self.status() == Status::Broken;
        self.shape().units().take_while(move |_| is_broken).flat_map(|unit| self.clashes_in(unit))
    }

    fn clashes_in(&self, unit: Unit) -> Vec<Clash> {
        let squares = self.shape().squares_of(unit).map(|at| (self.grid()[at], at));
        let mut digits: Vec<_> = squares.filter(|&(value, _)| value != 0).collect();
        digits.sort_by_key(|&(value, _)| value);
        let repeats = digits.chunk_by(|a, b| a.0 == b.0).filter(|equal| equal.len() > 1);
        let clash = |equal: &[(u16, Position)]| {
            let squares = equal.iter().map(|&(_, at)| at).collect();
            Clash { unit, value: equal[0].0, squares }
        };
        repeats.map(clash).collect()
    }
}
