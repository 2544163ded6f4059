//! The random choices of a move, for 64 grids from one draw.

use grid_core::Neighbourhood;
use grid_core::sample::{Rng, below, shuffle};

use super::lanes::{LANES, offer_of};

const STARTS: usize = 1 << 12;
const LENGTH: usize = STARTS + LANES;

/// Tables of random bytes, from which each move reads a run that starts at a random place.
pub struct Dice {
    offers: [u8; LENGTH],
    /// The rise in energy that a move may cause, in quarters.
    tolerances: [u8; LENGTH],
    /// The places in `tolerances`, in random order.
    places: Vec<u16>,
}

impl Dice {
    pub fn new(neighbourhood: Neighbourhood, rng: &mut impl Rng) -> Self {
        let digits = neighbourhood.offsets().len() as u32 + 1;
        let offers = std::array::from_fn(|_| offer_of(1 + below(rng, digits) as u8));
        let mut places: Vec<u16> = (0..LENGTH as u16).collect();
        shuffle(rng, &mut places);
        Self { offers, tolerances: [0; LENGTH], places }
    }

    /// Makes a rise of E pass with a chance of about exp(−E / `temperature`).
    pub fn set_temperature(&mut self, temperature: f64, rng: &mut impl Rng) {
        // A Padé form of exp(−1 / 4T), since `exp` differs between platforms and arithmetic does not.
        let odds = (8.0 * temperature - 1.0) / (8.0 * temperature + 1.0);
        // Rounding at random lets a rise that is rarer than one in the table pass now and then.
        let rounding = f64::from(rng.next_u32()) / (f64::from(u32::MAX) + 1.0);
        self.tolerances.fill(0);
        let mut passing = LENGTH as f64;
        for _ in 0..i8::MAX {
            passing *= odds;
            for &place in &self.places[..(passing + rounding) as usize] {
                self.tolerances[usize::from(place)] += 1;
            }
        }
    }

    /// A digit to try and a tolerance for each grid.
    #[inline(always)]
    pub fn roll(&self, rng: &mut impl Rng) -> (&[u8], &[u8]) {
        let word = rng.next_u32();
        let [first, second] = [word, word >> 16].map(|bits| bits as usize % STARTS);
        (&self.offers[first..first + LANES], &self.tolerances[second..second + LANES])
    }
}
