//! Turns the lines of an adjacent-numbers file into grids.

use std::collections::VecDeque;

use adjacent_numbers::are_digits;
use anyhow::Result;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::Options;
use super::line::{self, Line};
use super::tally::{Found, Tally, wrong_width};
use crate::input::csv::Splitter;
use crate::input::json::{Framer, Value, cause};
use crate::output::EARLIER_ERROR;

/// A grid's first line, and the grid or else a line and what is wrong there.
pub type Outcome = (u64, Result<Found, (u64, String)>);

pub struct Grids {
    pub ready: VecDeque<Outcome>,
    pub open: Option<Tally>,
    /// The cells of the current line that have been added in pieces.
    earlier: usize,
    options: Options,
    json: Framer,
    /// The names in the header of a table that we wrote.
    header: Option<Vec<String>>,
    /// The size that a title has promised, and its line.
    promise: Option<(u64, [usize; 2])>,
    is_after_rule: bool,
    cells: Vec<u8>,
}

/// A grid as we write it in JSON.
#[derive(Deserialize)]
struct Object<'a> {
    #[serde(borrow)]
    grid: Option<&'a RawValue>,
    digits: Option<String>,
    columns: Option<usize>,
}

impl Grids {
    pub fn new(options: Options) -> Self {
        Self {
            ready: VecDeque::new(),
            open: None,
            earlier: 0,
            options,
            json: Framer::default(),
            header: None,
            promise: None,
            is_after_rule: false,
            cells: Vec::new(),
        }
    }

    pub fn push(&mut self, number: u64, text: &str) -> Result<()> {
        if self.earlier > 0 {
            self.push_row(number, text);
            return Ok(());
        }
        // What a program puts before a list: `grid = [[…` or `array([[…`.
        let is_code = |&open: &usize| text[..open].trim_end().ends_with(['=', '(']);
        let text = &text[text.find('[').filter(is_code).unwrap_or(0)..];
        let (values, is_json) = self.json.push(number, text)?;
        values.into_iter().for_each(|value| self.push_json(value));
        if !is_json {
            self.push_text(number, text);
        }
        Ok(())
    }

    pub fn finish(&mut self, last_line: u64) {
        if self.earlier > 0 {
            self.push_row(last_line, "");
        }
        if let Some(value) = self.json.finish() {
            self.push_json(value);
        }
        self.close();
        if let Some((line, _)) = self.promise.take() {
            self.refuse(line, STRAY_X);
        }
    }

    /// The grid under way, if its rows may be added without this reader.
    pub fn plain_tally(&mut self) -> Option<&mut Tally> {
        let is_between_rows = self.earlier == 0 && !self.is_after_rule && !self.json.is_open();
        self.open.as_mut().filter(|tally| is_between_rows && tally.is_regular())
    }

    /// Adds the start of a line that is too long to wait for, if `--columns` allows that.
    pub fn push_piece(&mut self, number: u64, digits: &[u8]) -> bool {
        let is_possible = self.options.columns.is_some()
            && !self.json.is_open()
            && self.header.is_none()
            && are_digits(digits);
        if is_possible {
            self.open
                .get_or_insert_with(|| Tally::new(number, 0, &self.options))
                .push_digits(digits);
            self.earlier += digits.len();
        }
        is_possible
    }

    fn push_text(&mut self, number: u64, text: &str) {
        let kind = line::classify(text);
        let was_after_rule = std::mem::replace(&mut self.is_after_rule, kind == Line::Rule);
        match kind {
            // The bottom of one frame, and the top of the next.
            Line::Rule if was_after_rule => self.close(),
            Line::Rule => {}
            Line::Empty => self.close(),
            _ if self.header.is_some() => self.push_table_row(number, text),
            Line::Title if text.trim() == "error" => self.refuse(number, EARLIER_ERROR),
            Line::Title if !self.could_be_row(text) => {
                self.close();
                let names: Vec<_> = text.trim().split(',').map(String::from).collect();
                let is_ours = text.trim() == "line,id,grid"
                    || ["columns", "digits"].iter().all(|it| names.contains(&it.to_string()));
                self.header = is_ours.then_some(names);
            }
            Line::Size(size) if self.open.is_none() && self.promise.is_none() => {
                self.promise = Some((number, size))
            }
            _ => match line::rows(text) {
                Some(rows) => self.push_rows(number, rows),
                None => self.push_row(number, text),
            },
        }
    }

    /// Whether some text in the middle of a grid has just the cells of a row.
    fn could_be_row(&self, text: &str) -> bool {
        let mut cells = Vec::new();
        self.open.as_ref().is_some_and(|tally| {
            line::push_cells(text, &mut cells).is_ok() && cells.len() == tally.width
        })
    }

    fn push_row(&mut self, number: u64, text: &str) {
        self.cells.clear();
        let split = line::push_cells(text, &mut self.cells);
        let tally =
            self.open.get_or_insert_with(|| Tally::new(number, self.cells.len(), &self.options));
        split.unwrap_or_else(|cause| tally.fail(number, cause));
        tally.push_row(number, &self.cells, std::mem::take(&mut self.earlier));
    }

    /// Adds a grid that stands on one line.
    fn push_rows(&mut self, number: u64, rows: Vec<&str>) {
        self.close();
        rows.iter().for_each(|row| self.push_row(number, row));
        let tally = self.open.get_or_insert_with(|| Tally::new(number, 0, &self.options));
        if let Some(columns) = self.options.columns.filter(|&columns| columns != tally.width) {
            tally.fail(number, wrong_width(tally.width, columns));
        }
        self.close();
    }

    fn push_string(&mut self, number: u64, digits: &str, columns: usize) {
        self.close();
        let mut tally =
            Tally::new(number, digits.len(), &Options { columns: Some(columns), ..self.options });
        if let Some(expected) = self.options.columns.filter(|&expected| expected != columns) {
            tally.fail(number, format!("the grid has {columns} columns, not {expected}"));
        }
        tally.push_row(number, digits.as_bytes(), 0);
        self.open = Some(tally);
        self.close();
    }

    fn push_table_row(&mut self, number: u64, text: &str) {
        let (names, fields) =
            (self.header.clone().unwrap_or_default(), Splitter::new(b',').split(text));
        let field = |name| fields.get(names.iter().position(|it| it == name)?);
        match (field("grid"), field("digits"), field("columns").and_then(|it| it.parse().ok())) {
            _ if fields == names => {}
            (Some(grid), ..) if grid == "error" => self.refuse(number, EARLIER_ERROR),
            (Some(grid), ..) => self.push_rows(number, grid.split('/').collect()),
            (_, Some(digits), Some(columns)) => self.push_string(number, digits, columns),
            _ => self.refuse(number, "the row has no grid"),
        }
    }

    fn push_json(&mut self, (number, value): Value) {
        match value {
            Ok(text) if text.starts_with('{') => match serde_json::from_str(&text) {
                Ok(Object { grid: Some(grid), .. }) => self.push_list(number, grid.get()),
                Ok(Object { digits: Some(digits), columns: Some(columns), .. }) => {
                    self.push_string(number, &digits, columns)
                }
                Ok(_) => self.refuse(number, "the object has neither grid nor digits and columns"),
                Err(error) => self.refuse(number, &cause(&error)),
            },
            Ok(text) => self.push_list(number, &text),
            Err(cause) => self.refuse(number, cause),
        }
    }

    fn push_list(&mut self, number: u64, list: &str) {
        if let Some(rows) = line::rows(list) {
            self.push_rows(number, rows);
        } else {
            self.close();
            self.push_row(number, list);
            self.close();
        }
    }

    fn refuse(&mut self, number: u64, cause: &str) {
        self.close();
        self.ready.push_back((number, Err((number, cause.into()))));
    }

    fn close(&mut self) {
        let Some(tally) = self.open.take() else { return };
        let (first, mut outcome) = (tally.line, tally.finish(&self.options));
        if let (Some((line, [a, b])), Ok(Found { report, .. })) = (self.promise.take(), &outcome)
            && ![[a, b], [b, a]].contains(&[report.rows, report.columns])
        {
            outcome = Err((line, STRAY_X.into()));
        }
        self.ready.push_back((first, outcome));
    }
}

const STRAY_X: &str =
    "invalid string representation: this is neither a row nor the size of the grid below";
