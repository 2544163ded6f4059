//! The depth-first search.

use super::careful::Careful;
use super::cover::{Cover, Move};
use super::learning::{self, Verdict};
use super::path::Path;
use super::pigeonhole;
use crate::{Budget, Exhausted, Shape};

/// Cheap guessing ends after so many dead ends in a row, divided by the board's cells.
const PATIENCE: usize = 150_000;

/// A turn of the SAT library is one part in so many of the effort before it, which then doubles.
const SAT_SHARE: u64 = 8;
/// The same on boards that are tight all over, where looking ahead is several times quicker.
const TIGHT_SAT_SHARE: u64 = 32;

/// A search that can be left and taken up again. It keeps its path on the heap.
#[derive(Debug)]
pub(super) struct Tree {
    path: Path,
    /// The dead ends since the last solution at which cheap guessing ends.
    pub patience: usize,
    pub careful: Option<Box<Careful>>,
    /// The effort of the careful steps since the last solution.
    spent: u64,
    /// What `spent` has to reach for the SAT library's first turn, and for its next.
    first_turn: u64,
    pub next_turn: u64,
}

impl Tree {
    pub fn new(shape: Shape) -> Self {
        Self {
            path: Path::default(),
            patience: PATIENCE / shape.cells(),
            careful: None,
            spent: 0,
            first_turn: 0,
            next_turn: 0,
        }
    }

    /// Makes the present state of `cover` the root. The SAT library joins in after `first_turn`.
    pub fn plant(&mut self, cover: &Cover, first_turn: u64) {
        self.path.reset(cover);
        self.first_turn = first_turn;
        self.turn_cheap();
    }

    /// Moves `cover` to the next solution, or returns false if there is none. A cheap step costs
    /// one unit of effort, and a careful one as many as could have been taken in its time.
    pub fn advance(
        &mut self,
        cover: &mut Cover,
        budget: &mut Budget<'_>,
    ) -> Result<bool, Exhausted> {
        let mut effort = 1;
        loop {
            budget.spend(effort)?;
            effort = 1;
            if !self.path.leave_leaf(cover) {
                return Ok(false);
            }
            if let Err(dead_end) = cover.propagate() {
                self.path.reach_dead_end(dead_end);
                continue;
            }
            self.path.unmet.refresh(cover);
            if self.path.unmet.len == 0 {
                self.path.reach_solution();
                self.turn_cheap();
                return Ok(true);
            }
            match &mut self.careful {
                Some(_) if self.spent >= self.next_turn => effort += self.learn(cover, budget)?,
                Some(careful) => {
                    effort += careful.step(cover, &mut self.path);
                    self.spent += effort;
                }
                None if self.path.dead_ends < self.patience => {
                    self.path.guess(cover, Move::Place(self.path.unmet.quick_guess(cover)));
                }
                None => self.turn_careful(cover),
            }
        }
    }

    fn turn_cheap(&mut self) {
        (self.careful, self.spent, self.next_turn) = (None, 0, self.first_turn);
    }

    /// Gives the SAT library a turn on the barren subtree, and returns the effort.
    fn learn(&mut self, cover: &mut Cover, budget: &Budget<'_>) -> Result<u64, Exhausted> {
        let spent = self.spent.max(self.first_turn);
        let is_open = self.careful.as_ref().is_some_and(|careful| careful.is_open());
        let effort = spent / if is_open { SAT_SHARE } else { TIGHT_SAT_SHARE };
        let mut root = self.path.barren_root(cover);
        match learning::decide(&mut root, effort, budget)? {
            Verdict::Solved => self.path.follow(cover, &root),
            Verdict::Unsolvable => self.path.abandon(cover),
            Verdict::Undecided => self.next_turn = 2 * spent,
        }
        Ok(effort)
    }

    /// Gives up the cheap guesses, which were badly chosen if they took this long.
    fn turn_careful(&mut self, cover: &mut Cover) {
        self.path.retreat(cover);
        if !pigeonhole::has_room(cover) {
            self.path.abandon(cover);
        }
        self.careful = Some(Box::new(Careful::new(cover)));
    }
}
