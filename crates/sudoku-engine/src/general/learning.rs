//! The last resort: clause learning, by the SAT library.
//!
//! Backtracking refutes the same part of a board again under every guess made elsewhere. A learnt
//! clause refutes it once.

use std::cell::Cell;
use std::collections::BTreeMap;

use search_core::sat::{Clauses, Lit, Sat, SolverOpts};

use super::cover::{Cover, Move};
use super::layout::Candidate;
use crate::bits::{bits, has_several, lowest};
use crate::{Budget, Exhausted};

/// Longer lists of literals are split, so that the formula grows no faster than the candidates.
const LONGEST_LIST: usize = 9;
/// Boards with more open candidates are not encoded, to bound the memory.
const MOST_CANDIDATES: u64 = 1 << 17;

pub(super) enum Verdict {
    Solved,
    Unsolvable,
    Undecided,
}

/// Tries to move `cover` to a solution with about so much `effort`.
///
/// Of `outer` only the stop signal counts, so that the verdict does not depend on what is left.
pub(super) fn decide(
    cover: &mut Cover,
    effort: u64,
    outer: &Budget<'_>,
) -> Result<Verdict, Exhausted> {
    let open = cover.words()[..cover.layout.cells].iter().filter(|&&word| has_several(word));
    let candidates: u64 = open.map(|word| u64::from(word.count_ones())).sum();
    // Encoding costs about two units a candidate, and conflicts cost more in a larger formula.
    let conflicts = effort.saturating_sub(2 * candidates) / (32 + candidates / 512);
    if conflicts == 0 || candidates > MOST_CANDIDATES {
        return Ok(Verdict::Undecided);
    }
    let was_stopped = Cell::new(false);
    let stop = || {
        was_stopped.set(was_stopped.get() || outer.is_stopped());
        was_stopped.get()
    };
    match solve(cover, &mut Budget::effort(conflicts).with_stop(&stop)) {
        _ if was_stopped.get() => Err(Exhausted),
        Ok(true) => Ok(Verdict::Solved),
        Ok(false) => Ok(Verdict::Unsolvable),
        Err(Exhausted) => Ok(Verdict::Undecided),
    }
}

fn solve(cover: &mut Cover, budget: &mut Budget<'_>) -> Result<bool, Exhausted> {
    // Frequent restarts home in on a contradiction that lies in one part of the board.
    let options = SolverOpts { restart_first: 50, ..SolverOpts::default() };
    let mut formula = Formula { sat: Sat::with_options(options), lits: BTreeMap::new() };
    for need in (0..cover.words().len()).filter(|&need| has_several(cover.words()[need])) {
        budget.spend(0)?;
        formula.require(cover, need);
    }
    if !formula.sat.solve(&[], budget)? {
        return Ok(false);
    }
    for (&(first, last), &lit) in &formula.lits {
        if first == last && formula.sat.holds(lit) {
            cover.play(Move::Place(first));
        }
    }
    Ok(true)
}

struct Formula<'a> {
    sat: Sat<'a>,
    /// Whether a segment holds a digit, by the first and last candidate there. Both units that
    /// cross in a segment use its literal, which gives the solver locked candidates.
    lits: BTreeMap<(Candidate, Candidate), Lit>,
}

impl Formula<'_> {
    /// Requires just one candidate of `need`.
    fn require(&mut self, cover: &Cover, need: usize) {
        let layout = &cover.layout;
        let tables = match need / layout.cells {
            0 => {
                let digits = cover.candidates(need).map(|digit| self.any_of(&[digit])).collect();
                return self.exactly_one(digits);
            }
            1 => &layout.segments[0..1],
            2 => &layout.segments[1..2],
            _ => &layout.segments[2..4],
        };
        for table in tables {
            let (mut rest, mut segments) = (cover.words()[need], Vec::new());
            while rest != 0 {
                let segment = rest & table[lowest(rest)];
                let candidates: Vec<_> =
                    bits(segment).map(|bit| layout.candidate(need, bit)).collect();
                segments.push(self.any_of(&candidates));
                rest &= !segment;
            }
            self.exactly_one(segments);
        }
    }

    /// The literal for one candidate, or for all that a digit has in a segment.
    fn any_of(&mut self, candidates: &[Candidate]) -> Lit {
        let key = (candidates[0], candidates[candidates.len() - 1]);
        if let Some(&lit) = self.lits.get(&key) {
            return lit;
        }
        let lit = match candidates {
            [_] => self.sat.new_lit(),
            _ => {
                let members = candidates.iter().map(|&member| self.any_of(&[member])).collect();
                self.one_of(members)
            }
        };
        self.lits.insert(key, lit);
        lit
    }

    /// A new literal that holds when one of `lits` does. No two of them may.
    fn one_of(&mut self, mut lits: Vec<Lit>) -> Lit {
        let any = self.sat.new_lit();
        lits.push(!any);
        self.exactly_one(lits);
        any
    }

    fn exactly_one(&mut self, mut lits: Vec<Lit>) {
        while lits.len() > LONGEST_LIST {
            let group = lits.drain(..4).collect();
            lits.push(self.one_of(group));
        }
        self.sat.exactly_one(&lits);
    }
}
