//! CSV data sets: a header, then a puzzle in one field of each row.

use sudoku_sets::text::Placeholder;

use super::columns::{Chosen, looks_like_board};
use super::records::{Content, Records};
use crate::input::csv::Splitter;
use crate::output::FORMULA_STARTS;

/// The most lines that a quoted field runs over.
const TALLEST_ROW: usize = 256;

#[derive(Debug)]
pub struct Table {
    pub delimiter: u8,
    pub chosen: Chosen,
    names: Vec<String>,
    splitter: Splitter,
    /// The first line and the text of a row whose quotes are still open.
    open: Option<(u64, String)>,
}

impl Table {
    pub fn new(delimiter: u8, names: Vec<String>, chosen: Chosen) -> Self {
        Self { delimiter, chosen, names, splitter: Splitter::new(delimiter), open: None }
    }

    pub fn columns(&self) -> usize {
        self.names.len()
    }

    pub fn is_between_rows(&self) -> bool {
        self.open.is_none()
    }

    pub fn push(&mut self, number: u64, line: &str, records: &mut Records) {
        // A stray quote must not swallow the rows below it.
        if self.open.is_some() && self.is_whole_row(line) {
            self.finish(records);
        }
        let (first, row) = match self.open.take() {
            Some((first, above)) => (first, above + "\n" + line),
            None => (number, line.into()),
        };
        let has_open_field = row.matches('"').count() % 2 == 1
            && (row.starts_with('"') || row.contains(&format!("{}\"", char::from(self.delimiter))));
        if has_open_field && number - first < TALLEST_ROW as u64 {
            self.open = Some((first, row));
        } else {
            self.push_row(first, &row, records);
        }
    }

    /// Refuses the row that is still open, if there is one.
    pub fn finish(&mut self, records: &mut Records) {
        if let Some((line, _)) = self.open.take() {
            self.refuse(line, None, "a quote is never closed", records);
        }
    }

    fn is_whole_row(&mut self, line: &str) -> bool {
        let fields = self.splitter.split(line);
        line.matches('"').count().is_multiple_of(2)
            && fields.len() >= self.names.len()
            && looks_like_board(&fields[self.chosen.board])
    }

    fn push_row(&mut self, line: u64, row: &str, records: &mut Records) {
        let fields = self.splitter.split(row);
        let field = |place: usize| fields.get(place).map_or("", String::as_str);
        let is_comment = row.starts_with(['#', '`']) && !looks_like_board(field(self.chosen.board));
        let is_header = fields.iter().map(|it| it.trim_start_matches('\u{feff}')).eq(&self.names);
        if is_comment || is_header || fields.iter().all(String::is_empty) {
            return;
        }
        let id = self.chosen.id.map(field).filter(|id| !id.is_empty()).map(unguarded);
        if self.may_be_shifted(&fields) {
            let cause = format!("the row has {} fields, not {}", fields.len(), self.names.len());
            return self.refuse(line, id, &cause, records);
        }
        for place in self.chosen.places() {
            let status = self.chosen.status.map(field).and_then(Placeholder::from_word);
            match (field(place), status) {
                ("", Some(word)) => records.push(line, id.clone(), Content::Placeholder(word)),
                ("", None) => {
                    records.refuse(line, id.clone(), format_args!("{} is empty", self.names[place]))
                }
                (text, _) => records.text.push_field(line, id.clone(), text),
            }
        }
    }

    /// Whether a field too many or too few could have moved another board into a wanted column.
    fn may_be_shifted(&self, fields: &[String]) -> bool {
        let last = self.chosen.places().max().unwrap_or(0);
        let is_other_board = |&place: &usize| {
            self.chosen.places().all(|wanted| wanted != place) && looks_like_board(&fields[place])
        };
        let mut others = (0..fields.len()).filter(is_other_board);
        match fields.get(self.names.len()..) {
            None => others.any(|place| place < last),
            Some(surplus) if surplus.iter().all(String::is_empty) || last == 0 => false,
            Some(_) => others.any(|place| place > self.chosen.board),
        }
    }

    fn refuse(&self, line: u64, id: Option<String>, cause: &str, records: &mut Records) {
        for _ in self.chosen.places() {
            records.refuse(line, id.clone(), cause);
        }
    }
}

/// An id without the apostrophe that keeps a spreadsheet from running it.
fn unguarded(id: &str) -> String {
    id.strip_prefix('\'').filter(|id| id.starts_with(FORMULA_STARTS)).unwrap_or(id).into()
}
