//! The one reader of Sudokus that every command uses.

mod batch;
mod columns;
mod forms;
mod header;
mod objects;
mod pairs;
mod plain;
mod records;
mod table;

use anyhow::{Context, Result, ensure};
use sudoku_sets::Shape;
use sudoku_sets::text::{Hints, Notation, Symbols};

pub use self::batch::Batch;
pub use self::columns::Wanted;
use self::forms::Forms;
pub use self::pairs::Pairs;
pub use self::records::{Content, Record};
use super::Lines;
use crate::pipeline::Source;

/// Reads the Sudokus of one input, in whatever forms it has them.
pub struct Reader {
    lines: Lines,
    forms: Forms,
    /// The notation of plain lines, unless the hints rule them out.
    plain: Option<Notation>,
    /// What came too late for the last batch.
    held: Option<Result<Record>>,
    has_records: bool,
    is_finished: bool,
}

impl Reader {
    /// A reader of what is `wanted` from `lines`.
    pub fn new(lines: Lines, hints: Hints, wanted: Wanted) -> Self {
        let is_classic = hints.side.is_none_or(|side| side == 9)
            && hints.shape.is_none_or(|shape| shape == Shape::CLASSIC)
            && hints.symbols.is_none_or(|symbols| symbols == Symbols::NUMBERS);
        Self {
            forms: Forms::new(lines.name(), hints, wanted),
            lines,
            plain: is_classic.then(|| Notation::new(Shape::CLASSIC, Symbols::NUMBERS)),
            held: None,
            has_records: false,
            is_finished: false,
        }
    }

    /// What to call the input in a message.
    pub fn name(&self) -> &str {
        self.lines.name()
    }

    /// Waits for the next record. An input with none at all is an error.
    pub fn next_record(&mut self) -> Result<Option<Record>> {
        let record = self.next_or_end()?;
        self.check_has_records().map(|()| record)
    }

    fn check_has_records(&self) -> Result<()> {
        ensure!(self.has_records, "{}: no puzzle found", self.name());
        Ok(())
    }

    fn next_or_end(&mut self) -> Result<Option<Record>> {
        loop {
            if let Some(record) = self.next_buffered() {
                return record.map(Some);
            }
            if !self.wait()? {
                return Ok(None);
            }
        }
    }

    /// The next record, if it can be had without waiting.
    fn next_buffered(&mut self) -> Option<Result<Record>> {
        loop {
            if let Some(record) = self.held.take().or_else(|| self.forms.records.pop().map(Ok)) {
                self.has_records = true;
                return Some(record);
            }
            let (number, line) = self.lines.next_buffered()?;
            if let Err(error) = self.forms.push(number, &line) {
                return Some(Err(error.context(self.name().to_owned())));
            }
        }
    }

    /// Waits for more input or its end, and says whether there can be more records.
    fn wait(&mut self) -> Result<bool> {
        if self.is_finished {
            return Ok(false);
        }
        if !self.lines.refill()? {
            self.is_finished = true;
            self.forms.finish(self.lines.line()).with_context(|| self.name().to_owned())?;
        }
        Ok(true)
    }

    fn take_plain_lines(&mut self, batch: &mut Batch, most: usize) {
        if self.held.is_none()
            && self.forms.is_between_records()
            && self.plain.is_some_and(|notation| batch.adopt(notation))
        {
            let (text, table) = (self.lines.buffered(), self.forms.table.as_ref());
            let (bytes, lines) =
                plain::take(text, self.lines.line(), table, batch, most - batch.len());
            self.lines.consume(bytes, lines);
        }
    }
}

impl Source for Reader {
    type Batch = Batch;

    fn fill(&mut self, batch: &mut Batch, most: usize) -> Result<usize> {
        batch.clear();
        loop {
            self.take_plain_lines(batch, most);
            if batch.len() >= most {
                break;
            }
            match self.next_buffered() {
                Some(Ok(record)) => self.held = batch.push(record).map(Ok),
                Some(Err(error)) if batch.len() == 0 => return Err(error),
                Some(Err(error)) => self.held = Some(Err(error)),
                None if batch.len() > 0 && self.lines.may_wait() => break,
                None => match self.wait() {
                    Ok(true) => {}
                    Ok(false) => break,
                    Err(error) if batch.len() == 0 => return Err(error),
                    Err(error) => self.held = Some(Err(error)),
                },
            }
            if self.held.is_some() || batch.len() >= most || batch.is_full() {
                break;
            }
        }
        self.check_has_records().map(|()| batch.len())
    }

    fn has_more(&self) -> bool {
        !self.lines.buffered().is_empty() || self.held.is_some() || !self.forms.records.is_empty()
    }

    fn remaining(&self) -> Option<u64> {
        self.lines.remaining()
    }
}
