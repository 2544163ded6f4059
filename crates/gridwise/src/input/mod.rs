//! Reading puzzles from files, pipes and arguments.

mod lines;
pub mod sudoku;

pub use lines::Lines;
