//! Finding a whole puzzle on a line, among ids, ratings and remarks.

use super::cell::{Cell, side_of};
use super::cells::{Cells, digits_for};
use super::words::Word;
use super::{Hints, Problem, pencil};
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

impl OneLine {
    pub fn without_id(cells: Result<Cells, Problem>) -> Self {
        Self { id: None, cells }
    }
}

/// A puzzle that is one word. Of a puzzle and its solution, it is the one with blanks.
pub fn in_one_word(line: &str, words: &[Word], hints: &Hints) -> Option<OneLine> {
    let long = words.iter().filter(|word| word.len() >= FEWEST);
    if let Some(found) = long.clone().map(|word| word.len()).find(|&it| it > Shape::MAX_SIDE) {
        return Some(OneLine::without_id(Err(Problem::Length { found, expected: 81 })));
    }
    let are_rows = long.clone().filter(|word| word.len() == words.len()).count() * 2 > words.len();
    let boards = long.filter(|_| !are_rows).map(|&word| (word, Cells::packed(line, &[word])));
    let mut boards: Vec<_> =
        boards.filter(|(_, it)| is_board(it, words.len() == 1, hints)).collect();
    let longest = boards.iter().map(|(_, board)| board.len()).max()?;
    boards.retain(|(_, board)| 2 * board.len() > longest);

    let id = boards[0].0.id(line);
    let has_blanks = |(_, board): &(Word, Cells)| board.cells.iter().any(|cell| cell.is_blank());
    if !hints.are_answers && boards.iter().any(has_blanks) {
        boards.retain(has_blanks);
    }
    let cells = match boards.pop()? {
        _ if !boards.is_empty() => Err(Problem::Several),
        (word, _) if pencil::is_word_of_marks(word.of(line)) => Err(Problem::PencilMarks),
        (word, _) if has_lost_its_digits(word.of(line)) => Err(Problem::Rounded),
        (_, board) => Ok(board),
    };
    Some(OneLine { id, cells })
}

/// Whether a word is a board, if perhaps a damaged one, rather than a hash, a row or a line of
/// dashes.
fn is_board(word: &Cells, is_alone: bool, hints: &Hints) -> bool {
    let length = word.len();
    let is_stroke = |cell: &Cell| cell.is_blank() && !matches!(cell, Cell::Character(b'.' | b'0'));
    if length != 81 && word.cells.iter().all(is_stroke) {
        return false;
    }
    let is_sound =
        || side_of(length).is_some_and(|side| side != 5 && word.misfits(side, hints) == 0);
    if length <= WIDEST_PACKED {
        return !is_alone && hints.known_side() != Some(length) && is_sound();
    }
    let is_hash =
        || matches!(length, 96 | 128) && word.count(|it| it.shown().is_ascii_hexdigit()) == length;
    let is_mostly_symbols = || length > 80 && word.misfits(length.isqrt() + 1, hints) * 10 < length;
    let has_odd_blanks = length == 81 && word.plain() >= 8;
    has_odd_blanks
        || word.plain() * 8 >= length * 7
        || is_sound()
        || is_mostly_symbols() && !is_hash()
}

/// A spreadsheet keeps about fifteen digits of a number, and writes zeros for the rest.
fn has_lost_its_digits(word: &str) -> bool {
    word.len() > 70
        && (13..=17).contains(&word.trim_end_matches('0').len())
        && !word.starts_with('0')
        && word.bytes().all(|it| it.is_ascii_digit())
}

/// Whether a line has a puzzle that a spreadsheet wrote as `4.30021E+78`.
pub fn has_exponent(line: &str) -> bool {
    line.split_once("E+").or_else(|| line.split_once("e+")).is_some_and(|(before, after)| {
        let digits = after.split(|it: char| !it.is_ascii_digit()).next().unwrap_or(after);
        before.ends_with(|it: char| it.is_ascii_digit())
            && digits.parse::<u16>().is_ok_and(|it| it >= 12)
    })
}

/// A puzzle that is a run of numbers, or of equally long groups, with a few other words around it.
pub fn among_remarks(line: &str, words: &[Word], hints: &Hints) -> Option<OneLine> {
    let puzzle = |run: &[Word], cells: Cells| {
        let side = side_of(cells.len()).filter(|_| cells.len() >= FEWEST)?;
        let has_remarks = (1..=cells.len() / 4).contains(&(words.len() - run.len()));
        (has_remarks && cells.misfits(side, hints) == 0)
            .then(|| OneLine { id: run[0].id(line), cells: Ok(cells) })
    };
    let digits = digits_for(words.len());
    let is_remark = |word: &Word| !Cell::of_word(word.of(line), digits).fits(words.len(), hints);
    let numbers = words.split(is_remark).max_by_key(|run| run.len())?;
    let groups = || {
        let groups = words.chunk_by(|a, b| a.len() == b.len()).max_by_key(|run| run.len())?;
        (groups.len() >= groups[0].len().max(2)).then_some(groups)
    };
    puzzle(numbers, Cells::spaced(line, numbers))
        .or_else(|| groups().and_then(|groups| puzzle(groups, Cells::packed(line, groups))))
}
