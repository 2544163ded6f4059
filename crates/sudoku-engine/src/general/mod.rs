//! Search on boards of any shape.
//!
//! A board is an exact cover problem (`layout`) whose state is a `cover`. One depth-first search
//! (`tree`, along a `path`) serves solving, counting, listing and digging. It guesses cheaply at
//! first, which settles most boards, and turns `careful` after too many dead ends. What is still
//! undecided after that goes in turns to the SAT library (`learning`).
//!
//! Every choice follows from the givens alone, so solutions come in the same order and at the same
//! effort on every platform.

mod beliefs;
mod careful;
mod cover;
mod dive;
mod frontier;
mod layout;
mod learning;
mod lookahead;
mod path;
mod pigeonhole;
mod random;
#[cfg(test)]
mod tests;
mod tree;
mod unmet;
mod used;

pub(crate) use random::random_grid;

use self::cover::{Cover, Move};
use self::layout::Candidate;
use self::tree::Tree;
use self::used::Used;
use crate::{Budget, Exhausted, Shape};

/// The effort without a solution after which the SAT library begins to take turns.
const FIRST_SAT_TURN: u64 = 50_000;

/// Searches boards of one shape. It keeps its memory from board to board, and nothing else.
#[derive(Debug)]
pub(crate) struct Searcher {
    cover: Cover,
    tree: Tree,
    givens_clash: bool,
}

impl Searcher {
    pub fn new(shape: Shape) -> Self {
        Self { cover: Cover::new(shape), tree: Tree::new(shape), givens_clash: true }
    }

    pub fn shape(&self) -> Shape {
        self.cover.layout.shape
    }

    /// Begins to list the solutions of `givens`.
    pub fn start(&mut self, givens: &[u8]) {
        let used = Used::of(&self.cover.layout, givens);
        self.givens_clash = used.is_none();
        if let Some(used) = used {
            self.cover.load(givens, &used);
            self.tree.plant(&self.cover, FIRST_SAT_TURN);
        }
    }

    /// Moves on to the next solution, or returns false if there is none. The order depends on the
    /// givens alone. After `Exhausted` the call can be repeated with a new budget.
    pub fn advance(&mut self, budget: &mut Budget<'_>) -> Result<bool, Exhausted> {
        Ok(!self.givens_clash && self.tree.advance(&mut self.cover, budget)?)
    }

    /// Writes the solution that [`advance`](Self::advance) has just reached.
    pub fn write_solution(&self, board: &mut [u8]) {
        self.cover.write(board);
    }

    /// Counts solutions up to `limit`, which is at least 1, and writes the first into `first`.
    pub fn count(
        &mut self,
        givens: &[u8],
        limit: u64,
        first: &mut [u8],
        budget: &mut Budget<'_>,
    ) -> Result<u64, Exhausted> {
        self.start(givens);
        let mut found = 0;
        while found < limit && self.advance(budget)? {
            if found == 0 {
                self.write_solution(first);
            }
            found += 1;
        }
        Ok(found)
    }

    /// Whether `givens` have a solution that differs from their `solution` in a `blanked` cell.
    pub fn has_other_solution(
        &mut self,
        givens: &[u8],
        solution: &[u8],
        blanked: &[usize],
        budget: &mut Budget<'_>,
    ) -> Result<bool, Exhausted> {
        let Some(used) = Used::of(&self.cover.layout, givens) else { return Ok(false) };
        for (index, &cell) in blanked.iter().enumerate() {
            if used.forces(&self.cover.layout, givens, Candidate::of(solution, cell)) {
                continue;
            }
            self.cover.load(givens, &used);
            for &settled in blanked[..index].iter().filter(|&&settled| settled != cell) {
                self.cover.play(Move::Place(Candidate::of(solution, settled)));
            }
            self.cover.play(Move::Strike(Candidate::of(solution, cell)));
            // No SAT: the generator's decisions must not hang on another library's effort.
            self.tree.plant(&self.cover, u64::MAX);
            if self.tree.advance(&mut self.cover, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
