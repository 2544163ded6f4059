//! Careful branching: try the most promising candidates both ways before choosing one.

use super::cover::{Cover, DeadEnd, Move};
use super::layout::Candidate;
use super::unmet::{Unmet, keep_best};
use crate::bits::has_several;

/// How many candidates are tried at each branching.
pub(super) const SHORTLIST: usize = 90;
/// The share of its weight that a need loses at each branching, so that recent dead ends count most.
const FADING: f32 = 0.003;

/// What ranking knows of an unmet need.
#[derive(Clone, Copy, Debug, Default)]
struct Need {
    /// How near it is to forcing a move: 1 with two candidates, and less with more.
    nearness: f32,
    /// The same, raised by the dead ends met there.
    tightness: f32,
    /// The tightness of all the needs that lose by the striking out of all its candidates.
    harm: f32,
}

#[derive(Debug)]
pub(super) struct Lookahead {
    shortlist: Vec<(f32, Candidate)>,
    needs: Vec<Need>,
    /// For each candidate, the last trial whose placing struck it out.
    struck_in: Vec<u64>,
    trial: u64,
    struck_both_ways: Vec<Candidate>,
}

impl Lookahead {
    pub fn new(cover: &Cover) -> Self {
        Self {
            shortlist: Vec::new(),
            needs: vec![Need::default(); cover.words().len()],
            struck_in: vec![0; cover.layout.cells * cover.layout.side],
            trial: 0,
            struck_both_ways: Vec::new(),
        }
    }

    /// The candidate that strikes out most whichever way it goes, with each score multiplied by
    /// `bias`. What the trials prove is played at once; if that settles the winner, there is none.
    pub fn choose(
        &mut self,
        cover: &mut Cover,
        unmet: &mut Unmet,
        bias: impl Fn(Candidate) -> f32,
    ) -> Result<Option<Candidate>, DeadEnd> {
        self.weigh_needs(cover, unmet);
        self.draw_up_shortlist(cover, &bias);
        let (mut best, mut highest) = (None, 0.0);
        while let Some((_, candidate)) = self.shortlist.pop() {
            if !cover.is_open(candidate) {
                continue;
            }
            match self.try_both_ways(cover, candidate) {
                Ok(score) => {
                    let score = score as f32 * bias(candidate);
                    if score > highest {
                        (best, highest) = (Some(candidate), score);
                    }
                    self.struck_both_ways
                        .iter()
                        .for_each(|&struck| cover.play(Move::Strike(struck)));
                }
                Err((failed, dead_end)) => {
                    unmet.blame(dead_end);
                    cover.play(failed.opposite());
                }
            }
            cover.propagate()?;
        }
        Ok(best.filter(|&candidate| cover.is_open(candidate)))
    }

    /// The product of the numbers of candidates struck out, or the move that fails.
    fn try_both_ways(
        &mut self,
        cover: &mut Cover,
        candidate: Candidate,
    ) -> Result<u64, (Move, DeadEnd)> {
        self.trial += 1;
        let placing = attempt(cover, Move::Place(candidate), |cover, struck| {
            struck
                .iter()
                .for_each(|&other| self.struck_in[other.index(cover.layout.side)] = self.trial);
        })?;
        let striking = attempt(cover, Move::Strike(candidate), |cover, struck| {
            let was_struck =
                |other: Candidate| self.struck_in[other.index(cover.layout.side)] == self.trial;
            self.struck_both_ways.clear();
            self.struck_both_ways.extend(struck.iter().filter(|&&other| was_struck(other)));
            // These hold just when the candidate does not, so trying them would repeat this trial.
            self.shortlist.retain(|&(_, other)| !(cover.is_placed(other) & was_struck(other)));
        })?;
        Ok(placing * striking)
    }

    fn weigh_needs(&mut self, cover: &Cover, unmet: &mut Unmet) {
        for index in 0..unmet.len {
            let need = unmet.need(index);
            let weight = &mut unmet.weights[need];
            *weight += (1.0 - *weight) * FADING;
            let count = cover.words()[need].count_ones();
            let nearness = 4.0 / (count * count) as f32;
            self.needs[need] = Need { nearness, tightness: nearness * weight.sqrt(), harm: 0.0 };
        }
    }

    /// Ranks candidates by a guess at what trying them would show, and keeps the best, best last.
    fn draw_up_shortlist(&mut self, cover: &Cover, bias: impl Fn(Candidate) -> f32) {
        self.shortlist.clear();
        for cell in (0..cover.layout.cells).filter(|&cell| has_several(cover.words()[cell])) {
            for candidate in cover.candidates(cell) {
                let needs = cover.layout.needs_of(candidate);
                let harm: f32 = needs.iter().map(|&(need, _)| self.needs[need].tightness).sum();
                needs.iter().for_each(|&(need, _)| self.needs[need].harm += harm);
                self.shortlist.push((harm, candidate));
            }
        }
        for (score, candidate) in &mut self.shortlist {
            // Placing strikes out all rivals. Striking out matters where few rivals are left.
            let (mut placing, mut striking) = (0.0, 0.0);
            for (need, _) in cover.layout.needs_of(*candidate) {
                let rivals = self.needs[need].harm - *score;
                placing += rivals;
                striking += rivals * self.needs[need].nearness;
            }
            *score = placing * striking * bias(*candidate);
        }
        keep_best(&mut self.shortlist, SHORTLIST);
        self.shortlist.reverse();
    }
}

/// Plays `step`, shows `inspect` what it strikes out, takes it back and returns how many that was.
fn attempt(
    cover: &mut Cover,
    step: Move,
    inspect: impl FnOnce(&Cover, &[Candidate]),
) -> Result<u64, (Move, DeadEnd)> {
    let mark = cover.mark();
    cover.play(step);
    let outcome = cover.propagate().map(|()| inspect(cover, cover.struck_since(mark)));
    let struck = cover.struck_since(mark).len() as u64;
    cover.undo(mark);
    outcome.map(|()| struck).map_err(|dead_end| (step, dead_end))
}
