#![doc = include_str!("../README.md")]

mod digits;
mod error;
mod grid;
mod neighbourhood;
mod position;
#[cfg(feature = "sample")]
pub mod sample;
#[cfg(feature = "serde")]
mod serde_rows;
#[cfg(feature = "simd")]
pub mod simd;

pub use digits::check_digits;
pub use error::GridError;
pub use grid::{Grid, row_count};
pub use neighbourhood::Neighbourhood;
pub use position::Position;
