//! Search on boards of any shape.

use crate::{Budget, Exhausted, Shape};

/// Counts solutions up to `limit`, which is at least 1, and writes the first into `first`.
pub(crate) fn count(
    shape: Shape,
    givens: &[u8],
    limit: u64,
    first: &mut [u8],
    budget: &mut Budget<'_>,
) -> Result<u64, Exhausted> {
    let board = crate::cells::to_board(shape, givens);
    let Ok(puzzle) = sudoku_sets::Puzzle::try_from(board) else { return Ok(0) };
    let (mut pending, mut found) = (vec![puzzle], 0);
    while found < limit
        && let Some(puzzle) = pending.pop()
    {
        budget.spend(1)?;
        let digits =
            |at: sudoku_sets::Position| puzzle.candidates(at.row, at.col).into_iter().flatten();
        let blanks = puzzle.board().grid().positions().filter(|&at| puzzle.board().grid()[at] == 0);
        let Some(at) = blanks.min_by_key(|&at| digits(at).count()) else {
            if found == 0 {
                first
                    .iter_mut()
                    .zip(puzzle.board().cells())
                    .for_each(|(to, &from)| *to = from as u8);
            }
            found += 1;
            continue;
        };
        for digit in digits(at) {
            let mut child = puzzle.clone();
            child.make_move(at.row, at.col, digit);
            pending.push(child);
        }
    }
    Ok(found)
}
