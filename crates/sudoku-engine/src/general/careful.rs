//! The search on hard boards: two methods that take turns.
//!
//! Looking ahead is complete, and best where solutions are few. Diving proves nothing, but finds a
//! solution of a board that is far too open to search through. How many placings a dive makes
//! before it fails tells which kind of board this is.

use super::beliefs::Beliefs;
use super::cover::{Cover, DeadEnd, Move};
use super::dive::Dive;
use super::layout::Candidate;
use super::lookahead::{Lookahead, SHORTLIST};
use super::path::Path;

/// Diving goes first, until it has failed so often.
const HEAD_START: usize = 2;
/// Where a dive gets this deep, looking ahead is unlikely ever to finish.
const TOO_OPEN: usize = 128;
/// The effort of looking ahead for each unit of diving, on other boards.
const LOOKING_SHARE: u64 = 32;
/// The effort of diving for each unit of looking ahead, on boards that are too open.
const DIVING_SHARE: u64 = 8;

/// The sweeps and the doubt of the beliefs that order the top branches.
const SWEEPS: usize = 5;
const DOUBT: f32 = 2.5;

#[derive(Debug)]
pub(super) struct Careful {
    lookahead: Lookahead,
    beliefs: Beliefs,
    /// Each candidate's chance, at the last estimate.
    chances: Vec<f32>,
    /// The dive, and the path's subtree that it started in.
    dive: Option<(Dive, u64)>,
    failed_dives: usize,
    /// The most placings that a dive has failed after.
    pub deepest: usize,
    /// The effort that looking ahead may take before the next step of the dive.
    pub turn: i64,
}

impl Careful {
    pub fn new(cover: &Cover) -> Self {
        Self {
            lookahead: Lookahead::new(cover),
            beliefs: Beliefs::new(cover),
            chances: vec![0.0; cover.layout.cells * cover.layout.side],
            dive: None,
            failed_dives: 0,
            deepest: 0,
            turn: 0,
        }
    }

    /// Takes one step from a state with nothing left to propagate, and returns the effort.
    pub fn step(&mut self, cover: &mut Cover, path: &mut Path) -> u64 {
        if self.turn > 0 {
            let effort = self.look_ahead(cover, path);
            self.turn -= effort as i64;
            return effort;
        }
        let effort = 1 + self.dive(cover, path);
        if self.failed_dives >= HEAD_START {
            let is_open = self.is_open();
            self.turn +=
                if is_open { effort.div_ceil(DIVING_SHARE) } else { effort * LOOKING_SHARE } as i64;
        }
        effort
    }

    /// Whether the board seems too open to search through.
    pub fn is_open(&self) -> bool {
        self.deepest >= TOO_OPEN
    }

    fn dive(&mut self, cover: &mut Cover, path: &mut Path) -> u64 {
        self.dive.take_if(|(_, subtree)| *subtree != path.subtree);
        let (dive, _) =
            self.dive.get_or_insert_with(|| (Dive::new(path.barren_root(cover)), path.subtree));
        let effort = dive.estimate();
        if let Some(solved) = dive.solution() {
            path.follow(cover, solved);
        } else if let Err(failure) = dive.place_likeliest() {
            self.failed_dives += 1;
            self.deepest = self.deepest.max(failure.placings);
        }
        effort
    }

    fn look_ahead(&mut self, cover: &mut Cover, path: &mut Path) -> u64 {
        let mut effort = (SHORTLIST + path.unmet.len / 32) as u64;
        // Beliefs pay for themselves in the upper half of the tree, which is about this deep.
        let outcome = if path.can_put_off((self.deepest / 4).saturating_sub(2)) {
            effort += self.beliefs.estimate(cover, SWEEPS, DOUBT);
            self.take_likelier_branch(cover, path)
        } else {
            let choice = self.lookahead.choose(cover, &mut path.unmet, |_| 1.0);
            choice.map(|choice| {
                choice.into_iter().for_each(|candidate| path.guess(cover, Move::Place(candidate)))
            })
        };
        outcome.unwrap_or_else(|dead_end| path.reach_dead_end(dead_end));
        effort
    }

    /// Branches where the beliefs are fairly sure, goes their way, and puts off the other.
    fn take_likelier_branch(&mut self, cover: &mut Cover, path: &mut Path) -> Result<(), DeadEnd> {
        let side = cover.layout.side;
        for (chance, candidate) in self.beliefs.chances() {
            self.chances[candidate.index(side)] = chance.clamp(0.01, 0.99);
        }
        let chance = |candidate: Candidate| self.chances[candidate.index(side)];
        let sureness = |candidate| chance(candidate).max(1.0 - chance(candidate));
        let bias = |candidate| sureness(candidate) * sureness(candidate) * sureness(candidate);
        if let Some(candidate) = self.lookahead.choose(cover, &mut path.unmet, bias)? {
            let step = if chance(candidate) < 0.5 { Move::Strike } else { Move::Place };
            path.prefer(cover, step(candidate), 1.0 / sureness(candidate) - 1.0);
        }
        Ok(())
    }
}
