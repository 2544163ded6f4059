//! The string representation: the digits 1 to 9 row by row, plus the number of columns.

use crate::{Grid, GridError, Position, row_count};

/// Checks a string representation without building the grid, and gives its number of rows.
///
/// ```
/// assert_eq!(grid_core::check_digits("123456", 3), Ok(2));
/// let error = grid_core::check_digits("123406", 3).unwrap_err();
/// assert_eq!(error.to_string(), "'0' at row 1, column 1 is not a digit from 1 to 9");
/// ```
pub fn check_digits(digits: &str, columns: usize) -> Result<usize, GridError> {
    // Characters come first, since a stray one also makes the length wrong.
    if columns > 0
        && let Some(index) = first_outside(digits.as_bytes(), b'1')
        && let Some(found) = digits[index..].chars().next()
    {
        let position = Position::from_index(index, columns);
        return Err(GridError::NotADigit { position, found });
    }
    row_count(digits.len(), columns)
}

/// The first byte that is not one of the nine from `one` up. Whole blocks are judged without a
/// branch, which lets the compiler use vectors.
fn first_outside(bytes: &[u8], one: u8) -> Option<usize> {
    const BLOCK: usize = 1024;
    let excess = |&byte: &u8| byte.wrapping_sub(one);
    let mut blocks = bytes.chunks(BLOCK);
    let start = BLOCK * blocks.position(|block| block.iter().map(excess).fold(0, u8::max) > 8)?;
    bytes[start..].iter().position(|byte| excess(byte) > 8).map(|offset| start + offset)
}

impl Grid<u8> {
    /// Reads the string representation.
    ///
    /// ```
    /// let grid = grid_core::Grid::from_digits("1234", 2)?;
    /// assert_eq!(grid.cells(), [1, 2, 3, 4]);
    /// assert_eq!(grid.to_digits()?, "1234");
    /// # Ok::<(), grid_core::GridError>(())
    /// ```
    pub fn from_digits(digits: &str, columns: usize) -> Result<Self, GridError> {
        check_digits(digits, columns)?;
        Self::from_vec(digits.bytes().map(|byte| byte - b'0').collect(), columns)
    }

    /// The digits of the string representation. Every cell must hold 1 to 9.
    pub fn to_digits(&self) -> Result<String, GridError> {
        self.check_digits()?;
        Ok(self.cells().iter().map(|&digit| char::from(b'0' + digit)).collect())
    }

    /// Checks that every cell holds 1 to 9.
    pub fn check_digits(&self) -> Result<(), GridError> {
        first_outside(self.cells(), 1).map_or(Ok(()), |index| {
            let position = Position::from_index(index, self.columns());
            Err(GridError::OutOfRange { position, value: self.cells()[index] })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_the_first_stray_character_in_any_block() {
        for (index, found) in [(0, '0'), (1023, ':'), (1024, 'é'), (2999, '５')] {
            let mut digits = "7".repeat(3000);
            digits.replace_range(index..=index, &found.to_string());
            let position = Position::from_index(index, 100);
            assert_eq!(check_digits(&digits, 100), Err(GridError::NotADigit { position, found }));
        }
    }
}
