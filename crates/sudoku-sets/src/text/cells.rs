//! The cells on one line: those of a row, or of a whole board.

use super::cell::{Cell, median};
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

#[derive(Clone, Debug)]
pub struct Cells {
    pub cells: Vec<Cell>,
    pub style: Style,
    /// How many cells there are from one bar to the next, if there are bars.
    pub parts: Vec<usize>,
}

impl Cells {
    pub fn new(cells: Vec<Cell>, style: Style) -> Self {
        Self { cells, style, parts: Vec::new() }
    }

    /// Every character of the words is a cell.
    pub fn packed(line: &str, words: &[Word]) -> Self {
        let mut cells = Vec::with_capacity(words.iter().map(|word| word.len()).sum());
        for word in words.iter().map(|word| word.of(line)) {
            if word.is_ascii() {
                cells.extend(word.bytes().map(Cell::Character));
            } else {
                cells.extend(word.chars().map(Cell::of_character));
            }
        }
        let parts = parts(line, words, |word| word.of(line).chars().count());
        Self { cells, style: Style::Packed, parts }
    }

    /// Every word is a cell, and the words that cannot be are strays.
    pub fn spaced(line: &str, words: &[Word]) -> Self {
        let digits = digits_for(words.len());
        let cells = words.iter().map(|word| Cell::of_word(word.of(line), digits)).collect();
        Self { cells, style: Style::Spaced, parts: parts(line, words, |_| 1) }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn count(&self, counts: impl Fn(Cell) -> bool) -> usize {
        self.cells.iter().filter(|&&cell| counts(cell)).count()
    }

    /// How many cells are numbers or blanks.
    pub fn plain(&self) -> usize {
        self.count(|cell| cell.number().is_some())
    }

    /// How many cells a board of this side cannot hold.
    pub fn misfits(&self, side: usize, hints: &Hints) -> usize {
        self.count(|cell| !cell.fits(side, hints))
    }

    /// Whether so few cells are out of place that this is a row with a slip, and not a title. Among
    /// numbers a third may be. Among letters, which any title has, only one.
    pub fn could_be_row(&self, hints: &Hints) -> bool {
        let side = self.len();
        let is_number =
            |cell: Cell| cell.number().is_some_and(|it| usize::from(it) <= side.max(99));
        let numbers = self.count(is_number);
        if numbers == side {
            return true;
        }
        let has_digits = self.cells.iter().any(|cell| cell.number() > Some(0));
        let may_have_letters = side > 9 || !has_digits || hints.symbols.is_some();
        let letters = self
            .count(|cell| cell.number().is_none() && may_have_letters && cell.fits(side, hints));
        let (strays, written) = (side - letters - numbers, self.count(|cell| cell != Cell::Empty));
        let is_slip = strays * 3 <= written && (strays == 1 || letters == 0);
        strays == 0 || side >= 4 && is_slip || side >= 9 && has_digits && self.has_one_odd_blank()
    }

    /// Whether all that is no number is one character, such as an `o` for each blank.
    fn has_one_odd_blank(&self) -> bool {
        let mut others = self.cells.iter().filter(|cell| cell.number().is_none());
        others.next().is_some_and(|first| {
            matches!(first, Cell::Character(_) | Cell::Stray(128..)) && others.all(|it| it == first)
        })
    }

    /// How many cells there are between any two bars, if that is always the same.
    pub fn part(&self) -> Option<usize> {
        let (first, rest) = self.parts.split_first()?;
        rest.iter().all(|part| part == first).then_some(*first)
    }

    /// Checks that the bars in a whole board stand between its rows or regions.
    pub fn check_parts(&self) -> Result<(), Problem> {
        let (rows, expected) = (self.parts.len(), median(self.parts.iter().copied()));
        if let Some(row) = self.parts.iter().position(|&part| part != expected) {
            return Err(Problem::Uneven { row, found: self.parts[row], expected });
        }
        let are_regions = rows > expected && rows.is_multiple_of(self.len().isqrt());
        if rows == expected || are_regions {
            Ok(())
        } else {
            Err(Problem::of_height(rows, expected))
        }
    }
}

/// The most digits that a number has among so many. Longer words are groups of cells.
pub fn digits_for(cells: usize) -> usize {
    cells.max(1).ilog10() as usize + 1
}

fn parts(line: &str, words: &[Word], cells_in: impl Fn(&Word) -> usize) -> Vec<usize> {
    match words {
        [first, .., last] if first.is_barred_from(*last, line) => {
            let parts = words.chunk_by(|word, &next| !word.is_barred_from(next, line));
            parts.map(|part| part.iter().map(&cells_in).sum()).collect()
        }
        _ => Vec::new(),
    }
}
