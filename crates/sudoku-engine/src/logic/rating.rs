use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::{Step, Technique};

/// A place on the Sudoku Explainer scale, in steps of a tenth.
///
/// ```
/// use sudoku_engine::logic::{Band, Rating};
///
/// let rating: Rating = "4.2".parse()?;
/// assert_eq!((rating.tenths(), rating.band()), (42, Band::Hard));
/// assert!(rating < "10".parse()?);
/// # Ok::<(), sudoku_engine::logic::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(super) u8);

impl Rating {
    /// The rating of a solved board.
    pub const ZERO: Self = Self(0);

    /// 20.0, which is above every puzzle.
    pub const MAX: Self = Self(200);

    /// So many tenths, or [`MAX`](Self::MAX) if that is less.
    pub const fn from_tenths(tenths: u8) -> Self {
        if tenths < Self::MAX.0 { Self(tenths) } else { Self::MAX }
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The band that holds this rating.
    pub fn band(self) -> Band {
        let holds = |band: &Band| band.ratings().contains(&self);
        Band::ALL.into_iter().find(holds).unwrap_or(Band::Diabolical)
    }

    pub(super) const fn plus(self, tenths: usize) -> Self {
        Self(self.0 + tenths as u8)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl FromStr for Rating {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut ratings = (0..=Self::MAX.0).map(Self);
        let number = text.trim().parse::<f64>().ok();
        ratings
            .find(|&rating| Some(rating.into()) == number)
            .ok_or_else(|| ParseError::Rating { text: text.into() })
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        f64::from(rating.0) / 10.0
    }
}

/// A number, such as `4.2`.
#[cfg(feature = "serde")]
impl serde::Serialize for Rating {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((*self).into())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Rating {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer)?.to_string().parse().map_err(serde::de::Error::custom)
    }
}

/// Sudoku Exchange's four ranges of ratings.
///
/// ```
/// use sudoku_engine::logic::Band;
///
/// let ratings = "medium".parse::<Band>()?.ratings();
/// assert_eq!(format!("{} to {}", ratings.start(), ratings.end()), "1.5 to 2.4");
/// # Ok::<(), sudoku_engine::logic::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Band {
    /// Below 1.5.
    Easy,
    /// From 1.5 to 2.4.
    Medium,
    /// From 2.5 to 4.9.
    Hard,
    /// 5.0 and up.
    Diabolical,
}

impl Band {
    /// The bands, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Diabolical];

    /// The ratings in this band.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        match self {
            Self::Easy => Rating::ZERO..=Rating(14),
            Self::Medium => Rating(15)..=Rating(24),
            Self::Hard => Rating(25)..=Rating(49),
            Self::Diabolical => Rating(50)..=Rating::MAX,
        }
    }

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Diabolical => "diabolical",
        }
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Band {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_named = |band: &Self| band.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| ParseError::Band { text: text.into() })
    }
}

/// Text that names no [`Rating`] or no [`Band`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    /// Not a rating.
    #[error("{text:?} is not a rating, which is a number from 0 to 20 with at most one decimal")]
    Rating {
        /// The text.
        text: String,
    },
    /// Not a band.
    #[error("{text:?} is not one of easy, medium, hard and diabolical")]
    Band {
        /// The text.
        text: String,
    },
}

/// How hard a puzzle is: the first of its hardest steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Difficulty {
    /// That step's rating, or 0 for a solved board.
    pub rating: Rating,
    /// That step's technique. A solved board has none.
    pub technique: Option<Technique>,
}

impl Difficulty {
    pub(super) fn raise(&mut self, technique: Technique, rating: Rating) {
        if rating > self.rating {
            *self = Self { rating, technique: Some(technique) };
        }
    }
}

/// The difficulty of a path.
impl<'s> FromIterator<&'s Step> for Difficulty {
    fn from_iter<Steps: IntoIterator<Item = &'s Step>>(steps: Steps) -> Self {
        let mut hardest = Self::default();
        steps.into_iter().for_each(|step| hardest.raise(step.technique, step.rating));
        hardest
    }
}
