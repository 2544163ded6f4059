use std::fmt;

/// A cell's place in a grid. Positions order as a page is read.
///
/// ```
/// use grid_core::Position;
///
/// assert_eq!(Position::from_index(7, 3), Position::new(2, 1));
/// assert_eq!(Position::new(2, 1).to_string(), "row 2, column 1");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    /// The row, counted from 0 at the top.
    pub row: usize,
    /// The column, counted from 0 at the left.
    pub col: usize,
}

impl Position {
    /// The position at `row` and `col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The position of the `index`th cell, row by row. Without columns everything lies in row 0.
    #[inline]
    pub const fn from_index(index: usize, columns: usize) -> Self {
        match index.checked_div(columns) {
            Some(row) => Self::new(row, index % columns),
            None => Self::new(0, index),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.col)
    }
}
