//! Reading puzzles from files, pipes and arguments.

pub mod adjacent;
mod csv;
mod json;
mod lines;
pub mod sudoku;

pub use lines::Lines;
