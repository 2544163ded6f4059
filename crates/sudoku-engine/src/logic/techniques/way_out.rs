//! What unique loops and BUGs share. Each is a pattern that would allow a second solution, but for
//! some extra candidates; so one of those is true.

use super::combinations;
use crate::MAX_SIDE;
use crate::logic::finding::{Draft, Finding, Flow};
use crate::logic::state::{KINDS, Marks, bit, bits, is_single, lowest};
use crate::logic::wording;

/// The largest subset that the extra digits are tried in.
pub const LARGEST_SUBSET: usize = 4;

/// One of `cells` holds one of `digits`.
pub struct WayOut<'a> {
    pub marks: &'a Marks,
    pub cells: &'a [usize],
    pub digits: u64,
}

/// Other cells of a unit that form a naked subset with the way out, taken as one cell.
pub struct Subset {
    unit: usize,
    places: u64,
    digits: u64,
}

impl WayOut<'_> {
    /// Each unit that holds all the cells, with their places in it.
    pub fn shared_units(&self) -> impl Iterator<Item = (usize, u64)> {
        let geometry = &self.marks.geometry;
        KINDS.into_iter().filter_map(move |kind| {
            let unit = geometry.unit_of(self.cells[0], kind);
            let place = |&cell: &usize| {
                (geometry.unit_of(cell, kind) == unit).then(|| bit(geometry.place_of(cell, kind)))
            };
            Some((unit, self.cells.iter().map(place).sum::<Option<u64>>()?))
        })
    }

    /// Type 2: a lone extra digit leaves every cell that sees all its places.
    pub fn eliminate_lone_digit(&self, found: &mut Finding) {
        if !is_single(self.digits) {
            return;
        }
        let (geometry, digit) = (&self.marks.geometry, lowest(self.digits));
        let sees_all = |&other: &usize| self.cells.iter().all(|&cell| geometry.sees(cell, other));
        for unit in geometry.units_of(self.cells[0]) {
            found.eliminate(
                geometry.cells_in(unit, self.marks.places(unit, digit)).filter(sees_all),
                digit,
            );
        }
    }

    /// Type 3: the first naked subset of `size` digits in a shared unit that eliminates anything.
    pub fn naked_subset(
        &self,
        (unit, own): (usize, u64),
        size: usize,
        found: &mut Finding,
    ) -> Option<Subset> {
        let (mut buffer, mut subset) = ([0; MAX_SIDE], None);
        let by_place = self.marks.digits_by_place(unit, &mut buffer);
        bits(own).for_each(|place| by_place[place] = 0);
        by_place[lowest(own)] = self.digits;
        _ = combinations::each(by_place, size, size, |places, digits| {
            for digit in bits(digits).filter(|_| places & own != 0) {
                let victims = self.marks.places(unit, digit) & !(places | own);
                found.eliminate(self.marks.geometry.cells_in(unit, victims), digit);
            }
            if found.pending() == 0 {
                return Flow::Continue(());
            }
            subset = Some(Subset { unit, places: places & !own, digits });
            Flow::Break(())
        });
        subset
    }

    /// The threat of a second solution, the way out, and what else follows from it, if anything.
    pub fn describe(
        &self,
        threat: &str,
        sequel: impl FnOnce(&mut Draft<'_>) -> String,
        step: &mut Draft<'_>,
    ) -> String {
        let cells = step.cells(self.cells.iter().copied(), self.digits, "or");
        let digits = wording::digits(self.digits, "or");
        format!("{threat}; hence {cells} is {digits}. {}", sequel(step)).trim_end().to_owned()
    }
}

/// Type 4: a digit that has no place in a unit but the two cells of the way out.
pub fn describe_confined(digit: usize, unit: usize, step: &mut Draft<'_>) -> String {
    let (digit, unit) = (wording::digit(digit), step.unit(unit));
    format!("The other of those two is {digit}, which fits nowhere else in {unit}.")
}

impl Subset {
    pub fn describe(&self, marks: &Marks, step: &mut Draft<'_>) -> String {
        let cells = step.cells(marks.geometry.cells_in(self.unit, self.places), self.digits, "and");
        let (digits, unit) = (wording::digits(self.digits, "and"), step.unit(self.unit));
        format!("With {cells}, that uses up {digits} in {unit}.")
    }
}
