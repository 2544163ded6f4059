#![doc = include_str!("../README.md")]

mod check;
mod digit_set;
mod error;
mod representation;
mod rule;
mod scan;
#[cfg(test)]
mod tests;

pub use check::{Check, Report, are_digits};
pub use digit_set::DigitSet;
pub use error::Error;
pub use grid_core::{Grid, GridError, Neighbourhood, Position};
pub use representation::{is_adjacent, list_representation, neighbours};
pub use rule::{Violation, Violations, is_valid, neighbour_digits, sum, violations};
