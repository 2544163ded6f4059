//! Making puzzles with exactly one solution.
//!
//! A seed and [`Options`] name an endless run of puzzles. Puzzle `i` of a run depends on nothing else:
//! not on the CPU, the budget, or which other puzzles are made with it.
//!
//! ```
//! use sudoku_engine::Budget;
//! use sudoku_engine::generate::{Generator, Options, generate};
//! use sudoku_engine::logic::Band;
//!
//! let (options, seed) = (Options { kind: Band::Hard.into(), ..Options::default() }, 2027);
//! let today = generate(&options, seed, 2, &mut Budget::unlimited())?;
//! assert_eq!(today.difficulty.unwrap().rating.band(), Band::Hard);
//!
//! let mut generator = Generator::new(&options, seed)?;
//! let week: Vec<_> = generator.puzzles(0..7, &mut Budget::unlimited()).collect::<Result<_, _>>()?;
//! assert_eq!(week[2], today);
//! # Ok::<(), sudoku_engine::Error>(())
//! ```

mod draft;
mod generator;
mod options;
mod singles;
#[cfg(test)]
mod tests;
mod workshop;

pub(crate) use draft::Draft;
pub use generator::{Generated, Generator, generate};
pub use options::{Kind, Options, Symmetry};
