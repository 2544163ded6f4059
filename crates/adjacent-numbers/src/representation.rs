//! The three operations on the string and list representations.

use grid_core::{Grid, GridError, Neighbourhood, Position, check_digits, row_count};

use crate::rule::digits_around;
use crate::scan::Cells;
use crate::{DigitSet, Error};

/// Turns the string representation into a list of rows.
///
/// ```
/// let list = adjacent_numbers::list_representation("111222333", 3)?;
/// assert_eq!(list, [[1, 1, 1], [2, 2, 2], [3, 3, 3]]);
/// # Ok::<(), adjacent_numbers::Error>(())
/// ```
pub fn list_representation(digits: &str, columns: usize) -> Result<Vec<Vec<u8>>, Error> {
    Grid::from_digits(digits, columns).map(|grid| grid.to_list()).map_err(Error::string)
}

/// The digits in the up to eight cells around `row`, `col`.
///
/// It takes constant time, so it notices a ragged row or a number other than 1 to 9 only next to the cell.
///
/// ```
/// let list = [[1, 5, 4, 1], [2, 5, 3, 2], [6, 3, 6, 3], [1, 4, 2, 1]];
/// assert_eq!(adjacent_numbers::neighbours(2, 3, &list)?.to_string(), "{1, 2, 3, 6}");
/// assert_eq!(adjacent_numbers::neighbours(4, 4, &list).unwrap_err().to_string(), "invalid position");
/// # Ok::<(), adjacent_numbers::Error>(())
/// ```
pub fn neighbours(row: usize, col: usize, list: &[impl AsRef<[u8]>]) -> Result<DigitSet, Error> {
    let expected = list.first().map_or(0, |first| first.as_ref().len());
    let size = (list.len(), expected);
    digits_around(Position { row, col }, size, Neighbourhood::King, |Position { row, col }| {
        match list[row].as_ref() {
            cells if cells.len() == expected => Ok(cells[col]),
            cells => Err(GridError::Ragged { row, found: cells.len(), expected }),
        }
    })
}

/// Whether every cell holding k has all of 1 to k−1 among its up to eight neighbours.
///
/// It takes linear time and allocates nothing. A bad string is an error even where an earlier cell
/// already breaks the rule.
///
/// ```
/// assert_eq!(adjacent_numbers::is_adjacent("424313424", 3), Ok(true));
/// assert_eq!(adjacent_numbers::is_adjacent("111222333", 3), Ok(false));
/// ```
pub fn is_adjacent(digits: &str, columns: usize) -> Result<bool, Error> {
    let is_valid = row_count(digits.len(), columns).is_ok()
        && Cells::text(digits.as_bytes(), columns, Neighbourhood::King).is_valid();
    if !is_valid {
        check_digits(digits, columns).map_err(Error::string)?;
    }
    Ok(is_valid)
}
