//! Many states side by side, laid out so that a vector load takes the same word of each.

use std::sync::atomic::{Ordering, compiler_fence};

use fearless_simd::prelude::*;

use super::state::State;

/// How many states are searched at once, at every vector width. A set of lanes is a `u64`.
pub const LANES: usize = 64;
/// The most lanes in one vector.
const WIDEST: usize = 16;

pub type Word = [u32; LANES];
/// A set of cells in each lane of a vector: a word for each band.
pub type Cells<S> = [<S as Simd>::u32s; 3];

#[repr(align(64))]
pub struct Lanes {
    /// For each digit and band, where it can go.
    pub places: [[Word; 3]; 9],
    /// For each band, cells known to have one candidate.
    pub singles: [Word; 3],
    /// Room for what each digit claims in the vector being swept.
    pub claims: [[[u32; WIDEST]; 3]; 9],
    /// In a stuck lane, the cell to guess: its bit, with its band in the top two bits.
    pub guess_cell: Word,
    /// That cell's candidates, with bit 0 for the digit 1.
    pub guess_digits: Word,
}

pub const BAND_SHIFT: u32 = 30;

impl Lanes {
    pub const EMPTY: Self = Self {
        places: [[[0; LANES]; 3]; 9],
        singles: [[0; LANES]; 3],
        claims: [[[0; WIDEST]; 3]; 9],
        guess_cell: [0; LANES],
        guess_digits: [0; LANES],
    };

    #[inline(always)]
    fn copy_to(&self, lane: usize, state: &mut State) {
        for digit in 0..9 {
            for band in 0..3 {
                state.places[band][digit] = self.places[digit][band][lane];
            }
            // Keeps the compiler from merging the loads into a gather, which is far slower.
            compiler_fence(Ordering::SeqCst);
        }
        for band in 0..3 {
            state.singles[band] = self.singles[band][lane];
        }
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> State {
        let mut state = State::default();
        self.copy_to(lane, &mut state);
        state
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, state: &State) {
        for band in 0..3 {
            for digit in 0..9 {
                self.places[digit][band][lane] = state.places[band][digit];
            }
            self.singles[band][lane] = state.singles[band];
        }
    }

    /// Puts `digit` into a stuck lane's cell, and leaves in `other` the same state without it.
    #[inline(always)]
    pub fn split(&mut self, lane: usize, digit: u32, other: &mut State) {
        let band = (self.guess_cell[lane] >> BAND_SHIFT) as usize;
        let cell = self.guess_cell[lane] & ((1 << BAND_SHIFT) - 1);
        let rivals = self.guess_digits[lane] ^ 1 << digit;

        self.copy_to(lane, other);
        other.places[band][digit as usize] ^= cell;
        other.singles[band] |= if rivals.is_power_of_two() { cell } else { 0 };

        self.singles[band][lane] |= cell;
        for places in &mut self.places {
            places[band][lane] &= !cell;
        }
        self.places[digit as usize][band][lane] |= cell;
    }
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, words: &[impl AsRef<[u32]>; 3], first: usize) -> Cells<S> {
    let mut cells = [S::u32s::splat(simd, 0); 3];
    for band in 0..3 {
        cells[band] = S::u32s::from_slice(simd, &words[band].as_ref()[first..first + S::u32s::LEN]);
    }
    cells
}

#[inline(always)]
pub fn store<S: Simd>(cells: Cells<S>, words: &mut [impl AsMut<[u32]>; 3], first: usize) {
    for band in 0..3 {
        cells[band].store_slice(&mut words[band].as_mut()[first..first + S::u32s::LEN]);
    }
}
