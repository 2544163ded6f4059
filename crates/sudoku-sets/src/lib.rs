#![doc = include_str!("../README.md")]

mod board;
mod check;
#[cfg(feature = "serde")]
mod data;
mod dealer;
mod digit_set;
mod error;
mod fill;
mod puzzle;
mod sets;
mod shape;
#[cfg(test)]
mod tests;
pub mod text;
mod unit;

pub use board::Board;
pub use check::{Clash, Status};
pub use digit_set::DigitSet;
pub use error::{Error, Refusal};
pub use fill::{FillReport, Stop, fill_puzzle, make_puzzle, make_shaped_puzzle};
pub use grid_core::sample::{ChaCha8Rng, Rng, seeded_rng};
pub use grid_core::{Grid, Position};
pub use puzzle::{Puzzle, Square};
pub use shape::Shape;
pub use unit::Unit;
