//! What one line is, judged by itself.

use super::cell::{Cell, side_of};
use super::cells::{Cells, Style};
use super::one_line::{self, OneLine, WIDEST_PACKED};
use super::words::{Word, plain, words};
use super::{Hints, Placeholder, Problem, pencil, table, tags};
use crate::Shape;

#[derive(Debug)]
pub enum Line {
    /// Nothing, or a comment.
    Empty,
    /// Part of a frame, and surely no row.
    Rule,
    /// Words for people.
    Title,
    Placeholder(Placeholder),
    Puzzle(OneLine),
    /// A row of a grid, unless the lines around it say otherwise.
    Row(Cells, Whole),
}

/// Whether a row could be a whole board, as 16 cells are a row of 16 × 16 or all of 4 × 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whole {
    No,
    Perhaps,
    /// As a row it would repeat a digit.
    Likely,
}

/// Classifies a line, and gives its tags if it has any.
pub fn classify(line: &str, hints: &Hints) -> (Line, Option<Hints>) {
    let line = plain(line);
    // Tabs stay, since they may set off empty cells.
    let line = line.trim_matches([' ', '\r', '\n']);
    if is_comment(line.trim_start()) {
        return (Line::Empty, None);
    }
    let (line, tags) = tags::split_off(line);
    let tagged = tags.map(|tags| tags.or(hints));
    let kind = match line.trim() {
        "" if line.len() < 3 => Line::Empty,
        text if is_labelled_set(text) => Line::Title,
        text => Placeholder::from_word(text)
            .map_or_else(|| by_words(line, tagged.as_ref().unwrap_or(hints)), Line::Placeholder),
    };
    (kind, tags)
}

/// `#12 …` numbers a puzzle and is no comment.
fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else {
        return line.starts_with("//") || line.starts_with('%');
    };
    let label = rest.split_once([' ', '\t', ':', ',']).map(|(label, _)| label);
    label.is_none_or(|label| label.parse::<u32>().is_err())
}

/// `row 3: {1, 4}`, as in the report of a fill.
fn is_labelled_set(line: &str) -> bool {
    let is_label = |(label, set): (&str, &str)| label.len() < 16 && !set.contains('{');
    line.ends_with('}') && line.split_once(": {").is_some_and(is_label)
}

fn by_words(line: &str, hints: &Hints) -> Line {
    let all = words(line);
    if let Some(puzzle) = one_line::in_one_word(line, &all, hints) {
        return Line::Puzzle(puzzle);
    }
    if is_rule(line) {
        return Line::Rule;
    }
    let trimmed = without_code(line).and_then(|part| by_cells(part, &words(part), hints));
    let found = trimmed.or_else(|| by_cells(line, &all, hints));
    found.unwrap_or_else(|| {
        if one_line::has_exponent(line) { refusal(Problem::Rounded) } else { Line::Title }
    })
}

/// A line of one kind of blank is left to be a row, for that is what `---------` may be.
fn is_rule(line: &str) -> bool {
    let mut strokes = line.bytes().filter(|byte| {
        !matches!(byte, b' ' | b'\t' | b'|' | b'!' | b',' | b';' | b'"' | b'\'' | b'[' | b']')
    });
    let Some(first) = strokes.clone().next() else { return false };
    let could_be_row = || {
        let fits =
            first == b'.' || line.len() <= WIDEST_PACKED || line.contains([' ', ',', ';', '\t']);
        fits && Cell::Character(first).is_blank() && strokes.clone().all(|it| it == first)
    };
    !could_be_row() && strokes.all(|it| it.is_ascii_punctuation())
}

/// The line without a comment after it, or without the code round a list: `board = [[…`.
fn without_code(line: &str) -> Option<&str> {
    let code = line.split_once('#').map_or(line, |(code, _)| code.trim_end());
    let is_in_code = |&open: &usize| open == 0 || code[..open].trim_end().ends_with(['=', '(']);
    let start = code.find('[').filter(is_in_code);
    let end = code
        .rfind(']')
        .filter(|&close| code[close..].contains(')'))
        .map_or(code.len(), |close| close + 1);
    let list = start.map_or(Some(code), |start| code.get(start..end));
    list.filter(|list| list.len() < line.len())
}

fn by_cells(line: &str, words: &[Word], hints: &Hints) -> Option<Line> {
    // Without its empty cells, a row of two-digit numbers can look like pencil marks.
    let table = table::row(line, hints);
    if table.as_ref().is_none_or(|row| row.len() == words.len())
        && let Some(cells) = pencil::cells_with_marks(line, words, table.is_none())
    {
        let row = Cells::new(vec![Cell::Empty; cells], Style::PencilMarks);
        return Some(if cells == 81 {
            refusal(Problem::PencilMarks)
        } else {
            Line::Row(row, Whole::No)
        });
    }
    if let Some(row) = table {
        return Some(row_or_puzzle(row, line, hints));
    }
    let spaced = Cells::spaced(line, words);
    if spaced.misfits(words.len(), hints) > 0
        && let Some(puzzle) = one_line::among_remarks(line, words, hints)
    {
        return Some(Line::Puzzle(puzzle));
    }
    // A long line is still a word a cell with a few words that are none.
    let strays = spaced.count(|cell| matches!(cell, Cell::Stray(_)));
    let is_spaced = strays == 0 || words.len() > 12 && strays * 8 <= words.len();
    match words {
        [] => None,
        _ if is_spaced => spaced.could_be_row(hints).then(|| row_or_puzzle(spaced, line, hints)),
        _ => by_characters(line, words, hints),
    }
}

fn by_characters(line: &str, words: &[Word], hints: &Hints) -> Option<Line> {
    let row = Cells::packed(line, words);
    let length = |word: &Word| word.of(line).chars().count();
    let is_even =
        words.iter().all(|word| length(word) == length(&words[0])) || row.part().is_some();
    // No region of a board with letters is narrower than three, so `c1, c2` are headings.
    let are_headings = words.len() > 4
        && words[0].len() < 3
        && row.parts.len() != 3
        && row.plain() * 2 <= row.len();
    let is_row = row.plain() == row.len() || is_even && !are_headings && row.could_be_row(hints);
    match row.cells.iter().find(|cell| cell.number().is_none()) {
        _ if is_row && (is_even || !row.parts.is_empty()) => Some(row_or_puzzle(row, line, hints)),
        _ if is_row && row.len() <= WIDEST_PACKED && line.len() < 60 => {
            Some(Line::Row(row, Whole::No))
        }
        _ if !is_row && (row.plain() <= WIDEST_PACKED || row.plain() * 3 <= row.len() * 2) => None,
        // Pieces of a puzzle that add up may still be an id and a puzzle that is too short.
        stray => Some(refusal(Problem::Stray { found: stray.map_or(' ', |cell| cell.shown()) })),
    }
}

fn refusal(problem: Problem) -> Line {
    Line::Puzzle(OneLine::without_id(Err(problem)))
}

fn row_or_puzzle(row: Cells, line: &str, hints: &Hints) -> Line {
    let (side, known) = (side_of(row.len()), hints.known_side());
    let widest = if row.style == Style::Packed { WIDEST_PACKED } else { Shape::MAX_SIDE };
    let (is_framed, is_nested) =
        (line.starts_with('|'), line.starts_with("[[") && line.ends_with("]]"));
    if row.len() > widest || is_nested || side.is_some() && side == known && !is_framed {
        return Line::Puzzle(OneLine::without_id(Ok(row)));
    }
    let is_board =
        |side| side >= 4 && Shape::for_side(side).is_ok() && row.misfits(side, hints) == 0;
    let whole = if is_framed || known == Some(row.len()) || !side.is_some_and(is_board) {
        Whole::No
    } else if repeats(&row.cells) {
        Whole::Likely
    } else {
        Whole::Perhaps
    };
    Line::Row(row, whole)
}

fn repeats(cells: &[Cell]) -> bool {
    cells.iter().enumerate().any(|(index, cell)| !cell.is_blank() && cells[..index].contains(cell))
}
