//! A cell as it was written, before its alphabet is known.

use super::Hints;

/// What people write for an empty cell. `0` and `x` can be symbols too.
const BLANKS: &[u8] = b".0-*_xX?";
/// What programs write for an empty cell.
const BLANK_WORDS: [&str; 6] = ["", "null", "None", "nan", "NaN", "-1"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Nothing was written.
    Empty,
    Character(u8),
    /// Two or more digits.
    Number(u16),
    /// Something that no board holds, by its first character.
    Stray(u16),
}

impl Cell {
    pub fn of_character(character: char) -> Self {
        if character.is_ascii() { Self::Character(character as u8) } else { Self::stray(character) }
    }

    /// The cell that a whole word stands for, if it is a character or a number of so many `digits`.
    #[inline]
    pub fn of_word(word: &str, digits: usize) -> Option<Self> {
        match *word.as_bytes() {
            [character] => Some(Self::Character(character)),
            [digit @ b'0'..=b'9', b'.', b'0'] if digits == usize::MAX => {
                Some(Self::Character(digit))
            }
            ref bytes @ [first, ..] if bytes.len() <= digits && first.is_ascii_digit() => {
                word.strip_suffix(".0").unwrap_or(word).parse().ok().map(Self::Number)
            }
            ref bytes @ [first, ..]
                if bytes.len() <= digits && bytes.iter().all(|&it| it == first) =>
            {
                Some(Self::Character(first)).filter(|cell| cell.is_blank())
            }
            _ if BLANK_WORDS.contains(&word) => Some(Self::Empty),
            _ => word.parse().ok().map(Self::stray),
        }
    }

    /// Stands for a word that is no cell.
    pub fn of_other(word: &str) -> Self {
        let odd = word.chars().find(|it| !it.is_ascii_digit()).or(word.chars().next());
        Self::stray(odd.unwrap_or_default())
    }

    fn stray(character: char) -> Self {
        Self::Stray(u16::try_from(character).unwrap_or(char::REPLACEMENT_CHARACTER as u16))
    }

    #[inline]
    pub fn is_blank(self) -> bool {
        match self {
            Self::Empty | Self::Number(0) => true,
            Self::Character(character) => BLANKS.contains(&character),
            Self::Number(_) | Self::Stray(_) => false,
        }
    }

    /// The value if digits are numbers, with 0 for a blank.
    #[inline]
    pub fn number(self) -> Option<u16> {
        match self {
            Self::Character(digit @ b'0'..=b'9') => Some((digit - b'0').into()),
            Self::Number(number) => Some(number),
            _ => self.is_blank().then_some(0),
        }
    }

    /// The place in the alphabet of a letter, from 1.
    pub fn letter(self) -> Option<u16> {
        let Self::Character(character) = self else { return None };
        character.is_ascii_alphabetic().then(|| (character.to_ascii_lowercase() - b'a' + 1).into())
    }

    /// The character to name in a message.
    pub fn shown(self) -> char {
        match self {
            Self::Character(character) => character.into(),
            Self::Stray(unit) => char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER),
            Self::Empty | Self::Number(_) => ' ',
        }
    }

    /// Whether a board of this side can hold the cell. Below 9 × 9 letters have to be announced, or
    /// every short word and hash would be a puzzle.
    #[inline]
    pub fn fits(self, side: usize, hints: &Hints) -> bool {
        if self.number().is_some_and(|number| usize::from(number) <= side) {
            return true;
        }
        let Self::Character(character) = self else { return false };
        hints.symbols.is_some_and(|symbols| symbols.digit(character).is_some())
            || self.letter().is_some_and(|letter| (usize::from(letter.max(9))..=36).contains(&side))
    }
}

/// How many of `cells` a board of this side cannot hold.
pub fn count_misfits(cells: &[Cell], side: usize, hints: &Hints) -> usize {
    cells.iter().filter(|cell| !cell.fits(side, hints)).count()
}

/// Whether the cells count up from 0, 1 or A, as the labels of rows and columns do.
pub fn are_labels(mut cells: impl Iterator<Item = Cell>) -> bool {
    let rank = |cell: Cell| match cell {
        Cell::Character(b'0'..=b'9') | Cell::Number(_) => cell.number(),
        _ => cell.letter(),
    };
    let Some(first @ 0..=1) = cells.next().and_then(rank) else { return false };
    cells.zip(first + 1..=u16::MAX).all(|(cell, expected)| rank(cell) == Some(expected))
}

/// The side of a board with so many cells.
pub fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells)
}

/// The value in the middle, which is the usual one if most agree.
pub fn median(values: impl Iterator<Item = usize>) -> usize {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}
