//! The techniques, a family to a file.

pub(super) mod bug;
pub(super) mod chains;
mod combinations;
pub(super) mod exclusion;
pub(super) mod fish;
pub(super) mod locked;
pub(super) mod single_digit;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod templates;
pub(super) mod unique_loops;
mod way_out;
pub(super) mod wings;
