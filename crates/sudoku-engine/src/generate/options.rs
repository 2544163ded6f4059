use std::ops::RangeInclusive;
use std::{fmt, str::FromStr};

use grid_core::Position;

use crate::logic::{Band, Rating};
use crate::{Error, Shape, cells};

/// What to generate. The default is a minimal 9 × 9 without symmetry.
///
/// ```
/// use sudoku_engine::generate::{Options, Symmetry};
/// use sudoku_engine::logic::Band;
///
/// let newspaper = Options { symmetry: Symmetry::HalfTurn, kind: Band::Medium.into(), ..Options::default() };
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The shape of the regions.
    pub shape: Shape,
    /// The symmetry of the givens' places.
    pub symmetry: Symmetry,
    /// How hard the puzzles are.
    pub kind: Kind,
}

impl Default for Options {
    fn default() -> Self {
        Self { shape: Shape::CLASSIC, symmetry: Symmetry::None, kind: Kind::Minimal }
    }
}

impl Options {
    /// Refuses a shape past the limit, and a range of ratings that is empty or below the easiest step.
    pub fn check(&self) -> Result<(), Error> {
        cells::check_shape(self.shape)?;
        match &self.kind {
            Kind::Rated(ratings) if ratings.is_empty() || ratings.end().tenths() < 10 => {
                Err(Error::NoSuchRating { lowest: *ratings.start(), highest: *ratings.end() })
            }
            _ => Ok(()),
        }
    }

    /// The options' part of the random key, so that runs with other options share no solutions.
    pub(super) fn key(&self) -> u64 {
        let [height, width] = [self.shape.box_height() as u8, self.shape.box_width() as u8];
        let [kind, lowest, highest] = match &self.kind {
            Kind::Minimal => [0, 0, 0],
            Kind::Solved => [1, 0, 0],
            Kind::Rated(ratings) => [2, ratings.start().tenths(), ratings.end().tenths()],
        };
        u64::from_le_bytes([height, width, self.symmetry as u8, kind, lowest, highest, 0, 0])
    }
}

/// How hard generated puzzles are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Of any difficulty. Up to side 12 no given, or under a symmetry no group of givens, can go
    /// without allowing a second solution. Larger boards are dug as far as a fixed effort allows.
    #[default]
    Minimal,
    /// With a rating in this range.
    Rated(RangeInclusive<Rating>),
    /// Solved grids, with no blanks.
    Solved,
}

impl From<Band> for Kind {
    fn from(band: Band) -> Self {
        Self::Rated(band.ratings())
    }
}

/// A symmetry of the places of the givens.
///
/// ```
/// use sudoku_engine::generate::Symmetry;
///
/// assert_eq!("half-turn".parse(), Ok(Symmetry::HalfTurn));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry.
    #[default]
    None = 0,
    /// The same when turned by 180°.
    HalfTurn = 1,
    /// The same when turned by 90°.
    QuarterTurn = 2,
    /// The same with left and right swapped.
    Mirror = 3,
    /// The same with rows and columns swapped.
    Diagonal = 4,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: [Self; 5] =
        [Self::None, Self::HalfTurn, Self::QuarterTurn, Self::Mirror, Self::Diagonal];

    /// Its name in lower case, with a hyphen between words.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// The groups of cells that are given or blank together.
    pub(super) fn orbits(self, shape: Shape) -> Vec<Orbit> {
        let (side, last) = (shape.side(), shape.side() - 1);
        let image = |cell: usize| {
            let Position { row, col } = Position::from_index(cell, side);
            let (row, col) = match self {
                Self::None => (row, col),
                Self::HalfTurn => (last - row, last - col),
                Self::QuarterTurn => (col, last - row),
                Self::Mirror => (row, last - col),
                Self::Diagonal => (col, row),
            };
            row * side + col
        };
        let orbit_led_by = |first: usize| {
            let mut orbit = Orbit { cells: [first as u16; 4], len: 1 };
            let mut cell = image(first);
            while cell > first {
                orbit.cells[usize::from(orbit.len)] = cell as u16;
                orbit.len += 1;
                cell = image(cell);
            }
            (cell == first).then_some(orbit)
        };
        (0..shape.cells()).filter_map(orbit_led_by).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = Self::ALL.into_iter().find(|known| known.name() == name);
        known.ok_or_else(|| Error::UnknownSymmetry { name: name.into() })
    }
}

/// Up to four cells that a symmetry turns into each other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Orbit {
    cells: [u16; 4],
    len: u8,
}

impl Orbit {
    #[inline(always)]
    pub fn cells(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.cells[..usize::from(self.len)].iter().map(|&cell| cell.into())
    }
}
