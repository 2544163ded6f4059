//! The records found so far, whichever form they came in.

use std::collections::VecDeque;
use std::fmt::Display;

use sudoku_sets::text::{self, Hints, Problem, ReadError, Sudoku};

use crate::output::{Origin, Page};

/// What a record holds. If it is unreadable, the message names file, line and cause.
pub type Content = text::Content<String>;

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

/// The library's reader of notations, with the records of the file formats kept in step.
#[derive(Debug)]
pub struct Records {
    pub text: text::Reader,
    input: String,
    ready: VecDeque<Record>,
}

impl Records {
    pub fn new(input: &str, hints: Hints) -> Self {
        Self { text: text::Reader::new(hints), input: input.into(), ready: VecDeque::new() }
    }

    pub fn push(&mut self, line: u64, id: Option<String>, content: Content) {
        self.text.flush();
        while let Some(earlier) = self.pop_text() {
            self.ready.push_back(earlier);
        }
        self.ready.push_back(Record { line, id, content });
    }

    pub fn refuse(&mut self, line: u64, id: Option<String>, cause: impl Display) {
        self.push(line, id, Content::Unreadable(format!("{}: line {line}: {cause}", self.input)));
    }

    pub fn pop(&mut self) -> Option<Record> {
        self.ready.pop_front().or_else(|| self.pop_text())
    }

    pub fn is_empty(&self) -> bool {
        self.ready.is_empty() && self.text.is_empty()
    }

    fn pop_text(&mut self) -> Option<Record> {
        let text::Record { line, id, content } = self.text.pop()?;
        let content = match content {
            text::Content::Sudoku(sudoku) => Content::Sudoku(sudoku),
            text::Content::Placeholder(word) => Content::Placeholder(word),
            text::Content::Unreadable(error) => {
                Content::Unreadable(format!("{}: {error}{}", self.input, advice(&error)))
            }
        };
        Some(Record { line, id, content })
    }
}

/// The flag that would settle a problem.
fn advice(error: &ReadError) -> &'static str {
    match error.problem {
        Problem::TwoAlphabets { .. } => "; name the alphabet with --symbols",
        Problem::Several => "; give the columns a header, and name the one to read",
        _ => "",
    }
}
