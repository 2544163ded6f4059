//! Sets of cells. Cell `row * STRIDE + col` is the bit of that number.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::{BOX, COLUMN, Kind, bit, bits, is_single, low_bits};
use crate::Shape;

/// All that the techniques need to know of a board's size.
pub trait CellSet:
    Copy
    + Eq
    + Send
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    /// The bits from one row to the next, and so the largest side.
    const STRIDE: usize;
    const EMPTY: Self;

    fn insert(&mut self, cell: usize);
    fn insert_row(&mut self, row: usize, columns: u64);
    fn contains(&self, cell: usize) -> bool;
    fn cells(self) -> impl Iterator<Item = usize>;

    /// The cells that are the set's only one in their unit of this kind.
    fn alone(self, kind: Kind, shape: Shape) -> Self;

    /// The first cell of each segment that the set touches. A segment is the part of a line, of
    /// this kind, that lies in one box.
    fn segments(self, line: Kind, shape: Shape) -> Self;

    #[inline]
    fn first(self) -> Option<usize> {
        self.cells().next()
    }

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    fn is_within(self, other: Self) -> bool {
        (self & !other).is_empty()
    }

    #[inline]
    fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// The cells of a 9 × 9 board with 3 × 3 boxes.
pub type Classic = u128;

/// Which bits of a union were set at least once, and at least twice.
#[derive(Clone, Copy)]
struct Tally<Bits> {
    once: Bits,
    twice: Bits,
}

impl Tally<Classic> {
    /// Adds to each bit the bits `gap` and twice `gap` above it.
    #[inline]
    fn fold(self, gap: u32) -> Self {
        let (a, b, c) = (self.once, self.once >> gap, self.once >> (2 * gap));
        let twice = self.twice | self.twice >> gap | self.twice >> (2 * gap);
        Self { once: a | b | c, twice: twice | a & b | (a | b) & c }
    }
}

/// The bits `i * near + j * far`, for `i` and `j` from 0 to 2.
const fn lattice(near: u32, far: u32) -> Classic {
    (1 | 1 << near | 1 << (2 * near)) * (1 | 1 << far | 1 << (2 * far))
}

impl CellSet for Classic {
    const STRIDE: usize = 9;
    const EMPTY: Self = 0;

    #[inline]
    fn insert(&mut self, cell: usize) {
        *self |= 1 << cell;
    }

    #[inline]
    fn insert_row(&mut self, row: usize, columns: u64) {
        *self |= Self::from(columns) << (9 * row);
    }

    #[inline]
    fn contains(&self, cell: usize) -> bool {
        self >> cell & 1 != 0
    }

    #[inline]
    fn cells(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let cell = (self != 0).then(|| self.trailing_zeros() as usize);
            self &= self.wrapping_sub(1);
            cell
        })
    }

    /// Every unit is a lattice of 3 × 3 bits, so two folds count all nine of a kind into their
    /// first cells, and a product spreads the verdicts back.
    #[inline]
    fn alone(self, kind: Kind, _: Shape) -> Self {
        let ((near, far), firsts) = match kind {
            BOX => ((1, 9), lattice(3, 27)),
            COLUMN => ((9, 27), lattice(1, 3)),
            _ => ((1, 3), lattice(9, 27)),
        };
        let crowded = Tally { once: self, twice: 0 }.fold(near).fold(far).twice & firsts;
        self & !crowded.wrapping_mul(lattice(near, far))
    }

    #[inline]
    fn segments(self, line: Kind, _: Shape) -> Self {
        let (gap, firsts) = match line {
            COLUMN => (9, lattice(1, 3) * (1 | 1 << 27 | 1 << 54)),
            _ => (1, lattice(9, 27) * 0b1_001_001),
        };
        (self | self >> gap | self >> (2 * gap)) & firsts
    }
}

/// The cells of any board up to side `STRIDE`, which divides 64.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Wide<const STRIDE: usize, const WORDS: usize>([u64; WORDS]);

impl<const STRIDE: usize, const WORDS: usize> Wide<STRIDE, WORDS> {
    #[inline]
    fn row(&self, row: usize) -> u64 {
        self.0[row * STRIDE / 64] >> (row * STRIDE % 64) & low_bits(STRIDE)
    }

    #[inline]
    fn tally(&self, rows: std::ops::Range<usize>) -> Tally<u64> {
        rows.map(|row| self.row(row)).fold(Tally { once: 0, twice: 0 }, |sum, row| Tally {
            once: sum.once | row,
            twice: sum.twice | sum.once & row,
        })
    }
}

impl<const STRIDE: usize, const WORDS: usize> CellSet for Wide<STRIDE, WORDS> {
    const STRIDE: usize = STRIDE;
    const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= bit(cell % 64);
    }

    #[inline]
    fn insert_row(&mut self, row: usize, columns: u64) {
        self.0[row * STRIDE / 64] |= columns << (row * STRIDE % 64);
    }

    #[inline]
    fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64] & bit(cell % 64) != 0
    }

    #[inline]
    fn cells(self) -> impl Iterator<Item = usize> {
        let occupied = (0..WORDS).fold(0, |mask, word| mask | u64::from(self.0[word] != 0) << word);
        bits(occupied).flat_map(move |word| bits(self.0[word]).map(move |index| word * 64 + index))
    }

    #[inline]
    fn alone(self, kind: Kind, shape: Shape) -> Self {
        let (height, width, side) = (shape.box_height(), shape.box_width(), shape.side());
        let mut alone = Self::EMPTY;
        let mut keep = |rows: std::ops::Range<usize>, columns: u64| {
            rows.for_each(|row| alone.insert_row(row, self.row(row) & columns));
        };
        match kind {
            BOX => (0..width).map(|band| band * height..(band + 1) * height).for_each(|rows| {
                let Tally { once, twice } = self.tally(rows.clone());
                let boxes = (0..height).map(|stack| once & low_bits(width) << (stack * width));
                let lone =
                    boxes.fold(0, |lone, part| lone | if is_single(part) { part } else { 0 });
                keep(rows, lone & !twice);
            }),
            COLUMN => keep(0..side, !self.tally(0..side).twice),
            _ => (0..side).for_each(|row| {
                keep(row..row + 1, if is_single(self.row(row)) { u64::MAX } else { 0 });
            }),
        }
        alone
    }

    #[inline]
    fn segments(self, line: Kind, shape: Shape) -> Self {
        let (height, width) = (shape.box_height(), shape.box_width());
        let mut segments = Self::EMPTY;
        if line == COLUMN {
            for top in (0..width).map(|band| band * height) {
                segments.insert_row(top, self.tally(top..top + height).once);
            }
        } else {
            let firsts: u64 = (0..height).map(|stack| bit(stack * width)).sum();
            for row in 0..shape.side() {
                let smeared = (0..width).fold(0, |smeared, shift| smeared | self.row(row) >> shift);
                segments.insert_row(row, smeared & firsts);
            }
        }
        segments
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl<const STRIDE: usize, const WORDS: usize> $operator for Wide<STRIDE, WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const STRIDE: usize, const WORDS: usize> Not for Wide<STRIDE, WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
