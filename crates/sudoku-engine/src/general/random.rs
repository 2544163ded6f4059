//! Random solved grids, built band by band from random matchings.
//!
//! In each box of a band the digits are first dealt to columns that lack them. Each row then takes
//! one digit from every column, all different. Both steps ask for a perfect matching in a regular
//! bipartite graph, which always has one (Kőnig), so nothing is ever taken back. Every grid can
//! come up, though not all equally often.

use grid_core::sample::{Rng, shuffle};

use crate::bits::{low_bits, random_bit};
use crate::{MAX_SIDE, Shape};

/// Fills `grid` with a random solved board.
pub(crate) fn random_grid<R: Rng + ?Sized>(shape: Shape, rng: &mut R, grid: &mut [u8]) {
    let (side, width) = (shape.side(), shape.box_width());
    let mut lacking = [low_bits(side); MAX_SIDE];
    for band in grid.chunks_exact_mut(side * shape.box_height()) {
        let mut dealt = [0; MAX_SIDE];
        for left in (0..side).step_by(width) {
            let column_of = |place: usize| left + place % width;
            let owners = random_matching(side, |place| lacking[column_of(place)], rng);
            for (digit, &place) in owners[..side].iter().enumerate() {
                dealt[column_of(place.into())] |= 1 << digit;
                lacking[column_of(place.into())] &= !(1 << digit);
            }
        }
        for row in band.chunks_exact_mut(side) {
            let owners = random_matching(side, |column| dealt[column], rng);
            for (digit, &column) in owners[..side].iter().enumerate() {
                row[usize::from(column)] = 1 + digit as u8;
                dealt[usize::from(column)] &= !(1 << digit);
            }
        }
    }
}

/// Gives each of `side` places one of the digits `allowed` there, and returns each digit's place.
///
/// A place takes a free digit if it can, and otherwise turns another place out, which looks again.
/// In a regular graph that random walk soon ends.
fn random_matching<R: Rng + ?Sized>(
    side: usize,
    allowed: impl Fn(usize) -> u64,
    rng: &mut R,
) -> [u8; MAX_SIDE] {
    let mut order: [u8; MAX_SIDE] = std::array::from_fn(|place| place as u8);
    shuffle(rng, &mut order[..side]);
    let (mut owners, mut free) = ([0; MAX_SIDE], low_bits(side));
    for mut place in order.into_iter().take(side) {
        let mut lost = 0;
        while allowed(place.into()) & free == 0 {
            let digit = random_bit(allowed(place.into()) & !lost, rng);
            std::mem::swap(&mut place, &mut owners[digit]);
            lost = 1 << digit;
        }
        let digit = random_bit(allowed(place.into()) & free, rng);
        owners[digit] = place;
        free &= !(1 << digit);
    }
    owners
}
