//! The 9 × 9 search, with one search state in each vector lane.
//!
//! A solver that works on one state at a time loses its time to mispredicted branches. Here every
//! lane runs the same branch-free [`sweep`] on a [`state`] of its own, and scalar code steps in only
//! where a lane has to guess, backtrack or take a new job ([`search`]).

mod batch;
mod branch;
mod deduce;
mod dig;
mod fill;
mod lanes;
mod search;
mod stacks;
mod state;
mod sweep;

pub(crate) use batch::{Batch, Wanted};
pub(crate) use search::Search;
