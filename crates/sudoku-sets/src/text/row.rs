//! The cells on one line, in each way that people separate them.

use super::cell::{Cell, count_misfits, median};
use super::words::Word;
use super::{Hints, Problem};

/// How a line's cells were separated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// A character a cell, perhaps in groups.
    Packed,
    /// A word a cell.
    Spaced,
    /// A field a cell, which may be empty.
    Table,
    /// A word a cell, listing its candidates.
    PencilMarks,
}

/// The cells of a row or of a whole board.
#[derive(Clone, Debug)]
pub struct Cells {
    pub cells: Vec<Cell>,
    pub style: Style,
    /// How many cells there are from one bar to the next.
    pub parts: Vec<usize>,
}

impl Cells {
    pub fn new(cells: Vec<Cell>, style: Style) -> Self {
        Self { cells, style, parts: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Every character of the words is a cell.
    pub fn packed(line: &str, words: &[Word]) -> Self {
        let cells = words.iter().flat_map(|word| word.of(line).chars()).map(Cell::of_character);
        let parts = parts(line, words, |word| word.of(line).chars().count());
        Self { cells: cells.collect(), style: Style::Packed, parts }
    }

    /// Every word is a cell, and the words that cannot be are strays.
    pub fn spaced(line: &str, words: &[Word]) -> Self {
        let digits = digits_for(words.len());
        let cell = |word: &str| Cell::of_word(word, digits).unwrap_or_else(|| Cell::of_other(word));
        let cells = words.iter().map(|word| cell(word.of(line))).collect();
        Self { cells, style: Style::Spaced, parts: parts(line, words, |_| 1) }
    }

    /// A row of a spreadsheet or of a list.
    pub fn delimited(line: &str, hints: &Hints) -> Option<Self> {
        let line = line.find('[').map_or(line, |open| line[open..].trim_end_matches([',', ')']));
        let line = line.trim_start_matches(['[', ' ']).trim_end_matches([']', ' ']);
        [',', ';', '\t'].into_iter().filter(|&it| line.contains(it)).find_map(|delimiter| {
            let mut row = Self::table(line.split(delimiter), usize::MAX, hints)?;
            // Where blanks are written out, a delimiter at either end opens no cell.
            if row.cells.iter().any(|&cell| cell != Cell::Empty && cell.is_blank()) {
                let start = row.cells.iter().position(|&cell| cell != Cell::Empty)?;
                let end = row.cells.iter().rposition(|&cell| cell != Cell::Empty)? + 1;
                if end - start >= 4 && !row.cells[start..end].contains(&Cell::Empty) {
                    row.cells = row.cells[start..end].into();
                }
            }
            Some(row)
        })
    }

    /// A row between bars in which a blank may be a space: `| 5 3   |   7   |` or `| 5 | 3 |   |`.
    pub fn barred(line: &str, hints: &Hints) -> Option<Self> {
        let inner = line.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let parts: Vec<_> = inner.unwrap_or(line).split('|').collect();
        let (length, width) = (parts[0].len(), parts[0].len() / 2);
        let is_aligned = |part: &&str| {
            part.len() == length && part.is_ascii() && part.bytes().step_by(2).all(|it| it == b' ')
        };
        if length % 2 == 1
            && (2..=2 * width - width.min(1)).contains(&parts.len())
            && parts.iter().all(is_aligned)
        {
            let bytes = parts.iter().flat_map(|part| part.bytes().skip(1).step_by(2));
            let cells = bytes.map(|it| if it == b' ' { Cell::Empty } else { Cell::Character(it) });
            let row = Self::new(cells.collect(), Style::Spaced);
            return Some(Self { parts: vec![width; parts.len()], ..row })
                .filter(|it| it.is_plausible(hints));
        }
        // A doubled bar is a thick line, not an empty cell.
        let has_padding = parts.iter().any(|part| part.contains(' '));
        let fields = parts.iter().copied().filter(|part| !(has_padding && part.is_empty()));
        Self::table(fields, digits_for(parts.len()), hints)
    }

    fn table<'a>(
        fields: impl Iterator<Item = &'a str>,
        digits: usize,
        hints: &Hints,
    ) -> Option<Self> {
        let cell = |field: &str| match field.trim_matches([' ', '\t', '"', '\'']) {
            // Such a field is several cells, or the row has other separators too.
            word if word.contains([' ', '|', '[', ']', ';', '/']) => None,
            word => Some(Cell::of_word(word, digits).unwrap_or_else(|| Cell::of_other(word))),
        };
        let row = Self::new(fields.map(cell).collect::<Option<_>>()?, Style::Table);
        (row.len() >= 4 && row.is_plausible(hints)).then_some(row)
    }

    /// A row whose words list candidates, such as `4 1679 12`, or `1.3.5....` for each cell.
    pub fn pencil_marks(line: &str, words: &[Word]) -> Option<Self> {
        let count = words.len();
        let words = || words.iter().map(|word| word.of(line).trim_start_matches('u'));
        let is_list = |word: &str| {
            word.bytes().all(|it| matches!(it, b'0'..=b'9' | b'.'))
                && word.bytes().is_sorted_by(|a, b| a < b)
        };
        let are_lists = || {
            let longest = words().map(str::len).max().unwrap_or(0);
            let several = words().filter(|word| word.len() > 1).count();
            let is_uneven = count != 4 || several < count;
            (longest > 2 || count < 10 && several > 1) && is_uneven && words().all(is_list)
        };
        let is_marks = matches!(count, 4 | 6 | 9 | 81)
            && (are_lists()
                || words().all(|word| are_marks_in_place(word.as_bytes()))
                    && words().any(|word| word.bytes().filter(|&it| it > b'0').count() > 1));
        is_marks.then(|| Self::new(vec![Cell::Empty; count], Style::PencilMarks))
    }

    /// Whether so few cells are out of place that this is a row with a slip, and not a title.
    pub fn is_plausible(&self, hints: &Hints) -> bool {
        let written = self.cells.iter().filter(|&&cell| cell != Cell::Empty).count();
        let side = self.len().max(9);
        let strays =
            if side == 9 && self.cells.iter().any(|cell| cell.number().is_some_and(|it| it > 0)) {
                let is_named = |cell: &&Cell| hints.symbols.is_some() && cell.fits(side, hints);
                self.cells
                    .iter()
                    .filter(|cell| cell.number().is_none_or(|it| it > 99) && !is_named(cell))
                    .count()
            } else {
                count_misfits(&self.cells, self.len(), hints)
            };
        let has_letters = self.cells.iter().filter(|cell| cell.number().is_none()).count() > strays;
        strays * 3 <= written && (strays <= 1 || !has_letters) && (strays == 0 || self.len() >= 4)
    }

    /// How many cells there are between any two bars, if that is always the same.
    pub fn part(&self) -> Option<usize> {
        let [first, rest @ ..] = &self.parts[..] else { return None };
        (!rest.is_empty() && rest.iter().all(|part| part == first)).then_some(*first)
    }

    /// Checks that the bars in a whole board stand between its rows or regions.
    pub fn check_parts(&self) -> Result<(), Problem> {
        let expected = median(self.parts.iter().copied());
        if let Some(row) = self.parts.iter().position(|&part| part != expected) {
            return Err(Problem::Uneven { row, found: self.parts[row], expected });
        }
        let rows = self.parts.len();
        let are_regions = rows > expected && rows.is_multiple_of(self.len().isqrt());
        if rows <= 1 || rows == expected || are_regions {
            Ok(())
        } else {
            Err(Problem::of_height(rows, expected))
        }
    }
}

/// Whether each of nine characters is a blank or the digit of its place, and not all are blank.
pub fn are_marks_in_place(marks: &[u8]) -> bool {
    marks.len() == 9
        && marks.iter().zip(b'1'..).all(|(&mark, digit)| [digit, b'.', b'0'].contains(&mark))
        && marks.iter().any(|&mark| mark > b'0')
}

/// The most digits that a number has among so many. Longer words are groups of cells.
pub fn digits_for(cells: usize) -> usize {
    cells.max(1).ilog10() as usize + 1
}

fn parts(line: &str, words: &[Word], cells_in: impl Fn(&Word) -> usize) -> Vec<usize> {
    let parts = words.chunk_by(|word, &next| !word.is_barred_from(next, line));
    parts.map(|part| part.iter().map(&cells_in).sum()).collect()
}
