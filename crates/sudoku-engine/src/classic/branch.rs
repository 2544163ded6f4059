//! Where a stuck lane guesses: in a cell with few candidates that sees many open cells.
//!
//! The choice depends on the lane's own state alone, so a puzzle has the same search tree on every CPU.

use fearless_simd::prelude::*;

use super::deduce::rows_touching;
use super::lanes::{BAND_SHIFT, Cells, Lanes, load};
use super::state::{BOX_STARTS, FIRST_COLUMN, FIRST_ROW, ROW_BITS};

/// How many cells of each band compete. More would save guesses, but not the time that they take.
const PER_BAND: usize = 2;

impl Lanes {
    /// `open` are the cells with two candidates or more, and `wide` those with three or more.
    #[inline(always)]
    pub fn choose_guesses<S: Simd>(
        &mut self,
        simd: S,
        first: usize,
        stuck: u64,
        open: Cells<S>,
        wide: Cells<S>,
    ) {
        let mut choices = without::<S>(open, wide);
        if stuck & is_empty::<S>(choices).to_bitmask() != 0 {
            let triples = without::<S>(wide, self.with_four_candidates(simd, first));
            choices = or_else::<S>(choices, or_else::<S>(triples, open));
        }
        let cell = best_cell(simd, choices, open);
        let bands = cell >> BAND_SHIFT;
        let (in_second, in_third) = (bands.simd_eq(1), bands.simd_eq(2));

        let mut digits = S::u32s::splat(simd, 0);
        for digit in 0..9 {
            let [a, b, c] = load(simd, &self.places[digit], first);
            let is_candidate = (in_third.select(c, in_second.select(b, a)) & cell).simd_ne(0);
            digits = is_candidate.select(digits | 1 << digit, digits);
        }
        cell.store_slice(&mut self.guess_cell[first..first + S::u32s::LEN]);
        digits.store_slice(&mut self.guess_digits[first..first + S::u32s::LEN]);
    }

    /// The cells with four candidates or more.
    #[inline(always)]
    fn with_four_candidates<S: Simd>(&self, simd: S, first: usize) -> Cells<S> {
        let mut more_than = [[S::u32s::splat(simd, 0); 3]; 4];
        for digit in 0..9 {
            let places = load(simd, &self.places[digit], first);
            for band in 0..3 {
                for count in (1..4).rev() {
                    let reached = more_than[count - 1][band] & places[band];
                    more_than[count][band] |= reached;
                }
                more_than[0][band] |= places[band];
            }
        }
        more_than[3]
    }
}

#[inline(always)]
fn best_cell<S: Simd>(simd: S, choices: Cells<S>, open: Cells<S>) -> S::u32s {
    let zero = S::u32s::splat(simd, 0);
    let (mut best, mut best_score) = (zero, zero);
    for band in 0..3 {
        let mut rest = choices[band];
        for _ in 0..PER_BAND {
            let cell = rest & !(rest - 1);
            rest ^= cell;
            let column = (cell | cell >> ROW_BITS | cell >> (2 * ROW_BITS)) & FIRST_ROW;
            let box_start = (column | column >> 1 | column >> 2) & BOX_STARTS;
            let in_band = rows_touching::<S>(cell) | (box_start * (0b111 * FIRST_COLUMN));
            let seen = (band, in_band, column * FIRST_COLUMN);
            let score = (count_seen::<S>(open, seen) << 1) + count_seen::<S>(choices, seen);
            best = score.simd_gt(best_score).select(cell | (band as u32) << BAND_SHIFT, best);
            best_score = best_score.max(score);
        }
    }
    best
}

/// How many of `cells` lie in `in_band` of one band, or in `column` of the other two.
#[inline(always)]
fn count_seen<S: Simd>(
    cells: Cells<S>,
    (band, in_band, column): (usize, S::u32s, S::u32s),
) -> S::u32s {
    let elsewhere = (cells[(band + 1) % 3] & column) | (cells[(band + 2) % 3] & column) << 1;
    (cells[band] & in_band).count_ones() + elsewhere.count_ones()
}

#[inline(always)]
fn is_empty<S: Simd>([a, b, c]: Cells<S>) -> S::mask32s {
    (a | b | c).simd_eq(0)
}

#[inline(always)]
fn without<S: Simd>(cells: Cells<S>, others: Cells<S>) -> Cells<S> {
    [cells[0] & !others[0], cells[1] & !others[1], cells[2] & !others[2]]
}

/// `cells`, or `others` in the lanes where there are none.
#[inline(always)]
fn or_else<S: Simd>(cells: Cells<S>, others: Cells<S>) -> Cells<S> {
    let none = is_empty::<S>(cells);
    [
        none.select(others[0], cells[0]),
        none.select(others[1], cells[1]),
        none.select(others[2], cells[2]),
    ]
}
