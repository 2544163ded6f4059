//! Telling which alphabet a board is written in.

use super::Symbols;
use super::cell::Cell;

/// How often each character occurs on a board.
pub struct Census {
    counts: [u16; 256],
}

impl Census {
    pub fn of(characters: impl Iterator<Item = u8>) -> Self {
        let mut counts = [0u16; 256];
        for character in characters {
            let count = &mut counts[usize::from(character)];
            *count = count.saturating_add(1);
        }
        Self { counts }
    }

    /// The usual alphabets that the board can be in. If none has all its symbols, the nearest.
    pub fn readings(&self, side: usize) -> Vec<Symbols> {
        let usual: Vec<_> = Symbols::usual(side).map(|it| (self.misfit(&it, side), it)).collect();
        let best = usual.iter().map(|&(misfit, _)| misfit).min().unwrap_or_default();
        let is_lowercase = self.has_letters(b'a') && !self.has_letters(b'A');
        let readings = usual.into_iter().filter(|&(misfit, _)| misfit == best);
        let readings = readings.map(|(_, it)| if is_lowercase { it.to_lowercase() } else { it });
        let most = if best.0 > 0 || side <= 9 { 1 } else { usize::MAX };
        readings.map(Symbols::simplified).take(most).collect()
    }

    /// How many cells have no meaning in `symbols`, and then how many are odd blanks.
    ///
    /// A `0` or an `x` is more likely a symbol than a blank, unless it occurs far too often.
    fn misfit(&self, symbols: &Symbols, side: usize) -> (usize, usize) {
        let (mut strays, mut odd_blanks) = (0, 0);
        for character in (b'0'..=b'9').chain(b'a'..=b'z') {
            let capitals = if character < b'a' { 0 } else { self.count(character - b'a' + b'A') };
            let count = self.count(character) + capitals;
            match (symbols.digit(character).is_some(), Cell::Character(character).is_blank()) {
                (false, false) => strays += count,
                (true, true) if count >= 2 * side => strays += count,
                (false, true) if count < 2 * side => odd_blanks += count,
                _ => {}
            }
        }
        (strays, odd_blanks)
    }

    fn count(&self, character: u8) -> usize {
        self.counts[usize::from(character)].into()
    }

    /// Whether there are letters in the case of `a`, apart from the `x` that may be a blank.
    fn has_letters(&self, a: u8) -> bool {
        (a..a + 26).any(|letter| self.count(letter) > 0 && !Cell::Character(letter).is_blank())
    }
}

/// Whether a reader will find `symbols` from these characters alone.
pub fn is_evident(symbols: Symbols, characters: impl Iterator<Item = u8>) -> bool {
    let (side, census) = (symbols.characters().len(), Census::of(characters));
    let has_letters = census.has_letters(b'a') || census.has_letters(b'A');
    side >= 9 && has_letters && census.readings(side) == [symbols]
}
