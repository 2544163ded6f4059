//! Some results and messages on their way out.

use std::fmt::{self, Display};
use std::io::Write;
use std::sync::Arc;

use anstyle::{AnsiColor, Style};
use grid_core::{Grid, Position};
use sudoku_sets::text::{Notation, Placeholder};

use super::fields::push_joined_rows;
use super::{Fields, Format, Layout};
use crate::picture::Drawing;
use crate::status::Status;

/// Cells that break a rule. Reversed as well as red, for those who cannot tell red.
const FAULT: Style = AnsiColor::Red.on_default().bold().invert();

/// What is wrong with a record that is the word `error`.
pub const EARLIER_ERROR: &str = "an earlier run could not read this";

/// Where a record stood in the input.
#[derive(Clone, Copy, Debug)]
pub struct Origin<'a> {
    /// Its first line, from 1.
    pub line: u64,
    /// Its id, if it had one.
    pub id: Option<&'a str>,
}

/// Results in one format, with their messages and their worst status. `write!` works on it.
#[derive(Clone, Debug)]
pub struct Page {
    pub(super) bytes: Vec<u8>,
    pub(super) messages: Vec<String>,
    pub(super) status: Status,
    /// In the `svg` format, how many records have been answered.
    pub(super) pictured_records: usize,
    format: Format,
    has_colour: bool,
    columns: usize,
    input: Arc<str>,
    is_last: bool,
}

impl Page {
    pub(super) fn new(format: Format, has_colour: bool, layout: Layout) -> Self {
        Self {
            bytes: Vec::new(),
            messages: Vec::new(),
            status: Status::Yes,
            pictured_records: 0,
            format,
            has_colour,
            columns: layout.columns.len(),
            input: layout.input.unwrap_or_default().into(),
            is_last: false,
        }
    }

    /// The format to write in.
    #[inline]
    pub fn format(&self) -> Format {
        self.format
    }

    /// The text so far, to append to.
    #[inline]
    pub fn bytes(&mut self) -> &mut Vec<u8> {
        &mut self.bytes
    }

    /// What `write!` calls. Writing to memory cannot fail.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        let _ = self.bytes.write_fmt(text);
    }

    /// In the `board` format, sets what follows apart by an empty line, unless it comes first.
    pub fn paragraph(&mut self) {
        if self.format == Format::Board {
            self.bytes.push(b'\n');
        }
    }

    /// Writes a Sudoku and a line end: framed in the `board` format, and otherwise on one line.
    #[inline]
    pub fn board<T: Copy + Into<u16>>(&mut self, notation: &Notation, cells: &[T]) {
        if self.format == Format::Board {
            notation.push_frame(cells, |_| None, &mut self.bytes);
        } else {
            notation.push_line(cells, &mut self.bytes);
            self.bytes.push(b'\n');
        }
    }

    /// Writes a framed Sudoku. On a terminal the cells that are `at_fault` are coloured.
    pub fn marked_board(
        &mut self,
        notation: &Notation,
        cells: &[u16],
        at_fault: impl Fn(Position) -> bool,
    ) {
        let paint = self.fault_paint();
        let paint = paint.as_ref().map(|codes| codes.each_ref().map(String::as_str));
        notation.push_frame(cells, |at| paint.filter(|_| at_fault(at)), &mut self.bytes);
    }

    /// Writes an adjacent-numbers grid and a line end: a row a line in the `board` format, and
    /// otherwise the rows joined by `/`.
    pub fn digit_grid(&mut self, grid: &Grid<u8>) {
        if self.format == Format::Board {
            self.marked_digit_grid(grid, |_| false);
        } else {
            push_joined_rows(grid, &mut self.bytes);
            self.bytes.push(b'\n');
        }
    }

    /// Writes a grid a row a line. On a terminal the cells that are `at_fault` are coloured.
    pub fn marked_digit_grid(&mut self, grid: &Grid<u8>, at_fault: impl Fn(Position) -> bool) {
        let paint = self.fault_paint();
        for (position, &digit) in grid.positions().zip(grid.cells()) {
            match paint.as_ref().filter(|_| at_fault(position)) {
                Some([before, after]) => write!(self, "{before}{digit}{after}"),
                None => self.bytes.push(b'0' + digit),
            }
            self.bytes.push(if position.col + 1 == grid.columns() { b'\n' } else { b' ' });
        }
    }

    /// Answers a record in the `svg` format. A second is only counted, for the output to refuse.
    pub(crate) fn picture(&mut self, draw: impl FnOnce() -> anyhow::Result<Drawing>) {
        self.pictured_records += 1;
        match (self.pictured_records == 1).then(draw) {
            Some(Ok(drawing)) => self.bytes = drawing.to_svg().into_bytes(),
            Some(Err(error)) => {
                self.complain(error);
                self.raise(Status::BadInput);
            }
            None => {}
        }
    }

    /// Whether cells at fault will be coloured.
    pub fn has_colour(&self) -> bool {
        self.has_colour
    }

    /// What to write before and after a cell that breaks a rule, if there is colour.
    fn fault_paint(&self) -> Option<[String; 2]> {
        self.has_colour.then(|| [format!("{FAULT}"), format!("{FAULT:#}")])
    }

    /// Starts a JSON object or a CSV row for a result that answers no input.
    pub fn fields(&mut self) -> Fields<'_> {
        Fields::new(&mut self.bytes, self.format, self.columns)
    }

    /// Starts a JSON object or a CSV row with the line and id of the record that it answers.
    pub fn answer(&mut self, origin: Origin) -> Fields<'_> {
        Fields::new(&mut self.bytes, self.format, self.columns + 2).origin(origin)
    }

    /// Makes the run's exit status at least this bad.
    #[inline]
    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Adds a message for standard error.
    pub fn complain(&mut self, text: impl Display) {
        self.messages.push(text.to_string());
    }

    /// Adds a message for standard error that names a record's file and line.
    pub fn complain_at(&mut self, origin: Origin, text: impl Display) {
        self.messages.push(format!("{}: line {}: {text}", self.input, origin.line));
    }

    /// Answers a record with `error`, and says why on standard error.
    pub fn fail(&mut self, origin: Origin, cause: impl Display) {
        self.fail_with(origin, format!("{}: line {}: {cause}", self.input, origin.line));
    }

    /// Like [`fail`](Self::fail), for a message that already names its place.
    pub fn fail_with(&mut self, origin: Origin, message: String) {
        match self.format {
            Format::Json => self.answer(origin).value("error", &message).end(),
            _ => self.word(origin, "error"),
        }
        self.raise(Status::BadInput);
        self.messages.push(message);
    }

    /// Answers a record with a word in place of a result, and raises the status that goes with it.
    pub fn placeholder(&mut self, origin: Origin, placeholder: Placeholder) {
        let status = match placeholder {
            Placeholder::None => Status::No,
            Placeholder::Timeout => Status::Exhausted,
            Placeholder::Error => return self.fail(origin, EARLIER_ERROR),
        };
        self.word(origin, placeholder.word());
        self.raise(status);
    }

    /// Answers a record with just a word.
    pub fn word(&mut self, origin: Origin, word: &str) {
        match self.format {
            Format::Json | Format::Csv => self.answer(origin).word("status", word).end(),
            Format::Board | Format::Line => {
                self.paragraph();
                writeln!(self, "{word}");
            }
            Format::Svg => {
                self.pictured_records += 1;
                self.complain_at(origin, format_args!("there is nothing to draw: {word}"));
            }
        }
    }

    /// Ends the run after this page. What has been written stays.
    pub fn make_last(&mut self) {
        self.is_last = true;
    }

    pub(crate) fn is_last(&self) -> bool {
        self.is_last
    }

    pub(crate) fn has_messages(&self) -> bool {
        !self.messages.is_empty()
    }

    /// Roughly the memory that the page holds.
    pub(crate) fn footprint(&self) -> usize {
        let messages: usize = self.messages.iter().map(String::capacity).sum();
        size_of::<Self>() + self.bytes.capacity() + messages
    }

    pub(super) fn clear(&mut self) {
        self.bytes.clear();
        self.messages.clear();
        self.status = Status::Yes;
        self.pictured_records = 0;
    }
}
