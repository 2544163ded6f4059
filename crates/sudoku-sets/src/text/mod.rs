//! Sudokus as text.

mod alphabet;
mod reader;
mod symbols;
mod write;

pub use reader::{Content, Hints, Placeholder, ReadError, Reader, Record, Sudoku};
pub use symbols::Symbols;
pub use write::{Notation, push_numbers};
