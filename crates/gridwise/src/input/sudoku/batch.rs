//! Consecutive records, laid out flat for the solver.

use sudoku_sets::text::{Notation, Symbols};
use sudoku_sets::{Board, Shape};

use super::{Content, Record};
use crate::output::Origin;

/// Large boards make a batch full sooner.
pub const MOST_CELLS: usize = 1 << 17;

/// Boards in one notation with a byte a cell, and then at most one record of another kind.
#[derive(Debug)]
pub struct Batch {
    notation: Notation,
    pub(super) cells: Vec<u8>,
    /// Each board's line, and where its id ends in `ids`.
    places: Vec<(u64, usize)>,
    ids: String,
    odd: Option<Record>,
}

impl Default for Batch {
    fn default() -> Self {
        let notation = Notation::new(Shape::CLASSIC, Symbols::NUMBERS);
        Self { notation, cells: Vec::new(), places: Vec::new(), ids: String::new(), odd: None }
    }
}

impl Batch {
    /// The shape and symbols of the boards.
    pub fn notation(&self) -> &Notation {
        &self.notation
    }

    /// The boards' cells, one board after another.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// Each board's cells.
    pub fn each(&self) -> std::slice::ChunksExact<'_, u8> {
        self.cells.chunks_exact(self.notation.shape().cells())
    }

    /// The cells of board `index`.
    pub fn cells_of(&self, index: usize) -> &[u8] {
        let cells = self.notation.shape().cells();
        &self.cells[index * cells..][..cells]
    }

    /// A board from cells like this batch's.
    pub fn board(&self, cells: &[u8]) -> Board {
        let cells = cells.iter().map(|&cell| cell.into()).collect();
        Board::new(self.notation.shape(), cells).expect("the reader has checked the cells")
    }

    /// Where board `index` stood.
    pub fn origin(&self, index: usize) -> Origin<'_> {
        let start = index.checked_sub(1).map_or(0, |before| self.places[before].1);
        let (line, end) = self.places[index];
        Origin { line, id: Some(&self.ids[start..end]).filter(|id| !id.is_empty()) }
    }

    /// The record after the boards: one without a board, or with digits too large for a byte.
    pub fn odd(&self) -> Option<&Record> {
        self.odd.as_ref()
    }

    pub(super) fn len(&self) -> usize {
        self.places.len() + usize::from(self.odd.is_some())
    }

    pub(super) fn is_full(&self) -> bool {
        self.odd.is_some() || self.cells.len() >= MOST_CELLS
    }

    pub(super) fn clear(&mut self) {
        self.cells.clear();
        self.places.clear();
        self.ids.clear();
        self.odd = None;
    }

    /// Whether boards in `notation` may be added.
    pub(super) fn adopt(&mut self, notation: Notation) -> bool {
        if self.places.is_empty() {
            self.notation = notation;
        }
        self.notation == notation
    }

    /// Notes the place of the board whose cells were added last.
    #[inline]
    pub(super) fn push_place(&mut self, line: u64, id: &str) {
        if !id.is_empty() {
            self.ids.push_str(id);
        }
        self.places.push((line, self.ids.len()));
    }

    /// Adds a record, or gives it back if it needs a batch of its own.
    pub(super) fn push(&mut self, record: Record) -> Option<Record> {
        match &record.content {
            Content::Sudoku(sudoku) if sudoku.board.shape().side() <= u8::MAX.into() => {
                if !self.adopt(sudoku.notation()) {
                    return Some(record);
                }
                self.cells.extend(sudoku.board.cells().iter().map(|&cell| cell as u8));
                self.push_place(record.line, record.id.as_deref().unwrap_or_default());
            }
            _ => self.odd = Some(record),
        }
        None
    }
}
