//! Random digits on random squares.

use std::hint::black_box;

use fearless_simd::{Level, dispatch};
use grid_core::sample::{Rng, below};

use crate::dealer::{Dealer, Pick};
use crate::{Error, Puzzle, Shape};

/// Squares and digits are drawn this many ahead, so that cache misses and arithmetic overlap. It is
/// part of seeded output.
const DRAWN_AHEAD: usize = 32;

/// What [`fill_puzzle`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FillReport {
    /// The squares that now hold a digit, the earlier ones included.
    pub filled: usize,
    /// The squares tried.
    pub attempts: usize,
    /// Why it stopped.
    pub stop: Stop,
}

/// Why [`fill_puzzle`] stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Stop {
    /// Three quarters of the squares are filled.
    Target,
    /// No empty square has a legal digit.
    NoLegalMove,
}

/// An N × N puzzle with N random digits on N distinct random squares. N must be a square.
///
/// ```
/// let puzzle = sudoku_sets::make_puzzle(16, &mut sudoku_sets::seeded_rng(7))?;
/// assert_eq!(puzzle.board().filled(), 16);
/// # Ok::<(), sudoku_sets::Error>(())
/// ```
pub fn make_puzzle<R: Rng + ?Sized>(side: usize, rng: &mut R) -> Result<Puzzle, Error> {
    Ok(make_shaped_puzzle(Shape::square(side)?, rng))
}

/// [`make_puzzle`] for regions of any shape.
///
/// ```
/// let puzzle = sudoku_sets::make_shaped_puzzle("2x3".parse()?, &mut sudoku_sets::seeded_rng(7));
/// assert_eq!(puzzle.board().filled(), 6);
/// # Ok::<(), sudoku_sets::Error>(())
/// ```
pub fn make_shaped_puzzle<R: Rng + ?Sized>(shape: Shape, rng: &mut R) -> Puzzle {
    let (mut puzzle, side) = (Puzzle::empty(shape), shape.side());
    // Fewer than N digits cannot rule out all N, so only a square drawn twice is refused.
    let (mut placed, mut dealer) = (0, Dealer::new(rng));
    while placed < side {
        let (row, col) = (below(dealer.rng, side as u32), below(dealer.rng, side as u32));
        placed += usize::from(dealer.play(&mut puzzle, row as usize, col as usize));
    }
    puzzle
}

/// Plays random digits on random squares until ⌈0.75 N²⌉ squares are filled or no legal move is left.
///
/// Each digit is uniform among those legal on its square, and goes through [`Puzzle::make_move`].
///
/// It takes at most N² attempts and O(N³ / 64) time. Every empty square is tried at most once,
/// because one without a legal digit never regains one, and an attempt combines the square's three
/// sets a machine word at a time. It needs four bytes for each empty square.
///
/// ```
/// use sudoku_sets::{fill_puzzle, make_puzzle, seeded_rng};
///
/// let mut rng = seeded_rng(7);
/// let mut puzzle = make_puzzle(100, &mut rng)?;
/// assert_eq!(fill_puzzle(&mut puzzle, &mut rng).filled, 7_500);
/// # Ok::<(), sudoku_sets::Error>(())
/// ```
pub fn fill_puzzle<R: Rng + ?Sized>(puzzle: &mut Puzzle, rng: &mut R) -> FillReport {
    fill_at(Level::new(), puzzle, rng)
}

/// The dispatch is what gives the fill hardware population counts.
pub(crate) fn fill_at<R: Rng + ?Sized>(
    level: Level,
    puzzle: &mut Puzzle,
    rng: &mut R,
) -> FillReport {
    dispatch!(level, _ => fill(puzzle, rng))
}

#[inline(always)]
fn fill<R: Rng + ?Sized>(puzzle: &mut Puzzle, rng: &mut R) -> FillReport {
    let (side, cells) = (puzzle.shape().side(), puzzle.shape().cells());
    let target = (3 * cells).div_ceil(4);
    let mut empty = empty_squares(puzzle);
    let (mut filled, mut attempts) = (cells - empty.len(), 0);
    let mut dealer = Dealer::new(rng);

    while filled < target && attempts < empty.len() {
        let untried = &mut empty[attempts..];
        let count = DRAWN_AHEAD.min(target - filled).min(untried.len());
        for drawn in 0..count {
            untried.swap(drawn, drawn + below(dealer.rng, (untried.len() - drawn) as u32) as usize);
        }
        let drawn = untried[..count].iter().map(|&[row, col]| (usize::from(row), usize::from(col)));
        // Reading the squares now is safe Rust's prefetch.
        black_box(
            drawn.clone().fold(0, |any, (row, col)| any | puzzle.board().cells()[row * side + col]),
        );
        let mut picks = [Pick::default(); DRAWN_AHEAD];
        for (pick, (row, col)) in picks.iter_mut().zip(drawn.clone()) {
            *pick = dealer.pick(puzzle, row, col).unwrap_or_default();
        }
        let mut digits = [0; DRAWN_AHEAD];
        for (digit, pick) in digits.iter_mut().zip(picks) {
            *digit = pick.digit();
        }
        // A move in between may have taken a digit. Drawing again keeps it uniform among the rest.
        for (&digit, (row, col)) in digits.iter().zip(drawn) {
            filled +=
                usize::from(puzzle.make_move(row, col, digit) || dealer.play(puzzle, row, col));
        }
        attempts += count;
    }
    let stop = if filled >= target { Stop::Target } else { Stop::NoLegalMove };
    FillReport { filled, attempts, stop }
}

#[inline(always)]
fn empty_squares(puzzle: &Puzzle) -> Vec<[u16; 2]> {
    let mut empty = Vec::with_capacity(puzzle.shape().cells());
    for (row, values) in (0..).zip(puzzle.board().grid().iter_rows()) {
        let mut col = 0;
        for run in values.split(|&value| value != 0) {
            let end = col + run.len() as u16;
            empty.extend((col..end).map(|col| [row, col]));
            col = end + 1;
        }
    }
    empty
}
