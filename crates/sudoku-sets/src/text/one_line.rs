//! Finding a whole puzzle on a line, among ids, ratings and remarks.

use super::cell::{Cell, count_misfits, side_of};
use super::row::{Cells, are_marks_in_place, digits_for};
use super::words::Word;
use super::{Hints, Problem};
use crate::Shape;

/// The cells of the smallest board that is found without a hint.
const FEWEST: usize = 16;
/// No row of single characters is longer, since there are only so many digits and letters.
pub const WIDEST_PACKED: usize = 36;

/// A line that is meant as one puzzle.
#[derive(Debug)]
pub struct OneLine {
    pub id: Option<String>,
    pub cells: Result<Cells, Problem>,
}

/// A puzzle that is one word. Of a puzzle and its solution, it is the one with blanks.
pub fn in_one_word(line: &str, words: &[Word], hints: &Hints) -> Option<OneLine> {
    let long = words.iter().filter(|word| word.len() >= FEWEST);
    if let Some(endless) = long.clone().find(|word| word.len() > Shape::MAX_SIDE) {
        let cells = Err(Problem::Length { found: endless.len(), expected: 81 });
        return Some(OneLine { id: None, cells });
    }
    if long.clone().filter(|word| word.len() == words.len()).count() * 2 > words.len() {
        return None; // The rows of one large board.
    }
    let mut boards: Vec<_> = long.map(|&word| (word, Cells::packed(line, &[word]))).collect();
    boards.retain(|(_, board)| is_board(board, words.len() == 1, hints));
    let longest = boards.iter().map(|(_, board)| board.len()).max()?;
    boards.retain(|(_, board)| 2 * board.len() > longest);
    let id = boards[0].0.id(line);
    let has_blanks = |(_, board): &(Word, Cells)| board.cells.iter().any(|cell| cell.is_blank());
    if !hints.one_board_a_line && boards.iter().any(has_blanks) {
        boards.retain(has_blanks);
    }
    let cells = match boards.pop()? {
        _ if !boards.is_empty() => Err(Problem::Several),
        (word, _) if is_pencil_marks(word.of(line)) => Err(Problem::PencilMarks),
        (word, _) if has_lost_its_digits(word.of(line)) => Err(Problem::Rounded),
        (_, board) => Ok(board),
    };
    Some(OneLine { id, cells })
}

/// A long word is a board, if perhaps a damaged one, when it is mostly digits and blanks or has
/// the length and the symbols of one. A short word alone on its line could be a row.
fn is_board(word: &Cells, is_alone: bool, hints: &Hints) -> bool {
    let is_ornament =
        word.cells.iter().all(|&cell| cell.is_blank() && cell != Cell::Character(b'0'))
            && word.len() != 81
            && word.cells.iter().any(|&cell| cell != Cell::Character(b'.'));
    let misfits = side_of(word.len()).map(|side| count_misfits(&word.cells, side, hints));
    if is_ornament {
        false
    } else if word.len() <= WIDEST_PACKED {
        !is_alone
            && misfits == Some(0)
            && word.len() != 25
            && hints.known_side() != Some(word.len())
    } else {
        let plain = word.cells.iter().filter(|cell| cell.number().is_some()).count();
        let is_large = word.len() > 80
            && count_misfits(&word.cells, word.len().isqrt() + 1, hints) * 10 < word.len();
        plain * 8 >= word.len() * 7 || misfits == Some(0) || is_large && !looks_like_hash(word)
    }
}

/// A hash has no blanks but zeros, and its length is no board's.
fn looks_like_hash(word: &Cells) -> bool {
    matches!(word.len(), 96 | 128) && word.cells.iter().all(|cell| cell.shown().is_ascii_hexdigit())
}

fn is_pencil_marks(word: &str) -> bool {
    word.len() == 729
        && word.as_bytes().chunks(9).filter(|marks| are_marks_in_place(marks)).count() > 60
}

/// A spreadsheet keeps about fifteen digits of a number, and writes zeros for the rest.
fn has_lost_its_digits(word: &str) -> bool {
    word.len() > 70
        && word.bytes().all(|it| it.is_ascii_digit())
        && !word.starts_with('0')
        && (13..=17).contains(&word.trim_end_matches('0').len())
}

/// A puzzle that a spreadsheet wrote as `4.30021E+78`.
pub fn in_scientific_notation(line: &str) -> Option<OneLine> {
    let (before, after) = line.split_once("E+").or_else(|| line.split_once("e+"))?;
    let exponent: u16 = after.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()?;
    let is_rounded = exponent >= 12 && before.ends_with(|it: char| it.is_ascii_digit());
    is_rounded.then_some(OneLine { id: None, cells: Err(Problem::Rounded) })
}

/// A puzzle that is a run of numbers, or of equally long groups, with other words around it.
pub fn among_remarks(line: &str, words: &[Word], hints: &Hints) -> Option<OneLine> {
    let digits = digits_for(words.len());
    let is_cell = |word: &Word| {
        Cell::of_word(word.of(line), digits).is_some_and(|cell| cell.fits(words.len(), hints))
    };
    let board = |run: &[Word], cells: Cells| {
        let side = side_of(cells.len()).filter(|_| cells.len() >= FEWEST)?;
        let remarks = words.len() - run.len();
        let is_board = (1..=cells.len() / 4).contains(&remarks)
            && count_misfits(&cells.cells, side, hints) == 0;
        is_board.then(|| OneLine { id: run[0].id(line), cells: Ok(cells) })
    };
    let numbers = words.split(|word| !is_cell(word)).max_by_key(|run| run.len())?;
    if numbers.len() == words.len() {
        return None;
    }
    board(numbers, Cells::spaced(line, numbers)).or_else(|| {
        let groups = words.chunk_by(|a, b| a.len() == b.len()).max_by_key(|run| run.len())?;
        board(groups, Cells::packed(line, groups))
            .filter(|_| groups.len() >= groups[0].len().max(2))
    })
}
