//! Steps that undo a player's slips.

use super::{Candidate, Explanation, Rating, Step, Technique, wording};
use crate::Board;

/// Shows a clash if the entry has one, and never gives the right digit away.
pub fn wrong_entry(board: &Board, entry: Candidate) -> Step {
    let (cell, digit) = (wording::cell(entry.position), wording::value(entry.digit));
    let mut step = about(Technique::WrongEntry, entry);
    let clash = board.shape().units_of(entry.position).into_iter().find_map(|unit| {
        let mut others = board.shape().squares_of(unit).filter(|&other| other != entry.position);
        Some((unit, others.find(|&other| board.grid().get(other) == Some(&entry.digit))?))
    });
    let fault = match clash {
        Some((unit, position)) => {
            step.units.push(unit);
            step.pattern.push(Candidate { position, ..entry });
            step.pattern.sort_unstable();
            format!("clashes with {} in {}", wording::cell(position), wording::unit(unit))
        }
        None => "is not part of the solution".to_owned(),
    };
    step.explanation = Explanation(format!("The {digit} in {cell} {fault}. So take it back."));
    step
}

pub fn erased_mark(mark: Candidate) -> Step {
    let (cell, digit) = (wording::cell(mark.position), wording::value(mark.digit));
    let explanation =
        Explanation(format!("Nothing rules {digit} out of {cell}. So restore that mark."));
    Step { explanation, ..about(Technique::ErasedMark, mark) }
}

fn about(technique: Technique, mistake: Candidate) -> Step {
    Step { mistakes: vec![mistake], pattern: vec![mistake], ..Step::new(technique, Rating::ZERO) }
}
