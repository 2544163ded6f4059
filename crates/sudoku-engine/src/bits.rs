//! Words as sets of numbers below 64.

use grid_core::sample::{Rng, below};

/// A word with its lowest `count` bits set, for a `count` from 1 to 64.
#[inline(always)]
pub(crate) const fn low_bits(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}

/// Whether two or more bits are set.
#[inline(always)]
pub(crate) fn has_several(word: u64) -> bool {
    word & word.wrapping_sub(1) != 0
}

/// Whether just two bits are set.
#[inline(always)]
pub(crate) fn has_two(word: u64) -> bool {
    has_several(word) & !has_several(word & word.wrapping_sub(1))
}

/// The lowest set bit; 0 if there is none.
#[inline(always)]
pub(crate) fn lowest(word: u64) -> usize {
    word.trailing_zeros() as usize % 64
}

/// The set bits, ascending.
#[inline(always)]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| lowest(word));
        word &= word.wrapping_sub(1);
        bit
    })
}

/// One of the set bits, of which there must be some.
#[inline(always)]
pub(crate) fn random_bit<R: Rng + ?Sized>(word: u64, rng: &mut R) -> usize {
    let rank = below(rng, word.count_ones());
    bits(word).nth(rank as usize).expect("the word has a bit set")
}
