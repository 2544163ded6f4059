//! Naked subsets, where n cells of a unit have only n digits, and hidden subsets, where n digits
//! have only n cells. Each has a complement of the other sort, so in a unit with few empty cells an
//! easier technique has already seen it.

use super::{Task, combinations};
use crate::MAX_SIDE;
use crate::logic::finding::{Draft, Finding, Flow};
use crate::logic::state::{KINDS, Marks, bit, bits, is_single, lowest};
use crate::logic::wording;

pub fn naked(task: Task<'_>, found: &mut Finding) -> Flow {
    let Task { marks, technique, size, .. } = task;
    let geometry = &marks.geometry;
    let mut buffer = [0; MAX_SIDE];
    each_unit(task, 2 * size, |unit| {
        combinations::each(
            marks.digits_by_place(unit, &mut buffer),
            size,
            size,
            |places, digits| {
                for digit in bits(digits) {
                    found.eliminate(
                        geometry.cells_in(unit, marks.places(unit, digit) & !places),
                        digit,
                    );
                }
                found.accept(marks, technique, |step| {
                    let (name, cells) = (step.unit(unit), geometry.cells_in(unit, places));
                    let (cells, digits) =
                        (step.cells(cells, digits, "and"), wording::digits(digits, "and"));
                    format!("In {name}, {cells} can hold only {digits}, and use them up.")
                })
            },
        )
    })
}

pub fn hidden(task: Task<'_>, found: &mut Finding) -> Flow {
    let Task { marks, technique, size, .. } = task;
    each_unit(task, 2 * size + 1, |unit| {
        combinations::each(marks.places_by_digit(unit), size, size, |digits, places| {
            for cell in marks.geometry.cells_in(unit, places) {
                found.eliminate_digits(cell, marks.digits(cell) & !digits);
            }
            found
                .accept(marks, technique, |step| describe_hidden(marks, unit, digits, places, step))
        })
    })
}

/// A hidden subset that leaves another digit one place in the same unit.
pub fn direct(task: Task<'_>, found: &mut Finding) -> Flow {
    let Task { marks, technique, size, .. } = task;
    each_unit(task, size + 1, |unit| {
        let by_digit = marks.places_by_digit(unit);
        combinations::each(by_digit, size, size, |digits, places| {
            for (digit, &others) in by_digit.iter().enumerate() {
                if digits & bit(digit) == 0 && is_single(others & !places) {
                    let cell = marks.geometry.cell(unit, lowest(others & !places));
                    found.place(cell, digit);
                    found.accept(marks, technique, |step| {
                        let subset = describe_hidden(marks, unit, digits, places, step);
                        let (cell, digit) = (step.cell(cell, 0), wording::digit(digit));
                        format!("{subset} That leaves only {cell} for {digit}.")
                    })?;
                }
            }
            Flow::Continue(())
        })
    })
}

#[inline]
fn each_unit(
    Task { marks, changes, .. }: Task<'_>,
    least_open: usize,
    mut visit: impl FnMut(usize) -> Flow,
) -> Flow {
    for kind in KINDS {
        for unit in changes.units(&marks.geometry, kind) {
            if marks.open_count(unit) >= least_open {
                visit(unit)?;
            }
        }
    }
    Flow::Continue(())
}

fn describe_hidden(
    marks: &Marks,
    unit: usize,
    digits: u64,
    places: u64,
    step: &mut Draft<'_>,
) -> String {
    let cells = step.cells(marks.geometry.cells_in(unit, places), digits, "and");
    let (unit, digits) = (step.unit(unit), wording::digits(digits, "and"));
    format!("In {unit}, the digits {digits} fit only in {cells}, and fill them.")
}
