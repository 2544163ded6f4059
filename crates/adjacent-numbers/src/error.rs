use grid_core::GridError;

/// Why a call was refused. The text is fixed; the `source` says what is wrong, and where.
///
/// ```
/// use std::error::Error as _;
///
/// let error = adjacent_numbers::is_adjacent("1x", 2).unwrap_err();
/// assert_eq!(error.to_string(), "invalid string representation");
/// assert_eq!(error.source().unwrap().to_string(), "'x' at row 0, column 1 is not a digit from 1 to 9");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The string is empty, holds anything but `1` to `9`, or does not fill its rows.
    #[error("invalid string representation")]
    InvalidString {
        /// What is wrong with it.
        source: GridError,
    },
    /// The position is off the grid.
    #[error("invalid position")]
    InvalidPosition {
        /// The position and the grid's size.
        source: GridError,
    },
    /// A list or grid is ragged or holds a number other than 1 to 9.
    #[error("invalid list representation")]
    InvalidList {
        /// What is wrong with it.
        source: GridError,
    },
}

impl Error {
    pub(crate) fn string(source: GridError) -> Self {
        Self::InvalidString { source }
    }

    pub(crate) fn list(source: GridError) -> Self {
        Self::InvalidList { source }
    }
}
