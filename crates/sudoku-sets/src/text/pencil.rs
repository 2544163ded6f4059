//! Recognising pencil marks, whose candidates would otherwise be taken for cells.

use super::cell::Cell;
use super::words::Word;

/// How many cells a line has, if each lists its candidates. Where commas do not part the cells,
/// they may part the candidates: `{1,2} 8 {3,5}`.
pub fn cells_with_marks(line: &str, words: &[Word], may_have_commas: bool) -> Option<usize> {
    let without_commas = || {
        let line = line.replace(", ", "").replace(',', "");
        let words = super::words::words(&line);
        (words.len() > 4 && are_cells_with_marks(&line, &words)).then_some(words.len())
    };
    let is_short_list = may_have_commas && words.len() < 81 && line.contains(',');
    are_cells_with_marks(line, words)
        .then_some(words.len())
        .or_else(|| is_short_list.then(without_commas)?)
}

fn are_cells_with_marks(line: &str, words: &[Word]) -> bool {
    // SudoCue puts a `u` before what a player has entered.
    let words = words.iter().map(|word| word.of(line).trim_start_matches('u').as_bytes());
    matches!(words.len(), 4 | 6 | 9 | 81) && (are_lists(words.clone()) || are_in_place(words))
}

/// Whether a word is 81 cells of nine places each.
pub fn is_word_of_marks(word: &str) -> bool {
    word.len() == 729 && are_in_place(word.as_bytes().chunks(9))
}

/// Whether a grid is 9 × 9 with three rows of three candidates in each cell.
pub fn is_magnified(cells: &[Cell]) -> bool {
    let is_in_place = |(index, cell): (u16, &Cell)| {
        [Some(0), Some(index / 27 % 3 * 3 + index % 3 + 1)].contains(&cell.number())
    };
    let marks = || cells.iter().filter(|cell| !cell.is_blank()).count();
    // A given stands in the middle of its cell, whatever it is.
    cells.len() == 729
        && marks() >= 81
        && (0..).zip(cells).filter(|&it| !is_in_place(it)).count() <= 81
        && cells.iter().all(|cell| cell.number().is_some_and(|it| it <= 9))
}

/// `4 1679 12`: ascending digits, and more of them than numbers or groups of cells would have.
fn are_lists<'a>(words: impl ExactSizeIterator<Item = &'a [u8]> + Clone) -> bool {
    let is_list = |word: &[u8]| {
        word == b"." || word.iter().all(u8::is_ascii_digit) && word.is_sorted_by(|a, b| a < b)
    };
    let longer_than = |length| words.clone().filter(|word| word.len() > length).count();
    let has_marks = match words.len() {
        4 => (2..4).contains(&longer_than(1)),
        81 => longer_than(2) > 0,
        _ => longer_than(1) > 1 || longer_than(2) > 0,
    };
    has_marks && words.clone().all(is_list)
}

/// `1.3.5....`: each candidate at its own place among nine.
fn are_in_place<'a>(mut words: impl Iterator<Item = &'a [u8]> + Clone) -> bool {
    let marks = |word: &[u8]| word.iter().filter(|&&mark| mark > b'0').count();
    let is_cell = |word: &[u8]| {
        let is_in_place = |(&mark, digit)| [digit, b'.', b'0'].contains(&mark);
        word.len() == 9 && marks(word) > 0 && word.iter().zip(b'1'..).all(is_in_place)
    };
    words.clone().all(is_cell) && words.any(|word| marks(word) > 1)
}
