//! A Sudoku of any shape.

use anyhow::Result;
use grid_core::Position;
use kurbo::{Point, Size};
use sudoku_sets::Board;
use sudoku_sets::text::Symbols;

use super::check_size;
use super::drawing::{Colour, Drawing, Lattice};

const PITCH: f64 = 48.0;
const MARGIN: f64 = 12.0;

/// A board, and which of its digits were given.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    /// Every digit to show.
    pub board: &'a Board,
    /// The digits to show as given. It may be the same board.
    pub givens: &'a Board,
    /// How digits are written.
    pub symbols: Symbols,
}

impl<'a> Figure<'a> {
    /// A board whose digits are all given.
    pub fn of(board: &'a Board, symbols: Symbols) -> Self {
        Self { board, givens: board, symbols }
    }

    /// The board on a sheet of its own.
    pub fn draw(self) -> Result<Drawing> {
        let side = self.board.shape().side();
        check_size(side, side)?;
        let extent = PITCH * side as f64 + 2.0 * MARGIN;
        let mut drawing = Drawing::new(Size::new(extent, extent));
        self.draw_on(&mut drawing, self.lattice(Point::new(MARGIN, MARGIN), PITCH));
        Ok(drawing)
    }

    pub(super) fn lattice(self, origin: Point, pitch: f64) -> Lattice {
        let side = self.board.shape().side();
        Lattice { origin, pitch, rows: side, columns: side }
    }

    /// Givens are bold, and shaded too where other digits stand beside them. Clashes and
    /// changed givens are ringed.
    pub(super) fn draw_on(self, drawing: &mut Drawing, lattice: Lattice) {
        let is_given = |at: Position, digit: u16| self.givens.grid()[at] == digit;
        if self.board != self.givens {
            for (at, _) in self.board.digits().filter(|&(at, digit)| is_given(at, digit)) {
                drawing.fill(lattice.cell(at), Colour::grey(228));
            }
        }
        let mut at_fault: Vec<_> = self.board.clashes().flat_map(|clash| clash.squares).collect();
        let changed = self.givens.digits().filter(|&(at, given)| self.board.grid()[at] != given);
        at_fault.extend(changed.map(|(at, _)| at));
        at_fault.sort_unstable();
        at_fault.dedup();
        at_fault.into_iter().for_each(|at| lattice.mark_fault(drawing, at));

        let size = lattice.pitch * self.digit_scale();
        for (at, digit) in self.board.digits() {
            let ink = if is_given(at, digit) {
                Colour::BLACK.ink(size).bold()
            } else {
                Colour::grey(50).ink(size)
            };
            drawing.label(self.symbols.name(digit), lattice.cell(at).center(), ink);
        }

        let (shape, thin) = (self.board.shape(), (lattice.pitch / 48.0).max(0.3));
        let thick = Colour::BLACK.pen((lattice.pitch / 14.0).max(1.5));
        drawing.stroke(lattice.lines(1, 1), Colour::grey(120).pen(thin));
        drawing.stroke(lattice.lines(shape.box_height(), shape.box_width()), thick);
        drawing.stroke(lattice.bounds(), thick);
    }

    /// The size of a digit, as a part of the square that it stands in.
    pub(super) fn digit_scale(self) -> f64 {
        match self.symbols.name(self.board.shape().side() as u16).len() {
            1 => 0.6,
            2 => 0.52,
            _ => 0.38,
        }
    }
}
