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
    let search = Search { masks, span, visit: &mut visit };
    // Choosing here spares `count` a branch that large boards would mispredict.
    if masks.len() <= 9 {
        search.run(size, count)
    } else {
        search.run(size, |mask| mask.count_ones() as usize)
    }
}

struct Search<'a, Visit> {
    masks: &'a [u64],
    span: usize,
    visit: &'a mut Visit,
}

impl<Visit: FnMut(u64, u64) -> Flow> Search<'_, Visit> {
    #[inline]
    fn run(mut self, size: usize, count: impl Fn(u64) -> usize + Copy) -> Flow {
        let fits = |&mask: &u64| u64::from(count(mask).wrapping_sub(1) < self.span);
        let eligible = self.masks.iter().rev().fold(0, |eligible, mask| eligible << 1 | fits(mask));
        if count(eligible) < size {
            Flow::Continue(())
        } else {
            self.extend(eligible, size, 0, 0, count)
        }
    }

    fn extend(
        &mut self,
        mut eligible: u64,
        wanted: usize,
        chosen: u64,
        union: u64,
        count: impl Fn(u64) -> usize + Copy,
    ) -> Flow {
        while count(eligible) >= wanted {
            let next = eligible & eligible.wrapping_neg();
            eligible ^= next;
            let union = union | self.masks[lowest(next)];
            if wanted == 1 {
                if count(union) == self.span {
                    (self.visit)(chosen | next, union)?;
                }
            } else if count(union) <= self.span {
                self.extend(eligible, wanted - 1, chosen | next, union, count)?;
            }
        }
        Flow::Continue(())
    }
}
