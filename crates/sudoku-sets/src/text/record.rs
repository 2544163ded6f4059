//! What a reader is told, and what it finds.

use super::{Notation, ReadError, Symbols};
use crate::{Board, Shape};

/// What the user has said about the boards. The default leaves everything to the reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// Their side.
    pub side: Option<usize>,
    /// The shape of their regions.
    pub shape: Option<Shape>,
    /// Their symbols. Boards in numbers are still read, and come out in these.
    pub symbols: Option<Symbols>,
    /// They are answers to be graded, which must keep in step with their puzzles. Two boards on a
    /// line are then an error, and so is any text after a line with one.
    pub are_answers: bool,
}

impl Hints {
    /// These hints, with what they leave open taken from `others`.
    pub(super) fn or(self, others: &Self) -> Self {
        Self {
            side: self.side.or(others.side),
            shape: self.shape.or(others.shape),
            symbols: self.symbols.or(others.symbols),
            are_answers: self.are_answers || others.are_answers,
        }
    }

    /// The side that any of the hints implies.
    pub(super) fn known_side(&self) -> Option<usize> {
        let side =
            self.side.or(self.shape.map(Shape::side)).or(self.symbols.and_then(Symbols::side));
        side.map(|side| side.clamp(1, Shape::MAX_SIDE))
    }
}

/// One puzzle's place in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The line that it starts on.
    pub line: u64,
    /// What stood before it on its line.
    pub id: Option<String>,
    /// The puzzle.
    pub content: Content,
}

/// What a record holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content<Error = ReadError> {
    /// A board.
    Sudoku(Sudoku),
    /// A word in place of one.
    Placeholder(Placeholder),
    /// Something that was meant as one.
    Unreadable(Error),
}

/// A board and the symbols that it was written in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    /// The digits.
    pub board: Board,
    /// How they were written.
    pub symbols: Symbols,
}

impl Sudoku {
    /// How to write boards like this one.
    pub fn notation(&self) -> Notation {
        Notation::new(self.board.shape(), self.symbols)
    }
}

/// A word that a solver wrote in place of a board. It stays a record, so that lines keep in step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placeholder {
    /// The puzzle had no solution.
    None,
    /// Time ran out.
    Timeout,
    /// The puzzle could not be read.
    Error,
}

impl Placeholder {
    /// `none`, `timeout` or `error`.
    pub const fn word(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Timeout => "timeout",
            Self::Error => "error",
        }
    }

    /// The placeholder that is written as `word`.
    pub fn from_word(word: &str) -> Option<Self> {
        [Self::None, Self::Timeout, Self::Error].into_iter().find(|known| known.word() == word)
    }
}
