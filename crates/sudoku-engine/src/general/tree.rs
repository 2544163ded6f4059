//! The depth-first search.

use super::careful::Careful;
use super::cover::{Cover, Move};
use super::path::Path;
use super::pigeonhole;
use crate::{Budget, Exhausted, Shape};

/// Cheap guessing ends after so many dead ends in a row, divided by the board's cells.
const PATIENCE: usize = 150_000;

/// A search that can be left and taken up again. It keeps its path on the heap.
#[derive(Debug)]
pub(super) struct Tree {
    path: Path,
    /// The dead ends since the last solution at which cheap guessing ends.
    pub patience: usize,
    pub careful: Option<Box<Careful>>,
}

impl Tree {
    pub fn new(shape: Shape) -> Self {
        Self { path: Path::default(), patience: PATIENCE / shape.cells(), careful: None }
    }

    /// Makes the present state of `cover` the root.
    pub fn plant(&mut self, cover: &Cover) {
        self.path.reset(cover);
        self.careful = None;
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
                self.careful = None;
                return Ok(true);
            }
            match &mut self.careful {
                Some(careful) => effort += careful.step(cover, &mut self.path),
                None if self.path.dead_ends < self.patience => {
                    self.path.guess(cover, Move::Place(self.path.unmet.quick_guess(cover)));
                }
                None => self.turn_careful(cover),
            }
        }
    }

    /// Gives up the cheap guesses, which were badly chosen if they took this long.
    fn turn_careful(&mut self, cover: &mut Cover) {
        self.path.retreat(cover);
        if let Err(dead_end) = pigeonhole::check(cover) {
            self.path.reach_dead_end(dead_end);
        }
        self.careful = Some(Box::new(Careful::new(cover)));
    }
}
