//! Aligned pair and triple exclusion: of all the ways to fill two or three cells, some repeat a
//! digit in a unit, and some take every candidate from a cell that sees them all. A candidate that
//! appears in no other way is false.

use super::Task;
use crate::logic::finding::{Draft, Finding, Flow, Rank};
use crate::logic::state::{CellSet, Marks, Planes, bit, bits};
use crate::logic::{Technique, wording};
use crate::{Budget, Exhausted};

pub fn find<C: CellSet>(
    planes: &Planes<C>,
    task: Task<'_>,
    found: &mut Finding,
    budget: &mut Budget<'_>,
) -> Result<(), Exhausted> {
    let Task { marks, technique, size, .. } = task;
    let small =
        if size == 2 { planes.with_fewer_than::<3>() } else { planes.with_fewer_than::<4>() };
    let mut search =
        Search { planes, marks, technique, size, base: Vec::new(), witnesses: Vec::new(), found };
    let mut later = planes.open();
    for cell in planes.open().cells() {
        budget.spend(0)?;
        later = later & !C::of([cell]);
        if search.add(cell, later, small).is_break() {
            break;
        }
    }
    Ok(())
}

struct Search<'a, C> {
    planes: &'a Planes<C>,
    marks: &'a Marks,
    technique: Technique,
    size: usize,
    base: Vec<usize>,
    /// The candidates of each cell that sees the whole base and could be emptied by it.
    witnesses: Vec<u64>,
    found: &'a mut Finding,
}

impl<C: CellSet> Search<'_, C> {
    fn add(&mut self, cell: usize, later: C, witnesses: C) -> Flow {
        let witnesses = witnesses & self.planes.peers(cell);
        self.base.push(cell);
        if self.base.len() == self.size {
            self.judge(witnesses)?;
        } else {
            // With one witness the pattern is a subset or a wing.
            let (mut once, mut twice) = (C::EMPTY, C::EMPTY);
            for peers in witnesses.cells().map(|witness| self.planes.peers(witness)) {
                (once, twice) = (once | peers, twice | once & peers);
            }
            let mut later = later & twice;
            for next in later.cells() {
                later = later & !C::of([next]);
                self.add(next, later, witnesses)?;
            }
        }
        self.base.pop();
        Flow::Continue(())
    }

    fn judge(&mut self, witnesses: C) -> Flow {
        let marks = self.marks;
        let pool = self.base.iter().fold(0, |pool, &cell| pool | marks.digits(cell));
        let witnesses = witnesses.cells().filter(|&cell| marks.digits(cell) & !pool == 0);
        self.witnesses.clear();
        self.witnesses.extend(witnesses.map(|cell| marks.digits(cell)));
        if self.witnesses.len() < 2 {
            return Flow::Continue(());
        }
        let mut possible = [0; 3];
        self.fill(&mut [0; 3], 0, &mut possible);
        for (&cell, possible) in self.base.iter().zip(possible) {
            self.found.eliminate_digits(cell, marks.digits(cell) & !possible);
        }
        if self.found.pending() == 0 {
            return Flow::Continue(());
        }
        let rank = Rank { rating: self.technique.base_rating(), tie_break: 0 };
        let seeing = self.planes.seeing_all(C::of(self.base.iter().copied()));
        let witnesses = seeing.cells().filter(|&cell| self.witnesses.contains(&marks.digits(cell)));
        self.found.propose(marks, self.technique, rank, |step| {
            describe(marks, &self.base, possible, witnesses, step)
        });
        Flow::Break(())
    }

    /// Tries every way to fill the base from `index` on, and notes the digits of those that work.
    fn fill(&self, chosen: &mut [u64; 3], index: usize, possible: &mut [u64; 3]) -> bool {
        let cell = self.base[index];
        let taken = chosen[..index].iter().fold(0, |taken, digit| taken | digit);
        let mut options = self.marks.digits(cell);
        for (&earlier, digit) in self.base.iter().zip(&chosen[..index]) {
            options &= !if self.marks.geometry.sees(cell, earlier) { *digit } else { 0 };
        }
        for left in self.witnesses.iter().map(|digits| digits & !taken) {
            options &= !if left & left.wrapping_sub(1) == 0 { left } else { 0 };
        }
        if index + 1 < self.size {
            for digit in bits(options).map(bit) {
                chosen[index] = digit;
                options ^= if self.fill(chosen, index + 1, possible) { 0 } else { digit };
            }
        }
        possible[index] |= options;
        options != 0
    }
}

fn describe(
    marks: &Marks,
    base: &[usize],
    possible: [u64; 3],
    witnesses: impl Iterator<Item = usize>,
    step: &mut Draft<'_>,
) -> String {
    let excluded = base.iter().zip(possible).flat_map(|(&cell, possible)| {
        let name = wording::cell(marks.geometry.position(cell));
        bits(marks.digits(cell) & !possible)
            .map(move |digit| format!("{} in {name}", wording::digit(digit)))
    });
    let base = step.cells(base.iter().copied(), u64::MAX, "and");
    let witnesses = witnesses.map(|cell| {
        format!("{} ({})", step.cell(cell, u64::MAX), wording::digits(marks.digits(cell), "or"))
    });
    format!(
        "The digits in {base} must leave a candidate for each of {}, which see them all. \
         No combination with {} does.",
        wording::list(witnesses, "and"),
        wording::list(excluded, "or")
    )
}
