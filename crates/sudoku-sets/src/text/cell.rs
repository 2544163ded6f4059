//! A cell as it was written, before its alphabet is known.

use super::Hints;

/// What people write for an empty cell. `0` and `x` can be symbols too, which only the whole board
/// shows.
const BLANKS: &[u8] = b".0-*_xX?";
/// What programs write for an empty cell.
const BLANK_WORDS: [&str; 5] = ["null", "None", "nan", "NaN", "-1"];

const NO_NUMBER: u16 = u16::MAX;
static RANKS: [u16; 256] = {
    let (mut ranks, mut index) = ([NO_NUMBER; 256], 0);
    while index <= 9 {
        ranks[b'0' as usize + index] = index as u16;
        ranks[BLANKS[index % BLANKS.len()] as usize] = 0;
        index += 1;
    }
    ranks
};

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

    /// The cell that a whole word stands for: a character, or a number of up to so many `digits`.
    #[inline]
    pub fn of_word(word: &str, digits: usize) -> Self {
        match *word.as_bytes() {
            [character] => Self::Character(character),
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] if digits >= 2 => {
                Self::Number(u16::from(tens - b'0') * 10 + u16::from(ones - b'0'))
            }
            _ => Self::of_long_word(word, digits),
        }
    }

    fn of_long_word(word: &str, digits: usize) -> Self {
        // pandas and numpy write 8.0 once a board has a blank.
        let word = word.strip_suffix(".0").filter(|it| it.parse::<u16>().is_ok()).unwrap_or(word);
        let is_short = word.len() <= digits;
        if is_short && let Ok(number) = word.parse() {
            return Self::Number(number);
        }
        match word.chars().next() {
            Some(blank @ ('.' | '-' | '_'))
                if is_short && word.len() <= 4 && word.chars().all(|it| it == blank) =>
            {
                Self::of_character(blank)
            }
            Some(first) if !BLANK_WORDS.contains(&word) => {
                Self::stray(word.chars().find(|it| !it.is_ascii_digit()).unwrap_or(first))
            }
            _ => Self::Empty,
        }
    }

    fn stray(character: char) -> Self {
        Self::Stray(u16::try_from(character).unwrap_or(char::REPLACEMENT_CHARACTER as u16))
    }

    #[inline]
    pub fn is_blank(self) -> bool {
        self.rank() == 0
    }

    /// The value if digits are numbers, with 0 for a blank.
    #[inline]
    pub fn number(self) -> Option<u16> {
        Some(self.rank()).filter(|&rank| rank != NO_NUMBER)
    }

    /// Blanks and digits alternate at random, so a table is much faster than branches.
    #[inline]
    fn rank(self) -> u16 {
        match self {
            Self::Empty => 0,
            Self::Character(character) => RANKS[usize::from(character)],
            Self::Number(number) => number,
            Self::Stray(_) => NO_NUMBER,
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
        hints.symbols.as_ref().is_some_and(|symbols| symbols.digit(character).is_some())
            || self.letter().is_some_and(|letter| (usize::from(letter.max(9))..=36).contains(&side))
    }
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
