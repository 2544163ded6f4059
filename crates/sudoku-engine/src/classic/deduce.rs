//! What follows for one digit from its own places. The bit layout is in [`state`](super::state).
//!
//! Within a band a digit takes each row once and each box once, so its three places form one of the
//! six permutations of the 3 × 3 table of which row meets which box. An entry that lies on none can
//! go. That covers pointing and claiming, and clears a placed digit from its box. The same holds
//! down a stack, for the table of which band meets which column.

use std::hint::black_box;

use fearless_simd::prelude::*;

use super::lanes::Cells;
use super::state::{ALL, BOX_STARTS, FIRST_COLUMN, FIRST_ROW, ROW_BITS, SPARE};

/// In a row where the digit is some cell's only candidate, keeps just the first such cell.
#[inline(always)]
pub fn keep_singles<S: Simd>(places: S::u32s, singles: S::u32s) -> S::u32s {
    let forced = places & singles;
    // Negating a row keeps its first bit, and spends the spare unless the row is empty.
    let negated = S::u32s::splat(places.token(), SPARE) - forced;
    places & (rows_with_spare::<S>(negated) | (forced & negated))
}

/// The places that are alone in their rows.
#[inline(always)]
pub fn lone_places<S: Simd>(places: S::u32s) -> S::u32s {
    let all_but_first = places & (places + ALL);
    places & !rows_touching::<S>(all_but_first)
}

/// All cells of the rows that hold one of `cells`.
#[inline(always)]
pub fn rows_touching<S: Simd>(cells: S::u32s) -> S::u32s {
    rows_with_spare::<S>(cells + ALL)
}

#[inline(always)]
fn rows_with_spare<S: Simd>(word: S::u32s) -> S::u32s {
    let spare = word & SPARE;
    spare - (spare >> 9)
}

/// The constants for matching. They are hidden from the optimiser, which would otherwise split each
/// three-way bit operation and each multiplication into several instructions.
pub struct Matching<S: Simd> {
    box_starts: S::u32s,
    box_middles: S::u32s,
    box_ends: S::u32s,
    first_box: S::u32s,
    last_box: S::u32s,
    first_row: S::u32s,
    second_row: S::u32s,
    upper_rows: S::u32s,
    whole_triad: S::u32s,
}

impl<S: Simd> Matching<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self {
            box_starts: S::u32s::splat(simd, black_box(BOX_STARTS)),
            box_middles: S::u32s::splat(simd, black_box(BOX_STARTS << 1)),
            box_ends: S::u32s::splat(simd, black_box(BOX_STARTS << 2)),
            first_box: S::u32s::splat(simd, black_box(0b000_000_111 * FIRST_COLUMN)),
            last_box: S::u32s::splat(simd, black_box(0b111_000_000 * FIRST_COLUMN)),
            first_row: S::u32s::splat(simd, black_box(FIRST_ROW)),
            second_row: S::u32s::splat(simd, black_box(FIRST_ROW << ROW_BITS)),
            upper_rows: S::u32s::splat(simd, black_box((1 << (2 * ROW_BITS)) - 1)),
            whole_triad: S::u32s::splat(simd, black_box(0b111)),
        }
    }

    /// The places left when each band's rows are matched with its boxes.
    #[inline(always)]
    pub fn rows_with_boxes(&self, [a, b, c]: Cells<S>) -> Cells<S> {
        // One word holds all three tables: of the three bits where a row meets a box, one is each band's.
        let (of_a, of_b, of_c) = (a | a >> 1 | a >> 2, b << 1 | b | b >> 1, c << 2 | c << 1 | c);
        let table = blend::<S>(self.box_starts, of_a, blend::<S>(self.box_middles, of_b, of_c));
        let next_box = blend::<S>(self.last_box, table << 6, table >> 3);
        let third_box = blend::<S>(self.first_box, table >> 6, table << 3);
        let kept = self.completable(next_box, third_box);
        [
            a & ((kept & self.box_starts) * self.whole_triad),
            b & ((kept >> 1 & self.box_starts) * self.whole_triad),
            c & ((kept >> 2 & self.box_starts) * self.whole_triad),
        ]
    }

    /// Each band's columns, as a first row, that are left when each stack's bands are matched with its columns.
    #[inline(always)]
    pub fn bands_with_columns(&self, [a, b, c]: Cells<S>) -> Cells<S> {
        // One word holds all three tables: each band is folded into one row.
        let (of_a, of_b, of_c) =
            (a | a >> 10 | a >> 20, b << 10 | b | b >> 10, c << 20 | c << 10 | c);
        let table = blend::<S>(self.first_row, of_a, blend::<S>(self.second_row, of_b, of_c));
        let next_column = blend::<S>(self.box_ends, table << 2, table >> 1);
        let third_column = blend::<S>(self.box_starts, table >> 2, table << 1);
        let kept = table & self.completable(next_column, third_column);
        [kept & self.first_row, kept >> 10 & self.first_row, kept >> 20 & self.first_row]
    }

    /// The entries whose other two rows can take the other two columns, one way round or the other,
    /// given the table turned sideways once and twice.
    #[inline(always)]
    fn completable(&self, once: S::u32s, twice: S::u32s) -> S::u32s {
        self.next_row((once & self.next_row(twice)) | (twice & self.next_row(once)))
    }

    #[inline(always)]
    fn next_row(&self, word: S::u32s) -> S::u32s {
        blend::<S>(self.upper_rows, word >> ROW_BITS, word << (2 * ROW_BITS))
    }
}

#[inline(always)]
fn blend<S: Simd>(mask: S::u32s, inside: S::u32s, outside: S::u32s) -> S::u32s {
    outside ^ (mask & (inside ^ outside))
}
