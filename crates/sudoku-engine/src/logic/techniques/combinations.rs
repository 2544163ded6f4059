//! The search behind subsets, fish and wings: a few masks that have few bits between them.

use crate::logic::finding::Flow;
use crate::logic::state::{count, lowest};

/// Visits each choice of `size` non-empty masks whose union has exactly `span` bits, with the
/// chosen indices and the union.
#[inline]
pub fn each(
    masks: &[u64],
    size: usize,
    span: usize,
    mut visit: impl FnMut(u64, u64) -> Flow,
) -> Flow {
    let fits = |&mask: &u64| u64::from(count(mask).wrapping_sub(1) < span);
    let eligible = masks.iter().rev().fold(0, |eligible, mask| eligible << 1 | fits(mask));
    if count(eligible) < size {
        return Flow::Continue(());
    }
    Search { masks, span, visit: &mut visit }.extend(eligible, size, 0, 0)
}

struct Search<'a, Visit> {
    masks: &'a [u64],
    span: usize,
    visit: &'a mut Visit,
}

impl<Visit: FnMut(u64, u64) -> Flow> Search<'_, Visit> {
    fn extend(&mut self, mut eligible: u64, wanted: usize, chosen: u64, union: u64) -> Flow {
        while count(eligible) >= wanted {
            let next = eligible & eligible.wrapping_neg();
            eligible ^= next;
            let union = union | self.masks[lowest(next)];
            if wanted == 1 {
                if count(union) == self.span {
                    (self.visit)(chosen | next, union)?;
                }
            } else if count(union) <= self.span {
                self.extend(eligible, wanted - 1, chosen | next, union)?;
            }
        }
        Flow::Continue(())
    }
}
