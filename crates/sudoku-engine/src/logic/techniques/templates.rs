//! A screen for the patterns on one digit. A template is one way to place all of a digit's remaining
//! copies, and no such pattern can remove a candidate that lies on one. Most digits have no other
//! candidates, and need no search.

use crate::logic::state::{CellSet, Marks, Planes, ROW, bit, lowest};

/// The cells that one search for a template may try before it leaves its candidate in doubt.
const PATIENCE: u32 = 200;

/// For each digit, its cells when last screened and those of them that were left in doubt.
pub struct Screen<C>(Vec<(C, C)>);

impl<C: CellSet> Screen<C> {
    pub fn new(side: usize) -> Self {
        Self(vec![(C::EMPTY, C::EMPTY); side])
    }

    /// The digit's cells through which no template is known.
    pub fn doubtful(&mut self, planes: &Planes<C>, marks: &Marks, digit: usize) -> C {
        let (plane, known) = (planes.of(digit), &mut self.0[digit]);
        if !known.0.equals(plane) {
            let rows = marks.geometry.units(ROW).rev();
            let rows =
                rows.fold(0, |mask, row| mask << 1 | u64::from(marks.places(row, digit) != 0));
            let mut search = Search { planes, unproved: plane, patience: 0 };
            let mut untried = plane;
            while let Some(cell) = untried.first() {
                search.patience = PATIENCE;
                search.complete(cell, plane, rows);
                untried = untried & search.unproved & !C::of([cell]);
            }
            *known = (plane, search.unproved);
        }
        known.1
    }

    /// The digits that have any doubtful cell.
    pub fn doubtful_digits(&mut self, planes: &Planes<C>, marks: &Marks) -> u64 {
        (0..planes.side())
            .filter(|&digit| !self.doubtful(planes, marks, digit).is_empty())
            .map(bit)
            .sum()
    }
}

struct Search<'p, C> {
    planes: &'p Planes<C>,
    unproved: C,
    patience: u32,
}

impl<C: CellSet> Search<'_, C> {
    /// Looks for a template through `cell` that fills `rows` from `free`, and clears its cells.
    fn complete(&mut self, cell: usize, free: C, rows: u64) -> bool {
        let (free, rows) = (free & !self.planes.peers(cell), rows & !(1 << (cell / C::STRIDE)));
        let is_complete = rows == 0 || self.fill_next_row(free, rows);
        if is_complete {
            self.unproved = self.unproved & !C::of([cell]);
        }
        is_complete
    }

    fn fill_next_row(&mut self, free: C, rows: u64) -> bool {
        let mut options = free & self.planes.unit(ROW * self.planes.side() + lowest(rows));
        while self.patience > 0 {
            // A template through new cells proves more.
            let fresh = options & self.unproved;
            let Some(cell) = (if fresh.is_empty() { options } else { fresh }).first() else {
                break;
            };
            self.patience -= 1;
            if self.complete(cell, free, rows) {
                return true;
            }
            options = options & !C::of([cell]);
        }
        false
    }
}
