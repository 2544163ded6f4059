//! Where techniques report. Words and pictures are made only if somebody wants them.

use std::ops::ControlFlow;

use super::state::{Marks, bits};
use super::{Candidate, Explanation, Link, LinkKind, Rating, Step, Technique, wording};

/// Breaks when a search need look no further.
pub type Flow = ControlFlow<()>;

/// A digit to place in a cell, or to erase from it.
#[derive(Clone, Copy)]
pub struct Effect {
    pub cell: usize,
    pub digit: usize,
    pub is_placement: bool,
}

/// What one technique found. A search lists a pattern's effects, then either
/// [`accept`](Self::accept)s or [`propose`](Self::propose)s it.
#[derive(Default)]
pub struct Finding {
    pub explains: bool,
    /// The effects of the patterns kept, then from `kept` on those of the pattern at hand.
    effects: Vec<Effect>,
    kept: usize,
    best: Option<(Technique, Rank)>,
    pub step: Option<Step>,
    /// Whether the patterns kept are all that the technique has.
    pub is_exhaustive: bool,
}

/// The order among rival patterns, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub rating: Rating,
    pub tie_break: i64,
}

impl Finding {
    #[inline]
    pub fn clear(&mut self) {
        self.effects.clear();
        (self.kept, self.best, self.is_exhaustive) = (0, None, false);
    }

    #[inline]
    pub fn best(&self) -> Option<(Technique, Rating)> {
        self.best.map(|(technique, rank)| (technique, rank.rating))
    }

    #[inline]
    pub fn would_prefer(&self, rank: Rank) -> bool {
        self.best.is_none_or(|(_, best)| rank < best)
    }

    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }

    /// The number of effects of the pattern at hand.
    #[inline]
    pub fn pending(&self) -> usize {
        self.effects.len() - self.kept
    }

    #[inline]
    pub fn place(&mut self, cell: usize, digit: usize) {
        self.effects.push(Effect { cell, digit, is_placement: true });
    }

    #[inline]
    pub fn eliminate(&mut self, cells: impl IntoIterator<Item = usize>, digit: usize) {
        for cell in cells {
            self.effects.push(Effect { cell, digit, is_placement: false });
        }
    }

    #[inline]
    pub fn eliminate_digits(&mut self, cell: usize, digits: u64) {
        bits(digits).for_each(|digit| self.eliminate([cell], digit));
    }

    /// Keeps the pattern at hand, for a technique whose patterns lead to the same board in any
    /// order. A rating can take them all at once; an explanation stops at the first.
    #[inline]
    pub fn accept(
        &mut self,
        marks: &Marks,
        technique: Technique,
        describe: impl FnOnce(&mut Draft<'_>) -> String,
    ) -> Flow {
        if self.pending() == 0 {
            return Flow::Continue(());
        }
        self.keep(
            marks,
            technique,
            Rank { rating: technique.base_rating(), tie_break: 0 },
            describe,
        );
        self.is_exhaustive = !self.explains;
        if self.explains { Flow::Break(()) } else { Flow::Continue(()) }
    }

    /// Keeps the pattern at hand in place of any other, if it has an effect and ranks first.
    #[inline]
    pub fn propose(
        &mut self,
        marks: &Marks,
        technique: Technique,
        rank: Rank,
        describe: impl FnOnce(&mut Draft<'_>) -> String,
    ) {
        if self.pending() > 0 && self.would_prefer(rank) {
            self.effects.drain(..self.kept);
            self.keep(marks, technique, rank, describe);
        }
        self.effects.truncate(self.kept);
    }

    #[inline]
    fn keep(
        &mut self,
        marks: &Marks,
        technique: Technique,
        rank: Rank,
        describe: impl FnOnce(&mut Draft<'_>) -> String,
    ) {
        (self.kept, self.best) = (self.effects.len(), Some((technique, rank)));
        if self.explains {
            let mut draft = Draft { marks, step: Step::new(technique, rank.rating) };
            let argument = describe(&mut draft);
            self.step = Some(draft.finish(argument, &self.effects));
        }
    }
}

/// A step being described. Its methods add to the picture and return the words for the same thing,
/// so that the two agree.
pub struct Draft<'m> {
    marks: &'m Marks,
    step: Step,
}

impl Draft<'_> {
    pub fn unit(&mut self, unit: usize) -> String {
        let unit = self.marks.geometry.public_unit(unit);
        if !self.step.units.contains(&unit) {
            self.step.units.push(unit);
        }
        wording::unit(unit)
    }

    pub fn units(&mut self, units: impl Iterator<Item = usize>) -> String {
        wording::list(units.map(|unit| self.unit(unit)), "and")
    }

    /// Adds those of `digits` that the cell holds to the pattern.
    pub fn cell(&mut self, cell: usize, digits: u64) -> String {
        let geometry = &self.marks.geometry;
        let held = bits(digits & self.marks.digits(cell));
        self.step.pattern.extend(held.map(|digit| geometry.candidate(cell, digit)));
        wording::cell(geometry.position(cell))
    }

    pub fn cells(
        &mut self,
        cells: impl IntoIterator<Item = usize>,
        digits: u64,
        conjunction: &str,
    ) -> String {
        wording::list(cells.into_iter().map(|cell| self.cell(cell, digits)), conjunction)
    }

    pub fn candidates(
        &self,
        cells: impl IntoIterator<Item = usize>,
        digit: usize,
    ) -> Vec<Candidate> {
        cells.into_iter().map(|cell| self.marks.geometry.candidate(cell, digit)).collect()
    }

    pub fn link(&mut self, kind: LinkKind, from: Vec<Candidate>, to: Vec<Candidate>) {
        self.add_link(Link::new(kind, from, to));
    }

    pub fn add_link(&mut self, link: Link) {
        self.step.pattern.extend(link.from.iter().chain(&link.to));
        self.step.links.push(link);
    }

    fn finish(self, argument: String, effects: &[Effect]) -> Step {
        let mut step = self.step;
        for &Effect { cell, digit, is_placement } in effects {
            let list = if is_placement { &mut step.placements } else { &mut step.eliminations };
            list.push(self.marks.geometry.candidate(cell, digit));
        }
        for list in [&mut step.pattern, &mut step.placements, &mut step.eliminations] {
            list.sort_unstable();
            list.dedup();
        }
        let gap = if argument.contains('\n') { '\n' } else { ' ' };
        let conclusion = wording::conclusion(&step.placements, &step.eliminations);
        step.explanation = Explanation(format!("{argument}{gap}{conclusion}"));
        step
    }
}
