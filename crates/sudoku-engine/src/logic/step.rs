use std::fmt;

use grid_core::Position;
use sudoku_sets::Unit;

use super::{Explanation, Rating, Technique};

/// A digit in a cell: one that may go there, or one that does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    /// The cell, counted from 0.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub position: Position,
    /// The digit, from 1.
    pub digit: u16,
}

impl Candidate {
    /// `digit` at `row` and `col`, which count from 0.
    pub const fn new(row: usize, col: usize, digit: u16) -> Self {
        Self { position: Position::new(row, col), digit }
    }
}

/// One deduction, as data to draw and as sentences to read.
///
/// ```
/// use sudoku_engine::logic::{Candidate, Game};
/// use sudoku_engine::{Board, Budget};
///
/// let board = Board::from_rows(&[[1, 2, 3, 0], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]])?;
/// let step = Game::new(board)?.next_step(&mut Budget::unlimited())?.unwrap();
/// assert_eq!(step.placements, [Candidate::new(0, 3, 4)]);
/// assert_eq!(step.to_string(), "Last cell (1.0): Only r1c4 is empty in box 2. So r1c4 is 4.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Step {
    /// What was used.
    pub technique: Technique,
    /// How hard this instance of it is.
    pub rating: Rating,
    /// The digits to enter.
    pub placements: Vec<Candidate>,
    /// The pencil marks to erase.
    pub eliminations: Vec<Candidate>,
    /// For [`Technique::WrongEntry`] the entry to take back, and for [`Technique::ErasedMark`] the
    /// mark to restore.
    pub mistakes: Vec<Candidate>,
    /// The candidates that the argument rests on, in reading order.
    pub pattern: Vec<Candidate>,
    /// The units that it rests on.
    pub units: Vec<Unit>,
    /// Its implications, in the order of the argument.
    pub links: Vec<Link>,
    /// The argument and its conclusion in words.
    pub explanation: Explanation,
}

impl Step {
    pub(super) fn new(technique: Technique, rating: Rating) -> Self {
        Self {
            technique,
            rating,
            placements: Vec::new(),
            eliminations: Vec::new(),
            mistakes: Vec::new(),
            pattern: Vec::new(),
            units: Vec::new(),
            links: Vec::new(),
            explanation: Explanation::default(),
        }
    }

    /// The cells of the pattern, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Position> {
        self.pattern.chunk_by(|a, b| a.position == b.position).map(|cell| cell[0].position)
    }

    /// The technique, rating and explanation, with each digit written as `symbol` gives it.
    pub fn with_symbols<Symbol: fmt::Display>(&self, symbol: impl Fn(u16) -> Symbol) -> String {
        let explanation = self.explanation.with_symbols(symbol);
        match self.rating {
            Rating::ZERO => format!("{}: {explanation}", self.technique),
            rating => format!("{} ({rating}): {explanation}", self.technique),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.with_symbols(|digit| digit))
    }
}

/// One implication in a chain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Link {
    /// How `from` bears on `to`.
    pub kind: LinkKind,
    /// The premises.
    pub from: Vec<Candidate>,
    /// The consequence. There are several candidates only in a grouped link.
    pub to: Vec<Candidate>,
    /// Which of a forcing chain's cases it belongs to, from 0.
    pub branch: usize,
    /// For a [`LinkKind::Nested`] link, the links of the inner argument.
    pub proof: Vec<Link>,
}

impl Link {
    pub(super) fn new(kind: LinkKind, from: Vec<Candidate>, to: Vec<Candidate>) -> Self {
        Self { kind, from, to, branch: 0, proof: Vec::new() }
    }
}

/// The meaning of a [`Link`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum LinkKind {
    /// If all of `from` are false, one of `to` is true.
    Strong,
    /// If one of `from` is true, all of `to` are false.
    Weak,
    /// If all of `from` are false, so is `to`, by a pattern or a chain that then appears.
    Nested,
}
