//! The branches that each lane has yet to try, as linked stacks in one pool.

use std::hint::select_unpredictable;
use std::mem;

use super::lanes::LANES;
use super::state::State;
use crate::bits::bits;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Node {
    state: State,
    below: u32,
}

pub struct Stacks {
    pool: Vec<Node>,
    tops: [u32; LANES],
    /// Of the stacks that are not empty.
    bottoms: [u32; LANES],
    /// The top of the stack of unused nodes.
    spare: u32,
    stocked: u64,
}

impl Stacks {
    pub const fn new() -> Self {
        Self {
            pool: Vec::new(),
            tops: [NONE; LANES],
            bottoms: [NONE; LANES],
            spare: NONE,
            stocked: 0,
        }
    }

    /// The lanes whose stacks are not empty.
    #[inline(always)]
    pub fn stocked(&self) -> u64 {
        self.stocked
    }

    /// A new top for the lane's stack, for the caller to overwrite.
    #[inline(always)]
    pub fn push(&mut self, lane: usize) -> &mut State {
        if self.spare == NONE {
            self.spare = self.pool.len() as u32;
            self.pool.push(Node { state: State::default(), below: NONE });
        }
        let node = &mut self.pool[self.spare as usize];
        let old_top = mem::replace(&mut self.tops[lane], self.spare);
        self.bottoms[lane] = select_unpredictable(old_top == NONE, self.spare, self.bottoms[lane]);
        self.spare = mem::replace(&mut node.below, old_top);
        self.stocked |= 1 << lane;
        &mut node.state
    }

    /// Takes the top off a stack that is not empty.
    #[inline(always)]
    pub fn pop(&mut self, lane: usize) -> &State {
        let node = &mut self.pool[self.tops[lane] as usize];
        let old_spare = mem::replace(&mut self.spare, self.tops[lane]);
        self.tops[lane] = mem::replace(&mut node.below, old_spare);
        self.stocked ^= u64::from(self.tops[lane] == NONE) << lane;
        &node.state
    }

    /// Gives one lane's stack to a lane that has none.
    #[inline(always)]
    pub fn hand_over(&mut self, from: usize, to: usize) {
        self.tops.swap(from, to);
        self.bottoms.swap(from, to);
        self.stocked ^= (self.stocked >> from & 1) * (1 << from | 1 << to);
    }

    #[inline(always)]
    pub fn clear(&mut self, lanes: u64) {
        for lane in bits(lanes & self.stocked) {
            self.pool[self.bottoms[lane] as usize].below = self.spare;
            self.spare = mem::replace(&mut self.tops[lane], NONE);
        }
        self.stocked &= !lanes;
    }
}
