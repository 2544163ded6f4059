//! The short cut for large files: many rows of bare digits at once.

use adjacent_numbers::are_digits;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::tally::Tally;

const VECTOR: usize = 64;
/// Narrower rows are cheaper to join first than to add one by one.
const WIDE: usize = 512;

/// Adds the rows at the start of `text` that are as wide as the grid. Gives the bytes and the lines
/// taken, or nothing if one of those rows has a stray character.
pub fn take(text: &[u8], tally: &mut Tally, scratch: &mut Vec<u8>) -> Option<(usize, u64)> {
    let width = tally.width;
    let ending: &[u8] = match text.get(width..) {
        Some([b'\n', ..]) => b"\n",
        Some([b'\r', b'\n', ..]) => b"\r\n",
        _ => return Some((0, 0)),
    };
    let lines = Lines { text, width, ending };
    let rows = if width >= WIDE {
        let rows = lines.rows_from(0);
        rows.clone().all(are_digits).then(|| rows.map(|row| tally.push_digits(row)).count())?
    } else {
        let digits = lines.join(scratch);
        are_digits(digits).then(|| tally.push_digits(digits))?;
        digits.len() / width
    };
    tally.rows += rows;
    Some((rows * lines.stride(), rows as u64))
}

/// A text that begins with lines of `width` characters and one `ending`.
#[derive(Clone, Copy)]
struct Lines<'a> {
    text: &'a [u8],
    width: usize,
    ending: &'a [u8],
}

impl<'a> Lines<'a> {
    fn stride(self) -> usize {
        self.width + self.ending.len()
    }

    /// Those lines from the one with this index on, without their endings.
    fn rows_from(self, first: usize) -> impl Iterator<Item = &'a [u8]> + Clone {
        let lines = self.text[first * self.stride()..].chunks_exact(self.stride());
        lines.map_while(move |line| {
            let (row, ending) = line.split_at(self.width);
            (ending.first() == self.ending.first() && ending.last() == self.ending.last())
                .then_some(row)
        })
    }

    /// All those lines without their endings.
    fn join(self, scratch: &mut Vec<u8>) -> &[u8] {
        if scratch.len() < self.text.len() {
            scratch.resize(self.text.len(), 0);
        }
        let mut rows = dispatch!(Level::new(), simd => self.join_narrow(simd, scratch));
        for row in self.rows_from(rows) {
            scratch[rows * self.width..][..self.width].copy_from_slice(row);
            rows += 1;
        }
        &scratch[..rows * self.width]
    }

    /// Joins as many lines at a time as fit one vector, and says how many it has done.
    #[inline(always)]
    fn join_narrow<S: Simd>(self, simd: S, joined: &mut [u8]) -> usize {
        let (width, stride) = (self.width, self.stride());
        let together = VECTOR / stride;
        if together == 0 {
            return 0;
        }
        let (mut sources, mut endings) = ([0; VECTOR], [0; VECTOR]);
        for line in 0..together {
            (0..width).for_each(|col| sources[line * width + col] = (line * stride + col) as u8);
            endings[line * stride + width..][..self.ending.len()].copy_from_slice(self.ending);
        }
        let (sources, endings) =
            (u8x64::load_array(simd, sources), u8x64::load_array(simd, endings));
        let mut rows = 0;
        while let Some(lines) = self.text[rows * stride..].first_chunk::<VECTOR>() {
            let lines = u8x64::load_array_ref(simd, lines);
            if (lines.simd_ne(endings) & endings.simd_ne(0)).any_true() {
                break;
            }
            lines.swizzle_dyn(sources).store_slice(&mut joined[rows * width..][..VECTOR]);
            rows += together;
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vectors_join_what_a_plain_loop_does_at_every_level() {
        for (width, ending) in (1..70).flat_map(|width| [(width, "\n"), (width, "\r\n")]) {
            let row = |row| (0..width).map(move |col| char::from(b'1' + ((row + col) % 9) as u8));
            let text: String =
                (0..150).flat_map(|index| row(index).chain(ending.chars())).collect();
            let text = format!("{text}1{text}");
            let lines = Lines { text: text.as_bytes(), width, ending: ending.as_bytes() };
            let expected: String = (0..150).flat_map(row).collect();
            assert_eq!(lines.join(&mut Vec::new()), expected.as_bytes());
            for (name, level) in grid_core::simd::levels() {
                let mut joined = vec![0; text.len()];
                let rows = dispatch!(level, simd => lines.join_narrow(simd, &mut joined));
                assert_eq!(joined[..rows * width], expected.as_bytes()[..rows * width], "{name}");
                assert_eq!(rows > 100, lines.stride() <= VECTOR);
            }
        }
    }
}
