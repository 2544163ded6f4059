//! X-Wing, Swordfish and Jellyfish: where a digit's places in n rows lie in n columns, it leaves
//! the rest of those columns. Likewise with rows and columns exchanged.

use super::{Task, combinations};
use crate::MAX_SIDE;
use crate::logic::finding::{Finding, Flow};
use crate::logic::state::{COLUMN, ROW, bit, bits};
use crate::logic::wording;

pub fn find(task: Task<'_>, found: &mut Finding) -> Flow {
    let Task { marks, changes, technique, size } = task;
    let geometry = &marks.geometry;
    let lines = &mut [0; MAX_SIDE][..geometry.side];
    for digit in bits(changes.digits) {
        for (kind, crossing) in [(ROW, COLUMN), (COLUMN, ROW)] {
            let (first, first_crossing) =
                (geometry.units(kind).start, geometry.units(crossing).start);
            let mut unsolved = 0;
            for (index, line) in lines.iter_mut().enumerate() {
                *line = marks.places(first + index, digit);
                unsolved += usize::from(*line != 0);
            }
            // With fewer lines, a smaller fish lies across this one.
            if unsolved < 2 * size {
                break;
            }
            combinations::each(lines, size, size, |bases, covers| {
                let covers = bits(covers).map(|index| first_crossing + index);
                for cover in covers.clone() {
                    found.eliminate(
                        geometry.cells_in(cover, marks.places(cover, digit) & !bases),
                        digit,
                    );
                }
                found.accept(marks, technique, |step| {
                    let bases = bits(bases).map(|index| first + index);
                    let cells = |base| geometry.cells_in(base, marks.places(base, digit));
                    step.cells(bases.clone().flat_map(cells), bit(digit), "and");
                    let (bases, covers, digit) =
                        (step.units(bases), step.units(covers), wording::digit(digit));
                    format!(
                        "In {bases}, {digit} fits only in {covers}, which have no {digit} to spare."
                    )
                })
            })?;
        }
    }
    Flow::Continue(())
}
