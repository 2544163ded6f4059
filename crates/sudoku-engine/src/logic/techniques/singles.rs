//! A cell or a digit with one choice left.

use crate::logic::finding::{Finding, Flow, Rank};
use crate::logic::state::{BOX, CellSet, Marks, Planes, bit, is_single, lowest};
use crate::logic::{Difficulty, Rating, Technique, wording};

const IN_A_LINE: Rating = Rating(15);

/// The easiest of the last cell of a unit, a hidden single in a box, and one in a line.
pub fn hidden(marks: &Marks, found: &mut Finding) {
    let geometry = &marks.geometry;
    for unit in 0..3 * geometry.side {
        let (technique, rating) = match geometry.kind(unit) {
            _ if is_single(marks.open(unit)) => {
                (Technique::LastCell, Technique::LastCell.base_rating())
            }
            BOX => (Technique::HiddenSingle, Technique::HiddenSingle.base_rating()),
            _ => (Technique::HiddenSingle, IN_A_LINE),
        };
        let places = marks.places_by_digit(unit);
        let Some(digit) = places.iter().position(|&places| is_single(places)) else { continue };
        let cell = geometry.cell(unit, lowest(places[digit]));
        found.place(cell, digit);
        found.propose(marks, technique, Rank { rating, tie_break: 0 }, |step| {
            let (unit, cell) = (step.unit(unit), step.cell(cell, bit(digit)));
            match technique {
                Technique::LastCell => format!("Only {cell} is empty in {unit}."),
                _ => format!("In {unit}, {} fits only in {cell}.", wording::digit(digit)),
            }
        });
    }
}

pub fn naked(marks: &Marks, found: &mut Finding) -> Flow {
    for cell in marks.geometry.cells().filter(|&cell| is_single(marks.digits(cell))) {
        let digit = lowest(marks.digits(cell));
        found.place(cell, digit);
        found.accept(marks, Technique::NakedSingle, |step| {
            let cell = step.cell(cell, bit(digit));
            format!("Every digit but {} is ruled out of {cell}.", wording::digit(digit))
        })?;
    }
    Flow::Continue(())
}

/// Places singles by the planeful, for a rating.
pub struct Wholesale<C> {
    /// For each digit, the last plane in which it was found to have no hidden single.
    barren: Vec<C>,
}

impl<C: CellSet> Wholesale<C> {
    pub fn new(side: usize) -> Self {
        Self { barren: vec![C::EMPTY; side] }
    }

    /// Places singles until none is left. A kind that would raise `hardest` is used only when the
    /// easier ones are stuck, and never above `ceiling`. Naked singles join in once the puzzle has
    /// needed something as hard.
    pub fn place_all(&mut self, planes: &mut Planes<C>, hardest: &mut Difficulty, ceiling: Rating) {
        let last_cells =
            |planes: &mut Planes<C>| fill(planes, planes.alone_anywhere(planes.open()));
        let mut needs = |planes: &Planes<C>, technique, rating| {
            let is_needed =
                hardest.rating < rating && rating <= ceiling && !planes.open().is_empty();
            if is_needed {
                hardest.raise(technique, rating);
            }
            is_needed
        };
        if needs(planes, Technique::LastCell, Technique::LastCell.base_rating()) {
            while last_cells(planes) {}
        }
        if needs(planes, Technique::HiddenSingle, Technique::HiddenSingle.base_rating()) {
            while place_in_boxes(planes) || last_cells(planes) {}
        }
        needs(planes, Technique::HiddenSingle, IN_A_LINE);
        if hardest.rating >= Technique::NakedSingle.base_rating() {
            while fill(planes, planes.with_fewer_than::<2>()) | self.place_hidden(planes) {}
        } else if hardest.rating >= IN_A_LINE {
            while self.place_hidden(planes) {}
        }
    }

    #[inline]
    fn place_hidden(&mut self, planes: &mut Planes<C>) -> bool {
        let before = planes.open();
        for (digit, barren) in self.barren.iter_mut().enumerate() {
            let cells = planes.of(digit);
            if !cells.equals(*barren) {
                let singles = planes.alone_anywhere(cells);
                *barren = if singles.is_empty() { cells } else { C::EMPTY };
                planes.place(digit, singles);
            }
        }
        !planes.open().equals(before)
    }
}

#[inline]
fn place_in_boxes<C: CellSet>(planes: &mut Planes<C>) -> bool {
    let before = planes.open();
    for digit in 0..planes.side() {
        planes.place(digit, planes.alone(planes.of(digit), BOX));
    }
    !planes.open().equals(before)
}

/// Fills cells that have one candidate.
#[inline]
fn fill<C: CellSet>(planes: &mut Planes<C>, cells: C) -> bool {
    let before = planes.open();
    if !cells.is_empty() {
        (0..planes.side()).for_each(|digit| planes.place(digit, cells));
    }
    !planes.open().equals(before)
}
