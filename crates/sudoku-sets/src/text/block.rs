//! Cutting a run of rows into grids, so that a damaged grid takes no other with it.
//!
//! A grid is as many rows as they are wide, followed by a gap at least as wide as any inside it.
//! A *bare* row, such as `---------` or `;;;;;;;;`, may be a gap or a row of blanks: every reading
//! is tried, and just one must fit.

use std::cell::LazyCell;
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
    Grid(Vec<usize>),
    /// A row that belongs to no grid: a puzzle on one line, or a title.
    Alone(usize),
    Fault {
        row: usize,
        problem: Problem,
    },
}

/// Some pieces, and the place of the row after them.
pub type Cut = (Vec<Piece>, usize);

/// The first pieces of `rows`. If the block `goes_on`, it has to hold
/// several grids' worth of rows.
pub fn cut(rows: &[Row], side: Option<usize>, goes_on: bool) -> Cut {
    let Some(first) = rows.iter().position(|row| row.bare.is_none()) else {
        return (Vec::new(), if goes_on { rows.len().div_ceil(2) } else { rows.len() });
    };
    let sure = || rows[first..].iter().filter(|row| row.bare.is_none());
    let side = side.unwrap_or_else(|| median(sure().take(5).map(Row::width)));
    if rows[first].whole == Whole::Likely || are_whole_boards(sure().take(side), side) {
        return (vec![Piece::Alone(first)], first + 1);
    }
    let find_blanks = || blanks_in(sure().take(side));
    let block = Block { rows, side, blanks: LazyCell::new(&find_blanks), goes_on };
    let is_odd = rows[first].width() != side;
    let Cells { cells, style, .. } = &rows[first].cells;
    let is_heading = || is_odd || *style != Style::Packed && are_labels(cells.iter().copied());
    match block.grids_from(0) {
        Some(found) if !is_odd => found,
        // A top row that a whole grid follows is a title, or the labels of the columns.
        _ if is_heading() && block.grids_from(first + 1).is_some() => {
            (Vec::from_iter(is_odd.then_some(Piece::Alone(first))), first + 1)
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
    /// Found only if there is a bare row to judge.
    blanks: LazyCell<Vec<Cell>, &'a dyn Fn() -> Vec<Cell>>,
    goes_on: bool,
}

/// One way to take a grid's worth of rows.
struct Reading {
    rows: Vec<usize>,
    widest_gap: u32,
    /// The place after its last row.
    end: usize,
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
    fn grids_from(&self, start: usize) -> Option<Cut> {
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
        let sure = |index: &usize| self.rows[*index].bare.is_none().then_some(*index);
        let differs =
            |other: &Reading| other.rows.iter().map(sure).ne(reading.rows.iter().map(sure));
        Some(match readings.find(differs) {
            None => (vec![Piece::Grid(reading.rows)], reading.end),
            Some(other) => {
                let piece = Piece::Fault { row: first, problem: Problem::BlankRows };
                (vec![piece], reading.end.max(other.end))
            }
        })
    }

    /// Takes a grid's rows from `top` on. If it `is_ruled`, a gap follows each band of regions.
    fn read(&self, top: usize, is_ruled: bool) -> Option<Reading> {
        let band = Shape::for_side(self.side).map_or(self.side, Shape::box_height);
        let (mut rows, mut end, mut gap, mut widest_gap) = (vec![top], top + 1, 0u32, 0);
        while rows.len() < self.side {
            let row = self.rows.get(end)?;
            gap = gap.saturating_add(row.gap);
            let needs_rule = is_ruled && gap == 0 && rows.len().is_multiple_of(band);
            if !self.may_be_row(row) || needs_rule {
                gap = row.bare.map(|_| gap.saturating_add(RULE))?;
            } else {
                rows.push(end);
                widest_gap = widest_gap.max(std::mem::take(&mut gap));
            }
            end += 1;
        }
        let has_sure_row = rows.iter().any(|&index| self.rows[index].bare.is_none());
        let is_apart = self.gap_at(end) >= widest_gap.max(1);
        (has_sure_row && is_apart).then_some(Reading { rows, widest_gap, end })
    }

    /// Several grids with nothing between them, if the rows round `first` come out even.
    fn run_from(&self, earliest: usize, first: usize) -> Option<Cut> {
        let Self { rows, side, .. } = *self;
        let joins_above = |&index: &usize| {
            rows[index].gap == 0
                && self.may_be_row(&rows[index])
                && self.may_be_row(&rows[index - 1])
        };
        let top = first - (earliest + 1..=first).rev().take_while(joins_above).count();
        let run = &rows[top..first + 1 + (first + 1..rows.len()).take_while(joins_above).count()];
        let proper = run.iter().filter(|row| row.bare.is_none() && row.width() == side).count();
        let others = run.len() - proper;
        let grids = if self.goes_on && top + run.len() == rows.len() {
            // The end is not in sight, so only a scarcity of titles and rules speaks for a run.
            (others * 2 * side < run.len()).then(|| (run.len() / side).saturating_sub(1))?
        } else {
            let are_others_gaps = others > 0 && proper.is_multiple_of(side);
            (run.len().is_multiple_of(side) && !are_others_gaps).then_some(run.len() / side)?
        };
        let grid = |index| Piece::Grid((top + index * side..).take(side).collect());
        (grids > 1).then(|| ((0..grids).map(grid).collect(), top + grids * side))
    }

    /// Where a damaged grid ends, and its sure rows: before a whole grid, or else at the widest gap
    /// within half a grid of where it should.
    fn end_of_damage(&self, first: usize) -> (usize, usize) {
        let Self { rows, side, .. } = *self;
        let after_sure = (first + 1..=rows.len()).filter(|&end| rows[end - 1].bare.is_none());
        let is_gap =
            |end: usize| rows.get(end).is_none_or(|next| next.gap > 0 || next.bare.is_some());
        let mut ends = after_sure.zip(1usize..).filter(|&(end, _)| is_gap(end));
        let near = ends.clone().take_while(|&(_, height)| height < side + side / 2);
        let precedes_whole_grid = |&(end, _): &(usize, usize)| {
            let top = (end..rows.len()).find(|&index| rows[index].bare.is_none());
            let grid = top.and_then(|top| self.read(top, false));
            grid.is_some_and(|grid| grid.widest_gap < self.gap_at(end))
        };
        let rank =
            |&(end, height): &(usize, usize)| (self.gap_at(end), Reverse(height.abs_diff(side)));
        let end = near.clone().find(precedes_whole_grid).or_else(|| near.max_by_key(rank));
        end.or_else(|| ends.next()).unwrap_or((first + 1, 1))
    }

    /// Gives up on the rows from `first` to where the next grid most likely begins.
    fn damage_from(&self, first: usize) -> Cut {
        let (end, height) = self.end_of_damage(first);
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
