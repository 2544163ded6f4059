//! Sudokus as text: reading them as people have them, and writing them.
//!
//! One puzzle parses with [`str::parse`] and prints with [`Display`](std::fmt::Display). A
//! [`Reader`] takes a text with many, and a [`Notation`] writes in any alphabet.
//!
//! ```
//! let board: sudoku_sets::Board = "Monday\n1.|.4\n..|1.\n--+--\n.1|..\n4.|.1".parse()?;
//! assert_eq!(board.to_line(), "1..4..1..1..4..1");
//! assert_eq!(board.to_string().parse(), Ok(board));
//! # Ok::<(), sudoku_sets::text::ReadError>(())
//! ```

// Reading takes three steps, which `reader` drives:
//
// 1. `line` classifies each line by itself, with `words`, `tags`, `one_line`, `table` and `pencil`.
// 2. `block` cuts a run of rows into grids, after `margins` has trimmed a sheet.
// 3. `draft` gives the cells their values, in the symbols that `alphabet` and `queue` settle.

mod alphabet;
mod block;
mod cell;
mod cells;
mod draft;
mod error;
mod line;
mod margins;
mod one_line;
mod parse;
mod pencil;
mod queue;
mod reader;
mod record;
mod symbols;
mod table;
mod tags;
mod words;
mod write;

pub use error::{Problem, ReadError};
pub use reader::Reader;
pub use record::{Content, Hints, Placeholder, Record, Sudoku};
pub use symbols::Symbols;
pub use write::{Notation, push_numbers};
