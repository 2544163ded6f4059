//! The short cut for large files: many rows of bare digits at once.

use super::tally::{Tally, are_digits};

/// Rows up to this wide are moved as one word.
const WORD: usize = 16;
/// Narrower rows are cheaper to join first than to add one by one.
const WIDE: usize = 512;

/// Adds the rows at the start of `text` that are as wide as the grid. Gives the bytes and the lines
/// taken, or nothing if one of those rows has a stray character.
pub fn take(text: &[u8], tally: &mut Tally, scratch: &mut Vec<u8>) -> Option<(usize, u64)> {
    let width = tally.width;
    let ending = match text.get(width..) {
        Some([b'\n', ..]) => 1,
        Some([b'\r', b'\n', ..]) => 2,
        _ => return Some((0, 0)),
    };
    let stride = width + ending;
    let is_ended = |row: &&[u8]| row[stride - 1] == b'\n' && (ending == 1 || row[width] == b'\r');
    let rows = text.chunks_exact(stride).take_while(is_ended).count();
    let lines = &text[..rows * stride];
    if width >= WIDE {
        let rows = || lines.chunks_exact(stride).map(|row| &row[..width]);
        rows().all(are_digits).then(|| rows().for_each(|row| tally.push_digits(row)))?;
    } else {
        let digits = join(lines, width, stride, scratch);
        are_digits(digits).then(|| tally.push_digits(digits))?;
    }
    tally.rows += rows;
    Some((lines.len(), rows as u64))
}

/// The rows without their line ends.
fn join<'a>(lines: &[u8], width: usize, stride: usize, scratch: &'a mut Vec<u8>) -> &'a [u8] {
    let length = lines.len() / stride * width;
    if scratch.len() < length + WORD {
        scratch.resize(length + WORD, 0);
    }
    let (mut from, mut to) = (0, 0);
    while width <= WORD
        && to < length
        && let Some(word) = lines[from..].first_chunk::<WORD>()
    {
        scratch[to..to + WORD].copy_from_slice(word);
        (from, to) = (from + stride, to + width);
    }
    for (row, place) in
        lines[from..].chunks_exact(stride).zip(scratch[to..].chunks_exact_mut(width))
    {
        place.copy_from_slice(&row[..width]);
    }
    &scratch[..length]
}
