//! CSV data sets: a header, then a puzzle in one field of each row.

use anyhow::Result;
use sudoku_sets::text::Placeholder;

use super::columns::{Chosen, Wanted, looks_like_board};
use super::records::{Content, Records};
use crate::input::csv::Splitter;
use crate::output::FORMULA_STARTS;

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// No header is longer.
const LONGEST_HEADER: usize = 4096;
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

/// Whether a line could be a header. The line after it decides.
pub fn may_be_header(line: &str, wanted: &Wanted) -> bool {
    let has_names = || {
        let fields = || line.split(DELIMITERS.map(char::from));
        let is_name =
            |field: &str| field.chars().filter(|it| it.is_alphabetic() && *it != 'x').count() > 1;
        fields().any(is_name)
            && !fields().any(|field| field.split_whitespace().any(looks_like_board))
    };
    line.len() <= LONGEST_HEADER
        && (wanted.named().is_some() || line.contains(DELIMITERS.map(char::from)))
        && (has_names() || wanted.named().is_some_and(|name| line.contains(name)))
}

impl Table {
    /// The table that begins with these two lines, unless the first is just a title.
    pub fn new(header: &str, first_row: &str, wanted: &Wanted) -> Result<Option<Self>> {
        let count = |delimiter: &u8| header.bytes().filter(|byte| byte == delimiter).count();
        let delimiter = DELIMITERS.into_iter().rev().max_by_key(count).unwrap_or(b',');
        if count(&delimiter) > 0
            && !first_row.contains([char::from(delimiter), '"'])
            && wanted.named().is_none()
        {
            return Ok(None);
        }
        let mut splitter = Splitter::new(delimiter);
        let (names, fields) =
            (splitter.split(header.trim_start_matches(['#', ' '])), splitter.split(first_row));
        let holds_board = |place: usize| fields.get(place).is_some_and(|it| looks_like_board(it));
        let unnamed = names.iter().filter(|name| name.is_empty()).count();
        let is_known = names.iter().any(|name| wanted.knows(name));
        let has_boards = (0..names.len()).any(holds_board);
        let fits = fields.len().abs_diff(names.len()) <= 1 && (unnamed <= 2 || has_boards);
        let is_meant =
            is_known && (fits || has_boards || first_row.contains('"') || wanted.named().is_some());
        if !(is_meant || fits && has_boards && unnamed + 1 < names.len()) {
            return Ok(None);
        }
        let chosen =
            wanted.choose(&names.iter().map(String::as_str).collect::<Vec<_>>(), holds_board)?;
        Ok(chosen.map(|chosen| Self { delimiter, chosen, names, splitter, open: None }))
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
        let is_comment = row.starts_with('#') && !looks_like_board(field(self.chosen.board));
        let is_header = fields.iter().map(|it| it.trim_start_matches('\u{feff}')).eq(&self.names);
        if is_comment || is_header || fields.iter().all(String::is_empty) {
            return;
        }
        let id = self.chosen.id.map(field).filter(|id| !id.is_empty()).map(|id| {
            id.strip_prefix('\'')
                .filter(|id| id.starts_with(FORMULA_STARTS))
                .unwrap_or(id)
                .to_owned()
        });
        if self.may_be_shifted(&fields) {
            let cause = format!("the row has {} fields, not {}", fields.len(), self.names.len());
            return self.refuse(line, id, &cause, records);
        }
        for place in [self.chosen.board].into_iter().chain(self.chosen.answer) {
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
        let last = self.chosen.answer.unwrap_or(0).max(self.chosen.board);
        let is_wanted = |place| place == self.chosen.board || Some(place) == self.chosen.answer;
        let mut others = (0..fields.len())
            .filter(|&place| !is_wanted(place) && looks_like_board(&fields[place]));
        match fields.get(self.names.len()..) {
            None => others.any(|place| place < last),
            Some(surplus) => {
                last > 0
                    && surplus.iter().any(|it| !it.is_empty())
                    && others.any(|place| place > self.chosen.board.min(last))
            }
        }
    }

    fn refuse(&self, line: u64, id: Option<String>, cause: &str, records: &mut Records) {
        for _ in 0..=usize::from(self.chosen.answer.is_some()) {
            records.refuse(line, id.clone(), cause);
        }
    }
}
