//! Turns `--time` into the budget that the libraries understand.

use std::time::{Duration, Instant};

use sudoku_engine::Budget;

/// Runs `search` on a budget that ends after `limit`, or never.
pub fn within<T>(limit: Option<Duration>, search: impl FnOnce(&mut Budget) -> T) -> T {
    match limit.and_then(|limit| Instant::now().checked_add(limit)) {
        Some(end) => search(&mut Budget::unlimited().with_stop(&|| Instant::now() >= end)),
        None => search(&mut Budget::unlimited()),
    }
}
