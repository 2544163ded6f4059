//! The rule, applied to a [`Grid`].

use fearless_simd::{Level, dispatch};
use grid_core::{Grid, GridError, Neighbourhood, Position};

use crate::scan::{Cells, Faults};
use crate::{DigitSet, Error};

/// A cell that breaks the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Violation {
    /// Where it is.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub position: Position,
    /// The digit that it holds.
    pub value: u8,
    /// The lower digits that none of its neighbours holds.
    pub missing: DigitSet,
}

/// Whether every cell holding k has all of 1 to k−1 among its neighbours.
///
/// ```
/// use adjacent_numbers::{Grid, Neighbourhood, is_valid};
///
/// let grid = Grid::from_rows(&[[1, 2], [3, 4]]).unwrap();
/// assert_eq!(is_valid(&grid, Neighbourhood::King), Ok(true));
/// assert_eq!(is_valid(&grid, Neighbourhood::Orthogonal), Ok(false));
/// ```
pub fn is_valid(grid: &Grid<u8>, neighbourhood: Neighbourhood) -> Result<bool, Error> {
    let is_valid = Cells::grid(grid, neighbourhood).is_valid();
    if !is_valid {
        grid.check_digits().map_err(Error::list)?;
    }
    Ok(is_valid)
}

/// The sum of all cells.
///
/// ```
/// let grid = adjacent_numbers::Grid::from_digits("1234", 2).unwrap();
/// assert_eq!(adjacent_numbers::sum(&grid), 10);
/// ```
pub fn sum(grid: &Grid<u8>) -> u64 {
    byte_sum(grid.cells())
}

pub(crate) fn byte_sum(bytes: &[u8]) -> u64 {
    dispatch!(Level::new(), _ => sum_of_blocks(bytes))
}

#[inline(always)]
fn sum_of_blocks(bytes: &[u8]) -> u64 {
    let (blocks, rest) = bytes.as_chunks::<256>();
    let mut sum = rest.iter().map(|&byte| u64::from(byte)).sum();
    for block in blocks {
        // A block cannot overflow 16 bits, and narrow sums vectorise well.
        sum += u64::from(block.iter().fold(0, |sum: u16, &byte| sum.wrapping_add(byte.into())));
    }
    sum
}

/// The digits in the cells around `centre`.
///
/// ```
/// use adjacent_numbers::{Grid, Neighbourhood, Position, neighbour_digits};
///
/// let grid = Grid::from_digits("1234", 2).unwrap();
/// let digits = neighbour_digits(&grid, Position::new(0, 0), Neighbourhood::Orthogonal)?;
/// assert_eq!(digits.to_string(), "{2, 3}");
/// # Ok::<(), adjacent_numbers::Error>(())
/// ```
pub fn neighbour_digits(
    grid: &Grid<u8>,
    centre: Position,
    neighbourhood: Neighbourhood,
) -> Result<DigitSet, Error> {
    digits_around(centre, (grid.rows(), grid.columns()), neighbourhood, |at| Ok(grid[at]))
}

pub(crate) fn digits_around(
    centre: Position,
    (rows, columns): (usize, usize),
    neighbourhood: Neighbourhood,
    value_at: impl Fn(Position) -> Result<u8, GridError>,
) -> Result<DigitSet, Error> {
    if centre.row >= rows || centre.col >= columns {
        let source = GridError::Outside { position: centre, rows, columns };
        return Err(Error::InvalidPosition { source });
    }
    let digit_at = |position| match value_at(position)? {
        digit @ 1..=9 => Ok(digit),
        value => Err(GridError::OutOfRange { position, value }),
    };
    let around = neighbourhood.around(centre, rows, columns);
    around.map(digit_at).collect::<Result<_, _>>().map_err(Error::list)
}

/// Every cell that breaks the rule, in reading order, found as the iterator advances.
///
/// ```
/// use adjacent_numbers::{Grid, Neighbourhood, Position, violations};
///
/// let grid = Grid::from_digits("111222333", 3).unwrap();
/// let first = violations(&grid, Neighbourhood::King)?.next().unwrap();
/// assert_eq!((first.position, first.value), (Position::new(2, 0), 3));
/// assert_eq!(first.missing.to_string(), "{1}");
/// assert_eq!(violations(&grid, Neighbourhood::King)?.count(), 3);
/// # Ok::<(), adjacent_numbers::Error>(())
/// ```
pub fn violations(grid: &Grid<u8>, neighbourhood: Neighbourhood) -> Result<Violations<'_>, Error> {
    grid.check_digits().map_err(Error::list)?;
    Ok(Violations::new(Cells::grid(grid, neighbourhood), 0..grid.cells().len()))
}

/// The iterator of [`violations`]. Its `count` runs at the speed of [`is_valid`].
#[derive(Clone, Debug)]
pub struct Violations<'a> {
    cells: Cells<'a>,
    found: Faults,
    unscanned: std::ops::Range<usize>,
}

impl<'a> Violations<'a> {
    pub(crate) fn new(cells: Cells<'a>, unscanned: std::ops::Range<usize>) -> Self {
        Self { cells, found: Faults::default(), unscanned }
    }
}

impl Iterator for Violations<'_> {
    type Item = Violation;

    fn next(&mut self) -> Option<Violation> {
        if self.found.is_empty() {
            let found = self.cells.first_faults(self.unscanned.clone());
            self.unscanned.start = found.map_or(self.unscanned.end, Faults::end);
            self.found = found?;
        }
        let position = self.cells.position(self.found.pop());
        let value = self.cells.digit(position);
        let missing = self.cells.digits_around(position).lacking_below(value);
        Some(Violation { position, value, missing })
    }

    fn count(self) -> usize {
        self.found.len() + self.cells.count_faults(self.unscanned)
    }
}
