//! Solving as a person would: ratings on the Sudoku Explainer scale, and steps that explain
//! themselves.
//!
//! [`rate`] or a [`Rater`] says how hard a puzzle is. A [`Game`] holds a puzzle in play, and gives
//! hints and whole solutions as [`Step`]s.
//!
//! ```
//! use sudoku_engine::logic::{Game, Technique, rate};
//! use sudoku_engine::{Board, Budget};
//!
//! let line = "8.32.....5........6.2...83..57...4....8.9.2........6913......56.....9.......57...";
//! let board: Board = line.parse()?;
//!
//! let difficulty = rate(&board, &mut Budget::unlimited())?;
//! assert_eq!(difficulty.rating.to_string(), "3.0");
//! assert_eq!(difficulty.technique, Some(Technique::NakedPair));
//!
//! for step in Game::new(board)?.steps(&mut Budget::unlimited())? {
//!     println!("{}", step?);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod finding;
mod game;
mod ladder;
mod mistakes;
mod rater;
mod rating;
mod state;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod wording;

pub use error::{IllegalMove, Unsolved};
pub use game::Game;
pub use rater::{Rater, rate};
pub use rating::{Band, Difficulty, ParseError, Rating};
pub use step::{Candidate, Link, LinkKind, Step};
pub use technique::Technique;
pub use wording::Explanation;
