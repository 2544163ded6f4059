use std::{fmt, str::FromStr};

use grid_core::Position;

use crate::{Error, Unit};

/// The height and width of a region. Their product is the board's side.
///
/// ```
/// use sudoku_sets::{Position, Shape};
///
/// let shape = Shape::for_side(6)?;
/// assert_eq!((shape.box_height(), shape.box_width()), (2, 3));
/// assert_eq!(shape, "2x3".parse()?);
/// assert_eq!(shape.region_of(Position::new(2, 4)), 3);
/// # Ok::<(), sudoku_sets::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    height: Divisor,
    width: Divisor,
}

impl Shape {
    /// The largest side.
    pub const MAX_SIDE: usize = 4096;

    /// The 9 × 9 board.
    pub const CLASSIC: Self = Self { height: Divisor::new(3), width: Divisor::new(3) };

    /// Regions of `height` rows and `width` columns.
    pub fn new(height: usize, width: usize) -> Result<Self, Error> {
        check_side(height.saturating_mul(width))?;
        Ok(Self { height: Divisor::new(height), width: Divisor::new(width) })
    }

    /// Square regions, for a `side` that is a square.
    pub fn square(side: usize) -> Result<Self, Error> {
        check_side(side)?;
        let root = side.isqrt();
        if root * root == side { Self::new(root, root) } else { Err(Error::NotASquare { side }) }
    }

    /// The usual regions for `side`: the squarest that are no higher than wide.
    pub fn for_side(side: usize) -> Result<Self, Error> {
        check_side(side)?;
        match (2..=side.isqrt()).rfind(|&height| side.is_multiple_of(height)) {
            Some(height) => Self::new(height, side / height),
            None if side == 1 => Self::new(1, 1),
            None => Err(Error::PrimeSide { side }),
        }
    }

    /// Whether the side alone implies this shape.
    pub fn is_usual(self) -> bool {
        Self::for_side(self.side()) == Ok(self)
    }

    /// The rows of a region, which is also the number of regions across the board.
    #[inline]
    pub const fn box_height(self) -> usize {
        self.height.value as usize
    }

    /// The columns of a region, which is also the number of regions down the board.
    #[inline]
    pub const fn box_width(self) -> usize {
        self.width.value as usize
    }

    /// The number of rows, of columns, of regions and of digits.
    #[inline]
    pub const fn side(self) -> usize {
        self.box_height() * self.box_width()
    }

    /// The number of squares.
    #[inline]
    pub const fn cells(self) -> usize {
        self.side() * self.side()
    }

    /// The region of a position on the board. Regions count from 0 in reading order.
    #[inline]
    pub const fn region_of(self, position: Position) -> usize {
        let band = self.height.divide(position.row);
        band.wrapping_mul(self.box_height()).wrapping_add(self.width.divide(position.col))
    }

    /// The row, the column and the region of a position on the board.
    #[inline]
    pub const fn units_of(self, position: Position) -> [Unit; 3] {
        [
            Unit::Row(position.row),
            Unit::Column(position.col),
            Unit::Region(self.region_of(position)),
        ]
    }

    /// All rows, then all columns, then all regions.
    pub fn units(self) -> impl Iterator<Item = Unit> + Clone {
        [Unit::Row, Unit::Column, Unit::Region]
            .into_iter()
            .flat_map(move |kind| (0..self.side()).map(kind))
    }

    /// The squares of a unit in reading order; none, if the board has no such unit.
    pub fn squares_of(self, unit: Unit) -> impl Iterator<Item = Position> + Clone {
        let (height, width, side) = (self.box_height(), self.box_width(), self.side());
        let (rows, columns) = match unit {
            _ if unit.index() >= side => (0..0, 0..0),
            Unit::Row(row) => (row..row + 1, 0..side),
            Unit::Column(col) => (0..side, col..col + 1),
            Unit::Region(region) => {
                let (top, left) = (region / height * height, region % height * width);
                (top..top + height, left..left + width)
            }
        };
        rows.flat_map(move |row| columns.clone().map(move |col| Position { row, col }))
    }
}

fn check_side(side: usize) -> Result<(), Error> {
    if (1..=Shape::MAX_SIDE).contains(&side) { Ok(()) } else { Err(Error::Side { side }) }
}

/// `HxW`, such as `2x3`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.box_height(), self.box_width())
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shape({self})")
    }
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let number = |part: &str| part.trim().parse().ok();
        let parts = text.split_once(['x', 'X', '×']);
        let numbers = parts.and_then(|(height, width)| number(height).zip(number(width)));
        let (height, width) = numbers.ok_or_else(|| Error::NotAShape { text: text.into() })?;
        Self::new(height, width)
    }
}

/// Divides by multiplying, since every move has to find its region. Exact for numbers below 2¹²
/// and divisors up to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Divisor {
    value: u32,
    reciprocal: u32,
}

impl Divisor {
    const fn new(value: usize) -> Self {
        Self { value: value as u32, reciprocal: (1u32 << 24).div_ceil(value as u32) }
    }

    #[inline]
    const fn divide(self, number: usize) -> usize {
        ((number as u64).wrapping_mul(self.reciprocal as u64) >> 24) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn multiplying_divides_exactly_up_to_the_largest_side() {
        for value in 1..=Shape::MAX_SIDE {
            let divisor = Divisor::new(value);
            assert!((0..Shape::MAX_SIDE).all(|number| divisor.divide(number) == number / value));
        }
    }

    #[test]
    fn each_square_lies_in_the_units_that_list_it() {
        for shape in ["1x1", "1x5", "2x3", "3x2", "4x5"].map(|text| text.parse::<Shape>().unwrap())
        {
            for unit in shape.units() {
                assert_eq!(shape.squares_of(unit).count(), shape.side());
                assert!(shape.squares_of(unit).all(|at| shape.units_of(at).contains(&unit)));
            }
        }
    }
}
