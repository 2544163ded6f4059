use std::{fmt, str::FromStr};

use crate::{GridError, Position};

/// Which cells count as a cell's neighbours.
///
/// ```
/// use grid_core::{Neighbourhood, Position};
///
/// let corner = Position::new(0, 0);
/// assert_eq!(Neighbourhood::King.around(corner, 3, 3).count(), 3);
/// assert_eq!("orthogonal".parse::<Neighbourhood>()?.around(corner, 3, 3).count(), 2);
/// # Ok::<(), grid_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Neighbourhood {
    /// The up to eight cells that a chess king could step to.
    #[default]
    King,
    /// The up to four cells that share an edge.
    Orthogonal,
}

impl Neighbourhood {
    /// Both neighbourhoods.
    pub const ALL: [Self; 2] = [Self::King, Self::Orthogonal];

    /// The steps to the neighbours as (rows down, columns right), in reading order.
    pub const fn offsets(self) -> &'static [(isize, isize)] {
        match self {
            Self::King => &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)],
            Self::Orthogonal => &[(-1, 0), (0, -1), (0, 1), (1, 0)],
        }
    }

    /// The neighbours of `centre` that lie within `rows` × `columns`, in reading order.
    #[inline]
    pub fn around(
        self,
        centre: Position,
        rows: usize,
        columns: usize,
    ) -> impl Iterator<Item = Position> + Clone {
        self.offsets().iter().filter_map(move |&(down, right)| {
            let row = centre.row.checked_add_signed(down)?;
            let col = centre.col.checked_add_signed(right)?;
            (row < rows && col < columns).then_some(Position { row, col })
        })
    }

    /// `king` or `orthogonal`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::King => "king",
            Self::Orthogonal => "orthogonal",
        }
    }
}

impl fmt::Display for Neighbourhood {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Neighbourhood {
    type Err = GridError;

    fn from_str(name: &str) -> Result<Self, GridError> {
        let known = Self::ALL.into_iter().find(|known| known.name() == name);
        known.ok_or_else(|| GridError::UnknownNeighbourhood { name: name.into() })
    }
}
