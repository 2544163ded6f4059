//! How likely each candidate is, by belief propagation.
//!
//! The variables are the places of the digits in the boxes. Each is linked to the needs of cells,
//! rows and columns that it could meet, and tells them the odds that it will. With a variable for
//! every candidate instead, a box and a line would count the same evidence twice.
//!
//! Only `+`, `-`, `*` and `/` are used, in a fixed order, so every platform gets the same bits.

use std::ops::Range;

use super::cover::Cover;
use super::layout::Candidate;
use crate::MAX_SIDE;
use crate::bits::{has_several, lowest};

/// What a variable tells a need.
#[derive(Clone, Copy, Debug)]
struct Link {
    need: u32,
    /// Where `odds` is kept from one estimate to the next.
    slot: u32,
    odds: f32,
}

/// A digit in a box.
#[derive(Clone, Debug)]
struct Variable {
    links: Range<usize>,
    places: Range<usize>,
}

#[derive(Clone, Copy, Debug)]
struct Place {
    candidate: Candidate,
    /// Its links to its cell, row and column, counted from the variable's first.
    links: [u8; 3],
    chance: f32,
}

#[derive(Debug)]
pub(super) struct Beliefs {
    variables: Vec<Variable>,
    links: Vec<Link>,
    places: Vec<Place>,
    /// For each need, the sum of the odds on its links.
    totals: Vec<f32>,
    /// The odds on every link that there could be.
    remembered: Vec<f32>,
    /// For each place in a box, which of a variable's slots its three links have.
    slots: Vec<[usize; 3]>,
    slots_per_variable: usize,
}

impl Beliefs {
    pub fn new(cover: &Cover) -> Self {
        let layout = &cover.layout;
        let (side, height, width) =
            (layout.side, layout.shape.box_height(), layout.shape.box_width());
        let slots = |place| [place, side + place / width, side + height + place % width];
        let slots_per_variable = side + height + width;
        Self {
            variables: Vec::new(),
            links: Vec::new(),
            places: Vec::new(),
            totals: vec![0.0; 3 * layout.cells],
            remembered: vec![1.0; layout.cells * slots_per_variable],
            slots: (0..side).map(slots).collect(),
            slots_per_variable,
        }
    }

    /// Brings the beliefs up to date with `cover`, going on from the last ones. Returns the effort.
    ///
    /// The short loops of a Sudoku would talk the beliefs into false certainty, so every message
    /// leaves some `doubt`. Between 2 and 4 is best, at every size.
    pub fn estimate(&mut self, cover: &Cover, sweeps: usize, doubt: f32) -> u64 {
        self.connect(cover);
        let doubt = doubt / cover.layout.side.max(20) as f32;
        (0..sweeps).for_each(|_| self.sweep(doubt));
        self.links.iter().for_each(|link| self.remembered[link.slot as usize] = link.odds);
        (self.places.len() * (sweeps + 1) / 128) as u64
    }

    /// Every open candidate, with its chance.
    pub fn chances(&self) -> impl Iterator<Item = (f32, Candidate)> {
        self.places.iter().map(|place| (place.chance, place.candidate))
    }

    fn connect(&mut self, cover: &Cover) {
        self.variables.clear();
        self.links.clear();
        self.places.clear();
        self.totals.fill(0.0);
        let in_boxes = 3 * cover.layout.cells..cover.words().len();
        for (index, need) in
            in_boxes.enumerate().filter(|&(_, need)| has_several(cover.words()[need]))
        {
            self.add_variable(cover, need, index * self.slots_per_variable);
        }
    }

    fn add_variable(&mut self, cover: &Cover, need: usize, first_slot: usize) {
        let (first_link, first_place) = (self.links.len(), self.places.len());
        let mut link_in_slot = [u8::MAX; 2 * MAX_SIDE + 1];
        for candidate in cover.candidates(need) {
            let needs = cover.layout.needs_of(candidate);
            let mut links = [0; 3];
            for (kind, slot) in self.slots[lowest(needs[3].1)].into_iter().enumerate() {
                if link_in_slot[slot] == u8::MAX {
                    link_in_slot[slot] = (self.links.len() - first_link) as u8;
                    self.link(needs[kind].0, first_slot + slot);
                }
                links[kind] = link_in_slot[slot];
            }
            self.places.push(Place { candidate, links, chance: 0.0 });
        }
        self.variables.push(Variable {
            links: first_link..self.links.len(),
            places: first_place..self.places.len(),
        });
    }

    fn link(&mut self, need: usize, slot: usize) {
        let odds = self.remembered[slot];
        self.totals[need] += odds;
        self.links.push(Link { need: need as u32, slot: slot as u32, odds });
    }

    /// Lets each variable in turn hear its needs and answer them.
    fn sweep(&mut self, doubt: f32) {
        // For each link of one variable: the odds that another variable meets the need, their
        // inverse, and the weight of the places that would meet it.
        let (mut rivalry, mut support, mut mass) = ([0.0; 256], [0.0; 256], [0.0; 256]);
        for variable in &self.variables {
            let links = &mut self.links[variable.links.clone()];
            let places = &mut self.places[variable.places.clone()];
            for (index, link) in links.iter().enumerate() {
                let others = (self.totals[link.need as usize] - link.odds).max(0.0);
                rivalry[index] = others + doubt * link.odds;
                (support[index], mass[index]) = (1.0 / rivalry[index], 0.0);
            }
            let mut total = 0.0;
            for place in places.iter_mut() {
                let [cell, row, column] = place.links.map(usize::from);
                place.chance = support[cell] * support[row] * support[column];
                [cell, row, column].into_iter().for_each(|link| mass[link] += place.chance);
                total += place.chance;
            }
            let scale = 1.0 / total;
            places.iter_mut().for_each(|place| place.chance *= scale);
            for (index, link) in links.iter_mut().enumerate() {
                let share = mass[index] * scale;
                let odds = (share * rivalry[index] / (1.0 + doubt - share)).clamp(1e-6, 1e6);
                self.totals[link.need as usize] += odds - link.odds;
                link.odds = odds;
            }
        }
    }
}
