//! The words that explanations are made of.

use std::fmt::{self, Display, Write};

use grid_core::Position;
use sudoku_sets::Unit;

use super::Candidate;
use crate::MAX_SIDE;

/// Digits are held as private-use characters from here up, until an alphabet is chosen.
const DIGIT_BASE: u32 = 0xE000;

/// The sentences of a [`Step`](super::Step). Cells are named as in `r1c1`, counting from 1, and a
/// long argument has a line for each case. It prints and serialises with digits as numbers.
///
/// ```
/// use sudoku_engine::logic::Game;
/// use sudoku_engine::{Board, Budget};
///
/// let board = Board::from_rows(&[[1, 2, 3, 0], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]])?;
/// let step = Game::new(board)?.next_step(&mut Budget::unlimited())?.unwrap();
/// let lettered = step.explanation.with_symbols(|digit| char::from(b'@' + digit as u8));
/// assert_eq!(lettered, "Only r1c4 is empty in box 2. So r1c4 is D.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
pub struct Explanation(pub(super) String);

impl Explanation {
    /// The text with each digit written as `symbol` gives it.
    pub fn with_symbols<Symbol: Display>(&self, symbol: impl Fn(u16) -> Symbol) -> String {
        let mut text = String::with_capacity(self.0.len());
        for character in self.0.chars() {
            match u32::from(character).wrapping_sub(DIGIT_BASE) {
                value if (1..=MAX_SIDE as u32).contains(&value) => {
                    _ = write!(text, "{}", symbol(value as u16));
                }
                _ => text.push(character),
            }
        }
        text
    }
}

impl Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.with_symbols(|digit| digit))
    }
}

impl fmt::Debug for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.to_string())
    }
}

impl PartialEq for Explanation {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Explanation {}

#[cfg(feature = "serde")]
impl serde::Serialize for Explanation {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Stands for a digit that counts from 1.
pub(super) fn value(digit: u16) -> char {
    char::from_u32(DIGIT_BASE + u32::from(digit)).expect("digits fit the private-use area")
}

/// Stands for a digit that counts from 0.
pub(super) fn digit(digit: usize) -> char {
    value(digit as u16 + 1)
}

pub(super) fn cell(position: Position) -> String {
    format!("r{}c{}", position.row.saturating_add(1), position.col.saturating_add(1))
}

pub(super) fn unit(unit: Unit) -> String {
    let kind = match unit {
        Unit::Row(_) => "row",
        Unit::Column(_) => "column",
        Unit::Region(_) => "box",
    };
    format!("{kind} {}", unit.index() + 1)
}

/// `a`, `a and b`, or `a, b and c`, with the given word for "and".
pub(super) fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// The digits of a mask as a [`list`].
pub(super) fn digits(mask: u64, conjunction: &str) -> String {
    list(super::state::bits(mask).map(digit), conjunction)
}

/// `r1c2 is 3`, or `r1c2 is not 3`.
pub(super) fn claim(candidate: Candidate, holds: bool) -> String {
    let verb = if holds { "is" } else { "is not" };
    format!("{} {verb} {}", cell(candidate.position), value(candidate.digit))
}

/// The sentence that ends a step.
pub(super) fn conclusion(placements: &[Candidate], eliminations: &[Candidate]) -> String {
    if !placements.is_empty() {
        return format!("So {}.", list(placements.iter().map(|&at| claim(at, true)), "and"));
    }
    let mut by_digit = eliminations.to_vec();
    by_digit.sort_by_key(|candidate| candidate.digit);
    // Digits that leave the same cells share a clause.
    let mut clauses: Vec<(Vec<char>, String)> = Vec::new();
    for group in by_digit.chunk_by(|a, b| a.digit == b.digit) {
        let cells = list(group.iter().map(|candidate| cell(candidate.position)), "and");
        match clauses.iter_mut().find(|(_, others)| *others == cells) {
            Some((digits, _)) => digits.push(value(group[0].digit)),
            None => clauses.push((vec![value(group[0].digit)], cells)),
        }
    }
    let clauses: Vec<String> = clauses
        .iter()
        .map(|(digits, cells)| format!("{} from {cells}", list(digits, "and")))
        .collect();
    format!("So remove {}.", clauses.join("; "))
}
