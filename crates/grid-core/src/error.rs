use crate::Position;

/// Why some data is no grid, or a position is not on one.
///
/// ```
/// use grid_core::{Grid, GridError};
///
/// let error = Grid::from_digits("12345", 2).unwrap_err();
/// assert_eq!(error, GridError::Indivisible { cells: 5, columns: 2 });
/// assert_eq!(error.to_string(), "5 cells do not fill rows of 2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// There are no cells.
    #[error("the grid has no cells")]
    Empty,
    /// The number of columns is zero.
    #[error("the grid has zero columns")]
    NoColumns,
    /// The last row would be incomplete.
    #[error("{cells} cells do not fill rows of {columns}")]
    Indivisible {
        /// How many cells there are.
        cells: usize,
        /// How many make a row.
        columns: usize,
    },
    /// A row is longer or shorter than the first.
    #[error("row {row} has {found} cells, not {expected}")]
    Ragged {
        /// The first row that differs.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of row 0.
        expected: usize,
    },
    /// The cells would not fit in memory.
    #[error("a grid of {rows} × {columns} does not fit in memory")]
    TooLarge {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        columns: usize,
    },
    /// A string holds something other than `1` to `9`.
    #[error("{found:?} at {position} is not a digit from 1 to 9")]
    NotADigit {
        /// The cell that the character stands for.
        position: Position,
        /// The character.
        found: char,
    },
    /// A cell holds a number other than 1 to 9.
    #[error("{value} at {position} is not a digit from 1 to 9")]
    OutOfRange {
        /// The cell.
        position: Position,
        /// Its number.
        value: u8,
    },
    /// A position lies off the grid.
    #[error("{position} is outside the {rows} × {columns} grid")]
    Outside {
        /// The position asked for.
        position: Position,
        /// The grid's rows.
        rows: usize,
        /// The grid's columns.
        columns: usize,
    },
    /// No neighbourhood has this name.
    #[error("{name:?} is not a neighbourhood; use king or orthogonal")]
    UnknownNeighbourhood {
        /// The name given.
        name: String,
    },
}
