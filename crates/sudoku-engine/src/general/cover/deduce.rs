//! What follows without guessing: singles, locked candidates and pairs.

use super::{Cover, DeadEnd};
use crate::bits::{bits, has_several, has_two, lowest};

impl Cover {
    /// Deduces until nothing more follows, the cheapest rule first.
    pub fn propagate(&mut self) -> Result<(), DeadEnd> {
        loop {
            while let Some(need) = self.singles.pop() {
                let only = self.candidates(need).next().ok_or(DeadEnd { need })?;
                self.place(only);
            }
            self.singles.clear();
            if let Some(need) = self.locked.pop() {
                self.apply_lock(need);
            } else if let Some(need) = self.pairs.pop() {
                self.apply_pair(need);
            } else if !self.review_trail() {
                return Ok(());
            }
        }
    }

    /// Refills the emptied agendas from the needs that have lost candidates, if there are any.
    /// By now singles have met many of those needs, which is why this waits.
    #[inline(always)]
    fn review_trail(&mut self) -> bool {
        self.locked.clear();
        self.pairs.clear();
        let start = self.reviewed;
        self.reviewed = self.struck.min(start + self.layout.cells);
        for index in start..self.reviewed {
            for (kind, (need, _)) in self.layout.needs_of(self.trail[index]).into_iter().enumerate()
            {
                self.review(kind, need);
            }
        }
        start < self.reviewed
    }

    /// Puts `need`, of a cell, row, column or box as `kind` says, on the agendas that it suits.
    #[inline(always)]
    pub(super) fn review(&mut self, kind: usize, need: usize) {
        let word = self.words[need];
        self.pairs.push_if(has_two(word), need);
        if kind > 0 {
            let is_locked = self.lies_in(kind - 1, word) | (kind == 3 && self.lies_in(3, word));
            self.locked.push_if(has_several(word) & is_locked, need);
        }
    }

    /// Whether `word` lies in one segment of the layout's `table`.
    #[inline(always)]
    fn lies_in(&self, table: usize, word: u64) -> bool {
        word & !self.layout.segments[table][lowest(word)] == 0
    }

    /// A digit that one unit confines to where it crosses another leaves the rest of that other.
    #[inline(always)]
    fn apply_lock(&mut self, need: usize) {
        let word = self.words[need];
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

    /// Two cells with the same two digits, or two digits with the same two places in a unit.
    #[inline(always)]
    fn apply_pair(&mut self, need: usize) {
        let word = self.words[need];
        if !has_several(word) {
            return;
        }
        let one = self.layout.candidate(need, lowest(word));
        let other = self.layout.candidate(need, lowest(word & (word - 1)));
        if need < self.layout.cells {
            let (ones, others) = (self.layout.needs_of(one), self.layout.needs_of(other));
            for (&(first, own), &(second, _)) in ones[1..].iter().zip(&others[1..]) {
                for place in bits(self.words[first] & self.words[second] & !own) {
                    if self.words[self.layout.beside(one, first, place).cell()] == word {
                        self.keep_only(first, own | 1 << place);
                        self.keep_only(second, own | 1 << place);
                    }
                }
            }
        } else {
            let own = 1 << one.digit();
            for digit in bits(self.words[one.cell()] & self.words[other.cell()] & !own) {
                if self.words[need - one.digit() + digit] == word {
                    self.keep_only(one.cell(), own | 1 << digit);
                    self.keep_only(other.cell(), own | 1 << digit);
                }
            }
        }
    }

    #[inline(always)]
    fn keep_only(&mut self, need: usize, kept: u64) {
        for bit in bits(self.words[need] & !kept) {
            self.strike(self.layout.candidate(need, bit), None);
        }
    }
}
