use grid_core::sample::{ChaCha8Rng, shuffle};

use super::options::Orbit;
use crate::Shape;

/// One attempt at a puzzle: first a solved grid, then the givens that are left of it.
pub(crate) struct Draft {
    pub rng: ChaCha8Rng,
    pub solution: Vec<u8>,
    pub givens: Vec<u8>,
    /// The order in which to try blanking cells.
    pub order: Vec<Orbit>,
}

impl Draft {
    pub fn new(shape: Shape, rng: ChaCha8Rng) -> Self {
        Self { rng, solution: vec![0; shape.cells()], givens: Vec::new(), order: Vec::new() }
    }

    /// Gives every cell of the solved grid, and draws the order.
    pub fn start_digging(&mut self, orbits: &[Orbit]) {
        self.givens.clone_from(&self.solution);
        orbits.clone_into(&mut self.order);
        shuffle(&mut self.rng, &mut self.order);
    }

    #[inline]
    pub fn blank(&mut self, orbit: Orbit) {
        orbit.cells().for_each(|cell| self.givens[cell] = 0);
    }

    #[inline]
    pub fn restore(&mut self, orbit: Orbit) {
        orbit.cells().for_each(|cell| self.givens[cell] = self.solution[cell]);
    }

    /// The orbits that are still given, in their order.
    pub fn given_orbits(&self) -> Vec<Orbit> {
        let is_given = |orbit: &Orbit| orbit.cells().all(|cell| self.givens[cell] != 0);
        self.order.iter().copied().filter(is_given).collect()
    }
}
