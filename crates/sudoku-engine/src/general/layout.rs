//! Sudoku as exact cover: each *need* must be met by just one of its *candidates*.
//!
//! A need is one word, with a bit for each candidate that could meet it:
//!
//! ```text
//! need                 number                            bit
//! a cell's digit       cell                              digit
//! a digit in a row     cells     + row * side + digit    column
//! ... in a column      cells * 2 + col * side + digit    row
//! ... in a box         cells * 3 + box * side + digit    place in the box, in reading order
//! ```

use grid_core::Position;

use crate::Shape;
use crate::bits::low_bits;

/// A digit, counted from 0, in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    cell: u16,
    digit: u16,
}

impl Candidate {
    #[inline(always)]
    pub fn new(cell: usize, digit: usize) -> Self {
        Self { cell: cell as u16, digit: digit as u16 }
    }

    /// What the filled `board` holds in `cell`.
    #[inline(always)]
    pub fn of(board: &[u8], cell: usize) -> Self {
        Self::new(cell, usize::from(board[cell] - 1))
    }

    #[inline(always)]
    pub fn cell(self) -> usize {
        self.cell.into()
    }

    #[inline(always)]
    pub fn digit(self) -> usize {
        self.digit.into()
    }

    /// A number of its own among the candidates of a board of this `side`.
    #[inline(always)]
    pub fn index(self, side: usize) -> usize {
        self.cell() * side + self.digit()
    }
}

/// A cell as its row, its column and its box see it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Square {
    /// The units, numbered rows first, then columns, then boxes.
    pub units: [u8; 3],
    /// The cell's place in each.
    pub places: [u8; 3],
    /// Each unit's need for the first digit.
    needs: [u16; 3],
}

/// The tables of one shape.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub shape: Shape,
    pub side: usize,
    pub cells: usize,
    pub squares: Vec<Square>,
    /// The cells of each unit in turn.
    members: Vec<u16>,
    /// For the needs of each unit in turn, where its members start and the digit.
    owners: Vec<[u16; 2]>,
    /// For each place in a row, in a column, in a box and again in a box, the places that share
    /// its box, its box, its row and its column.
    pub segments: [[u64; 64]; 4],
}

impl Layout {
    pub fn new(shape: Shape) -> Self {
        let (side, cells) = (shape.side(), shape.cells());
        let (height, width) = (shape.box_height(), shape.box_width());
        let (mut squares, mut members) = (Vec::with_capacity(cells), vec![0; 3 * cells]);
        for (row, col) in (0..side).flat_map(|row| (0..side).map(move |col| (row, col))) {
            let units = [row, side + col, 2 * side + shape.region_of(Position::new(row, col))];
            let places = [col, row, row % height * width + col % width];
            for (unit, place) in units.into_iter().zip(places) {
                members[unit * side + place] = squares.len() as u16;
            }
            squares.push(Square {
                units: units.map(|unit| unit as u8),
                places: places.map(|place| place as u8),
                needs: units.map(|unit| (cells + unit * side) as u16),
            });
        }
        let mut owners = Vec::with_capacity(3 * cells);
        for unit in 0..3 * side {
            owners.extend((0..side).map(|digit| [(unit * side) as u16, digit as u16]));
        }
        let box_column = (0..height).fold(0, |column, row| column | 1 << (row * width));
        let mut segments = [[0; 64]; 4];
        for place in 0..side {
            let across = low_bits(width) << (place - place % width);
            let down = low_bits(height) << (place - place % height);
            let masks = [across, down, across, box_column << (place % width)];
            segments.iter_mut().zip(masks).for_each(|(table, mask)| table[place] = mask);
        }
        Self { shape, side, cells, squares, members, owners, segments }
    }

    /// The four needs that `candidate` would meet, each with its bit there.
    #[inline(always)]
    pub fn needs_of(&self, candidate: Candidate) -> [(usize, u64); 4] {
        let Square { needs, places, .. } = self.squares[candidate.cell()];
        let in_unit =
            |kind: usize| (usize::from(needs[kind]) + candidate.digit(), 1 << places[kind]);
        [(candidate.cell(), 1 << candidate.digit()), in_unit(0), in_unit(1), in_unit(2)]
    }

    /// The candidate that `bit` of `need` stands for.
    #[inline(always)]
    pub fn candidate(&self, need: usize, bit: usize) -> Candidate {
        match need.checked_sub(self.cells) {
            None => Candidate::new(need, bit),
            Some(index) => {
                let [start, digit] = self.owners[index];
                Candidate { cell: self.members[usize::from(start) + bit], digit }
            }
        }
    }

    /// The same as [`candidate`](Self::candidate), but quicker, for a unit's need of `known`.
    #[inline(always)]
    pub fn beside(&self, known: Candidate, need: usize, bit: usize) -> Candidate {
        Candidate { cell: self.members[need - self.cells - known.digit() + bit], ..known }
    }

    /// The cells of a unit, in reading order.
    #[inline(always)]
    pub fn cells_of(&self, unit: usize) -> &[u16] {
        &self.members[unit * self.side..][..self.side]
    }
}
