//! A text that holds just one puzzle.

use std::collections::VecDeque;
use std::str::FromStr;

use super::{Content, Hints, Problem, ReadError, Reader, Record};
use crate::{Board, Puzzle};

/// The one record of a text, which has to be readable.
pub fn only_record(text: &str, hints: Hints) -> Result<Record, ReadError> {
    let mut reader = Reader::new(hints);
    let mut records = VecDeque::new();
    let lines = text.lines().flat_map(|line| line.split('\r'));
    for (number, line) in (1..).zip(lines) {
        reader.push(number, line);
        records.extend(reader.pop());
        if records.len() > 1 {
            break;
        }
    }
    reader.flush();
    records.extend(std::iter::from_fn(|| reader.pop()));
    match (records.pop_front(), records.pop_front()) {
        (Some(Record { content: Content::Unreadable(error), .. }), _) => Err(error),
        (_, Some(second)) => Err(Problem::Several.at(second.line)),
        (only, None) => only.ok_or(Problem::NoPuzzle.at(1)),
    }
}

/// Reads a text with one puzzle, in any form that a [`Reader`] knows.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match only_record(text, Hints::default())? {
            Record { content: Content::Sudoku(sudoku), .. } => Ok(sudoku.board),
            Record { line, .. } => Err(Problem::NoPuzzle.at(line)),
        }
    }
}

/// Reads a board that obeys the rules.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::try_from(text.parse::<Board>()?).map_err(|error| Problem::from(error).at(1))
    }
}
