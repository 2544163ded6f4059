#![doc = include_str!("../README.md")]

mod bits;
mod cells;
mod classic;
mod error;
mod general;
pub mod generate;
pub mod logic;
#[cfg(test)]
mod oracle;
mod outcome;
mod solver;
mod stream;
#[cfg(test)]
mod tests;

pub use error::Error;
pub use outcome::{Count, Goal, Outcome};
pub use search_core::{Budget, Exhausted};
pub use solver::{Solver, count, solve};
pub use stream::solutions;
pub use sudoku_sets::{Board, Shape};

/// The largest side that the engine takes.
pub const MAX_SIDE: usize = 64;
