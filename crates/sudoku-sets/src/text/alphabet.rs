//! Telling which alphabet a board is written in.

use super::Symbols;

/// What people write for an empty cell. `0` and `x` can be symbols too.
pub const BLANKS: &[u8] = b".0-*_x?";

/// How often each ASCII character occurs on a board.
pub struct Census {
    counts: [u16; 128],
}

impl Census {
    pub fn of(characters: impl Iterator<Item = u8>) -> Self {
        let mut counts = [0u16; 128];
        for character in characters {
            let count = &mut counts[usize::from(character & 127)];
            *count = count.saturating_add(1);
        }
        Self { counts }
    }

    /// The usual alphabets that the board can be in. If none has all its symbols, the nearest.
    pub fn readings(&self, side: usize) -> Vec<Symbols> {
        let mut readings: Vec<_> = Symbols::usual(side).collect();
        let best = readings.iter().map(|symbols| self.misfit(symbols, side)).min();
        readings.retain(|symbols| Some(self.misfit(symbols, side)) == best);
        if best.is_some_and(|(strays, _)| strays > 0) {
            readings.truncate(1);
        }
        let case_count = |case: std::ops::RangeInclusive<u8>| {
            case.filter(|letter| !letter.eq_ignore_ascii_case(&b'x')).any(|it| self.has(it))
        };
        if case_count(b'a'..=b'z') && !case_count(b'A'..=b'Z') {
            readings.iter_mut().for_each(|symbols| *symbols = symbols.to_lowercase());
        }
        readings
    }

    /// How many cells have no meaning in `symbols`, and then how many are odd blanks.
    ///
    /// A `0` or an `x` is more likely a symbol than a blank, unless it occurs far too often.
    fn misfit(&self, symbols: &Symbols, side: usize) -> (usize, usize) {
        let (mut strays, mut doubts) = (0, 0);
        for character in (b'0'..=b'9').chain(b'a'..=b'z') {
            let upper = character.to_ascii_uppercase();
            let count =
                self.count(character) + if upper == character { 0 } else { self.count(upper) };
            if count == 0 {
                continue;
            }
            match (symbols.digit(character).is_some(), BLANKS.contains(&character)) {
                (false, false) => strays += count,
                (true, true) if count >= 2 * side => strays += count,
                (false, true) if count < 2 * side => doubts += count,
                _ => {}
            }
        }
        (strays, doubts)
    }

    fn count(&self, character: u8) -> usize {
        self.counts[usize::from(character)].into()
    }

    fn has(&self, character: u8) -> bool {
        self.count(character) > 0
    }
}

/// Whether a reader will find `symbols` from these characters alone.
pub fn is_evident(symbols: Symbols, characters: impl Iterator<Item = u8>) -> bool {
    let side = symbols.characters().len();
    side > 9 && Census::of(characters).readings(side) == [symbols]
}
