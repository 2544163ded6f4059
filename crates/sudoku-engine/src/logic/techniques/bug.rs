//! The bivalue universal grave: a board where every empty cell has two candidates, and every
//! candidate two places in each unit, has no solution or several.

use super::way_out::{LARGEST_SUBSET, WayOut, describe_confined};
use crate::logic::finding::{Draft, Finding, Rank};
use crate::logic::state::{Marks, bit, bits, count, is_single, lowest};
use crate::logic::{Technique, wording};

/// The cells, and the digits in each, without which the board would be a grave.
struct Extras {
    cells: Vec<usize>,
    digits: Vec<u64>,
}

pub fn find(marks: &Marks, found: &mut Finding) {
    let Some(extras) = Extras::of(marks) else { return };
    let digits = extras.digits.iter().fold(0, |all, some| all | some);
    let way_out = &WayOut { marks, cells: &extras.cells, digits };
    if let [cell] = extras.cells[..] {
        found.eliminate_digits(cell, marks.digits(cell) & !digits);
        return extras.propose(found, Technique::Bug1, 0, way_out, |_| String::new());
    }
    way_out.eliminate_lone_digit(found);
    extras.propose(found, Technique::Bug2, 0, way_out, |_| String::new());
    extras.report_confined_digit(way_out, found);
    for size in 2..=LARGEST_SUBSET {
        let mut units = way_out.shared_units();
        if let Some(subset) = units.find_map(|shared| way_out.naked_subset(shared, size, found)) {
            extras.propose(found, Technique::Bug3, size - 2, way_out, |step| {
                subset.describe(marks, step)
            });
        }
    }
}

impl Extras {
    fn of(marks: &Marks) -> Option<Self> {
        let geometry = &marks.geometry;
        let mut extras = Self { cells: Vec::new(), digits: Vec::new() };
        for cell in geometry.cells().filter(|&cell| count(marks.digits(cell)) > 2) {
            let is_crowded = |&digit: &usize| {
                geometry.units_of(cell).iter().all(|&unit| count(marks.places(unit, digit)) > 2)
            };
            let crowded: u64 = bits(marks.digits(cell)).filter(is_crowded).map(bit).sum();
            if count(marks.digits(cell) ^ crowded) != 2 {
                return None;
            }
            extras.cells.push(cell);
            extras.digits.push(crowded);
        }
        let is_paired = |unit: usize, digit: usize| {
            let cells = geometry.cells_in(unit, marks.places(unit, digit));
            marks.places(unit, digit) == 0
                || cells.filter(|&cell| !extras.has(cell, digit)).count() == 2
        };
        let is_grave = (0..3 * geometry.side)
            .all(|unit| (0..geometry.side).all(|digit| is_paired(unit, digit)));
        (is_grave && !extras.cells.is_empty()).then_some(extras)
    }

    fn has(&self, cell: usize, digit: usize) -> bool {
        self.cells.binary_search(&cell).is_ok_and(|index| self.digits[index] & bit(digit) != 0)
    }

    /// Type 4: two cells of a unit share a digit, so one holds that and the other an extra.
    fn report_confined_digit(&self, way_out: &WayOut<'_>, found: &mut Finding) {
        let marks = way_out.marks;
        let ([first, second], Some((unit, _))) = (&self.cells[..], way_out.shared_units().next())
        else {
            return;
        };
        let shared = marks.digits(*first) & marks.digits(*second) & !way_out.digits;
        if is_single(shared) {
            for (&cell, extras) in self.cells.iter().zip(&self.digits) {
                found.eliminate_digits(cell, marks.digits(cell) & !(extras | shared));
            }
            self.propose(found, Technique::Bug4, 0, way_out, |step| {
                describe_confined(lowest(shared), unit, step)
            });
        }
    }

    fn propose(
        &self,
        found: &mut Finding,
        technique: Technique,
        surcharge: usize,
        way_out: &WayOut<'_>,
        sequel: impl FnOnce(&mut Draft<'_>) -> String,
    ) {
        let rank = Rank { rating: technique.base_rating().plus(surcharge), tie_break: 0 };
        found.propose(way_out.marks, technique, rank, |step| {
            let extras = self.cells.iter().zip(&self.digits).map(|(&cell, &digits)| {
                format!("{} in {}", wording::digits(digits, "and"), step.cell(cell, digits))
            });
            let threat = format!(
                "Without {}, each empty cell would have two candidates and each candidate two \
                 places in every unit, which never gives just one solution",
                wording::list(extras, "and")
            );
            way_out.describe(&threat, sequel, step)
        });
    }
}
