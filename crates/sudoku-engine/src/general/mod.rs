//! Search on boards of any shape.
#![allow(dead_code, unused_imports)]

mod cover;
mod layout;
mod random;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use random::random_grid;

use self::cover::{Cover, Used};
use self::layout::{Candidate, has_several};
use self::tree::Tree;
use crate::{Budget, Exhausted, Shape};

/// Counts solutions up to `limit`, which is at least 1, and writes the first into `first`.
pub(crate) fn count(
    shape: Shape,
    givens: &[u8],
    limit: u64,
    first: &mut [u8],
    budget: &mut Budget<'_>,
) -> Result<u64, Exhausted> {
    Searcher::new(shape).count(givens, limit, first, budget)
}

/// Searches boards of one shape. It keeps its memory from board to board, and nothing else.
#[derive(Debug)]
pub(crate) struct Searcher {
    cover: Cover,
    tree: Tree,
    givens_clash: bool,
}

impl Searcher {
    pub fn new(shape: Shape) -> Self {
        Self { cover: Cover::new(shape), tree: Tree::default(), givens_clash: true }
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
            self.tree.plant(&self.cover);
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
    ///
    /// Each step of the search costs one unit of effort, on every platform.
    pub fn has_other_solution(
        &mut self,
        givens: &[u8],
        solution: &[u8],
        blanked: &[usize],
        budget: &mut Budget<'_>,
    ) -> Result<bool, Exhausted> {
        let Some(used) = Used::of(&self.cover.layout, givens) else { return Ok(false) };
        for (index, &cell) in blanked.iter().enumerate() {
            if self.is_single(givens, &used, Candidate::of(solution, cell)) {
                continue;
            }
            self.cover.load(givens, &used);
            for &settled in blanked[..index].iter().filter(|&&settled| settled != cell) {
                self.cover.place(Candidate::of(solution, settled));
            }
            self.cover.strike(Candidate::of(solution, cell));
            self.tree.plant(&self.cover);
            if self.tree.advance(&mut self.cover, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the givens alone force `candidate`, as they do for most of a dig.
    fn is_single(&self, givens: &[u8], used: &Used, candidate: Candidate) -> bool {
        let layout = &self.cover.layout;
        let fits = |cell: usize| {
            (givens[cell] == 0) & (used.free(layout, cell) >> candidate.digit() & 1 == 1)
        };
        let has_one_place = |unit: u8| {
            layout.cells_of(unit.into()).iter().filter(|&&cell| fits(cell.into())).count() == 1
        };
        !has_several(used.free(layout, candidate.cell()))
            || layout.squares[candidate.cell()].units.into_iter().any(has_one_place)
    }
}
