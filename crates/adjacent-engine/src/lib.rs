#![doc = include_str!("../README.md")]

mod anneal;
mod attempt;
mod error;
mod problem;
mod proof;
mod search;
mod solution;
mod stretch;
mod tiling;

pub use error::Error;
pub use grid_core::{Grid, Neighbourhood};
pub use problem::Problem;
pub use proof::{Formula, Symmetry};
pub use search::Search;
pub use search_core::{Budget, Exhausted};
pub use solution::Solution;
