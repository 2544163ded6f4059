//! Sets of cells. Cell `row * STRIDE + col` is the bit of that number.

use std::ops::{BitAnd, BitOr, BitXor, Not, Range};

use super::{BOX, COLUMN, Kind, bit, bits, low_bits};
use crate::Shape;

/// All that the techniques need to know of a board's size.
pub trait CellSet:
    Copy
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
    fn is_empty(self) -> bool;
    fn contains(&self, cell: usize) -> bool;
    fn cells(self) -> impl Iterator<Item = usize>;

    /// The cells that are the set's only one in their unit of this kind.
    fn alone(self, kind: Kind, boxes: Boxes) -> Self;

    /// The first cell of each segment that the set touches. A segment is the part of a line, of
    /// this kind, that lies in one box.
    fn segments(self, line: Kind, boxes: Boxes) -> Self;

    #[inline]
    fn first(self) -> Option<usize> {
        self.cells().next()
    }

    #[inline]
    fn equals(self, other: Self) -> bool {
        (self ^ other).is_empty()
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

/// A board's boxes.
#[derive(Clone, Copy)]
pub struct Boxes {
    height: usize,
    width: usize,
    /// The parts of one row that lie in each.
    stacks: Fields,
}

impl Boxes {
    pub fn new(shape: Shape) -> Self {
        let (height, width) = (shape.box_height(), shape.box_width());
        Self { height, width, stacks: Fields::new(width, shape.side()) }
    }

    #[inline]
    fn bands(self) -> impl Iterator<Item = Range<usize>> {
        (0..self.width).map(move |band| band * self.height..(band + 1) * self.height)
    }
}

/// Runs of bits in a word, all of one width, which arithmetic treats side by side.
#[derive(Clone, Copy)]
struct Fields {
    width: usize,
    /// The lowest bit of each.
    firsts: u64,
}

impl Fields {
    const fn new(width: usize, total: usize) -> Self {
        Self { width, firsts: low_bits(total) / low_bits(width) }
    }

    /// The first bit of each field that has any.
    #[inline]
    fn occupied(self, word: u64) -> u64 {
        let lasts = self.firsts << (self.width - 1);
        ((((word | lasts) - self.firsts) | word) & lasts) >> (self.width - 1)
    }

    /// The bits that are alone in their field.
    #[inline]
    fn alone(self, word: u64) -> u64 {
        let but_lowest = word & ((word | self.firsts << (self.width - 1)) - self.firsts);
        let crowded = self.occupied(but_lowest);
        word & !((crowded << (self.width - 1) << 1).wrapping_sub(crowded))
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

impl Tally<u64> {
    #[inline]
    fn of(words: impl Iterator<Item = u64>) -> Self {
        words.fold(Self { once: 0, twice: 0 }, |sum, word| Self {
            once: sum.once | word,
            twice: sum.twice | sum.once & word,
        })
    }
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
    fn is_empty(self) -> bool {
        self == 0
    }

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
    fn alone(self, kind: Kind, _: Boxes) -> Self {
        let ((near, far), firsts) = match kind {
            BOX => ((1, 9), lattice(3, 27)),
            COLUMN => ((9, 27), lattice(1, 3)),
            _ => ((1, 3), lattice(9, 27)),
        };
        let crowded = Tally { once: self, twice: 0 }.fold(near).fold(far).twice & firsts;
        self & !crowded.wrapping_mul(lattice(near, far))
    }

    #[inline]
    fn segments(self, line: Kind, _: Boxes) -> Self {
        let (gap, firsts) = match line {
            COLUMN => (9, lattice(1, 3) * (1 | 1 << 27 | 1 << 54)),
            _ => (1, lattice(9, 27) * 0b1_001_001),
        };
        (self | self >> gap | self >> (2 * gap)) & firsts
    }
}

/// The cells of any board up to side `STRIDE`, which divides 64.
#[derive(Clone, Copy)]
pub struct Wide<const STRIDE: usize, const WORDS: usize>([u64; WORDS]);

impl<const STRIDE: usize, const WORDS: usize> Wide<STRIDE, WORDS> {
    #[inline]
    fn row(&self, row: usize) -> u64 {
        self.0[row * STRIDE / 64] >> (row * STRIDE % 64) & low_bits(STRIDE)
    }

    const ROWS: Fields = Fields::new(STRIDE, 64);

    #[inline]
    fn tally(&self, rows: Range<usize>) -> Tally<u64> {
        Tally::of(rows.map(|row| self.row(row)))
    }

    /// The columns that have two cells or more.
    #[inline]
    fn crowded_columns(&self) -> u64 {
        let Tally { once, twice } = Tally::of(self.0.into_iter());
        let rows =
            |word: u64| (0..64 / STRIDE).map(move |row| word >> (row * STRIDE) & low_bits(STRIDE));
        rows(twice).fold(Tally::of(rows(once)).twice, |crowded, row| crowded | row)
    }
}

impl<const STRIDE: usize, const WORDS: usize> CellSet for Wide<STRIDE, WORDS> {
    const STRIDE: usize = STRIDE;
    const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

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

    #[inline(always)]
    fn alone(self, kind: Kind, boxes: Boxes) -> Self {
        match kind {
            BOX => {
                let mut lone_columns = Self::EMPTY;
                for rows in boxes.bands() {
                    let Tally { once, twice } = self.tally(rows.clone());
                    let lone = boxes.stacks.alone(once) & !twice;
                    rows.for_each(|row| lone_columns.insert_row(row, lone));
                }
                self & lone_columns
            }
            COLUMN => self & Self([!(self.crowded_columns() * Self::ROWS.firsts); WORDS]),
            _ => Self(std::array::from_fn(|word| Self::ROWS.alone(self.0[word]))),
        }
    }

    #[inline]
    fn segments(self, line: Kind, boxes: Boxes) -> Self {
        if line == COLUMN {
            let mut segments = Self::EMPTY;
            boxes.bands().for_each(|rows| segments.insert_row(rows.start, self.tally(rows).once));
            return segments;
        }
        let fields = Fields { firsts: boxes.stacks.firsts * Self::ROWS.firsts, ..boxes.stacks };
        Self(std::array::from_fn(|word| fields.occupied(self.0[word])))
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
        Self(std::array::from_fn(|word| !self.0[word]))
    }
}
