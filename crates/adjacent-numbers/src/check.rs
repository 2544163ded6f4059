//! Checking a grid as its digits arrive.

use fearless_simd::{Level, dispatch};
use grid_core::{GridError, Neighbourhood, Position, check_digits, row_count};

use crate::rule::byte_sum;
use crate::scan::Cells;
use crate::{Error, Violation, Violations};

/// How many digits to gather before scanning them: few enough to stay in the cache.
const WINDOW: usize = 1 << 17;

/// Whether every byte is an ASCII digit from 1 to 9, and so fit for [`Check::push`].
///
/// ```
/// assert!(adjacent_numbers::are_digits(b"424"));
/// assert!(!adjacent_numbers::are_digits(b"404"));
/// ```
pub fn are_digits(bytes: &[u8]) -> bool {
    let excess = bytes.iter().map(|byte| byte.wrapping_sub(b'1'));
    dispatch!(Level::new(), _ => excess.fold(0, u8::max)) <= 8
}

/// Checks a grid of any height as its digits arrive, keeping only a few rows in memory.
///
/// ```
/// use adjacent_numbers::{Check, Neighbourhood};
///
/// let mut check = Check::new(3, Neighbourhood::King, 100);
/// for row in ["111", "222", "333"] {
///     check.push(row.as_bytes())?;
/// }
/// let report = check.finish()?;
/// assert_eq!((report.rows, report.sum, report.broken), (3, 18, 3));
/// # Ok::<(), adjacent_numbers::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Check {
    neighbourhood: Neighbourhood,
    keep: usize,
    /// The last row that was judged, if there is one, and all digits after it.
    window: Vec<u8>,
    /// `rows` counts the rows judged so far.
    report: Report,
}

/// What a [`Check`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub columns: usize,
    /// The sum of all cells.
    pub sum: u64,
    /// How many cells break the rule. The grid is valid if none does.
    pub broken: u64,
    /// The first of those cells.
    pub violations: Vec<Violation>,
}

impl Check {
    /// Starts on a grid of `columns` columns. The report will list the first `keep` violations.
    pub fn new(columns: usize, neighbourhood: Neighbourhood, keep: usize) -> Self {
        let report = Report { columns, ..Report::default() };
        Self { neighbourhood, keep, window: Vec::new(), report }
    }

    /// Takes the next ASCII digits, row by row; they need not end with a row. A stray character is
    /// an error of this call or a later one.
    #[inline]
    pub fn push(&mut self, digits: &[u8]) -> Result<(), Error> {
        let columns = self.report.columns;
        if columns == 0 {
            return Err(Error::string(GridError::NoColumns));
        }
        for piece in digits.chunks(WINDOW) {
            self.window.extend_from_slice(piece);
            if self.window.len() >= WINDOW.max(columns.saturating_mul(8)) {
                // The last whole row has to wait for the one below it.
                let judged_rows = self.window.len() / columns - 1;
                self.judge(judged_rows * columns)?;
                self.window.drain(..(judged_rows - 1) * columns);
            }
        }
        Ok(())
    }

    /// Judges the last rows.
    pub fn finish(mut self) -> Result<Report, Error> {
        let (dropped, columns) = (self.first_row() * self.report.columns, self.report.columns);
        if let Err(source) = row_count(dropped.saturating_add(self.window.len()), columns) {
            return Err(self.stray().unwrap_or(Error::string(source)));
        }
        self.judge(self.window.len())?;
        Ok(self.report)
    }

    /// The row that the window begins with.
    fn first_row(&self) -> usize {
        self.report.rows.saturating_sub(1)
    }

    /// Judges the window's new rows up to the cell `end`.
    fn judge(&mut self, end: usize) -> Result<(), Error> {
        let (columns, first_row) = (self.report.columns, self.first_row());
        let new = (self.report.rows - first_row) * columns..end;
        let cells = Cells::text(&self.window, columns, self.neighbourhood);
        let broken = cells.count_faults(new.clone());
        if broken > 0 {
            self.stray().map_or(Ok(()), Err)?;
            let room = self.keep - self.report.violations.len();
            for mut violation in Violations::new(cells, new.clone()).take(room) {
                violation.position.row += first_row;
                self.report.violations.push(violation);
            }
        }
        self.report.broken += broken as u64;
        self.report.rows += new.len() / columns;
        self.report.sum += byte_sum(&self.window[new.clone()]) - new.len() as u64 * u64::from(b'0');
        Ok(())
    }

    /// The error for the window's first character that is no digit.
    fn stray(&self) -> Option<Error> {
        if are_digits(&self.window) {
            return None;
        }
        let text = String::from_utf8_lossy(&self.window);
        let Err(GridError::NotADigit { position, found }) =
            check_digits(&text, self.report.columns)
        else {
            return None;
        };
        let position = Position::new(self.first_row() + position.row, position.col);
        Some(Error::string(GridError::NotADigit { position, found }))
    }
}
