//! Digging as far as singles can fill the blanks in again.
//!
//! A puzzle that singles finish stays so after a blank exactly when singles bring that cell back.
//! Knowing the solution, asking whether a cell is a single takes three words and no search.

use grid_core::Position;

use super::Draft;
use crate::bits::low_bits;
use crate::logic::Rating;
use crate::{Budget, Exhausted, Shape};

/// Digs with those singles that rate `ceiling` or less.
pub(super) fn dig(
    shape: Shape,
    draft: &mut Draft,
    ceiling: Rating,
    budget: &mut Budget<'_>,
) -> Result<(), Exhausted> {
    use Single::{InBox, InColumn, InRow, LastOf, Naked};
    match ceiling.tenths() {
        ..12 => Digger::new(shape, &draft.solution, [LastOf(0), LastOf(1), LastOf(2)])
            .dig(draft, budget),
        12..15 => Digger::new(shape, &draft.solution, [InBox]).dig(draft, budget),
        15..23 => Digger::new(shape, &draft.solution, [InBox, InRow, InColumn]).dig(draft, budget),
        23.. => {
            Digger::new(shape, &draft.solution, [InBox, InRow, InColumn, Naked]).dig(draft, budget)
        }
    }
}

#[derive(Clone, Copy)]
enum Single {
    /// The last blank of its box (0), row (1) or column (2).
    LastOf(usize),
    InBox,
    InRow,
    InColumn,
    Naked,
}

/// One way for a cell to be a single: three words together rule out all but the first mark. The
/// bits are a unit's places or, for a naked single, digits. A filled cell sets its marks in them.
#[derive(Clone, Copy)]
struct Rule {
    words: [u32; 3],
    marks: [u64; 3],
}

impl Single {
    fn rule(self, shape: Shape, at: Position, digit: usize) -> Rule {
        let (side, height, width) = (shape.side(), shape.box_height(), shape.box_width());
        let (band, stack, region) = (at.row / height, at.col / width, shape.region_of(at));
        let (box_row, box_col) = (at.row % height, at.col % width);
        let run = |len: usize, from: usize| low_bits(len) << from;
        // After one word for each unit come the digit's words: one for each band, then each stack.
        let of_digit = side + digit * (height + width + 1);
        let (by_band, by_stack, anywhere) =
            (of_digit + band, of_digit + width + stack, of_digit + width + height);
        let (words, marks) = match self {
            Self::LastOf(unit) => {
                let Rule { words, marks } =
                    [Self::InBox, Self::InRow, Self::InColumn][unit].rule(shape, at, digit);
                return Rule { words, marks: [marks[0], 0, 0] };
            }
            Self::InBox => {
                let first_column = (0..height).fold(0, |places, row| places | 1 << (row * width));
                let place = 1 << (box_row * width + box_col);
                (
                    [region, by_band, by_stack],
                    [place, run(width, box_row * width), first_column << box_col],
                )
            }
            Self::InRow => {
                ([at.row, by_band, anywhere], [1 << at.col, run(width, stack * width), 1 << at.col])
            }
            Self::InColumn => (
                [at.col, by_stack, anywhere],
                [1 << at.row, run(height, band * height), 1 << at.row],
            ),
            Self::Naked => ([at.row, side + at.col, 2 * side + region], [1 << digit; 3]),
        };
        Rule { words: words.map(|word| word as u32), marks }
    }
}

struct Digger<const KINDS: usize> {
    /// For each cell.
    rules: Vec<[Rule; KINDS]>,
    /// A word with every place or digit ruled out.
    full: u64,
    /// The marks of the givens.
    words: Vec<u64>,
    blanks: Vec<usize>,
    /// Copies of those two, for trying to fill the blanks.
    trial_words: Vec<u64>,
    trial_blanks: Vec<usize>,
}

impl<const KINDS: usize> Digger<KINDS> {
    fn new(shape: Shape, solution: &[u8], kinds: [Single; KINDS]) -> Self {
        // The most words that one kind takes.
        let stride = shape.side() * (shape.box_height() + shape.box_width() + 2);
        let rules_of = |(cell, &value): (usize, &u8)| {
            std::array::from_fn(|kind| {
                let at = Position::from_index(cell, shape.side());
                let rule = kinds[kind].rule(shape, at, usize::from(value) - 1);
                Rule { words: rule.words.map(|word| word + (kind * stride) as u32), ..rule }
            })
        };
        let rules: Vec<_> = solution.iter().enumerate().map(rules_of).collect();
        let mut words = vec![0; KINDS * stride];
        rules.iter().for_each(|rules| toggle(&mut words, rules));
        let (full, trial_words) = (low_bits(shape.side()), words.clone());
        Self { rules, full, words, blanks: Vec::new(), trial_words, trial_blanks: Vec::new() }
    }

    fn dig(mut self, draft: &mut Draft, budget: &mut Budget<'_>) -> Result<(), Exhausted> {
        for index in 0..draft.order.len() {
            let orbit = draft.order[index];
            orbit.cells().for_each(|cell| toggle(&mut self.words, &self.rules[cell]));
            if orbit.cells().all(|cell| self.comes_back(cell, orbit.cells())) {
                self.blanks.extend(orbit.cells());
                draft.blank(orbit);
            } else {
                orbit.cells().for_each(|cell| toggle(&mut self.words, &self.rules[cell]));
            }
            if index % 64 == 0 {
                budget.spend(64)?;
            }
        }
        Ok(())
    }

    /// Whether singles fill `target` in, with the whole of its `orbit` blank too.
    fn comes_back(&mut self, target: usize, orbit: impl Iterator<Item = usize>) -> bool {
        let is_single = |words: &[u64], cell: usize| {
            self.rules[cell].iter().fold(false, |is_single, rule| {
                let [a, b, c] = rule.words.map(|word| words[word as usize]);
                is_single | (a | b | c | rule.marks[0] == self.full)
            })
        };
        if is_single(&self.words, target) {
            return true;
        }
        let (words, blanks) = (&mut self.trial_words, &mut self.trial_blanks);
        words.copy_from_slice(&self.words);
        blanks.clear();
        // The latest blanks are the likeliest to come back first.
        blanks.extend(orbit.filter(|&cell| cell != target));
        blanks.extend(self.blanks.iter().rev());
        loop {
            let mut kept = 0;
            for index in 0..blanks.len() {
                let cell = blanks[index];
                if is_single(words, cell) {
                    toggle(words, &self.rules[cell]);
                    if is_single(words, target) {
                        return true;
                    }
                } else {
                    blanks[kept] = cell;
                    kept += 1;
                }
            }
            if kept == blanks.len() {
                return false;
            }
            blanks.truncate(kept);
        }
    }
}

/// Fills a cell, or blanks it again.
#[inline(always)]
fn toggle<const KINDS: usize>(words: &mut [u64], rules: &[Rule; KINDS]) {
    for rule in rules {
        for (word, mark) in rule.words.into_iter().zip(rule.marks) {
            words[word as usize] ^= mark;
        }
    }
}
