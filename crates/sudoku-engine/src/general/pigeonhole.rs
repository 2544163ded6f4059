//! Too many digits for too few places, which branching takes factorial time to notice.

use super::cover::Cover;
use crate::MAX_SIDE;
use crate::bits::{bits, lowest};

/// Whether each unit can give its digits different places, and each digit its rows different
/// columns.
pub(super) fn has_room(cover: &Cover) -> bool {
    let (side, cells) = (cover.layout.side, cover.layout.cells);
    let units = (0..3 * side).map(|unit| (cells + unit * side, 1));
    let digits = (0..side).map(|digit| (cells + digit, side));
    for (first, stride) in units.chain(digits) {
        let mut loft = Loft { words: cover.words(), tenants: [0; MAX_SIDE], taken: 0, tried: 0 };
        for need in (first..).step_by(stride).take(side) {
            loft.tried = 0;
            if !loft.house(need) {
                return false;
            }
        }
    }
    true
}

/// A matching of needs, the pigeons, to bits of their words, the holes.
struct Loft<'a> {
    words: &'a [u64],
    tenants: [usize; MAX_SIDE],
    taken: u64,
    tried: u64,
}

impl Loft<'_> {
    /// Finds `need` a hole, moving others on. Each level tries new holes, so there are at most 64.
    fn house(&mut self, need: usize) -> bool {
        let (free, untried) = (self.words[need] & !self.taken, self.words[need] & !self.tried);
        self.tried |= untried;
        let hole = match free {
            0 => bits(untried).find(|&hole| self.house(self.tenants[hole])),
            _ => Some(lowest(free)),
        };
        if let Some(hole) = hole {
            self.tenants[hole] = need;
            self.taken |= 1 << hole;
        }
        hole.is_some()
    }
}
