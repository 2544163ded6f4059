//! One grid while its rows arrive. It is checked on the way, and kept only if it is small enough.

use adjacent_numbers::{Check, Error, Grid, GridError, Position, Report, are_digits};
use grid_core::check_digits;

use super::Options;

/// A grid that was read.
#[derive(Debug, PartialEq, Eq)]
pub struct Found {
    /// Its size, its sum and its first violations.
    pub report: Report,
    /// Its cells, unless there are more than were asked for.
    pub grid: Option<Grid<u8>>,
}

pub struct Tally {
    pub line: u64,
    /// The cells of the first row; with `--columns` that may be the whole string.
    pub width: usize,
    pub rows: usize,
    pub cells: u64,
    columns: usize,
    check: Check,
    kept: Vec<u8>,
    most_kept: usize,
    /// The first fault and its line.
    pub fault: Option<(u64, String)>,
}

impl Tally {
    pub fn new(line: u64, width: usize, options: &Options) -> Self {
        let columns = options.columns.unwrap_or(width);
        let check = Check::new(columns, options.neighbourhood, options.most_violations);
        let most_kept = options.most_cells;
        Self {
            line,
            width,
            rows: 0,
            cells: 0,
            columns,
            check,
            kept: Vec::new(),
            most_kept,
            fault: None,
        }
    }

    pub fn fail(&mut self, line: u64, cause: impl Into<String>) {
        self.fault.get_or_insert_with(|| (line, cause.into()));
    }

    /// Adds a row, of which `earlier` cells have been added already.
    pub fn push_row(&mut self, line: u64, cells: &[u8], earlier: usize) {
        let length = earlier + cells.len();
        if !are_digits(cells) {
            self.fail_on_stray(line, cells, earlier);
        } else if self.rows == 0 {
            self.width = length;
        } else if length != self.width || length != self.columns {
            let (line, found) =
                if self.width == self.columns { (line, length) } else { (self.line, self.width) };
            self.fail(line, wrong_width(found, self.columns));
        }
        self.rows += 1;
        self.push_digits(cells);
    }

    /// Adds cells that are known to be digits.
    #[inline]
    pub fn push_digits(&mut self, digits: &[u8]) {
        self.cells += digits.len() as u64;
        if self.fault.is_some() {
            return;
        }
        if self.cells <= self.most_kept as u64 {
            self.kept.extend(digits.iter().map(|digit| digit.wrapping_sub(b'0')));
        }
        if let Err(error) = self.check.push(digits) {
            self.fail(self.line, with_source(error));
        }
    }

    /// Whether further rows of the first one's width are right.
    pub fn is_regular(&self) -> bool {
        self.width == self.columns && self.width > 0 && self.rows > 0
    }

    pub fn finish(self, options: &Options) -> Result<Found, (u64, String)> {
        let line = self.line;
        self.fault.map_or(Ok(()), Err)?;
        let report = self.check.finish().map_err(|error| (line, with_source(error)))?;
        if let Some(rows) = options.rows.filter(|&rows| rows != report.rows) {
            return Err((line, format!("the grid has {} rows, not {rows}", report.rows)));
        }
        let is_whole = self.kept.len() as u64 == self.cells;
        Ok(Found {
            grid: Grid::from_vec(self.kept, self.columns).ok().filter(|_| is_whole),
            report,
        })
    }

    fn fail_on_stray(&mut self, line: u64, cells: &[u8], earlier: usize) {
        let checked = check_digits(&String::from_utf8_lossy(cells), usize::MAX);
        let Err(GridError::NotADigit { position, found }) = checked else { return };
        let position = match self.rows {
            0 => Position::from_index(earlier + position.col, self.columns),
            row => Position::new(row, earlier + position.col),
        };
        let source = GridError::NotADigit { position, found };
        self.fail(line, with_source(Error::InvalidString { source }));
    }
}

pub fn wrong_width(found: usize, expected: usize) -> String {
    format!("the row has {found} cell{}, not {expected}", if found == 1 { "" } else { "s" })
}

/// The fixed text of an error, and then what is wrong.
pub fn with_source(error: Error) -> String {
    format!("{:#}", anyhow::Error::new(error))
}
