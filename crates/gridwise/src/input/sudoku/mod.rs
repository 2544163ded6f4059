//! The one reader of Sudokus that every command uses.

mod batch;

use anyhow::{Result, ensure};
use sudoku_sets::text::{self, Hints, Placeholder, Sudoku};

pub use self::batch::Batch;
use super::Lines;
use crate::output::{Origin, Page};
use crate::pipeline::Source;

/// One puzzle's place in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The line that it starts on.
    pub line: u64,
    /// Its id, if it has one.
    pub id: Option<String>,
    /// The puzzle.
    pub content: Content,
}

/// What a record holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A board.
    Sudoku(Sudoku),
    /// A word that an earlier run wrote in place of one.
    Placeholder(Placeholder),
    /// Something else, with a message that names file, line and cause.
    Unreadable(String),
}

impl Record {
    /// Where the record stood.
    pub fn origin(&self) -> Origin<'_> {
        Origin { line: self.line, id: self.id.as_deref() }
    }

    /// The record's board. If it has none, that is answered on `page`.
    pub fn sudoku(&self, page: &mut Page) -> Option<&Sudoku> {
        match &self.content {
            Content::Sudoku(sudoku) => return Some(sudoku),
            Content::Placeholder(placeholder) => page.placeholder(self.origin(), *placeholder),
            Content::Unreadable(message) => page.fail_with(self.origin(), message.clone()),
        }
        None
    }
}

/// Reads the Sudokus of one input, in whatever forms it has them.
pub struct Reader {
    lines: Lines,
    text: text::Reader,
    held: Option<Record>,
    has_records: bool,
}

impl Reader {
    /// A reader of `lines`. In a table or in JSON the puzzles are under the name `column`.
    pub fn new(lines: Lines, _hints: Hints, _column: Option<&str>) -> Self {
        Self { lines, text: text::Reader::default(), held: None, has_records: false }
    }

    /// What to call the input in a message.
    pub fn name(&self) -> &str {
        self.lines.name()
    }

    /// Waits for the next record. An input with none at all is an error.
    pub fn next_record(&mut self) -> Result<Option<Record>> {
        loop {
            if let Some(record) = self.next_buffered() {
                self.has_records = true;
                return Ok(Some(record));
            }
            if !self.lines.refill()? {
                ensure!(self.has_records, "{}: no puzzle found", self.name());
                return Ok(None);
            }
        }
    }

    fn next_buffered(&mut self) -> Option<Record> {
        loop {
            if let Some(record) = self.held.take() {
                return Some(record);
            }
            if let Some(text::Record { line, id, content }) = self.text.pop() {
                let content = match content {
                    text::Content::Sudoku(sudoku) => Content::Sudoku(sudoku),
                    text::Content::Placeholder(word) => Content::Placeholder(word),
                    text::Content::Unreadable(error) => {
                        Content::Unreadable(format!("{}: line {line}: {error}", self.name()))
                    }
                };
                return Some(Record { line, id, content });
            }
            let (line, bytes) = self.lines.next_buffered()?;
            self.text.push(line, &String::from_utf8_lossy(bytes));
        }
    }
}

impl Source for Reader {
    type Batch = Batch;

    fn fill(&mut self, batch: &mut Batch, most: usize) -> Result<usize> {
        batch.clear();
        let mut next = self.next_record()?;
        while let Some(record) = next {
            self.held = batch.push(record);
            if self.held.is_some() || batch.len() >= most || batch.is_full() {
                break;
            }
            next = self.next_buffered();
        }
        Ok(batch.len())
    }

    fn has_more(&self) -> bool {
        !self.lines.buffered().is_empty()
    }

    fn remaining(&self) -> Option<u64> {
        self.lines.remaining()
    }
}
