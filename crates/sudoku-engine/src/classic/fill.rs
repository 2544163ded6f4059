//! Random solved grids.

use fearless_simd::Simd;
use grid_core::sample::shuffle;

use super::search::{Jobs, Order, Search, Solution};
use super::state::{CELLS, State};
use crate::bits::random_bit;
use crate::generate::Draft;
use crate::{Budget, Exhausted};

impl Search {
    /// Gives each draft a solution, by a search that guesses digits at random.
    pub fn fill(&mut self, drafts: &mut [Draft], budget: &mut Budget<'_>) -> Result<(), Exhausted> {
        self.run(&mut Fill { drafts, begun: 0 }, Order::Fixed, budget)
    }
}

struct Fill<'a> {
    drafts: &'a mut [Draft],
    begun: usize,
}

impl Jobs for Fill<'_> {
    #[inline(always)]
    fn next<S: Simd>(&mut self, simd: S) -> Option<(u32, State)> {
        let draft = self.drafts.get_mut(self.begun)?;
        // The boxes on the diagonal do not see each other, and any filling of them has a solution.
        let mut givens = [0; CELLS];
        for corner in [0, 30, 60] {
            let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
            shuffle(&mut draft.rng, &mut digits);
            for (row, digits) in digits.chunks_exact(3).enumerate() {
                givens[corner + 9 * row..][..3].copy_from_slice(digits);
            }
        }
        self.begun += 1;
        Some((self.begun as u32 - 1, State::from_givens(simd, &givens)))
    }

    #[inline(always)]
    fn guess(&mut self, job: u32, digits: u32) -> Option<u32> {
        Some(random_bit(digits.into(), &mut self.drafts[job as usize].rng) as u32)
    }

    #[inline(always)]
    fn solved<S: Simd>(&mut self, simd: S, job: u32, solution: Solution<'_>) -> bool {
        solution.write(simd, &mut self.drafts[job as usize].solution.as_chunks_mut().0[0]);
        false
    }

    fn completed(&mut self, _: u32) {
        unreachable!("three boxes on the diagonal always have a solution");
    }
}
