//! Depth-first search that branches where it has failed most.

use super::cover::Cover;
use super::layout::{Candidate, has_several};
use crate::{Budget, Exhausted};

/// A candidate that was placed, and that will be struck out when the search comes back.
#[derive(Clone, Copy, Debug)]
struct Guess {
    candidate: Candidate,
    mark: usize,
    open: usize,
}

/// A search that can be left and taken up again.
#[derive(Debug, Default)]
pub(super) struct Tree {
    guesses: Vec<Guess>,
    /// Every need that was unmet at the root. The first `open` include all that still are.
    needs: Vec<u16>,
    open: usize,
    /// For each need, one more than the dead ends met there.
    weights: Vec<f32>,
    /// Whether the cover holds a leaf that has been dealt with.
    at_leaf: bool,
}

impl Tree {
    /// Makes the present state of `cover` the root.
    pub fn plant(&mut self, cover: &Cover) {
        let words = cover.words();
        self.guesses.clear();
        self.needs.clear();
        self.needs.extend(0..words.len() as u16);
        self.open = words.len();
        self.weights.clear();
        self.weights.resize(words.len(), 1.0);
        self.at_leaf = false;
    }

    /// Moves `cover` to the next solution, or returns false if there is none.
    pub fn advance(
        &mut self,
        cover: &mut Cover,
        budget: &mut Budget<'_>,
    ) -> Result<bool, Exhausted> {
        loop {
            budget.spend(1)?;
            if self.at_leaf && !self.backtrack(cover) {
                return Ok(false);
            }
            if let Err(dead_end) = cover.propagate() {
                self.weights[dead_end.need] += 1.0;
                self.at_leaf = true;
            } else if let Some(need) = self.tightest_need(cover) {
                let candidate = self.likeliest(cover, need);
                self.guesses.push(Guess { candidate, mark: cover.mark(), open: self.open });
                cover.place(candidate);
            } else {
                self.at_leaf = true;
                return Ok(true);
            }
        }
    }

    fn backtrack(&mut self, cover: &mut Cover) -> bool {
        let Some(guess) = self.guesses.pop() else { return false };
        cover.undo(guess.mark);
        cover.strike(guess.candidate);
        (self.open, self.at_leaf) = (guess.open, false);
        true
    }

    /// The unmet need with most weight for each candidate. Moves the met ones out of the way.
    fn tightest_need(&mut self, cover: &Cover) -> Option<usize> {
        let (words, mut kept) = (cover.words(), 0);
        for index in 0..self.open {
            let is_open = has_several(words[usize::from(self.needs[index])]);
            self.needs.swap(kept, index);
            kept += usize::from(is_open);
        }
        self.open = kept;
        let needs = self.needs[..kept].iter().map(|&need| usize::from(need));
        best_by(needs, |need| self.weights[need] / words[need].count_ones() as f32)
    }

    /// The candidate of `need` whose own needs are tightest.
    fn likeliest(&self, cover: &Cover, need: usize) -> Candidate {
        let tightness =
            |(need, _): (usize, u64)| self.weights[need] / cover.words()[need].count_ones() as f32;
        let score = |candidate| cover.layout.needs_of(candidate).into_iter().map(tightness).sum();
        best_by(cover.candidates(need), score).expect("an unmet need has candidates")
    }
}

/// The first item with the highest score, which must be positive.
#[inline(always)]
fn best_by<T: Copy>(items: impl Iterator<Item = T>, score: impl Fn(T) -> f32) -> Option<T> {
    let (mut best, mut highest) = (None, 0.0);
    for item in items {
        let score = score(item);
        if score > highest {
            (best, highest) = (Some(item), score);
        }
    }
    best
}
