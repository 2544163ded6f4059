use grid_core::Position;
use sudoku_sets::Unit;

use super::{bit, bits};
use crate::Shape;
use crate::logic::Candidate;

/// Box, row or column. Unit `index` of a kind has the number `kind * side + index`.
pub type Kind = usize;
pub const BOX: Kind = 0;
pub const ROW: Kind = 1;
pub const COLUMN: Kind = 2;
pub const KINDS: [Kind; 3] = [BOX, ROW, COLUMN];

/// A cell's unit of each kind, and its place in each.
#[derive(Clone, Copy, Default)]
struct Home {
    units: [u8; 3],
    places: [u8; 3],
}

/// Which cells make up which units. A cell has the number `row * stride + col`, and a place is an
/// index into a unit in reading order.
pub struct Geometry {
    pub shape: Shape,
    pub side: usize,
    pub stride: usize,
    homes: Vec<Home>,
    members: Vec<u16>,
    /// By place, then by the kind of that place's unit, then by the kind of the crossing unit.
    overlaps: Vec<[[u64; 3]; 3]>,
}

impl Geometry {
    pub fn new(shape: Shape, stride: usize) -> Self {
        let side = shape.side();
        let homes = vec![Home::default(); side * stride];
        let members = Vec::with_capacity(3 * shape.cells());
        let mut geometry = Self { shape, side, stride, homes, members, overlaps: Vec::new() };
        for unit in 0..3 * side {
            for (place, position) in shape.squares_of(geometry.public_unit(unit)).enumerate() {
                let cell = geometry.cell_at(position);
                geometry.homes[cell].units[unit / side] = unit as u8;
                geometry.homes[cell].places[unit / side] = place as u8;
                geometry.members.push(cell as u16);
            }
        }
        let overlap = |kind: Kind, crossing: Kind, place| {
            let crossing_at = |place| geometry.unit_of(geometry.cell(kind * side, place), crossing);
            let shared = (0..side).filter(|&other| crossing_at(other) == crossing_at(place));
            shared.map(bit).sum()
        };
        geometry.overlaps = (0..side)
            .map(|place| KINDS.map(|kind| KINDS.map(|crossing| overlap(kind, crossing, place))))
            .collect();
        geometry
    }

    #[inline]
    pub fn cell_at(&self, position: Position) -> usize {
        position.row * self.stride + position.col
    }

    /// Every cell in reading order.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        let rows = &self.members[ROW * self.side * self.side..][..self.side * self.side];
        rows.iter().map(|&cell| cell.into())
    }

    #[inline]
    pub fn cell(&self, unit: usize, place: usize) -> usize {
        self.members[unit * self.side + place].into()
    }

    #[inline]
    pub fn members(&self, unit: usize) -> impl Iterator<Item = usize> {
        self.members[unit * self.side..][..self.side].iter().map(|&cell| cell.into())
    }

    #[inline]
    pub fn cells_in(&self, unit: usize, places: u64) -> impl Iterator<Item = usize> + Clone {
        bits(places).map(move |place| self.cell(unit, place))
    }

    #[inline]
    pub fn units(&self, kind: Kind) -> std::ops::Range<usize> {
        kind * self.side..(kind + 1) * self.side
    }

    #[inline]
    pub fn kind(&self, unit: usize) -> Kind {
        usize::from(unit >= self.side) + usize::from(unit >= 2 * self.side)
    }

    #[inline]
    pub fn unit_of(&self, cell: usize, kind: Kind) -> usize {
        self.homes[cell].units[kind].into()
    }

    #[inline]
    pub fn units_of(&self, cell: usize) -> [usize; 3] {
        self.homes[cell].units.map(usize::from)
    }

    #[inline]
    pub fn place_of(&self, cell: usize, kind: Kind) -> usize {
        self.homes[cell].places[kind].into()
    }

    /// The places of a unit of `kind` that share their `crossing` unit with `place`.
    #[inline]
    pub fn overlap(&self, kind: Kind, crossing: Kind, place: usize) -> u64 {
        self.overlaps[place][kind][crossing]
    }

    /// Whether two different cells share a unit.
    #[inline]
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        let (ours, theirs) = (self.homes[cell].units, self.homes[other].units);
        cell != other && KINDS.iter().any(|&kind| ours[kind] == theirs[kind])
    }

    pub fn position(&self, cell: usize) -> Position {
        Position::from_index(cell, self.stride)
    }

    pub fn candidate(&self, cell: usize, digit: usize) -> Candidate {
        Candidate { position: self.position(cell), digit: digit as u16 + 1 }
    }

    pub fn public_unit(&self, unit: usize) -> Unit {
        [Unit::Region, Unit::Row, Unit::Column][self.kind(unit)](unit % self.side)
    }
}
