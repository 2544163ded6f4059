#![doc = include_str!("../README.md")]

mod budget;
pub mod sat;

pub use budget::{Budget, Exhausted};
