//! One round of deductions in every lane.

use fearless_simd::prelude::*;

use super::deduce::{Matching, keep_singles, lone_places};
use super::lanes::{Cells, LANES, Lanes, load, store};
use super::state::{ALL, FIRST_COLUMN, FIRST_ROW, SPARE};

/// Digits are narrowed this many at a time. One at a time, each would wait for the claims of the one
/// before; all at once, they would learn nothing from each other until the next sweep.
const TOGETHER: usize = 3;

/// What a sweep made of the lanes. Those in no set are worth another sweep.
#[derive(Clone, Copy, Default)]
pub struct Verdicts {
    pub dead: u64,
    pub solved: u64,
    /// These gained no single, and have a cell to guess.
    pub stuck: u64,
}

/// What the digits have made of the board so far in this sweep.
struct Claims<S: Simd> {
    /// The cells that are some digit's last place in a row.
    by_any: Cells<S>,
    /// Not 0 if two digits claim one cell.
    contested: S::u32s,
    /// The spare bits of the rows in which every digit has a place.
    rows_served: S::u32s,
    /// The columns in which every digit has a place.
    columns_served: S::u32s,
}

impl Lanes {
    /// Sweeps each vector that has a lane in `busy`. With `is_hasty`, every open lane counts as stuck.
    #[inline(always)]
    pub fn sweep<S: Simd>(
        &mut self,
        simd: S,
        matching: &Matching<S>,
        busy: u64,
        is_hasty: bool,
    ) -> Verdicts {
        let mut all = Verdicts::default();
        for first in (0..LANES).step_by(S::u32s::LEN) {
            let busy = busy >> first & ((1 << S::u32s::LEN) - 1);
            if busy != 0 {
                let verdicts = self.sweep_vector(simd, matching, first, busy, is_hasty);
                all.dead |= verdicts.dead << first;
                all.solved |= verdicts.solved << first;
                all.stuck |= verdicts.stuck << first;
            }
        }
        all
    }

    #[inline(always)]
    fn sweep_vector<S: Simd>(
        &mut self,
        simd: S,
        matching: &Matching<S>,
        first: usize,
        busy: u64,
        is_hasty: bool,
    ) -> Verdicts {
        let zero = S::u32s::splat(simd, 0);
        let mut singles = load(simd, &self.singles, first);
        let claims = self.narrow_digits(simd, matching, first, singles);

        // Cells with at least one, two and three candidates.
        let [mut once, mut twice, mut thrice] = [[zero; 3]; 3];
        for digit in 0..9 {
            let mut places = load(simd, &self.places[digit], first);
            let own = load(simd, &self.claims[digit], 0);
            for band in 0..3 {
                places[band] &= !claims.by_any[band] | own[band];
                thrice[band] |= twice[band] & places[band];
                twice[band] |= once[band] & places[band];
                once[band] |= places[band];
            }
            store::<S>(places, &mut self.places[digit], first);
        }

        let mut faults =
            claims.contested | (claims.rows_served ^ SPARE) | (claims.columns_served ^ FIRST_ROW);
        let (mut gained, mut unclaimed) = (zero, zero);
        for band in 0..3 {
            faults |= once[band] ^ ALL;
            unclaimed |= claims.by_any[band] ^ ALL;
            gained |= singles[band] ^ twice[band] ^ ALL;
            singles[band] = twice[band] ^ ALL;
        }
        store::<S>(singles, &mut self.singles, first);

        // Nine digits can claim 81 cells only with one cell in each row, and so in each column and box.
        let dead = busy & faults.simd_ne(0).to_bitmask();
        let solved = busy & !dead & unclaimed.simd_eq(0).to_bitmask();
        let open = busy & !dead & (twice[0] | twice[1] | twice[2]).simd_ne(0).to_bitmask();
        let stuck = if is_hasty { open } else { open & gained.simd_eq(0).to_bitmask() };
        if stuck != 0 {
            self.choose_guesses(simd, first, stuck, twice, thrice);
        }
        Verdicts { dead, solved, stuck }
    }

    #[inline(always)]
    fn narrow_digits<S: Simd>(
        &mut self,
        simd: S,
        matching: &Matching<S>,
        first: usize,
        singles: Cells<S>,
    ) -> Claims<S> {
        let zero = S::u32s::splat(simd, 0);
        let mut claims = Claims::<S> {
            by_any: [zero; 3],
            contested: zero,
            rows_served: zero | SPARE,
            columns_served: zero | FIRST_ROW,
        };
        for lowest in (0..9).step_by(TOGETHER) {
            // Each step runs for all the digits before the next, so that their instructions overlap.
            let mut group = [[zero; 3]; TOGETHER];
            for (digit, places) in (lowest..).zip(&mut group) {
                *places = load(simd, &self.places[digit], first);
                for band in 0..3 {
                    places[band] =
                        keep_singles::<S>(places[band], singles[band]) & !claims.by_any[band];
                }
            }
            for places in &mut group {
                *places = matching.rows_with_boxes(*places);
            }
            for places in &mut group {
                let columns = matching.bands_with_columns(*places);
                claims.columns_served &= columns[0] | columns[1] | columns[2];
                for band in 0..3 {
                    places[band] &= columns[band] * FIRST_COLUMN;
                }
            }
            for (digit, places) in (lowest..).zip(group) {
                store::<S>(claims.add(places), &mut self.claims[digit], 0);
                store::<S>(places, &mut self.places[digit], first);
            }
        }
        claims
    }
}

impl<S: Simd> Claims<S> {
    /// Takes in one digit's places, and gives its claims.
    #[inline(always)]
    fn add(&mut self, places: Cells<S>) -> Cells<S> {
        let mut own = places;
        for band in 0..3 {
            let claim = lone_places::<S>(places[band]);
            self.rows_served &= places[band] + ALL;
            self.contested |= self.by_any[band] & claim;
            self.by_any[band] |= claim;
            own[band] = claim;
        }
        own
    }
}
