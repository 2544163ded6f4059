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

use super::Technique;
use super::state::{Changes, Marks};

/// One search for a pattern that comes in several sizes or forms.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub marks: &'a Marks,
    /// Where the marks differ from when this search last had nothing to give.
    pub changes: &'a Changes,
    pub technique: Technique,
    /// The cells, digits, lines or links in the pattern.
    pub size: usize,
}
