//! The short cut for the lines that nearly all large files consist of: 81 digits and dots, perhaps
//! with an id or a rating, or as a field of a table.
//!
//! It takes a line only where the full reader would give the same record, and leaves it the rest.

use memchr::{memchr_iter, memchr2, memchr3};

use super::Batch;
use super::table::Table;

const CELLS: usize = 81;
/// An id or a remark this short cannot be another board.
const SHORT: usize = CELLS / 2;

/// Adds up to `most` boards from the start of `text`. Gives the bytes and the lines taken.
pub fn take(
    text: &[u8],
    first_line: u64,
    table: Option<&Table>,
    batch: &mut Batch,
    most: usize,
) -> (usize, u64) {
    match table {
        None => take_lines(text, first_line, batch, most, split_line),
        Some(table) => take_lines(text, first_line, batch, most, |text| split_row(text, table)),
    }
}

/// The parts of a line.
struct Plain<'a> {
    id: &'a [u8],
    cells: &'a [u8; CELLS],
    /// With the line end.
    length: usize,
}

#[inline(always)]
fn take_lines(
    text: &[u8],
    first_line: u64,
    batch: &mut Batch,
    most: usize,
    split: impl Fn(&[u8]) -> Option<Plain>,
) -> (usize, u64) {
    let (mut taken, mut lines) = (0, 0);
    while lines < most as u64
        && let Some(plain) = split(&text[taken..])
        && let Ok(id) = if plain.id.is_empty() { Ok("") } else { str::from_utf8(plain.id) }
    {
        batch.cells.extend(plain.cells.iter().map(|byte| byte.saturating_sub(b'0')));
        batch.push_place(first_line + lines, id);
        (taken, lines) = (taken + plain.length, lines + 1);
    }
    (taken, lines)
}

/// The first 81 bytes, if they are digits and dots and not the work of a spreadsheet.
#[inline(always)]
fn board(text: &[u8]) -> Option<&[u8; CELLS]> {
    let cells: &[u8; CELLS] = text.first_chunk()?;
    let is_cell = |&byte: &u8| (byte.wrapping_sub(b'0') <= 9) | (byte == b'.');
    let is_board =
        cells[..CELLS - 1].iter().fold(is_cell(&cells[CELLS - 1]), |all, byte| all & is_cell(byte));
    (is_board && !cells.ends_with(&[b'0'; 32])).then_some(cells)
}

/// The length of a line with its end, if that stands at `at`.
#[inline(always)]
fn ending(text: &[u8], at: usize) -> Option<usize> {
    match text.get(at..)? {
        [b'\n', ..] => Some(at + 1),
        [b'\r', b'\n', ..] => Some(at + 2),
        _ => None,
    }
}

#[inline(always)]
fn split_line(text: &[u8]) -> Option<Plain<'_>> {
    let is_separator = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b':');
    let (id, start, cells) = match board(text) {
        Some(cells) => (&text[..0], 0, cells),
        None => {
            let length = text.iter().take(SHORT).position(|byte| !byte.is_ascii_alphanumeric())?;
            is_separator(&text[length]).then_some(())?;
            (&text[..length], length + 1, board(&text[length + 1..])?)
        }
    };
    let end = start + CELLS;
    if let Some(length) = ending(text, end) {
        return Some(Plain { id, cells, length });
    }
    let rest = &text[end..];
    let remark = &rest[..memchr3(b'\n', b'\r', b'=', rest)?];
    let is_solution = || {
        let solution = board(&remark[1..]).filter(|_| remark.len() == CELLS + 1);
        solution.is_some_and(|it| has_blank(cells) && !has_blank(it))
    };
    let is_harmless = remark.first().is_some_and(is_separator)
        && (remark.len() <= SHORT && !remark.ends_with(b"}") && remark.is_ascii() || is_solution());
    Some(Plain { id, cells, length: ending(text, end + remark.len()).filter(|_| is_harmless)? })
}

fn has_blank(cells: &[u8; CELLS]) -> bool {
    cells.iter().fold(u8::MAX, |lowest, &byte| lowest.min(byte)) <= b'0'
}

#[inline(always)]
fn split_row<'a>(text: &'a [u8], table: &Table) -> Option<Plain<'a>> {
    // With the puzzle first and no id, the other fields need not be told apart.
    if table.chosen.board == 0
        && table.chosen.id.is_none()
        && let Some(cells) = board(text)
    {
        let end = CELLS + memchr3(b'\n', b'\r', b'"', &text[CELLS..])?;
        let length =
            ending(text, end).filter(|_| end == CELLS || text[CELLS] == table.delimiter)?;
        return Some(Plain { id: &[], cells, length });
    }
    let row = &text[..memchr2(b'\n', b'\r', text)?];
    let (mut id, mut cells, mut start, mut fields, mut quotes) = (&row[..0], None, 0, 0, 0);
    for end in memchr_iter(table.delimiter, row).chain([row.len()]) {
        let mut field = &row[start..end];
        if let [b'"', inner @ .., b'"'] = field {
            (field, quotes) = (inner, quotes + 2);
        }
        if fields == table.chosen.board {
            cells = board(field).filter(|_| field.len() == CELLS);
        } else if Some(fields) == table.chosen.id {
            id = field;
        }
        // Some programs end every row with a delimiter.
        fields += usize::from(fields < table.columns() || !field.is_empty());
        start = end + 1;
    }
    let is_simple = fields == table.columns()
        && memchr_iter(b'"', row).count() == quotes
        && [id.first(), id.last()].into_iter().flatten().all(u8::is_ascii_alphanumeric);
    Some(Plain { id, cells: cells?, length: ending(text, row.len()).filter(|_| is_simple)? })
}
