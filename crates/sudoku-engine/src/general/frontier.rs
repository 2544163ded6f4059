//! Branches put off until the likelier ones have been searched.

use std::collections::BinaryHeap;

use super::cover::{Cover, Move};
use super::layout::Candidate;

/// The most candidates that the branches may hold together, at four bytes each.
const CAPACITY: usize = 1 << 22;

/// Branches compare by their odds. The other fields break ties, whatever heap the library has.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Branch {
    /// The bits of a positive `f32`, which sort as it does.
    odds: u32,
    depth: usize,
    struck: Vec<Candidate>,
    step: Move,
}

#[derive(Debug)]
pub(super) struct Frontier {
    /// The cover's mark at the state that all branches start from.
    pub root: usize,
    branches: BinaryHeap<Branch>,
    held: usize,
    /// The odds of the branch being searched, against the likeliest of all.
    odds: f32,
    depth: usize,
}

impl Frontier {
    pub fn new(cover: &Cover) -> Self {
        Self { root: cover.mark(), branches: BinaryHeap::new(), held: 0, odds: 1.0, depth: 0 }
    }

    /// Whether the present branch can be split within `depth` levels and the memory allowed.
    pub fn has_room(&self, depth: usize) -> bool {
        self.depth < depth && self.held < CAPACITY
    }

    /// Puts off `step`, which has the given `odds` against the move that the search goes on with.
    pub fn put_off(&mut self, cover: &Cover, step: Move, odds: f32) {
        let struck = cover.struck_since(self.root).to_vec();
        self.held += struck.len();
        self.depth += 1;
        self.branches.push(Branch {
            odds: (self.odds * odds).to_bits(),
            depth: self.depth,
            struck,
            step,
        });
    }

    /// Moves `cover` to the likeliest branch. Returns false if none is left.
    pub fn take_up(&mut self, cover: &mut Cover) -> bool {
        let Some(Branch { odds, depth, struck, step }) = self.branches.pop() else { return false };
        (self.odds, self.depth, self.held) =
            (f32::from_bits(odds), depth, self.held - struck.len());
        cover.undo(self.root);
        struck.into_iter().map(Move::Strike).chain([step]).for_each(|step| cover.play(step));
        true
    }
}
