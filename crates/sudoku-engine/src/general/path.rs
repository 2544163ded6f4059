//! The guesses that lead from the root to the present state.
//!
//! The subtree that the search entered after its last solution is *barren*: nothing in it has been
//! reported, so it can be begun again in another way without any solution coming up twice.

use super::cover::{Cover, DeadEnd, Move};
use super::frontier::Frontier;
use super::layout::Candidate;
use super::unmet::Unmet;

/// A move whose opposite is still to be searched, and the state before it.
#[derive(Clone, Copy, Debug)]
struct Guess {
    step: Move,
    mark: usize,
    unmet: usize,
}

#[derive(Debug, Default)]
pub(super) struct Path {
    guesses: Vec<Guess>,
    /// What is left to search when the guesses run out.
    frontier: Option<Frontier>,
    has_solved: bool,
    /// Changes whenever the search moves on to another barren subtree.
    pub subtree: u64,
    /// How many of the guesses lie above the barren subtree.
    barren_level: usize,
    /// Whether the cover holds a solution or dead end that has been dealt with.
    at_leaf: bool,
    pub unmet: Unmet,
    /// The dead ends since the last solution.
    pub dead_ends: usize,
}

impl Path {
    pub fn reset(&mut self, cover: &Cover) {
        self.guesses.clear();
        self.unmet.reset(cover);
        (self.frontier, self.has_solved) = (None, false);
        (self.barren_level, self.at_leaf, self.dead_ends) = (0, false, 0);
    }

    pub fn guess(&mut self, cover: &mut Cover, step: Move) {
        self.guesses.push(Guess { step, mark: cover.mark(), unmet: self.unmet.len });
        cover.play(step);
    }

    /// Whether [`prefer`](Self::prefer) may be called, with the frontier kept to `depth` levels.
    pub fn can_put_off(&self, depth: usize) -> bool {
        let has_room =
            self.frontier.as_ref().map_or(depth > 0, |frontier| frontier.has_room(depth));
        has_room && self.guesses.is_empty() && !self.has_solved
    }

    /// Plays `step`, and puts off its opposite, which has the given `odds` of being right instead.
    pub fn prefer(&mut self, cover: &mut Cover, step: Move, odds: f32) {
        let frontier = self.frontier.get_or_insert_with(|| Frontier::new(cover));
        frontier.put_off(cover, step.opposite(), odds);
        cover.play(step);
    }

    pub fn reach_dead_end(&mut self, dead_end: DeadEnd) {
        self.unmet.blame(dead_end);
        self.dead_ends += 1;
        self.at_leaf = true;
    }

    pub fn reach_solution(&mut self) {
        self.has_solved = true;
        (self.barren_level, self.at_leaf, self.dead_ends) = (self.guesses.len(), true, 0);
    }

    /// At a leaf, moves on to the next branch. Returns false if none is left.
    pub fn leave_leaf(&mut self, cover: &mut Cover) -> bool {
        if !self.at_leaf {
            return true;
        }
        if let Some(guess) = self.guesses.pop() {
            cover.undo(guess.mark);
            cover.play(guess.step.opposite());
            self.unmet.len = guess.unmet;
            self.subtree += u64::from(self.guesses.len() < self.barren_level);
            self.barren_level = self.barren_level.min(self.guesses.len());
        } else if self.frontier.as_mut().is_some_and(|frontier| frontier.take_up(cover)) {
            self.unmet.len = cover.words().len();
            self.subtree += u64::from(self.has_solved);
        } else {
            return false;
        }
        self.at_leaf = false;
        true
    }

    /// A copy of `cover` at the root of the barren subtree.
    pub fn barren_root(&self, cover: &Cover) -> Cover {
        let mut root = cover.clone();
        root.undo(self.barren_mark().unwrap_or(cover.mark()));
        root
    }

    /// Goes back to the root of the barren subtree.
    pub fn retreat(&mut self, cover: &mut Cover) {
        if let Some(mark) = self.barren_mark() {
            cover.undo(mark);
            self.unmet.len = cover.words().len();
            self.guesses.truncate(self.barren_level);
            self.frontier.take_if(|_| !self.has_solved);
        }
    }

    /// The cover's mark at the root of the barren subtree, unless the search is still there.
    fn barren_mark(&self) -> Option<usize> {
        match &self.frontier {
            Some(frontier) if !self.has_solved => Some(frontier.root),
            _ => self.guesses.get(self.barren_level).map(|guess| guess.mark),
        }
    }

    /// Leaves the barren subtree, which is proved to hold no solution.
    pub fn abandon(&mut self, cover: &mut Cover) {
        self.retreat(cover);
        self.at_leaf = true;
    }

    /// Guesses straight down to `solved`, a solution in the barren subtree.
    ///
    /// The last guesses are the first to be taken back, so they should lead to more solutions.
    /// Cells that can swap digits go last. The rest go in reading order, which leaves whole rows.
    pub fn follow(&mut self, cover: &mut Cover, solved: &Cover) {
        self.retreat(cover);
        let mut solution: Vec<_> =
            (0..cover.layout.cells).map(|cell| solved.meeting(cell)).collect();
        solution.sort_by_cached_key(|&candidate| can_swap(cover, solved, candidate));
        for candidate in solution {
            if cover.is_open(candidate) {
                self.guess(cover, Move::Place(candidate));
                cover.propagate().expect("sound deductions keep every solution");
            }
        }
    }
}

/// Whether `placed` is a corner of a rectangle in `solved` whose two digits `cover` lets swap.
fn can_swap(cover: &Cover, solved: &Cover, placed: Candidate) -> bool {
    cover.candidates(placed.cell()).filter(|&other| other != placed).any(|other| {
        let [_, in_row, in_column, in_box] =
            cover.layout.needs_of(other).map(|(need, _)| solved.meeting(need).cell());
        let far_corner = in_row + in_column - placed.cell();
        (in_box == in_row || in_box == in_column)
            && solved.is_placed(Candidate::new(far_corner, placed.digit()))
            && cover.is_open(Candidate::new(far_corner, other.digit()))
            && [in_row, in_column]
                .into_iter()
                .all(|cell| cover.is_open(Candidate::new(cell, placed.digit())))
    })
}
