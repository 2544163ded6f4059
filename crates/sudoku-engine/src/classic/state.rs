//! The candidates of a 9 × 9 board, as one word for each digit and band (three rows).
//!
//! ```text
//! bit   29 28 ........ 20   19 18 ........ 10    9  8 ......... 0
//!        s  the third row    s  the second row   s  the first row
//!           8 7 6 5 4 3 2 1 0  ← columns
//! ```
//!
//! The spare bit `s` above each row is 0. It catches a carry or lends a borrow, so that one
//! addition asks the same question of all three rows.

use std::array;

use fearless_simd::{mask8x32, prelude::*, u8x32};

pub const CELLS: usize = 81;
pub const ROW_BITS: u32 = 10;
/// The cells of a band's first row.
pub const FIRST_ROW: u32 = 0x1FF;
/// The first cell of each row.
pub const FIRST_COLUMN: u32 = 1 | 1 << ROW_BITS | 1 << (2 * ROW_BITS);
pub const ALL: u32 = FIRST_ROW * FIRST_COLUMN;
pub const SPARE: u32 = FIRST_COLUMN << 9;
/// The first cell of each box in each row.
pub const BOX_STARTS: u32 = 0b001_001_001 * FIRST_COLUMN;

#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    /// For each band, where each digit can go.
    pub places: [[u32; 9]; 3],
    /// For each band, cells known to have one candidate.
    pub singles: [u32; 3],
}

/// The band of the cell with this index, and its bit there.
#[inline(always)]
pub fn band_and_bit(cell: usize) -> (usize, u32) {
    let in_band = cell % 27;
    (cell / 27, 1 << (in_band + in_band / 9))
}

/// Where each band's 32 bytes begin among the 81, so that the last does not overrun them.
const WINDOWS: [usize; 3] = [0, 27, CELLS - 32];

impl State {
    /// Reads 81 cells, 0 for a blank.
    #[inline(always)]
    pub fn from_givens<S: Simd>(simd: S, givens: &[u8; CELLS]) -> Self {
        let mut state = Self::default();
        for (band, window) in WINDOWS.into_iter().enumerate() {
            let cell_of_bit =
                array::from_fn(|bit| ((band * 27 - window + bit - bit / 10) % 32) as u8);
            let bytes = u8x32::from_slice(simd, &givens[window..window + 32]);
            let bytes = bytes.swizzle_dyn(u8x32::load_array(simd, cell_of_bit));
            let blanks = bytes.simd_eq(0).to_bitmask() as u32;
            state.singles[band] = !blanks & ALL;
            for (digit, places) in (1..).zip(&mut state.places[band]) {
                *places = (bytes.simd_eq(digit).to_bitmask() as u32 | blanks) & ALL;
            }
        }
        state
    }

    /// Writes the 81 digits of a solved state.
    #[inline(always)]
    pub fn write_solution<S: Simd>(&self, simd: S, solution: &mut [u8; CELLS]) {
        let bit_of_cell = array::from_fn(|cell| ((cell + cell / 9) % 32) as u8);
        for band in 0..3 {
            let mut bytes = u8x32::splat(simd, 0);
            for weight in [1, 2, 4, 8] {
                let mut plane = 0;
                for (digit, places) in (1..).zip(self.places[band]) {
                    plane |= if digit & weight != 0 { places } else { 0 };
                }
                bytes = mask8x32::from_bitmask(simd, plane.into()).select(bytes | weight, bytes);
            }
            let bytes = bytes.swizzle_dyn(u8x32::load_array(simd, bit_of_cell));
            solution[band * 27..][..27].copy_from_slice(&bytes.as_slice()[..27]);
        }
    }
}
