//! The one reader of adjacent-numbers grids. It checks each grid as its rows go by, so a grid of
//! any height needs only a few rows of memory.

mod grids;
mod line;
mod plain;
mod tally;

use anyhow::{Context, Result, anyhow, ensure};
use grid_core::{Grid, Neighbourhood};

use self::grids::Grids;
pub use self::tally::{Found, with_source};
use super::Lines;
use crate::args::InputArgs;

/// The most cells in a grid.
const MOST_CELLS: u64 = 1 << 30;
/// A line that is this long and has not ended is taken in pieces.
const PIECE: usize = 32 << 10;

/// What to expect of the grids, and what to keep of them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The rows that each must have.
    pub rows: Option<usize>,
    /// The columns that each must have, which also cut a single string into rows.
    pub columns: Option<usize>,
    /// The rule to check by.
    pub neighbourhood: Neighbourhood,
    /// How many violations to list.
    pub most_violations: usize,
    /// The cells of a larger grid are not kept.
    pub most_cells: usize,
}

/// One grid's place in the input.
#[derive(Debug, PartialEq, Eq)]
pub struct Record {
    /// The line that it starts on.
    pub line: u64,
    /// The grid, or a message that names file, line and cause.
    pub found: Result<Found, String>,
}

/// Reads the grids of one input.
pub struct Reader {
    lines: Lines,
    grids: Grids,
    scratch: Vec<u8>,
    /// The short cut failed on these buffered bytes, so it rests until more have come.
    is_irregular: bool,
    has_records: bool,
    is_finished: bool,
}

impl Reader {
    /// A reader of `lines`.
    pub fn new(lines: Lines, options: Options) -> Result<Self> {
        let cells = options.rows.unwrap_or(1).saturating_mul(options.columns.unwrap_or(1));
        ensure!(cells as u64 <= MOST_CELLS, "a grid may have at most 2³⁰ cells");
        let grids = Grids::new(options);
        Ok(Self {
            lines,
            grids,
            scratch: Vec::new(),
            is_irregular: false,
            has_records: false,
            is_finished: false,
        })
    }

    /// What to call the input in a message.
    pub fn name(&self) -> &str {
        self.lines.name()
    }

    /// The next record. It calls `before_waiting` whenever it needs more input.
    pub fn next_record(
        &mut self,
        mut before_waiting: impl FnMut() -> Result<()>,
    ) -> Result<Option<Record>> {
        loop {
            if let Some((line, outcome)) = self.grids.ready.pop_front() {
                self.has_records = true;
                let found = outcome
                    .map_err(|(line, cause)| format!("{}: line {line}: {cause}", self.name()));
                return Ok(Some(Record { line, found }));
            }
            if self.is_finished {
                ensure!(
                    self.has_records,
                    "{}: invalid string representation: no grid found",
                    self.name()
                );
                return Ok(None);
            }
            if !self.take_buffered().with_context(|| self.name().to_owned())? {
                before_waiting()?;
                self.is_irregular = false;
                self.is_finished = !self.lines.refill()?;
                if self.is_finished {
                    self.grids.finish(self.lines.line());
                }
            }
        }
    }

    /// Takes what it can without waiting, and says whether there may be more.
    fn take_buffered(&mut self) -> Result<bool> {
        if let Some(tally) = self.grids.plain_tally().filter(|_| !self.is_irregular) {
            let taken = plain::take(self.lines.buffered(), tally, &mut self.scratch);
            self.is_irregular = taken.is_none();
            let (bytes, lines) = taken.unwrap_or_default();
            self.lines.consume(bytes, lines);
        }
        if let Some(tally) = &self.grids.open {
            ensure!(
                tally.cells <= MOST_CELLS,
                "line {}: the grid has more than 2³⁰ cells",
                tally.line
            );
        }
        if let Some((number, line)) = self.lines.next_buffered() {
            self.grids.push(number, &line)?;
            return Ok(true);
        }
        let rest = self.lines.buffered();
        let is_piece = (PIECE..PIECE << 4).contains(&rest.len());
        if is_piece && self.grids.push_piece(self.lines.line(), rest) {
            self.lines.consume(rest.len(), 0);
        }
        Ok(false)
    }
}

/// The one grid of an input, which must have the `rows` and `columns` that are given.
pub fn read_grid(
    input: &InputArgs,
    rows: Option<usize>,
    columns: Option<usize>,
) -> Result<Grid<u8>> {
    let options = Options { rows, columns, most_cells: usize::MAX, ..Options::default() };
    let mut reader = Reader::new(Lines::open(input)?, options)?;
    let first = reader.next_record(|| Ok(()))?.context("no grid found")?;
    let grid = first.found.map_err(|message| anyhow!(message))?.grid.context("no grid found")?;
    if let Some(second) = reader.next_record(|| Ok(()))? {
        anyhow::bail!("{}: line {}: there is more than one grid", reader.name(), second.line);
    }
    Ok(grid)
}
