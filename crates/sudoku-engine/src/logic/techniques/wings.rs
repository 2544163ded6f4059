//! Wings, from XY to TUVWXYZ: n cells of a unit with n + 1 digits, and one more cell with just two
//! of those digits, x and z.
//!
//! If the extra cell sees every x among the n, then either it is z, or it is x and the n cells need
//! all their other digits, z among them. If it also sees every z, the cells form a ring that uses
//! each digit exactly once.

use super::{Task, combinations};
use crate::logic::finding::{Draft, Finding, Flow, Rank};
use crate::logic::state::{CellSet, Marks, Planes, bit, bits, count, low_bits};
use crate::logic::{LinkKind, Rating, Technique, wording};
use crate::{Budget, Exhausted, MAX_SIDE};

struct Wing<C> {
    unit: usize,
    body: C,
    digits: u64,
    tip: usize,
    x: usize,
    z: usize,
}

/// Finds the easiest wing whose body has the task's size.
pub fn find<C: CellSet>(
    planes: &Planes<C>,
    task: Task<'_>,
    found: &mut Finding,
    budget: &mut Budget<'_>,
) -> Result<(), Exhausted> {
    let Task { marks, changes, size, .. } = task;
    let geometry = &marks.geometry;
    let pairs = planes.with_fewer_than::<3>();
    let is_changed = |&cell: &usize| {
        geometry.units_of(cell).iter().all(|&unit| changes.has_unit(geometry, unit))
    };
    let new_pairs = C::of(pairs.cells().filter(is_changed));
    let mut buffer = [0; MAX_SIDE];
    for unit in (0..3 * geometry.side).filter(|&unit| marks.open_count(unit) > size) {
        budget.spend(0)?;
        // A new wing has a new body or a new tip. A tip in the same unit would make a naked subset.
        let outside =
            (if changes.has_unit(geometry, unit) { pairs } else { new_pairs }) & !planes.unit(unit);
        if outside.is_empty() {
            continue;
        }
        let by_place = marks.digits_by_place(unit, &mut buffer);
        _ = combinations::each(by_place, size, size + 1, |places, digits| {
            let body = C::of(geometry.cells_in(unit, places));
            let foreign = bits(low_bits(geometry.side) & !digits);
            let tips = foreign.fold(outside, |tips, digit| tips & !planes.of(digit));
            for x in bits(digits).filter(|_| !tips.is_empty()) {
                for tip in (tips & planes.of(x) & planes.seeing_all(body & planes.of(x))).cells() {
                    if let Some(z) = bits(marks.digits(tip) ^ bit(x)).next() {
                        Wing { unit, body, digits, tip, x, z }.report(planes, marks, found);
                    }
                }
            }
            Flow::Continue(())
        });
    }
    Ok(())
}

impl<C: CellSet> Wing<C> {
    fn report(&self, planes: &Planes<C>, marks: &Marks, found: &mut Finding) {
        let is_ring = (self.body & planes.of(self.z)).is_within(planes.peers(self.tip));
        let cells = self.body | C::of([self.tip]);
        for digit in bits(if is_ring { self.digits } else { bit(self.z) }) {
            let plane = planes.of(digit);
            found.eliminate((planes.seeing_all(cells & plane) & plane).cells(), digit);
        }
        if found.pending() > 0 {
            let (technique, rating) = self.classify(marks);
            // Of equals, the scale takes the one that removes most; but of three-cell wings, the one
            // whose middle cell comes first.
            let pivot = (self.body & planes.of(self.x)).first().filter(|_| count(self.digits) == 3);
            let tie_break = pivot.map_or(-(found.pending() as i64), |cell| cell as i64);
            let rank = Rank { rating, tie_break };
            found.propose(marks, technique, rank, |step| self.describe(planes, is_ring, step));
        }
    }

    /// The scale takes a wing to be easiest to spot when its fullest cell is very full or very bare.
    fn classify(&self, marks: &Marks) -> (Technique, Rating) {
        let fullest = self.body.cells().map(|cell| count(marks.digits(cell))).max();
        let (technique, extra) = match (count(self.digits), fullest) {
            (3, Some(3)) => (Technique::XyzWing, 0),
            (3, _) => (Technique::XyWing, 0),
            (4, Some(3)) => (Technique::WxyzWing, 1),
            (4, _) => (Technique::WxyzWing, 0),
            (5, Some(3)) => (Technique::VwxyzWing, 2),
            (5, Some(5)) => (Technique::VwxyzWing, 0),
            (5, _) => (Technique::VwxyzWing, 1),
            (6, _) => (Technique::UvwxyzWing, 0),
            _ => (Technique::TuvwxyzWing, 0),
        };
        (technique, technique.base_rating().plus(extra))
    }

    fn describe(&self, planes: &Planes<C>, is_ring: bool, step: &mut Draft<'_>) -> String {
        let [tip_x, tip_z] = [self.x, self.z].map(|digit| step.candidates([self.tip], digit));
        let [body_x, body_z] = [self.x, self.z]
            .map(|digit| step.candidates((self.body & planes.of(digit)).cells(), digit));
        step.link(LinkKind::Strong, tip_z.clone(), tip_x.clone());
        step.link(LinkKind::Weak, tip_x, body_x.clone());
        step.link(LinkKind::Strong, body_x, body_z.clone());
        let (tip, unit) = (step.cell(self.tip, self.digits), step.unit(self.unit));
        let body = step.cells(self.body.cells(), self.digits, "and");
        let (x, z) = (wording::digit(self.x), wording::digit(self.z));
        if is_ring {
            step.link(LinkKind::Weak, body_z, tip_z);
            let digits = wording::digits(self.digits, "and");
            return format!(
                "Whether {tip} is {x} or {z}, it takes that digit from {body} in {unit}. \
                 Together these cells hold each of {digits} once."
            );
        }
        let rest = wording::digits(self.digits ^ bit(self.x), "and");
        let holders =
            step.cells((self.body & planes.of(self.z)).cells().chain([self.tip]), 0, "or");
        format!(
            "If {tip} is not {z} it is {x}, which leaves just {rest} for {body} in {unit}. \
             Either way {z} is in {holders}."
        )
    }
}
