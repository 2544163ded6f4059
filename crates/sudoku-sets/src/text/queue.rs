//! Records in the order of the text. One whose alphabet is in doubt waits for the next few.

use std::collections::VecDeque;

use super::draft::Draft;
use super::{Content, Hints, Notation, Problem, ReadError, Record, Symbols};

/// How many records a board may wait for one that shows the text's alphabet.
const LOOK_AHEAD: usize = 32;

#[derive(Debug, Default)]
pub struct Queue {
    /// A record in doubt holds the error that it will have if the doubt stays.
    records: VecDeque<(Record, Option<Doubt>)>,
    /// The last alphabet that a board was surely in.
    alphabet: Option<Symbols>,
}

#[derive(Debug)]
struct Doubt {
    draft: Draft,
    readings: Vec<Symbols>,
}

impl Doubt {
    fn settle(&self, alphabet: Symbols) -> Option<Content> {
        let symbols =
            self.readings.iter().find(|it| it.to_lowercase() == alphabet.to_lowercase())?;
        Some(self.draft.read(*symbols).map_or_else(Content::Unreadable, Content::Sudoku))
    }
}

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    pub fn push(&mut self, record: Record) {
        self.records.push_back((record, None));
    }

    pub fn push_draft(
        &mut self,
        line: u64,
        id: Option<String>,
        draft: Result<Draft, ReadError>,
        hints: &Hints,
    ) {
        let record = |content| Record { line, id, content };
        let draft = match draft {
            Ok(draft) => draft,
            Err(error) => return self.push(record(Content::Unreadable(error))),
        };
        let readings = draft.readings();
        if let [first, second, ..] = readings[..] {
            let doubt = Doubt { draft, readings };
            let (first, second) = (first.to_string(), second.to_string());
            let refusal = Content::Unreadable(Problem::TwoAlphabets { first, second }.at(line));
            return match self.alphabet.and_then(|alphabet| doubt.settle(alphabet)) {
                Some(content) => self.push(record(content)),
                None => self.records.push_back((record(refusal), Some(doubt))),
            };
        }
        let content = draft.read(readings[0]).map_or_else(Content::Unreadable, |mut sudoku| {
            if sudoku.symbols.side().is_some() {
                self.learn(sudoku.symbols);
            }
            let asked = hints.symbols.map(|it| Notation::new(sudoku.board.shape(), it).symbols());
            sudoku.symbols = asked.unwrap_or(sudoku.symbols);
            Content::Sudoku(sudoku)
        });
        self.push(record(content));
    }

    fn learn(&mut self, alphabet: Symbols) {
        if self.alphabet.replace(alphabet) == Some(alphabet) {
            return;
        }
        for (record, doubt) in self.records.iter_mut().rev().take(LOOK_AHEAD) {
            if let Some(content) = doubt.take().and_then(|doubt| doubt.settle(alphabet)) {
                record.content = content;
            }
        }
    }

    /// Gives up on all doubts.
    pub fn flush(&mut self) {
        self.records.iter_mut().for_each(|(_, doubt)| *doubt = None);
    }

    pub fn pop(&mut self) -> Option<Record> {
        let is_overdue = self.records.len() > LOOK_AHEAD;
        self.records
            .pop_front_if(|(_, doubt)| doubt.is_none() || is_overdue)
            .map(|(record, _)| record)
    }
}
