//! The candidates that are left, what follows from them, and the way back.

use super::layout::{Candidate, Layout, bits, has_several, low_bits, lowest};
use crate::Shape;

/// A need that no candidate is left to meet.
#[derive(Clone, Copy, Debug)]
pub(super) struct DeadEnd {
    pub need: usize,
}

/// Needs to look at again. Pushing does not branch, since the outcome is hard to predict.
#[derive(Debug)]
struct Agenda {
    needs: Vec<u16>,
    next: usize,
    len: usize,
}

impl Agenda {
    fn new(capacity: usize) -> Self {
        Self { needs: vec![0; capacity + 1], next: 0, len: 0 }
    }

    #[inline(always)]
    fn push_if(&mut self, wanted: bool, need: usize) {
        self.needs[self.len] = need as u16;
        self.len += usize::from(wanted);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        (self.next < self.len).then(|| {
            self.next += 1;
            self.needs[self.next - 1].into()
        })
    }

    fn clear(&mut self) {
        (self.next, self.len) = (0, 0);
    }
}

/// A board in the middle of a search. A need that is met keeps the one bit that meets it.
#[derive(Debug)]
pub(super) struct Cover {
    pub layout: Layout,
    words: Vec<u64>,
    /// The candidates struck out, oldest first.
    trail: Vec<Candidate>,
    /// Needs with one candidate or none.
    singles: Agenda,
    /// Needs whose candidates may all lie where a box meets a line.
    locked: Agenda,
}

impl Cover {
    pub fn new(shape: Shape) -> Self {
        let needs = 4 * shape.cells();
        Self {
            layout: Layout::new(shape),
            words: vec![0; needs],
            trail: Vec::new(),
            singles: Agenda::new(2 * needs),
            locked: Agenda::new(needs * shape.box_height().max(shape.box_width())),
        }
    }

    /// Starts afresh from `givens`, which leave `used`. Call [`propagate`](Self::propagate) next.
    pub fn load(&mut self, givens: &[u8], used: &Used) {
        self.words.fill(0);
        self.trail.clear();
        self.undo(0);
        for (cell, &given) in givens.iter().enumerate() {
            let digits = if given == 0 { used.free(&self.layout, cell) } else { 1 << (given - 1) };
            bits(digits).for_each(|digit| self.restore(Candidate::new(cell, digit)));
        }
        let (side, cells) = (self.layout.side, self.layout.cells);
        for (cell, &given) in givens.iter().enumerate() {
            self.singles.push_if((given == 0) & !has_several(self.words[cell]), cell);
        }
        for (unit, &digits) in used.0[..3 * side].iter().enumerate() {
            for digit in bits(!digits & low_bits(side)) {
                self.review(1 + unit / side, cells + unit * side + digit);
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
    pub fn allows(&self, candidate: Candidate) -> bool {
        self.words[candidate.cell()] >> candidate.digit() & 1 == 1
    }

    /// Writes out a board whose every cell has one candidate.
    pub fn write(&self, board: &mut [u8]) {
        board.iter_mut().zip(&self.words).for_each(|(cell, &word)| *cell = 1 + lowest(word) as u8);
    }

    /// A point to [`undo`](Self::undo) to. Take it only when there is nothing left to propagate.
    #[inline(always)]
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    #[inline(always)]
    pub fn undo(&mut self, mark: usize) {
        for index in mark..self.trail.len() {
            self.restore(self.trail[index]);
        }
        self.trail.truncate(mark);
        self.singles.clear();
        self.locked.clear();
    }

    /// Strikes out every rival of `candidate`, which must be allowed.
    #[inline(always)]
    pub fn place(&mut self, candidate: Candidate) {
        for (need, bit) in self.layout.needs_of(candidate) {
            self.keep_only(need, bit);
        }
    }

    /// Strikes out `candidate`, which must be allowed.
    #[inline(always)]
    pub fn strike(&mut self, candidate: Candidate) {
        self.trail.push(candidate);
        for (kind, (need, bit)) in self.layout.needs_of(candidate).into_iter().enumerate() {
            self.words[need] &= !bit;
            self.review(kind, need);
        }
    }

    /// Applies singles and locked candidates until neither is left.
    #[inline(always)]
    pub fn propagate(&mut self) -> Result<(), DeadEnd> {
        loop {
            if let Some(need) = self.singles.pop() {
                let only = self.candidates(need).next().ok_or(DeadEnd { need })?;
                self.place(only);
            } else if let Some(need) = self.locked.pop() {
                self.apply_lock(need);
            } else {
                self.undo(self.mark());
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn restore(&mut self, candidate: Candidate) {
        for (need, bit) in self.layout.needs_of(candidate) {
            self.words[need] |= bit;
        }
    }

    #[inline(always)]
    fn keep_only(&mut self, need: usize, kept: u64) {
        for bit in bits(self.words[need] & !kept) {
            self.strike(self.layout.candidate(need, bit));
        }
    }

    /// Puts `need`, of a cell, row, column or box as `kind` says, on the agenda that it now suits.
    #[inline(always)]
    fn review(&mut self, kind: usize, need: usize) {
        let word = self.words[need];
        self.singles.push_if(!has_several(word), need);
        if kind > 0 {
            let is_locked = self.lies_in(kind - 1, word) | (kind == 3 && self.lies_in(3, word));
            self.locked.push_if(has_several(word) & is_locked, need);
        }
    }

    /// Whether `word` lies in one segment of [`Layout::segments`]`[table]`.
    #[inline(always)]
    fn lies_in(&self, table: usize, word: u64) -> bool {
        word & !self.layout.segments[table][lowest(word)] == 0
    }

    /// A digit that one unit confines to where it crosses another leaves the rest of that other.
    #[inline(always)]
    fn apply_lock(&mut self, need: usize) {
        let word = self.words[need];
        if !has_several(word) {
            return;
        }
        let [_, row, column, region] =
            self.layout.needs_of(self.layout.candidate(need, lowest(word)));
        let ((crossing, bit), table) = match need {
            _ if need == row.0 => (region, 2),
            _ if need == column.0 => (region, 3),
            _ if self.lies_in(2, word) => (row, 0),
            _ => (column, 1),
        };
        self.keep_only(crossing, self.layout.segments[table][lowest(bit)]);
    }
}

/// The digits that the givens put in each unit.
pub(super) struct Used([u64; 3 * 64]);

impl Used {
    /// `None` if two givens clash.
    pub fn of(layout: &Layout, givens: &[u8]) -> Option<Self> {
        let (mut used, mut repeated) = ([0; 3 * 64], 0);
        for (square, &given) in layout.squares.iter().zip(givens) {
            let bit = u64::from(given != 0) << (given.wrapping_sub(1) % 64);
            for unit in square.units.map(usize::from) {
                repeated |= used[unit] & bit;
                used[unit] |= bit;
            }
        }
        (repeated == 0).then_some(Self(used))
    }

    /// The digits that no given rules out in a blank `cell`.
    #[inline(always)]
    pub fn free(&self, layout: &Layout, cell: usize) -> u64 {
        let units = layout.squares[cell].units;
        units
            .into_iter()
            .fold(low_bits(layout.side), |free, unit| free & !self.0[usize::from(unit)])
    }
}
