//! Locked candidates: a digit whose places in one unit all lie in a second unit leaves the rest of
//! the second. Pointing goes from a box to a line, claiming from a line to a box. The direct forms
//! count only where that leaves a hidden single, and only place it.

use crate::logic::finding::{Draft, Finding, Flow};
use crate::logic::state::{BOX, COLUMN, Changes, Kind, Marks, ROW, bit, bits, is_single, lowest};
use crate::logic::{Technique, wording};

pub const POINTING: [(Kind, Kind); 2] = [(BOX, ROW), (BOX, COLUMN)];
pub const CLAIMING: [(Kind, Kind); 2] = [(ROW, BOX), (COLUMN, BOX)];

struct Lock {
    digit: usize,
    base: usize,
    cover: usize,
    /// The digit's places in `cover` outside `base`.
    victims: u64,
}

pub fn eliminate(
    marks: &Marks,
    changes: &Changes,
    technique: Technique,
    kinds: [(Kind, Kind); 2],
    found: &mut Finding,
) -> Flow {
    each_lock(marks, changes, kinds, |lock| {
        found.eliminate(marks.geometry.cells_in(lock.cover, lock.victims), lock.digit);
        found.accept(marks, technique, |step| lock.describe(marks, step))
    })
}

pub fn direct(
    marks: &Marks,
    changes: &Changes,
    technique: Technique,
    kinds: [(Kind, Kind); 2],
    found: &mut Finding,
) -> Flow {
    let geometry = &marks.geometry;
    each_lock(marks, changes, kinds, |lock| {
        let (kind, crossing) = (geometry.kind(lock.base), geometry.kind(lock.cover));
        for victim in geometry.cells_in(lock.cover, lock.victims) {
            let unit = geometry.unit_of(victim, kind);
            let covered = geometry.overlap(kind, crossing, geometry.place_of(victim, kind));
            let left = marks.places(unit, lock.digit) & !covered;
            if is_single(left) {
                let cell = geometry.cell(unit, lowest(left));
                found.place(cell, lock.digit);
                found.accept(marks, technique, |step| {
                    let lock = lock.describe(marks, step);
                    let (cell, unit) = (step.cell(cell, 0), step.unit(unit));
                    format!("{lock} That leaves it only {cell} in {unit}.")
                })?;
            }
        }
        Flow::Continue(())
    })
}

#[inline]
fn each_lock(
    marks: &Marks,
    changes: &Changes,
    kinds: [(Kind, Kind); 2],
    mut visit: impl FnMut(Lock) -> Flow,
) -> Flow {
    let geometry = &marks.geometry;
    for digit in bits(changes.digits) {
        for (kind, crossing) in kinds {
            for base in geometry.units(kind) {
                let places = marks.places(base, digit);
                if places == 0 || places & !geometry.overlap(kind, crossing, lowest(places)) != 0 {
                    continue;
                }
                let cell = geometry.cell(base, lowest(places));
                let cover = geometry.unit_of(cell, crossing);
                let shared = geometry.overlap(crossing, kind, geometry.place_of(cell, crossing));
                let victims = marks.places(cover, digit) & !shared;
                if victims != 0 {
                    visit(Lock { digit, base, cover, victims })?;
                }
            }
        }
    }
    Flow::Continue(())
}

impl Lock {
    fn describe(&self, marks: &Marks, step: &mut Draft<'_>) -> String {
        let cells = marks.geometry.cells_in(self.base, marks.places(self.base, self.digit));
        let (base, cells) = (step.unit(self.base), step.cells(cells, bit(self.digit), "or"));
        let (digit, cover) = (wording::digit(self.digit), step.unit(self.cover));
        format!("In {base}, {digit} fits only in {cells}, and hence nowhere else in {cover}.")
    }
}
