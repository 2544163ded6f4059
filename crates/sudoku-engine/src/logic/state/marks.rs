use super::{CellSet, Geometry, KINDS, Kind, Planes, bit, bits, count};

/// The units and digits that have lost candidates. A technique that found nothing need only look
/// at these next time.
#[derive(Clone, Copy, Default)]
pub struct Changes {
    pub digits: u64,
    /// By kind, a mask of indices.
    units: [u64; 3],
}

impl Changes {
    #[inline]
    pub fn merge(self, other: &Self) -> Self {
        let units = KINDS.map(|kind| self.units[kind] | other.units[kind]);
        Self { digits: self.digits | other.digits, units }
    }

    #[inline]
    pub fn has_unit(&self, geometry: &Geometry, unit: usize) -> bool {
        let kind = geometry.kind(unit);
        self.units[kind] & bit(unit - kind * geometry.side) != 0
    }

    #[inline]
    pub fn units(&self, geometry: &Geometry, kind: Kind) -> impl Iterator<Item = usize> {
        let first = geometry.units(kind).start;
        bits(self.units[kind]).map(move |index| first + index)
    }
}

/// The candidates as masks: the digits of each cell, and the places of each digit in each unit.
pub struct Marks {
    pub geometry: Geometry,
    digits: Vec<u64>,
    places: Vec<u64>,
    /// For each unit, the places that are still empty.
    open: Vec<u64>,
}

impl Marks {
    pub fn new(geometry: Geometry) -> Self {
        let side = geometry.side;
        let (digits, places) = (vec![0; side * geometry.stride], vec![0; 3 * side * side]);
        Self { geometry, digits, places, open: vec![0; 3 * side] }
    }

    pub fn clear(&mut self) {
        self.digits.fill(0);
        self.places.fill(0);
        self.open.fill(0);
    }

    /// Catches up with the planes, and says what that changed.
    pub fn follow<C: CellSet>(&mut self, planes: &mut Planes<C>) -> Changes {
        let Self { geometry, digits, places, open } = self;
        let side = geometry.side;
        let mut changes = Changes::default();
        let mut touched = C::EMPTY;
        let filled = planes.drain_changes(|digit, cells| {
            changes.digits |= u64::from(!cells.is_empty()) << digit;
            touched = touched | cells;
            for cell in cells.cells() {
                digits[cell] ^= bit(digit);
                for kind in KINDS {
                    let unit = geometry.unit_of(cell, kind);
                    places[unit * side + digit] ^= bit(geometry.place_of(cell, kind));
                }
            }
        });
        for cell in touched.cells() {
            for kind in KINDS {
                changes.units[kind] |= bit(geometry.unit_of(cell, kind) - kind * side);
            }
        }
        for cell in filled.cells() {
            for kind in KINDS {
                open[geometry.unit_of(cell, kind)] ^= bit(geometry.place_of(cell, kind));
            }
        }
        changes
    }

    /// The candidates of a cell. A filled cell has none.
    #[inline]
    pub fn digits(&self, cell: usize) -> u64 {
        self.digits[cell]
    }

    #[inline]
    pub fn places(&self, unit: usize, digit: usize) -> u64 {
        self.places[unit * self.geometry.side + digit]
    }

    /// The places of every digit in a unit.
    #[inline]
    pub fn places_by_digit(&self, unit: usize) -> &[u64] {
        &self.places[unit * self.geometry.side..][..self.geometry.side]
    }

    /// The candidates of every place in a unit, written into `buffer`.
    #[inline]
    pub fn digits_by_place<'b>(&self, unit: usize, buffer: &'b mut [u64]) -> &'b mut [u64] {
        let cells = self.geometry.members(unit);
        buffer.iter_mut().zip(cells).for_each(|(mask, cell)| *mask = self.digits[cell]);
        &mut buffer[..self.geometry.side]
    }

    /// The mask of every cell, then of every digit in every unit.
    pub fn all_masks(&self) -> [&[u64]; 2] {
        [&self.digits, &self.places]
    }

    #[inline]
    pub fn open(&self, unit: usize) -> u64 {
        self.open[unit]
    }

    #[inline]
    pub fn open_count(&self, unit: usize) -> usize {
        count(self.open[unit])
    }
}
