//! Writing a board on one line or in a frame.

use std::fmt;
use std::io::Write;

use super::Symbols;
use crate::{Board, Position, Puzzle, Shape};

/// Each number up to the largest side as four characters, aligned to the right.
static ALIGNED: [[u8; 4]; Shape::MAX_SIDE + 1] = {
    let mut table = [*b"   0"; Shape::MAX_SIDE + 1];
    let mut number = 1;
    while number < table.len() {
        let [_, a, b, c] = if number < 10 { *b"    " } else { table[number / 10] };
        table[number] = [a, b, c, b'0' + (number % 10) as u8];
        number += 1;
    }
    table
};

/// How boards of one shape are written. Whatever it writes reads back as the same board.
///
/// The cells may be bytes, as in the engine's batches, or a [`Board`]'s. A value past the side
/// comes out as something unspecified.
///
/// ```
/// use sudoku_sets::{Shape, text::Notation};
///
/// let notation = Notation::new(Shape::square(4)?, "A-D".parse()?);
/// let mut line = Vec::new();
/// notation.push_line(&[1u8, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 4], &mut line);
/// assert_eq!(line, b"A....B....C....D symbols=A-D");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    shape: Shape,
    symbols: Symbols,
    names_shape: bool,
}

impl Notation {
    /// Boards of `shape` in `symbols`, or in numbers if those are for another side.
    pub fn new(shape: Shape, symbols: Symbols) -> Self {
        let symbols = if symbols.side() == Some(shape.side()) { symbols } else { Symbols::NUMBERS };
        Self { shape, symbols, names_shape: shape.side() < 4 || !shape.is_usual() }
    }

    /// The shape of the regions.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether the shape has to be written with a board, because its side does not imply it.
    pub fn names_shape(&self) -> bool {
        self.names_shape
    }

    /// How the digits are written.
    pub fn symbols(&self) -> Symbols {
        self.symbols
    }

    /// Appends the line form, without a line end: a character a cell and `.` for a blank, or
    /// above 9 × 9 without an alphabet, numbers with spaces between them and `0` for a blank.
    #[inline]
    pub fn push_line<T: Copy + Into<u16>>(&self, cells: &[T], out: &mut Vec<u8>) {
        let values = cells.iter().map(|&cell| cell.into());
        let digit = |&cell: &T| match cell.into() as u8 {
            0 => b'.',
            digit => b'0' | digit,
        };
        match self.symbols.side() {
            Some(_) => out.extend(values.map(|value| self.character(value))),
            None if self.shape.side() > 9 => push_numbers(values, " ", out),
            // A known length makes this a few vector instructions.
            None if cells.len() == 81 => out.extend(cells[..81].iter().map(digit)),
            None => out.extend(cells.iter().map(digit)),
        }
        if self.names_shape || self.symbols.side().is_some() {
            self.push_tags(cells, out);
        }
    }

    /// Appends the board with lines round its regions. `paint` may give a cell text to stand before
    /// and after it, such as terminal colours.
    pub fn push_frame<'p, T: Copy + Into<u16>>(
        &self,
        cells: &[T],
        mut paint: impl FnMut(Position) -> Option<[&'p str; 2]>,
        out: &mut Vec<u8>,
    ) {
        let start = out.len();
        self.push_tags(cells, out);
        if out.len() > start {
            out.remove(start);
            out.push(b'\n');
        }
        let (side, box_width) = (self.shape.side(), self.shape.box_width());
        let width = if self.symbols.side().is_some() { 1 } else { side.ilog10() as usize + 1 };
        let segment = format!("+{}", "-".repeat(box_width * (width + 1) + 1));
        let rule = segment.repeat(self.shape.box_height()) + "+\n";
        out.reserve(rule.len() * (side + box_width + 1) + size_of::<u64>());
        for (row, values) in cells.chunks(side).enumerate() {
            if row.is_multiple_of(self.shape.box_height()) {
                out.extend_from_slice(rule.as_bytes());
            }
            for (stack, values) in values.chunks(box_width).enumerate() {
                out.push(b'|');
                for (col, &value) in (stack * box_width..).zip(values) {
                    self.push_cell(value.into(), width, paint(Position { row, col }), out);
                }
                out.push(b' ');
            }
            out.extend_from_slice(b"|\n");
        }
        out.extend_from_slice(rule.as_bytes());
    }

    #[inline(always)]
    fn push_cell(&self, value: u16, width: usize, paint: Option<[&str; 2]>, out: &mut Vec<u8>) {
        let [a, b, c, d] = match self.symbols.side() {
            None => aligned(value),
            Some(_) => [b' ', b' ', b' ', self.character(value)],
        };
        let text = [b' ', a, b, c, if value == 0 { b'.' } else { d }, 0, 0, 0];
        let text = u64::from_le_bytes(text) >> (8 * (4 - width));
        match paint {
            None => push_word(text, width + 1, out),
            Some([before, after]) => {
                out.push(b' ');
                out.extend_from_slice(before.as_bytes());
                push_word(text >> 8, width, out);
                out.extend_from_slice(after.as_bytes());
            }
        }
    }

    fn character(&self, value: u16) -> u8 {
        *self.symbols.characters().get(usize::from(value).wrapping_sub(1)).unwrap_or(&b'.')
    }

    /// Appends what a reader could not tell from the cells, each after a space.
    fn push_tags<T: Copy + Into<u16>>(&self, cells: &[T], out: &mut Vec<u8>) {
        if self.names_shape {
            let _ = write!(out, " box={}", self.shape);
        }
        let characters = cells.iter().map(|&cell| self.character(cell.into()));
        if self.symbols.side().is_some() && !super::alphabet::is_evident(self.symbols, characters) {
            let _ = write!(out, " symbols={}", self.symbols);
        }
    }
}

/// Appends `numbers`, none above the largest side, with a separator of up to four bytes between
/// them. It is several times as fast as `write!`.
///
/// ```
/// let mut text = Vec::new();
/// sudoku_sets::text::push_numbers([7, 0, 4096], ", ", &mut text);
/// assert_eq!(text, b"7, 0, 4096");
/// ```
#[inline]
pub fn push_numbers(numbers: impl IntoIterator<Item = u16>, separator: &str, out: &mut Vec<u8>) {
    let separator = &separator.as_bytes()[..separator.floor_char_boundary(4)];
    let tail = separator.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)) << 32;
    let start = out.len();
    numbers.into_iter().for_each(|number| {
        let padding = [10, 100, 1000].iter().filter(|&&power| number < power).count();
        let word = u64::from(u32::from_le_bytes(aligned(number))) | tail;
        push_word(word >> (8 * padding), 4 - padding + separator.len(), out);
    });
    out.truncate(start.max(out.len().saturating_sub(separator.len())));
}

#[inline(always)]
fn aligned(number: u16) -> [u8; 4] {
    ALIGNED[usize::from(number).min(Shape::MAX_SIDE)]
}

/// Appends the low `length` bytes of `word`. Storing all eight is one instruction.
#[inline(always)]
fn push_word(word: u64, length: usize, out: &mut Vec<u8>) {
    let end = out.len() + length;
    out.extend_from_slice(&word.to_le_bytes());
    out.truncate(end);
}

impl Board {
    /// The line form, in numbers.
    ///
    /// ```
    /// let board: sudoku_sets::Board = "1000 0200 0030 0004".parse()?;
    /// assert_eq!(board.to_line(), "1....2....3....4");
    /// # Ok::<(), sudoku_sets::text::ReadError>(())
    /// ```
    pub fn to_line(&self) -> String {
        let mut line = Vec::new();
        Notation::new(self.shape(), Symbols::NUMBERS).push_line(self.cells(), &mut line);
        String::from_utf8_lossy(&line).into_owned()
    }
}

/// The board in a frame, with lines between the regions.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        Notation::new(self.shape(), Symbols::NUMBERS).push_frame(self.cells(), |_| None, &mut text);
        f.write_str(String::from_utf8_lossy(&text).trim_end())
    }
}

/// As its board.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board().fmt(f)
    }
}
