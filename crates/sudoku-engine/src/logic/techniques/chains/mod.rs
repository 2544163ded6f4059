//! Chains of implications.
//!
//! All of them work on one [`graph`] of candidates, and follow an assumption along one [`trail`].
//! [`linear`] finds chains and cycles that never branch, with a [`sweep`]. [`forcing`] finds
//! contradictions, and consequences that every case shares. [`lemmas`] carries a stalled assumption
//! further, and [`account`] puts the result into words.

mod account;
pub mod forcing;
mod graph;
mod lemmas;
pub mod linear;
mod sweep;
mod trail;

/// The tenths that a chain of so many facts adds to its rating: one each time the facts between its
/// two ends pass 4, 6, 8, 12, 16, 24 and so on.
fn length_surcharge(facts: u32) -> usize {
    let thresholds = (1..32).flat_map(|doublings| [2u64 << doublings, 3 << doublings]);
    thresholds.take_while(|&threshold| u64::from(facts) > threshold + 2).count()
}
