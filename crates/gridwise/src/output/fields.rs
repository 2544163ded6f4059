//! One result as a JSON object or a CSV row.

use std::cell::Cell;

use grid_core::Grid;
use serde::{Serialize, Serializer};
use sudoku_sets::text::{Notation, push_numbers};

use super::{Format, Origin};
use crate::message::printable;

/// A spreadsheet runs a field that starts with one of these, unless an apostrophe stands before it.
pub const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// A result under way. Give its fields in the order of the CSV columns, then [`end`](Self::end) it.
#[must_use]
pub struct Fields<'a> {
    out: &'a mut Vec<u8>,
    is_json: bool,
    columns: usize,
    written: usize,
    has_shape: bool,
}

impl<'a> Fields<'a> {
    pub(super) fn new(out: &'a mut Vec<u8>, format: Format, columns: usize) -> Self {
        Self { out, is_json: format == Format::Json, columns, written: 0, has_shape: false }
    }

    pub(super) fn origin(mut self, origin: Origin) -> Self {
        self = self.number("line", origin.line);
        match origin.id {
            None if self.is_json => self,
            Some(id) if !self.is_json => {
                let guard = if id.starts_with(FORMULA_STARTS) { "'" } else { "" };
                self.value("id", &format!("{guard}{}", printable(id)))
            }
            id => self.value("id", &id),
        }
    }

    /// Any value. In CSV a string stands as itself, a null is empty, and the rest is JSON.
    pub fn value(mut self, key: &str, value: &(impl Serialize + ?Sized)) -> Self {
        self.key(key);
        let start = self.out.len();
        serde_json::to_writer(&mut *self.out, value).expect("results can be written as JSON");
        if !self.is_json {
            match self.out[start] {
                b'n' => self.out.truncate(start),
                b'"' => {
                    let text: String =
                        serde_json::from_slice(&self.out[start..]).unwrap_or_default();
                    self.out.truncate(start);
                    push_csv_field(text.as_bytes(), self.out);
                }
                b'[' | b'{' => push_csv_field(&self.out.split_off(start), self.out),
                _ => {}
            }
        }
        self
    }

    /// A number.
    pub fn number(self, key: &str, number: u64) -> Self {
        self.value(key, &number)
    }

    /// One of the program's own words, which needs no escaping.
    pub fn word(mut self, key: &str, word: &str) -> Self {
        self.key(key);
        let quote: &[u8] = if self.is_json { b"\"" } else { b"" };
        [quote, word.as_bytes(), quote].iter().for_each(|part| self.out.extend_from_slice(part));
        self
    }

    /// A Sudoku: in JSON a list of rows, with `box` for an unusual shape, and in CSV its line form.
    pub fn board<T: Copy + Into<u16>>(
        mut self,
        key: &str,
        notation: &Notation,
        cells: &[T],
    ) -> Self {
        self.key(key);
        if !self.is_json {
            notation.push_line(cells, self.out);
            return self;
        }
        let shape = notation.shape();
        for (index, row) in cells.chunks(shape.side()).enumerate() {
            self.out.extend_from_slice(if index == 0 { b"[[" } else { b",[" });
            push_numbers(row.iter().map(|&cell| cell.into()), ",", self.out);
            self.out.push(b']');
        }
        self.out.push(b']');
        let is_known = std::mem::replace(&mut self.has_shape, true) || !notation.names_shape();
        if is_known { self } else { self.value("box", &shape) }
    }

    /// An adjacent-numbers grid: in JSON a list of rows, and in CSV the rows joined by `/`.
    pub fn digit_grid(mut self, key: &str, grid: &Grid<u8>) -> Self {
        if self.is_json {
            return self.value(key, grid);
        }
        self.key(key);
        push_joined_rows(grid, self.out);
        self
    }

    /// A list that is written as it is made.
    pub fn list(self, key: &str, items: impl Iterator<Item: Serialize>) -> Self {
        self.value(key, &Lazy(Cell::new(Some(items))))
    }

    /// Ends the line. CSV columns that got no value stay empty.
    pub fn end(self) {
        if self.is_json {
            self.out.push(b'}');
        } else {
            self.out.extend((self.written..self.columns).map(|_| b','));
        }
        self.out.push(b'\n');
    }

    fn key(&mut self, key: &str) {
        let is_first = self.written == 0;
        self.written += 1;
        if self.is_json {
            self.out.extend_from_slice(if is_first { b"{\"" } else { b",\"" });
            self.out.extend_from_slice(key.as_bytes());
            self.out.extend_from_slice(b"\":");
        } else if !is_first {
            self.out.push(b',');
        }
    }
}

struct Lazy<I>(Cell<Option<I>>);

impl<I: Iterator<Item: Serialize>> Serialize for Lazy<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.take().into_iter().flatten())
    }
}

pub(super) fn push_joined_rows(grid: &Grid<u8>, out: &mut Vec<u8>) {
    for row in grid.iter_rows() {
        out.extend(row.iter().map(|digit| b'0' + digit));
        out.push(b'/');
    }
    out.pop();
}

fn push_csv_field(text: &[u8], out: &mut Vec<u8>) {
    let mut writer = csv_core::Writer::new();
    if !writer.should_quote(text) {
        return out.extend_from_slice(text);
    }
    let start = out.len();
    out.resize(start + 2 * text.len() + 2, 0);
    let (_, _, field) = writer.field(text, &mut out[start..]);
    let (_, closing) = writer.finish(&mut out[start + field..]);
    out.truncate(start + field + closing);
}
