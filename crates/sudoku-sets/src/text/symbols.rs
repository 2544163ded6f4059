//! The characters that stand for a board's digits.

use std::{fmt, str::FromStr};

use super::Problem;

/// The order in which ranges such as `0-F` count.
const ORDER: &[u8; 36] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// How digits are written: as numbers, or each as one character of an alphabet.
///
/// An alphabet is given by ranges, single characters or both, and is read in either letter case.
///
/// ```
/// use sudoku_sets::text::Symbols;
///
/// let hex: Symbols = "0-F".parse()?;
/// assert_eq!(hex, "0123456789ABCDEF".parse()?);
/// assert_eq!((hex.side(), hex.name(16)), (Some(16), "F".into()));
/// assert_eq!(Symbols::NUMBERS.name(16), "16");
/// # Ok::<(), sudoku_sets::text::Problem>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Symbols {
    characters: [u8; ORDER.len()],
    /// The digit for each character of `ORDER`, or 0.
    digits: [u8; ORDER.len()],
    /// Zero for numbers.
    count: u8,
}

impl Symbols {
    /// 1, 2, 3 and so on: one character a cell up to 9 × 9, and separated above that.
    pub const NUMBERS: Self =
        Self { characters: [0; ORDER.len()], digits: [0; ORDER.len()], count: 0 };

    /// The side of the boards that this alphabet is for. Numbers serve any side.
    pub fn side(self) -> Option<usize> {
        (self.count > 0).then_some(self.count.into())
    }

    /// How `digit` is written.
    pub fn name(self, digit: u16) -> String {
        let character = self.characters().get(usize::from(digit).wrapping_sub(1));
        character.map_or_else(|| digit.to_string(), |&byte| char::from(byte).into())
    }

    pub(super) fn characters(&self) -> &[u8] {
        &self.characters[..self.count.into()]
    }

    /// The alphabets that need no naming at this side: from 1, from 0 (above 9 × 9) and from A.
    pub(super) fn usual(side: usize) -> impl Iterator<Item = Self> {
        [1, 0, 10]
            .into_iter()
            .filter(move |&first| first > 0 || side > 9)
            .filter_map(move |first| Self::new(ORDER.get(first..first + side)?))
    }

    /// The digit that `character` stands for, in either case.
    pub(super) fn digit(&self, character: u8) -> Option<u16> {
        let digit = rank(character).map(|rank| self.digits[rank]);
        digit.filter(|&digit| digit > 0).map(u16::from)
    }

    pub(super) fn to_lowercase(mut self) -> Self {
        self.characters.make_ascii_lowercase();
        self
    }

    fn new(characters: &[u8]) -> Option<Self> {
        let mut symbols = Self::NUMBERS;
        for &character in characters {
            let rank = rank(character).filter(|&rank| symbols.digits[rank] == 0)?;
            symbols.characters[usize::from(symbols.count)] = character;
            symbols.count += 1;
            symbols.digits[rank] = symbols.count;
        }
        (!characters.is_empty()).then_some(symbols)
    }

    /// Numbers, if these symbols are just the first few.
    pub(super) fn simplified(self) -> Self {
        if ORDER[1..10].starts_with(self.characters()) { Self::NUMBERS } else { self }
    }
}

impl Default for Symbols {
    fn default() -> Self {
        Self::NUMBERS
    }
}

fn rank(character: u8) -> Option<usize> {
    char::from(character).to_digit(36).map(|rank| rank as usize)
}

impl FromStr for Symbols {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        if text.eq_ignore_ascii_case("numbers") {
            return Ok(Self::NUMBERS);
        }
        let refusal = || Problem::NotAnAlphabet { text: text.into() };
        let (mut characters, mut rest) = (Vec::new(), text.as_bytes());
        while let [first, after @ ..] = rest {
            rest = after;
            let [b'-', last, after @ ..] = rest else {
                characters.push(*first);
                continue;
            };
            let range = rank(*first).zip(rank(*last)).filter(|(first, last)| first < last);
            let (from, to) = range.ok_or_else(refusal)?;
            let case = if last.is_ascii_lowercase() { u8::to_ascii_lowercase } else { u8::clone };
            characters.extend(ORDER[from..=to].iter().map(case));
            rest = after;
        }
        Self::new(&characters).map(Self::simplified).ok_or_else(refusal)
    }
}

/// The shortest text that parses to the same symbols.
impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count == 0 {
            return f.write_str("numbers");
        }
        for run in self.characters().chunk_by(|&a, &b| rank(a).map(|a| a + 1) == rank(b)) {
            match *run {
                [first, _, .., last] => write!(f, "{}-{}", char::from(first), char::from(last))?,
                _ => f.write_str(&String::from_utf8_lossy(run))?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Symbols({self})")
    }
}
