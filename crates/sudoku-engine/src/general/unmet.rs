//! The needs that are not met yet, and how often each has been the dead end.

use super::cover::{Cover, DeadEnd};
use super::layout::Candidate;
use crate::bits::has_several;

#[derive(Debug, Default)]
pub(super) struct Unmet {
    /// All needs. The first `len` include every unmet one, so restoring `len` undoes a `refresh`.
    needs: Vec<u16>,
    pub len: usize,
    /// For each need, one more than the dead ends met there.
    pub weights: Vec<f32>,
}

impl Unmet {
    pub fn reset(&mut self, cover: &Cover) {
        self.len = cover.words().len();
        self.needs.clear();
        self.needs.extend(0..self.len as u16);
        self.weights.clear();
        self.weights.resize(self.len, 1.0);
    }

    pub fn blame(&mut self, dead_end: DeadEnd) {
        self.weights[dead_end.need] += 1.0;
    }

    /// Sets aside the needs that are now met.
    pub fn refresh(&mut self, cover: &Cover) {
        let (needs, mut kept) = (&mut self.needs[..self.len], 0);
        for index in 0..needs.len() {
            let is_unmet = has_several(cover.words()[usize::from(needs[index])]);
            needs.swap(kept, index);
            kept += usize::from(is_unmet);
        }
        self.len = kept;
    }

    #[inline(always)]
    pub fn need(&self, index: usize) -> usize {
        self.needs[index].into()
    }

    /// A cheap guess: in the need with most weight for each candidate, the candidate whose own
    /// needs have most. Some need must be unmet.
    pub fn quick_guess(&self, cover: &Cover) -> Candidate {
        let tightness = |need: usize| self.weights[need] / cover.words()[need].count_ones() as f32;
        let need = best_by((0..self.len).map(|index| self.need(index)), tightness);
        best_by(cover.candidates(need), |candidate| {
            cover.layout.needs_of(candidate).into_iter().map(|(need, _)| tightness(need)).sum()
        })
    }
}

/// The first item with the highest score, which is positive.
#[inline(always)]
fn best_by<T: Copy + Default>(items: impl Iterator<Item = T>, score: impl Fn(T) -> f32) -> T {
    let (mut best, mut highest) = (T::default(), 0.0);
    for item in items {
        let score = score(item);
        if score > highest {
            (best, highest) = (item, score);
        }
    }
    best
}

/// Cuts `ranked` down to the `count` candidates with the highest scores, the highest first.
pub(super) fn keep_best(ranked: &mut Vec<(f32, Candidate)>, count: usize) {
    // Candidates break ties, so the result does not depend on how the library sorts.
    let order =
        |a: &(f32, Candidate), b: &(f32, Candidate)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
    if count < ranked.len() {
        ranked.select_nth_unstable_by(count, order);
        ranked.truncate(count);
    }
    ranked.sort_unstable_by(order);
}
