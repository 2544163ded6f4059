//! Short chains of strong links on one digit: skyscrapers, kites, turbot fish and their longer kin.
//!
//! A strong link splits a digit's places in a unit into two ends, one of which must hold it. Where
//! each link's far end sees the next link's near end, one of the chain's two outer ends holds the
//! digit, and it leaves every cell that sees both.

use super::Task;
use super::templates::Screen;
use crate::logic::finding::{Draft, Finding, Rank};
use crate::logic::state::{
    BOX, COLUMN, CellSet, KINDS, Kind, Marks, Planes, ROW, bit, bits, count, lowest,
};
use crate::logic::{LinkKind, Rating, Technique, wording};

/// If the digit is not in `near`, it is in `far`.
#[derive(Clone, Copy)]
struct StrongLink<C> {
    unit: usize,
    is_grouped: bool,
    near: C,
    far: C,
    /// The digit's places that see the whole of `near`, and the whole of `far`.
    sees_near: C,
    sees_far: C,
}

/// Finds the easiest chain of the task's number of strong links. Of equals it takes the one that
/// removes most, and then one with a box.
pub fn find<C: CellSet>(
    planes: &Planes<C>,
    screen: &mut Screen<C>,
    task: Task<'_>,
    found: &mut Finding,
) {
    let Task { marks, changes, size: length, .. } = task;
    let mut links = Vec::new();
    for digit in bits(changes.digits) {
        let doubtful = screen.doubtful(planes, marks, digit);
        if doubtful.is_empty() {
            continue;
        }
        links.clear();
        links.reserve(64);
        collect_links(planes, marks, digit, &mut links);
        let mut search =
            Search { marks, links: &links, digit, doubtful, length, chain: [0; 4], found };
        for (index, link) in links.iter().enumerate() {
            search.chain[0] = index;
            search.extend(1, link.near | link.far);
        }
    }
}

fn collect_links<C: CellSet>(
    planes: &Planes<C>,
    marks: &Marks,
    digit: usize,
    links: &mut Vec<StrongLink<C>>,
) {
    let geometry = &marks.geometry;
    let plane = planes.of(digit);
    for kind in KINDS {
        for unit in geometry.units(kind) {
            let places = marks.places(unit, digit);
            let is_grouped = count(places) > 2;
            each_split(marks, kind, places, |near| {
                let [near, far] =
                    [near, places ^ near].map(|end| C::of(geometry.cells_in(unit, end)));
                let (sees_near, sees_far) =
                    (planes.seeing_all(near) & plane, planes.seeing_all(far) & plane);
                // An end that nothing outside the unit sees leads nowhere.
                if !sees_near.is_within(far) && !sees_far.is_within(near) {
                    links.push(StrongLink { unit, is_grouped, near, far, sees_near, sees_far });
                }
            });
        }
    }
}

/// Visits the near end of each way to split `places` so that either end lies in one crossing unit.
#[inline]
fn each_split(marks: &Marks, kind: Kind, places: u64, mut visit: impl FnMut(u64)) {
    if count(places) <= 2 {
        return bits(places).for_each(|place| visit(bit(place)));
    }
    let crossings: &[Kind] = if kind == BOX { &[ROW, COLUMN] } else { &[BOX] };
    let part = |crossing, places| places & marks.geometry.overlap(kind, crossing, lowest(places));
    for &crossing in crossings {
        let mut unvisited = places;
        while unvisited != 0 {
            let near = part(crossing, unvisited);
            let far = places ^ near;
            if far != 0 && crossings.iter().any(|&crossing| part(crossing, far) == far) {
                visit(near);
            }
            unvisited ^= near;
        }
    }
}

struct Search<'a, C> {
    marks: &'a Marks,
    links: &'a [StrongLink<C>],
    digit: usize,
    doubtful: C,
    length: usize,
    chain: [usize; 4],
    found: &'a mut Finding,
}

impl<C: CellSet> Search<'_, C> {
    fn extend(&mut self, so_far: usize, used: C) {
        let targets = self.links[self.chain[0]].sees_near & self.doubtful & !used;
        if targets.is_empty() {
            return;
        }
        let reached = self.links[self.chain[so_far - 1]].sees_far & !used;
        for (index, link) in self.links.iter().enumerate() {
            if !link.near.is_within(reached) || !(link.far & used).is_empty() {
                continue;
            }
            self.chain[so_far] = index;
            let used = used | link.near | link.far;
            if so_far + 1 < self.length {
                self.extend(so_far + 1, used);
            } else if !(targets & link.sees_far).is_empty() {
                self.report(used);
            }
        }
    }

    fn report(&mut self, used: C) {
        let links = self.chain.map(|index| &self.links[index]);
        let chain = &links[..self.length];
        let (first, last) = (chain[0], chain[self.length - 1]);
        // In a loop every weak link joins the two ends of some rotation of the chain.
        let is_loop = last.far.is_within(first.sees_near);
        let inner =
            chain.windows(2).filter(|_| is_loop).map(|pair| pair[0].sees_far & pair[1].sees_near);
        let victims = inner.fold(first.sees_near & last.sees_far, |all, some| all | some) & !used;
        let (technique, rating) = classify(self.marks, chain);
        self.found.eliminate(victims.cells(), self.digit);
        let has_box = chain.iter().any(|link| self.marks.geometry.kind(link.unit) == BOX);
        let rank =
            Rank { rating, tie_break: -2 * self.found.pending() as i64 - i64::from(has_box) };
        self.found.propose(self.marks, technique, rank, |step| {
            describe(chain, self.digit, is_loop, step)
        });
    }
}

fn classify<C>(marks: &Marks, chain: &[&StrongLink<C>]) -> (Technique, Rating) {
    let uses = |kind| chain.iter().any(|link| marks.geometry.kind(link.unit) == kind);
    let (has_box, turns) = (uses(BOX), uses(ROW) && uses(COLUMN));
    let is_grouped = chain.iter().any(|link| link.is_grouped);
    let technique = match (chain.len(), is_grouped) {
        (2, false) if has_box => Technique::TurbotFish,
        (2, false) if turns => Technique::TwoStringKite,
        (2, false) => Technique::Skyscraper,
        (2, true) if has_box => Technique::GroupedTurbotFish,
        (2, true) if turns => Technique::GroupedTwoStringKite,
        (2, true) => Technique::GroupedSkyscraper,
        (3, _) => Technique::ThreeStrongLinks,
        _ => Technique::FourStrongLinks,
    };
    let extra = match chain.len() {
        2 => 0,
        _ if is_grouped => 3,
        _ => usize::from(has_box) + usize::from(turns),
    };
    (technique, technique.base_rating().plus(extra))
}

fn describe<C: CellSet>(
    chain: &[&StrongLink<C>],
    digit: usize,
    is_loop: bool,
    step: &mut Draft<'_>,
) -> String {
    let mut consequences = Vec::new();
    for (index, link) in chain.iter().enumerate() {
        let [near, far] = [link.near, link.far].map(|end| step.candidates(end.cells(), digit));
        step.link(LinkKind::Strong, near, far.clone());
        if let Some(next) = chain.get(index + 1).or(chain.first().filter(|_| is_loop)) {
            step.link(LinkKind::Weak, far, step.candidates(next.near.cells(), digit));
        }
        let (unit, far) = (step.unit(link.unit), step.cells(link.far.cells(), 0, "or"));
        consequences.push(format!("{unit} has it in {far}"));
    }
    // The pairs of ends that hold the digit between them.
    let pairs = (0..if is_loop { chain.len() } else { 1 }).map(|index| {
        let previous = chain[(index + chain.len() - 1) % chain.len()];
        step.cells((chain[index].near | previous.far).cells(), 0, "or")
    });
    let pairs = pairs.collect::<Vec<_>>().join("; and in ");
    let (start, digit) = (step.cells(chain[0].near.cells(), 0, "or"), wording::digit(digit));
    let turn = if is_loop { "That closes a loop, and either way" } else { "Either way" };
    format!(
        "If {digit} is not in {start}, then {}. {turn} {digit} is in {pairs}.",
        consequences.join(", so ")
    )
}
