use std::fmt;

/// A row, a column or a region, each counted from 0. No digit may repeat in one.
///
/// ```
/// assert_eq!(sudoku_sets::Unit::Region(4).to_string(), "region 4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Unit {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A region, in reading order.
    Region(usize),
}

impl Unit {
    /// Which row, column or region this is.
    #[inline]
    pub const fn index(self) -> usize {
        let (Self::Row(index) | Self::Column(index) | Self::Region(index)) = self;
        index
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(index) => write!(f, "row {index}"),
            Self::Column(index) => write!(f, "column {index}"),
            Self::Region(index) => write!(f, "region {index}"),
        }
    }
}
