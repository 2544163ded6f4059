//! A cell or a digit with one choice left.

use crate::logic::finding::{Finding, Flow, Rank};
use crate::logic::state::{BOX, CellSet, KINDS, Marks, Planes, bit, is_single, lowest};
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

/// Places singles wholesale until none is left, for a rating. A kind of single that would raise
/// `hardest` is used only when the easier ones are stuck, and never above `ceiling`. Naked singles
/// join in once the puzzle has needed something as hard.
pub fn place_all<C: CellSet>(planes: &mut Planes<C>, hardest: &mut Difficulty, ceiling: Rating) {
    let (last_cell, in_a_box) =
        (Technique::LastCell.base_rating(), Technique::HiddenSingle.base_rating());
    while !planes.open().is_empty() {
        let level = hardest.rating;
        let progress = if level >= Technique::NakedSingle.base_rating() {
            place_naked(planes) | place_hidden(planes, |planes, cells| planes.alone(cells, &KINDS))
        } else if level >= IN_A_LINE {
            place_hidden(planes, |planes, cells| planes.alone(cells, &KINDS))
        } else {
            level >= in_a_box && place_hidden(planes, |planes, cells| planes.alone(cells, &[BOX]))
                || level >= last_cell && place_in(planes, planes.alone(planes.open(), &KINDS))
        };
        if progress {
            continue;
        }
        let (technique, next) = match level {
            _ if level < last_cell => (Technique::LastCell, last_cell),
            _ if level < in_a_box => (Technique::HiddenSingle, in_a_box),
            _ => (Technique::HiddenSingle, IN_A_LINE),
        };
        if level >= IN_A_LINE || next > ceiling {
            return;
        }
        // The puzzle is at least this hard, whether or not such a single turns up.
        hardest.raise(technique, next);
    }
}

#[inline]
fn place_hidden<C: CellSet>(planes: &mut Planes<C>, singles: impl Fn(&Planes<C>, C) -> C) -> bool {
    let before = planes.open();
    for digit in 0..planes.side() {
        let cells = planes.of(digit);
        if !cells.is_empty() {
            planes.place(digit, singles(planes, cells));
        }
    }
    planes.open() != before
}

#[inline]
fn place_naked<C: CellSet>(planes: &mut Planes<C>) -> bool {
    place_in(planes, planes.with_fewer_than::<2>())
}

/// Fills cells that have one candidate.
#[inline]
fn place_in<C: CellSet>(planes: &mut Planes<C>, cells: C) -> bool {
    let before = planes.open();
    if !cells.is_empty() {
        (0..planes.side()).for_each(|digit| planes.place(digit, cells));
    }
    planes.open() != before
}
