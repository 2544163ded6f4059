//! Turns lines into records.

use std::collections::VecDeque;
use std::str::FromStr;

use super::{Notation, Symbols};
use crate::{Board, Puzzle, Shape};

/// Why some text is no Sudoku.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The text names no alphabet.
    #[error("{text:?} is not `numbers` or distinct digits and letters, such as 1-9A-G, 0-F or A-P")]
    NotAnAlphabet {
        /// The text given.
        text: String,
    },
    /// The text is no puzzle.
    #[error("no puzzle found")]
    NoPuzzle,
}

/// What the user has said about the boards.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    /// Their side.
    pub side: Option<usize>,
    /// The shape of their regions.
    pub shape: Option<Shape>,
    /// Their symbols.
    pub symbols: Option<Symbols>,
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

/// A word that an earlier run wrote in place of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placeholder {
    /// The puzzle had no solution.
    None,
    /// Time ran out.
    Timeout,
    /// The puzzle could not be read.
    Error,
}

/// What a record holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A board.
    Sudoku(Sudoku),
    /// A word in place of one.
    Placeholder(Placeholder),
    /// Something that was meant as one.
    Unreadable(ReadError),
}

/// One puzzle's place in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The line that it starts on.
    pub line: u64,
    /// The word before it.
    pub id: Option<String>,
    /// The puzzle.
    pub content: Content,
}

/// Finds the Sudokus in a text that arrives line by line.
#[derive(Debug, Default)]
pub struct Reader {
    ready: VecDeque<Record>,
}

impl Reader {
    /// Takes the next line.
    pub fn push(&mut self, line: u64, text: &str) {
        if let Some(word) = text.split_whitespace().next() {
            let sudoku = |board| Content::Sudoku(Sudoku { board, symbols: Symbols::NUMBERS });
            let content = word.parse().map_or_else(Content::Unreadable, sudoku);
            self.ready.push_back(Record { line, id: None, content });
        }
    }

    /// The next finished record.
    pub fn pop(&mut self) -> Option<Record> {
        self.ready.pop_front()
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let cell = |it: char| if it == '.' { Some(0) } else { it.to_digit(10).map(|it| it as u16) };
        let cells: Option<Vec<u16>> =
            text.split_whitespace().flat_map(str::chars).map(cell).collect();
        let board =
            |cells: Vec<u16>| Self::new(Shape::for_side(cells.len().isqrt()).ok()?, cells).ok();
        cells.and_then(board).ok_or(ReadError::NoPuzzle)
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::try_from(text.parse::<Board>()?).map_err(|_| ReadError::NoPuzzle)
    }
}
