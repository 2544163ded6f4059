//! Digging many puzzles side by side until they are minimal.
//!
//! A puzzle stays unique without a given exactly when no solution has another digit there. That is
//! one search, and its answer does not depend on the order in which lanes work.

use fearless_simd::Simd;

use super::search::{Jobs, Order, Search, Solution};
use super::state::{ALL, State, band_and_bit};
use crate::generate::Draft;
use crate::{Budget, Exhausted};

impl Search {
    /// Blanks each draft's orbits in its order, wherever the solution stays unique.
    pub fn dig(&mut self, drafts: &mut [Draft], budget: &mut Budget<'_>) -> Result<(), Exhausted> {
        let holes = Vec::with_capacity(drafts.len());
        self.run(&mut Dig { drafts, holes, waiting: Vec::new() }, Order::Any, budget)
    }
}

struct Dig<'a> {
    drafts: &'a mut [Draft],
    /// One for each draft begun.
    holes: Vec<Hole>,
    /// The drafts whose last search has been answered.
    waiting: Vec<u32>,
}

/// How far one draft has been dug. The cells of an orbit go one by one, and all come back if one must stay.
struct Hole {
    solution: State,
    /// For each band, the blanks of earlier orbits.
    blanks: [u32; 3],
    /// Those, and the orbit's cells so far.
    trial: [u32; 3],
    orbit: usize,
    cell_of_orbit: usize,
}

impl Hole {
    /// Blanks one more cell, and gives the state in which it holds another digit.
    #[inline(always)]
    fn next_question(&mut self, draft: &Draft) -> Option<State> {
        let cell = draft.order.get(self.orbit)?.cells().nth(self.cell_of_orbit)?;
        let (band, bit) = band_and_bit(cell);
        self.trial[band] |= bit;
        let mut state = self.solution;
        for band in 0..3 {
            state.singles[band] = self.trial[band] ^ ALL;
            state.places[band].iter_mut().for_each(|places| *places |= self.trial[band]);
        }
        state.places[band][usize::from(draft.solution[cell]) - 1] ^= bit;
        Some(state)
    }

    #[inline(always)]
    fn next_orbit(&mut self) {
        (self.trial, self.orbit, self.cell_of_orbit) = (self.blanks, self.orbit + 1, 0);
    }
}

impl Jobs for Dig<'_> {
    #[inline(always)]
    fn next<S: Simd>(&mut self, simd: S) -> Option<(u32, State)> {
        loop {
            let job = match self.waiting.pop() {
                Some(job) => job as usize,
                None => {
                    let solution = self.drafts.get(self.holes.len())?.solution.first_chunk()?;
                    let solution = State::from_givens(simd, solution);
                    self.holes.push(Hole {
                        solution,
                        blanks: [0; 3],
                        trial: [0; 3],
                        orbit: 0,
                        cell_of_orbit: 0,
                    });
                    self.holes.len() - 1
                }
            };
            if let Some(state) = self.holes[job].next_question(&self.drafts[job]) {
                return Some((job as u32, state));
            }
        }
    }

    #[inline(always)]
    fn solved<S: Simd>(&mut self, _: S, job: u32, _: Solution<'_>) -> bool {
        self.holes[job as usize].next_orbit();
        self.waiting.push(job);
        false
    }

    #[inline(always)]
    fn completed(&mut self, job: u32) {
        let (hole, draft) = (&mut self.holes[job as usize], &mut self.drafts[job as usize]);
        let orbit = draft.order[hole.orbit];
        hole.cell_of_orbit += 1;
        if hole.cell_of_orbit == orbit.cells().len() {
            draft.blank(orbit);
            hole.blanks = hole.trial;
            hole.next_orbit();
        }
        self.waiting.push(job);
    }
}
