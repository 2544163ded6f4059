#![doc = include_str!("../README.md")]

mod cells;
mod error;
mod general;
pub mod logic;
#[cfg(test)]
mod oracle;
mod outcome;
mod solver;

pub use error::Error;
pub use outcome::{Count, Goal, Outcome};
pub use search_core::{Budget, Exhausted};
pub use solver::{Solver, count, solve};
pub use sudoku_sets::{Board, Shape};

/// The largest side that the engine takes.
pub const MAX_SIDE: usize = 64;
