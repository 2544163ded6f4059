//! The vector kernel: one pass of Metropolis moves over 64 grids, and their scores.

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, mask8x64, u8x64};
use grid_core::sample::{Rng, below};

use super::dice::Dice;
use super::lanes::{Cell, HERE, LANES, Patch, Step};
use super::population::{Population, Score};

/// Cells this far apart do not read each other, so their moves overlap in the processor.
const SPACING: usize = 4;

/// A move that changes the number of lacking digits by more than this is judged as if by this many,
/// which keeps energies within a byte.
const MOST_LACKING: i8 = 4;

/// One pass over a population.
pub struct Sweep<'a, R> {
    pub population: &'a mut Population,
    pub dice: &'a Dice,
    /// The energy of a lacking digit, in quarters: at most 23.
    pub penalty: i8,
    pub rng: &'a mut R,
}

impl<R: Rng> Sweep<'_, R> {
    /// Tries a new digit in each cell, and a swap with a neighbour.
    #[inline(always)]
    pub fn run<S: Simd, const KING: bool>(&mut self, simd: S) {
        for row in 0..self.population.rows {
            self.change_row::<S, KING>(simd, row);
            match below(self.rng, if KING { 4 } else { 2 }) {
                0 => self.swap_row::<S, KING>(simd, row, (0, 1)),
                1 => self.swap_row::<S, KING>(simd, row, (1, 0)),
                2 if KING => self.swap_row::<S, KING>(simd, row, (1, 1)),
                3 if KING => self.swap_row::<S, KING>(simd, row, (1, -1)),
                _ => {}
            }
        }
    }

    #[inline(always)]
    fn change_row<S: Simd, const KING: bool>(&mut self, simd: S, row: usize) {
        let (start, stride) = (self.population.index(row, 0), self.population.stride());
        for phase in 0..SPACING {
            for at in (start + phase..start + self.population.columns).step_by(SPACING) {
                let (offers, tolerances) = self.dice.roll(self.rng);
                let patch = Patch::<S, KING>::new(simd, &self.population.cells, stride, at);
                let (old, new) = (patch.offers(HERE), u8x64::from_slice(simd, offers));
                let drop = (old - 1).count_ones() - (new - 1).count_ones();
                let rise = self.energy_of(patch.lacking_after_change(new))
                    + (drop << 2).bitcast::<i8x64<S>>();
                self.population.cells[at].store(passes(rise, tolerances).select(new, old));
            }
        }
    }

    #[inline(always)]
    fn swap_row<S: Simd, const KING: bool>(&mut self, simd: S, row: usize, partner: Step) {
        if row + partner.0.unsigned_abs() == self.population.rows {
            return;
        }
        let (start, stride) = (self.population.index(row, 0), self.population.stride());
        let first = start + usize::from(partner.1 < 0);
        let end = start + self.population.columns - usize::from(partner.1 > 0);
        for phase in 0..SPACING {
            for at in (first + phase..end).step_by(SPACING) {
                let (_, tolerances) = self.dice.roll(self.rng);
                let patch = Patch::<S, KING>::new(simd, &self.population.cells, stride, at);
                let (mine, theirs) = (patch.offers(HERE), patch.offers(partner));
                let swap = passes(self.energy_of(patch.lacking_after_swap(partner)), tolerances);
                let other = at.wrapping_add_signed(partner.0 * stride as isize + partner.1);
                self.population.cells[at].store(swap.select(theirs, mine));
                self.population.cells[other].store(swap.select(mine, theirs));
            }
        }
    }

    #[inline(always)]
    fn energy_of<S: Simd>(&self, lacking: u8x64<S>) -> i8x64<S> {
        lacking.bitcast::<i8x64<S>>().clamp(-MOST_LACKING, MOST_LACKING) * self.penalty
    }
}

#[inline(always)]
fn passes<S: Simd>(rise: i8x64<S>, tolerances: &[u8]) -> mask8x64<S> {
    rise.simd_le(u8x64::from_slice(rise.simd, tolerances).bitcast::<i8x64<S>>())
}

/// Each grid's score. The cells that frame a window count too, since they need digits from it.
#[inline(always)]
pub fn scores<S: Simd, const KING: bool>(simd: S, population: &Population) -> [Score; LANES] {
    let stride = population.stride();
    let (mut sums, mut lacking) = ([0; LANES], [0; LANES]);
    for row in 0..population.rows + 2 {
        let start = population.index(row, 0) - stride - 1;
        for at in start..start + population.columns + 2 {
            let patch = Patch::<S, KING>::new(simd, &population.cells, stride, at);
            accumulate(&mut sums, patch.needs(HERE).count_ones());
            accumulate(&mut lacking, patch.lacking());
        }
    }
    std::array::from_fn(|lane| Score { sum: sums[lane].into(), lacking: lacking[lane].into() })
}

#[inline(always)]
fn accumulate<S: Simd>(totals: &mut [u32; LANES], counts: u8x64<S>) {
    for (total, count) in totals.iter_mut().zip(counts.as_array()) {
        *total += u32::from(*count);
    }
}

/// Copies lane `parents[lane]` of every cell into each lane.
#[inline(always)]
pub fn inherit<S: Simd>(simd: S, cells: &mut [Cell], parents: &[u8; LANES]) {
    let parents = u8x64::load_array_ref(simd, parents);
    for cell in cells {
        for bytes in [&mut cell.offers, &mut cell.needs] {
            u8x64::load_array_ref(simd, bytes).swizzle_dyn(parents).store_array(bytes);
        }
    }
}
