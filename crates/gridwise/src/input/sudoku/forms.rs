//! Hands each line to the form that it belongs to: JSON, a table, or one of the text notations.

use anyhow::{Context, Result, bail};
use sudoku_sets::text::Hints;

use super::columns::Wanted;
use super::header;
use super::objects::Objects;
use super::records::Records;
use super::table::Table;
use crate::input::json::{Framer, Value};

#[derive(Debug)]
pub struct Forms {
    pub records: Records,
    pub table: Option<Table>,
    wanted: Wanted,
    json: Framer,
    /// A line that is a table's header or else a title, with its number.
    header: Option<(u64, String)>,
}

impl Forms {
    pub fn new(input: &str, hints: Hints, wanted: Wanted) -> Self {
        let hints = Hints { are_answers: wanted.is_graded, ..hints };
        let records = Records::new(input, hints);
        Self { records, table: None, wanted, json: Framer::default(), header: None }
    }

    pub fn push(&mut self, number: u64, line: &str) -> Result<()> {
        if let Some(table) = &mut self.table {
            table.push(number, line, &mut self.records);
            return Ok(());
        }
        let is_blank = || line.trim_matches([' ', '\t', ',', ';']).is_empty();
        if let Some((above, above_text)) = self.header.take() {
            // An empty row under a title may be the top of a grid, so both are passed on as text,
            // while the line stays in the running as a header.
            let table =
                if is_blank() { Ok(None) } else { header::table(&above_text, line, &self.wanted) };
            self.table = table.with_context(|| format!("line {above}"))?;
            if self.table.is_some() {
                return self.push(number, line);
            }
            if above + 1 == number {
                self.push_text(above, &above_text)?;
            }
            self.header = is_blank().then_some((above, above_text));
        }
        let (values, is_json) = self.json.push(number, line)?;
        values.into_iter().for_each(|value| self.push_json(value));
        if is_json {
            return Ok(());
        }
        if header::may_be(line, &self.wanted) {
            self.header = Some((number, line.into()));
            return Ok(());
        }
        self.push_text(number, line)
    }

    /// Decides all that still waits, at the end of the input.
    pub fn finish(&mut self, next_line: u64) -> Result<()> {
        if let Some((above, header)) =
            self.header.take().filter(|(above, _)| above + 1 == next_line)
        {
            self.push_text(above, &header)?;
        }
        if let Some(table) = &mut self.table {
            table.finish(&mut self.records);
        }
        if let Some(value) = self.json.finish() {
            self.push_json(value);
        }
        self.records.text.flush();
        Ok(())
    }

    /// Whether the next line could be read by itself, if it is a plain one.
    pub fn is_between_records(&self) -> bool {
        let in_text = || {
            self.records.text.is_after_puzzle()
                && self.header.is_none()
                && !self.json.is_open()
                && self.wanted.named().is_none()
                && !self.wanted.is_graded
        };
        let in_table = |table: &Table| table.is_between_rows() && table.chosen.answer.is_none();
        self.records.is_empty() && self.table.as_ref().map_or_else(in_text, in_table)
    }

    fn push_json(&mut self, (line, value): Value) {
        Objects { line, wanted: &self.wanted, records: &mut self.records }.push(value);
    }

    fn push_text(&mut self, number: u64, line: &str) -> Result<()> {
        let Some(name) = self.wanted.named() else {
            self.records.text.push(number, line);
            return Ok(());
        };
        let mut alone = sudoku_sets::text::Reader::default();
        alone.push(number, line);
        if alone.pop().is_some() {
            bail!("line {number}: a puzzle comes before any header with the column {name:?}");
        }
        Ok(())
    }
}
