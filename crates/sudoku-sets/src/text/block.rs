//! Cutting a run of rows into grids, so that a damaged grid takes no other with it.
//!
//! A grid is as many rows as they are wide, followed by a gap at least as wide as any inside it.
//! A *bare* row, such as `---------` or `;;;;;;;;`, may be a gap or a row of blanks: every reading
//! is tried, and just one must fit.

use std::cmp::Reverse;

use super::Problem;
use super::cell::{Cell, are_labels, median, side_of};
use super::cells::{Cells, Style};
use super::line::Whole;
use crate::Shape;

/// What a rule adds to a gap.
pub const RULE: u32 = 1;
/// What an empty line adds to a gap.
pub const EMPTY_LINE: u32 = 2;

#[derive(Debug)]
pub struct Row {
    pub line: u64,
    pub cells: Cells,
    pub whole: Whole,
    /// The rules and empty lines above it.
    pub gap: u32,
    /// The one blank that a bare row consists of.
    pub bare: Option<Cell>,
}

impl Row {
    pub fn new(line: u64, cells: Cells, whole: Whole, gap: u32) -> Self {
        let is_stroke =
            |cell: &Cell| matches!(cell, Cell::Empty | Cell::Character(b'-' | b'_' | b'*'));
        let bare = cells.cells.first().copied().filter(|first| {
            is_stroke(first)
                && cells.style != Style::PencilMarks
                && cells.cells.iter().all(|cell| cell == first)
        });
        Self { line, cells, whole, gap, bare }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }
}

/// What some rows turned out to be, by their places in the block.
#[derive(Debug)]
pub enum Piece {
    Grid {
        rows: Vec<usize>,
    },
    /// A row that belongs to no grid: a puzzle on one line, or a title.
    Alone(usize),
    Fault {
        row: usize,
        problem: Problem,
    },
}

/// The first pieces of `rows`, and how many rows they take. If the block `goes_on`, it has to hold
/// several grids' worth of rows.
pub fn cut(rows: &[Row], side: Option<usize>, goes_on: bool) -> (Vec<Piece>, usize) {
    let Some(first) = rows.iter().position(|row| row.bare.is_none()) else {
        return (Vec::new(), if goes_on { rows.len().div_ceil(2) } else { rows.len() });
    };
    let sure = || rows[first..].iter().filter(|row| row.bare.is_none());
    let side = side.unwrap_or_else(|| median(sure().take(5).map(Row::width)));
    let alone = (vec![Piece::Alone(first)], first + 1);
    if rows[first].whole == Whole::Likely || are_whole_boards(sure().take(side), side) {
        return alone;
    }
    let blanks = blanks_in(sure().take(side));
    let block = Block { rows, side, blanks, goes_on };
    let top = &rows[first].cells;
    let is_heading = top.len() != side || are_labels(top.cells.iter().copied());
    match block.grids_from(0) {
        Some(found) if top.len() == side => found,
        _ if is_heading && block.grids_from(first + 1).is_some() => {
            if top.len() == side {
                (Vec::new(), first + 1)
            } else {
                alone
            }
        }
        found => found.unwrap_or_else(|| block.damage_from(first)),
    }
}

/// Whether rows of 16 cells or the like are so many 4 × 4 boards rather than one large one.
fn are_whole_boards<'a>(rows: impl Iterator<Item = &'a Row> + Clone, side: usize) -> bool {
    if side_of(side).is_none_or(|small| small < 4) {
        return false;
    }
    let rows = rows.filter(|row| row.width() == side);
    let count = |whole| rows.clone().filter(|row| row.whole == whole).count();
    let (all, large) = (rows.clone().count(), count(Whole::No));
    all > 0 && (count(Whole::Likely) >= large || all < side && 2 * large <= all)
}

/// The kinds of blank on the rows.
fn blanks_in<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<Cell> {
    let mut blanks = Vec::new();
    for &cell in rows.flat_map(|row| &row.cells.cells) {
        if cell.is_blank() && !blanks.contains(&cell) {
            blanks.push(cell);
        }
    }
    blanks
}

struct Block<'a> {
    rows: &'a [Row],
    side: usize,
    blanks: Vec<Cell>,
    goes_on: bool,
}

/// One way to take a grid's worth of rows.
struct Reading {
    rows: Vec<usize>,
    widest_gap: u32,
}

impl Block<'_> {
    /// Whether a row can be one of the grid's. A bare one has to look like the others' blanks.
    fn may_be_row(&self, row: &Row) -> bool {
        // In a table a zero may be a hexadecimal digit, which leaves room for another blank.
        let is_open = |blank| blank == Cell::Empty && self.side > 9;
        row.bare.is_none_or(|blank| {
            row.width() == self.side
                && (self.blanks.is_empty() || self.blanks.contains(&blank) || is_open(blank))
        })
    }

    /// The gap from above row `index` down to the next sure row. A row of another width parts two
    /// grids too, as a numeric title does.
    fn gap_at(&self, index: usize) -> u32 {
        let mut gap = 0u32;
        for row in &self.rows[index..] {
            gap = gap.saturating_add(row.gap);
            if row.bare.is_none() {
                return gap.max((row.width() != self.side).into());
            }
            gap = gap.saturating_add(RULE);
        }
        u32::MAX
    }

    /// The grid or the unbroken run of grids that begins at `start` or after bare rows there.
    fn grids_from(&self, start: usize) -> Option<(Vec<Piece>, usize)> {
        let first = start + self.rows[start..].iter().position(|row| row.bare.is_none())?;
        let earliest = start.max(first.saturating_sub(self.side - 1));
        let run = self.run_from(earliest, first);
        // Dashes that fill whole grids are rows. A sheet's empty rows more often part its grids.
        if run.is_some() && self.rows[first].cells.style != Style::Table {
            return run;
        }
        let tops = (earliest..=first).filter(|&top| self.may_be_row(&self.rows[top]));
        let mut readings =
            tops.flat_map(|top| [false, true].map(|is_ruled| self.read(top, is_ruled))).flatten();
        let Some(reading) = readings.next() else { return run };
        let places = |reading: &Reading| -> Vec<_> {
            reading
                .rows
                .iter()
                .map(|&index| self.rows[index].bare.is_none().then_some(index))
                .collect()
        };
        let end = |reading: &Reading| reading.rows[self.side - 1] + 1;
        Some(match readings.find(|other| places(other) != places(&reading)) {
            Some(other) => {
                let piece = Piece::Fault { row: first, problem: Problem::BlankRows };
                (vec![piece], end(&reading).max(end(&other)))
            }
            None => {
                let end = end(&reading);
                (vec![Piece::Grid { rows: reading.rows }], end)
            }
        })
    }

    /// Takes a grid's rows from `top` on. If it `is_ruled`, a gap follows each band of regions.
    fn read(&self, top: usize, is_ruled: bool) -> Option<Reading> {
        let band = Shape::for_side(self.side).map_or(self.side, Shape::box_height);
        let (mut reading, mut gap) = (Reading { rows: vec![top], widest_gap: 0 }, 0u32);
        let mut below = self.rows.iter().enumerate().skip(top + 1);
        while reading.rows.len() < self.side {
            let (index, row) = below.next()?;
            gap = gap.saturating_add(row.gap);
            let needs_rule = is_ruled && gap == 0 && reading.rows.len().is_multiple_of(band);
            if !self.may_be_row(row) || needs_rule {
                gap = row.bare.map(|_| gap.saturating_add(RULE))?;
            } else {
                reading.rows.push(index);
                reading.widest_gap = reading.widest_gap.max(std::mem::take(&mut gap));
            }
        }
        let has_sure_row = reading.rows.iter().any(|&index| self.rows[index].bare.is_none());
        let gap_after = self.gap_at(reading.rows[self.side - 1] + 1);
        (has_sure_row && gap_after >= reading.widest_gap.max(1)).then_some(reading)
    }

    /// Several grids with nothing between them, if the rows round `first` come out even.
    fn run_from(&self, earliest: usize, first: usize) -> Option<(Vec<Piece>, usize)> {
        let joins =
            |&index: &usize| self.rows[index].gap == 0 && self.may_be_row(&self.rows[index]);
        let above = (earliest..first).rev().take_while(|&index| {
            self.rows[index + 1].gap == 0 && self.may_be_row(&self.rows[index])
        });
        let top = above.last().unwrap_or(first);
        let mut end = (first + 1..self.rows.len()).take_while(joins).last()? + 1;
        let run = &self.rows[top..end];
        let (bare, odd) = (
            run.iter().filter(|row| row.bare.is_some()).count(),
            run.iter().filter(|row| row.width() != self.side).count(),
        );
        let is_titled_or_ruled =
            bare + odd > 0 && (run.len() - bare - odd).is_multiple_of(self.side);
        if self.goes_on && end == self.rows.len() && (bare + odd) * 2 * self.side < run.len() {
            end = top + (run.len() / self.side).saturating_sub(1) * self.side;
        } else if is_titled_or_ruled || self.goes_on && end == self.rows.len() {
            return None;
        }
        let grid = |top| Piece::Grid { rows: (top..top + self.side).collect() };
        let is_even = end - top > self.side && (end - top).is_multiple_of(self.side);
        is_even.then(|| ((top..end).step_by(self.side).map(grid).collect(), end))
    }

    /// Gives up on the rows from `first` to where the next grid most likely begins.
    fn damage_from(&self, first: usize) -> (Vec<Piece>, usize) {
        let sure = (first + 1..=self.rows.len()).filter(|&end| self.rows[end - 1].bare.is_none());
        let mut ends = sure.zip(1usize..).filter(|&(end, _)| {
            self.rows.get(end).is_none_or(|next| next.gap > 0 || next.bare.is_some())
        });
        let near = ends.clone().take_while(|&(_, height)| height < self.side + self.side / 2);
        let before_whole_grid = near.clone().find(|&(end, _)| {
            let top = (end..self.rows.len()).find(|&index| self.rows[index].bare.is_none());
            top.and_then(|top| self.read(top, false))
                .is_some_and(|it| it.widest_gap < self.gap_at(end))
        });
        let widest = || {
            near.max_by_key(|&(end, height)| {
                (self.gap_at(end), Reverse(height.abs_diff(self.side)))
            })
        };
        let (end, height) =
            before_whole_grid.or_else(widest).or_else(|| ends.next()).unwrap_or((first + 1, 1));
        let rows = &self.rows[first..end];
        // A few rows of a width that no board has are puzzles on a line, each a cell or so out.
        let are_lines = height == 1
            || self.side >= 12 && side_of(self.side).is_none() && height * 4 <= self.side;
        let problem = if rows.iter().any(|row| row.cells.style == Style::PencilMarks) {
            Problem::PencilMarks
        } else if are_lines {
            return (vec![Piece::Alone(first)], first + 1);
        } else if rows.iter().all(|row| row.width() != self.side) {
            Problem::Width { found: rows[0].width(), expected: self.side }
        } else {
            Problem::of_height(height, self.side)
        };
        (vec![Piece::Fault { row: first, problem }], end)
    }
}
