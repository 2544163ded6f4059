//! Rows in which a blank is left empty, so that a cell is known by its place.

use super::Hints;
use super::cell::Cell;
use super::cells::{Cells, Style, digits_for};

/// Fewer fields than this are groups of cells.
const FEWEST_FIELDS: usize = 4;

/// The row on this line, if it is one of a spreadsheet, a list or a typed table.
pub fn row(line: &str, hints: &Hints) -> Option<Cells> {
    let list = line.find('[').map_or(line, |open| line[open..].trim_end_matches([',', ')']));
    let list = list.trim_start_matches(['[', ' ']).trim_end_matches([']', ' ']);
    let mut delimiters = [',', ';', '\t'].into_iter().filter(|&delimiter| list.contains(delimiter));
    let delimited = |delimiter| fields(list.split(delimiter), usize::MAX, hints);
    delimiters.find_map(delimited).map(without_loose_ends).or_else(|| between_bars(line, hints))
}

fn fields<'a>(
    fields: impl Iterator<Item = &'a str>,
    digits: usize,
    hints: &Hints,
) -> Option<Cells> {
    let cell = |field: &str| {
        let word = field.trim_matches([' ', '\t', '"', '\'']);
        let has_other_separators = word.bytes().any(|byte| {
            matches!(byte, b' ' | b'|' | b'[' | b']' | b'(' | b')' | b'{' | b'}' | b';' | b'/')
        });
        // Words such as `N/A` are strays in their cell, and do not turn the row into a title.
        let is_text = || word.bytes().any(|byte| byte.is_ascii_alphabetic() && byte != b'x');
        (!has_other_separators || is_text()).then(|| Cell::of_word(word, digits))
    };
    let row = Cells::new(fields.map(cell).collect::<Option<_>>()?, Style::Table);
    (row.len() >= FEWEST_FIELDS && row.could_be_row(hints)).then_some(row)
}

/// Where blanks are written out, a delimiter at either end opens no cell.
fn without_loose_ends(mut row: Cells) -> Cells {
    let mut runs = row.cells.split(|&cell| cell == Cell::Empty).filter(|run| !run.is_empty());
    if let (Some(run), None) = (runs.next(), runs.next())
        && run.len() >= FEWEST_FIELDS
        && run.iter().any(|cell| cell.is_blank())
    {
        row.cells = run.into();
    }
    row
}

/// `| 5 | 3 |   |` has a cell between any two bars, and `| 5 3   |   7   |` several.
fn between_bars(line: &str, hints: &Hints) -> Option<Cells> {
    line.contains('|').then_some(())?;
    let inner = line.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let parts: Vec<_> = inner.unwrap_or(line).split('|').collect();
    aligned(&parts).filter(|row| row.could_be_row(hints)).or_else(|| {
        // Among padded cells a doubled bar is a thick line, not an empty cell.
        let is_padded = line.contains(' ');
        let cells = parts.iter().copied().filter(|part| !(is_padded && part.is_empty()));
        fields(cells, digits_for(parts.len()), hints)
    })
}

/// A cell at every second character of the parts, if they are about as many as their cells.
fn aligned(parts: &[&str]) -> Option<Cells> {
    let width = parts[0].len() / 2;
    let is_aligned = |part: &&str| {
        part.len() == 2 * width + 1
            && part.is_ascii()
            && part.bytes().step_by(2).all(|it| it == b' ')
    };
    ((2..2 * width).contains(&parts.len()) && parts.iter().all(is_aligned)).then(|| {
        let bytes = parts.iter().flat_map(|part| part.bytes().skip(1).step_by(2));
        let cells = bytes.map(|it| if it == b' ' { Cell::Empty } else { Cell::Character(it) });
        Cells { cells: cells.collect(), style: Style::Spaced, parts: vec![width; parts.len()] }
    })
}
