//! Seeded draws that never change.
//!
//! `rand` may change how it turns words into ranges and shuffles, and people publish puzzles by
//! seed. So every draw is made here, from the generator's raw 32-bit words.
//!
//! ```
//! use grid_core::sample::{below, seeded_rng, shuffle};
//!
//! let mut rng = seeded_rng(7);
//! let die = 1 + below(&mut rng, 6);
//! let mut cards = ['a', 'b', 'c'];
//! shuffle(&mut rng, &mut cards);
//! assert_eq!(die, 1 + below(&mut seeded_rng(7), 6));
//! ```

pub use rand::Rng;
use rand::SeedableRng;
pub use rand_chacha::ChaCha8Rng;

/// The ChaCha8 generator for `seed`.
pub fn seeded_rng(seed: u64) -> ChaCha8Rng {
    item_rng(seed, [0; 3], 0)
}

/// The generator for item `index` of a run: ChaCha8 stream `index` under a key made of the seed
/// and the run's `options`. Items can be made in any order, and runs that differ in an option
/// share nothing.
pub fn item_rng(seed: u64, options: [u64; 3], index: u64) -> ChaCha8Rng {
    let mut key = [0; 32];
    for (bytes, word) in key.chunks_exact_mut(8).zip([seed].into_iter().chain(options)) {
        bytes.copy_from_slice(&word.to_le_bytes());
    }
    let mut rng = ChaCha8Rng::from_seed(key);
    rng.set_stream(index);
    rng
}

/// A uniform number in `0..bound`, or 0 if `bound` is 0.
#[inline(always)]
pub fn below<R: Rng + ?Sized>(rng: &mut R, bound: u32) -> u32 {
    // Lemire's method: scale a word, and draw again in the rare case that would favour a result.
    loop {
        let scaled = u64::from(rng.next_u32()) * u64::from(bound);
        let fraction = scaled as u32;
        if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
            return (scaled >> 32) as u32;
        }
    }
}

/// Puts `items` in a uniformly random order. Only the first 2³² − 1 take part.
#[inline]
pub fn shuffle<R: Rng + ?Sized, T>(rng: &mut R, items: &mut [T]) {
    for last in (1..u32::try_from(items.len()).unwrap_or(u32::MAX)).rev() {
        items.swap(last as usize, below(rng, last + 1) as usize);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_that_does_not_divide_the_word_is_still_uniform() {
        // Without redrawing, a third of the results below 3 × 2³⁰ would come up half the time.
        let mut rng = seeded_rng(1);
        let thirds = (0..30_000).filter(|_| below(&mut rng, 3 << 30).is_multiple_of(3)).count();
        assert!((9_600..10_400).contains(&thirds), "{thirds}");
    }

    #[test]
    fn a_zero_bound_gives_zero() {
        assert_eq!(below(&mut seeded_rng(1), 0), 0);
    }
}
