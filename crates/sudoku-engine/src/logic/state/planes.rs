use super::cell_set::Boxes;
use super::{BOX, COLUMN, CellSet, Geometry, Kind, ROW};

/// For each digit, the cells where it may still go.
pub struct Planes<C> {
    boxes: Boxes,
    board: C,
    units: Vec<C>,
    peers: Vec<C>,
    open: C,
    /// Filled cells are left in these, and masked out by `open` on reading.
    planes: Vec<C>,
    /// The planes and the open cells as `drain_changes` last reported them.
    reported: Vec<C>,
    reported_open: C,
}

impl<C: CellSet> Planes<C> {
    pub fn new(geometry: &Geometry) -> Self {
        let units: Vec<C> =
            (0..3 * geometry.side).map(|unit| C::of(geometry.members(unit))).collect();
        let mut peers = vec![C::EMPTY; geometry.side * C::STRIDE];
        for cell in geometry.cells() {
            let [a, b, c] = geometry.units_of(cell).map(|unit| units[unit]);
            peers[cell] = (a | b | c) & !C::of([cell]);
        }
        let board = geometry.units(ROW).fold(C::EMPTY, |board, row| board | units[row]);
        let planes = vec![C::EMPTY; geometry.side];
        let (open, reported, reported_open) = (C::EMPTY, planes.clone(), C::EMPTY);
        Self {
            boxes: Boxes::new(geometry.shape),
            board,
            units,
            peers,
            open,
            planes,
            reported,
            reported_open,
        }
    }

    /// Starts on a new board, a byte a cell. Returns false if its digits clash.
    pub fn load(&mut self, values: &[u8]) -> bool {
        self.planes.fill(self.board);
        self.reported.fill(C::EMPTY);
        self.reported_open = C::EMPTY;
        let mut filled = C::EMPTY;
        for (row, values) in values.chunks_exact(self.side()).enumerate() {
            let columns =
                values.iter().rev().fold(0, |mask, &value| mask << 1 | u64::from(value != 0));
            filled.insert_row(row, columns);
        }
        let padding = C::STRIDE - self.side();
        let mut is_legal = true;
        for cell in filled.cells() {
            let plane =
                &mut self.planes[usize::from(values[cell - cell / C::STRIDE * padding] - 1)];
            is_legal &= plane.contains(cell);
            *plane = *plane & !self.peers[cell];
        }
        self.open = self.board & !filled;
        is_legal
    }

    #[inline]
    pub fn side(&self) -> usize {
        self.planes.len()
    }

    #[inline]
    pub fn open(&self) -> C {
        self.open
    }

    /// The open cells where `digit` may go.
    #[inline]
    pub fn of(&self, digit: usize) -> C {
        self.planes[digit] & self.open
    }

    #[inline]
    pub fn unit(&self, unit: usize) -> C {
        self.units[unit]
    }

    #[inline]
    pub fn segments(&self, cells: C, line: Kind) -> C {
        cells.segments(line, self.boxes)
    }

    /// The other cells in a cell's units.
    #[inline]
    pub fn peers(&self, cell: usize) -> C {
        self.peers[cell]
    }

    /// The cells that see every one of `cells`.
    #[inline]
    pub fn seeing_all(&self, cells: C) -> C {
        cells.cells().fold(self.board, |common, cell| common & self.peers[cell])
    }

    /// The cells that are the only one of `cells` in their unit of this kind.
    #[inline(always)]
    pub fn alone(&self, cells: C, kind: Kind) -> C {
        cells.alone(kind, self.boxes)
    }

    /// The cells that are the only one of `cells` in any of their units.
    #[inline]
    pub fn alone_anywhere(&self, cells: C) -> C {
        self.alone(cells, BOX) | self.alone(cells, ROW) | self.alone(cells, COLUMN)
    }

    /// The open cells with at most `LIMIT - 1` candidates.
    #[inline]
    pub fn with_fewer_than<const LIMIT: usize>(&self) -> C {
        let mut more_than = [C::EMPTY; LIMIT];
        for &plane in &self.planes {
            (1..LIMIT).rev().for_each(|n| more_than[n] = more_than[n] | more_than[n - 1] & plane);
            more_than[0] = more_than[0] | plane;
        }
        self.open & !more_than[LIMIT - 1]
    }

    /// Writes `digit` into those of `cells` that can take it. Two that clash, which happens only
    /// without a solution, rule each other out; so a filled board is always a valid one.
    #[inline]
    pub fn place(&mut self, digit: usize, cells: C) {
        let plane = self.planes[digit];
        let cells = cells & plane & self.open;
        let plane = cells.cells().fold(plane, |plane, cell| plane & !self.peers[cell]);
        self.planes[digit] = plane;
        self.open = self.open & !(cells & plane);
    }

    #[inline]
    pub fn eliminate(&mut self, digit: usize, cells: C) {
        self.planes[digit] = self.planes[digit] & !cells;
    }

    /// Reports for each digit the cells that differ from last time, and returns the same for the
    /// open cells.
    #[inline]
    pub fn drain_changes(&mut self, mut report: impl FnMut(usize, C)) -> C {
        for (digit, (&plane, reported)) in self.planes.iter().zip(&mut self.reported).enumerate() {
            let now = plane & self.open;
            report(digit, now ^ std::mem::replace(reported, now));
        }
        self.open ^ std::mem::replace(&mut self.reported_open, self.open)
    }
}
