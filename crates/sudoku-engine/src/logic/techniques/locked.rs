//! Locked candidates: a digit whose places in one unit all lie in a second unit leaves the rest of
//! the second. Pointing goes from a box to a line, claiming from a line to a box. The direct forms
//! count only where that leaves a hidden single, and only place it.

use super::Task;
use crate::logic::finding::{Draft, Finding, Flow};
use crate::logic::state::{BOX, COLUMN, CellSet, Marks, Planes, ROW, bit, bits};
use crate::logic::{Technique, wording};

struct Lock<C> {
    digit: usize,
    base: usize,
    cover: usize,
    /// The digit's cells in `cover` outside `base`.
    victims: C,
}

pub fn find<C: CellSet>(planes: &Planes<C>, task: Task<'_>, found: &mut Finding) -> Flow {
    let Task { marks, changes, technique, .. } = task;
    let is_pointing = matches!(technique, Technique::Pointing | Technique::DirectPointing);
    let is_direct = matches!(technique, Technique::DirectPointing | Technique::DirectClaiming);
    for digit in bits(changes.digits) {
        let plane = planes.of(digit);
        if plane.is_empty() {
            continue;
        }
        for line in [ROW, COLUMN] {
            // A lock is a segment that is the only one in its base, but not in its cover.
            let segments = planes.segments(plane, line);
            let (in_box, in_line) = (planes.alone(segments, BOX), planes.alone(segments, line));
            let (locks, kinds) = if is_pointing {
                (in_box & !in_line, [BOX, line])
            } else {
                (in_line & !in_box, [line, BOX])
            };
            for cell in locks.cells() {
                let [base, cover] = kinds.map(|kind| marks.geometry.unit_of(cell, kind));
                let lock = Lock {
                    digit,
                    base,
                    cover,
                    victims: plane & planes.unit(cover) & !planes.unit(base),
                };
                if is_direct {
                    lock.place_single(planes, marks, technique, found)?;
                } else {
                    found.eliminate(lock.victims.cells(), digit);
                    found.accept(marks, technique, |step| lock.describe(marks, step))?;
                }
            }
        }
    }
    Flow::Continue(())
}

impl<C: CellSet> Lock<C> {
    /// Looks for a hidden single in another unit of the base's kind.
    #[inline]
    fn place_single(
        &self,
        planes: &Planes<C>,
        marks: &Marks,
        technique: Technique,
        found: &mut Finding,
    ) -> Flow {
        let kind = marks.geometry.kind(self.base);
        for cell in planes.alone(planes.of(self.digit) & !self.victims, kind).cells() {
            found.place(cell, self.digit);
            found.accept(marks, technique, |step| {
                let lock = self.describe(marks, step);
                let (cell, unit) =
                    (step.cell(cell, 0), step.unit(marks.geometry.unit_of(cell, kind)));
                format!("{lock} That leaves it only {cell} in {unit}.")
            })?;
        }
        Flow::Continue(())
    }

    fn describe(&self, marks: &Marks, step: &mut Draft<'_>) -> String {
        let cells = marks.geometry.cells_in(self.base, marks.places(self.base, self.digit));
        let (base, cells) = (step.unit(self.base), step.cells(cells, bit(self.digit), "or"));
        let (digit, cover) = (wording::digit(self.digit), step.unit(self.cover));
        format!("In {base}, {digit} fits only in {cells}, and hence nowhere else in {cover}.")
    }
}
