use adjacent_numbers::Violation;

use crate::Problem;

/// Why a problem, a grid or a formula was refused.
///
/// ```
/// use adjacent_engine::{Neighbourhood, Problem};
///
/// let error = Problem::new(0, 5, Neighbourhood::King).unwrap_err();
/// assert_eq!(error.to_string(), "cannot optimise 0 × 5: each side must be from 1 to 4096");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side is 0 or above [`Problem::MAX_SIDE`].
    #[error(
        "cannot optimise {rows} × {columns}: each side must be from 1 to {}",
        Problem::MAX_SIDE
    )]
    Size {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        columns: usize,
    },
    /// A grid holds something other than the digits 1 to 9.
    #[error(transparent)]
    Digits {
        /// Where, and what.
        #[from]
        source: adjacent_numbers::Error,
    },
    /// A grid breaks the rule.
    #[error("the grid is not valid: the {} at {} lacks {}", first.value, first.position, first.missing)]
    Invalid {
        /// The first cell that breaks it.
        first: Violation,
    },
    /// Two searches of different problems cannot be merged.
    #[error("cannot merge a search of {found} into one of {expected}")]
    OtherProblem {
        /// The problem of the search that was handed in.
        found: Problem,
        /// The problem of the search that was to take it.
        expected: Problem,
    },
    /// A formula would be too large to be of use.
    #[error(
        "the formula is too large: {cells} cells times {waste} wasted edges is above {limit}; \
         ask about a smaller grid or a higher sum"
    )]
    FormulaTooLarge {
        /// The number of cells.
        cells: u64,
        /// The edge bound less the sum to beat, or the least that is charged for a cell.
        waste: u64,
        /// The most that their product may be.
        limit: u64,
    },
}
