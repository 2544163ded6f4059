//! The candidates that are left, and the way back to earlier states.

mod agenda;
mod deduce;

use self::agenda::Agenda;
use super::layout::{Candidate, Layout};
use super::used::Used;
use crate::Shape;
use crate::bits::{bits, has_several, lowest};

/// A need that no candidate is left to meet.
#[derive(Clone, Copy, Debug)]
pub(super) struct DeadEnd {
    pub need: usize,
}

/// One side of a two-way branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Move {
    Place(Candidate),
    Strike(Candidate),
}

impl Move {
    pub fn opposite(self) -> Self {
        match self {
            Self::Place(candidate) => Self::Strike(candidate),
            Self::Strike(candidate) => Self::Place(candidate),
        }
    }
}

/// A board in the middle of a search. A need that is met keeps the one bit that meets it.
#[derive(Clone, Debug)]
pub(super) struct Cover {
    pub layout: Layout,
    words: Vec<u64>,
    /// The first `struck` are the candidates struck out, oldest first. It has room for them all:
    /// where a vector might grow, the compiler reloads every field after every store.
    trail: Vec<Candidate>,
    struck: usize,
    /// How much of the trail has been searched for patterns.
    reviewed: usize,
    /// Needs with one candidate or none.
    singles: Agenda,
    /// Needs whose candidates all lie where a box meets a line.
    locked: Agenda,
    /// Needs with two candidates.
    pairs: Agenda,
}

impl Cover {
    pub fn new(shape: Shape) -> Self {
        let needs = 4 * shape.cells();
        Self {
            layout: Layout::new(shape),
            words: vec![0; needs],
            trail: vec![Candidate::default(); shape.cells() * shape.side()],
            struck: 0,
            reviewed: 0,
            // A need is pushed when it has one candidate left, and again when it has none.
            singles: Agenda::new(2 * needs),
            locked: Agenda::new(needs),
            pairs: Agenda::new(needs),
        }
    }

    /// Starts afresh from `givens`, which leave `used`. Call [`propagate`](Self::propagate) next.
    pub fn load(&mut self, givens: &[u8], used: &Used) {
        self.struck = 0;
        self.undo(0);
        self.words.fill(0);
        for (cell, &given) in givens.iter().enumerate() {
            let digits = if given == 0 { used.free(&self.layout, cell) } else { 1 << (given - 1) };
            bits(digits).for_each(|digit| self.restore(Candidate::new(cell, digit)));
            self.singles.push_if((given == 0) & !has_several(digits), cell);
            self.review(0, cell);
        }
        let (side, cells) = (self.layout.side, self.layout.cells);
        for unit in 0..3 * side {
            for digit in bits(used.missing(&self.layout, unit)) {
                let need = cells + unit * side + digit;
                self.singles.push_if(!has_several(self.words[need]), need);
                self.review(1 + unit / side, need);
            }
        }
    }

    /// Every need's candidates.
    #[inline(always)]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// The candidates left for `need`.
    #[inline(always)]
    pub fn candidates(&self, need: usize) -> impl Iterator<Item = Candidate> {
        bits(self.words[need]).map(move |bit| self.layout.candidate(need, bit))
    }

    #[inline(always)]
    pub fn is_placed(&self, candidate: Candidate) -> bool {
        self.words[candidate.cell()] == 1 << candidate.digit()
    }

    /// Whether `candidate` is neither struck out nor placed.
    #[inline(always)]
    pub fn is_open(&self, candidate: Candidate) -> bool {
        self.words[candidate.cell()] >> candidate.digit() & 1 == 1 && !self.is_placed(candidate)
    }

    /// The one candidate left for a `need` that is met.
    #[inline(always)]
    pub fn meeting(&self, need: usize) -> Candidate {
        self.layout.candidate(need, lowest(self.words[need]))
    }

    /// Writes out a board whose every cell has one candidate.
    pub fn write(&self, board: &mut [u8]) {
        board.iter_mut().zip(&self.words).for_each(|(cell, &word)| *cell = 1 + lowest(word) as u8);
    }

    /// A point to [`undo`](Self::undo) to. Take it only when there is nothing left to propagate.
    #[inline(always)]
    pub fn mark(&self) -> usize {
        self.struck
    }

    #[inline(always)]
    pub fn struck_since(&self, mark: usize) -> &[Candidate] {
        &self.trail[mark..self.struck]
    }

    pub fn undo(&mut self, mark: usize) {
        for index in mark..self.struck {
            self.restore(self.trail[index]);
        }
        (self.struck, self.reviewed) = (mark, mark);
        self.singles.clear();
        self.locked.clear();
        self.pairs.clear();
    }

    /// Makes a move on a candidate that has not been struck out.
    pub fn play(&mut self, step: Move) {
        match step {
            Move::Place(candidate) => self.place(candidate),
            Move::Strike(candidate) => self.strike(candidate, None),
        }
    }

    /// Strikes out every rival of `candidate`.
    #[inline(always)]
    fn place(&mut self, candidate: Candidate) {
        // Spelt out, so that each kind of need gets a loop of its own with the kind a constant.
        let [cell, row, column, region] = self.layout.needs_of(candidate);
        self.meet(0, cell, candidate);
        self.meet(1, row, candidate);
        self.meet(2, column, candidate);
        self.meet(3, region, candidate);
    }

    #[inline(always)]
    fn meet(&mut self, kind: usize, (need, bit): (usize, u64), candidate: Candidate) {
        let rivals = self.words[need] & !bit;
        self.words[need] = bit;
        for rival in bits(rivals) {
            let rival = match kind {
                0 => Candidate::new(need, rival),
                _ => self.layout.beside(candidate, need, rival),
            };
            self.strike(rival, Some(kind));
        }
    }

    /// Strikes out `candidate`. The caller sees to its need of the kind `except`.
    #[inline(always)]
    fn strike(&mut self, candidate: Candidate, except: Option<usize>) {
        self.trail[self.struck] = candidate;
        self.struck += 1;
        for (kind, (need, bit)) in self.layout.needs_of(candidate).into_iter().enumerate() {
            if except != Some(kind) {
                let word = self.words[need] & !bit;
                self.words[need] = word;
                self.singles.push_if(!has_several(word), need);
            }
        }
    }

    #[inline(always)]
    fn restore(&mut self, candidate: Candidate) {
        for (need, bit) in self.layout.needs_of(candidate) {
            self.words[need] |= bit;
        }
    }
}
