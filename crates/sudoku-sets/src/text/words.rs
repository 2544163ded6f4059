//! Cutting a line into words.

use std::borrow::Cow;

use crate::Shape;

/// What stands between regions or rows on a line.
const BARS: &[u8] = b"|!+:;/[](){}";
/// What else stands between words.
const SPACES: &[u8] = b" \t,\"'=#";

static IS_BAR: [bool; 256] = including(BARS, [false; 256]);
static IS_SEPARATOR: [bool; 256] = including(SPACES, IS_BAR);

const fn including(mut bytes: &[u8], mut table: [bool; 256]) -> [bool; 256] {
    while let [byte, rest @ ..] = bytes {
        (table[*byte as usize], bytes) = (true, rest);
    }
    table
}

fn is_separator(byte: u8) -> bool {
    IS_SEPARATOR[usize::from(byte)]
}

/// A word's place in its line. It is small, as a line can have millions.
#[derive(Clone, Copy, Debug)]
pub struct Word {
    start: u32,
    end: u32,
}

impl Word {
    #[inline]
    pub fn of(self, line: &str) -> &str {
        &line[self.start as usize..self.end as usize]
    }

    #[inline]
    pub fn len(self) -> usize {
        (self.end - self.start) as usize
    }

    /// What stands before the word on its line, which is then its id.
    pub fn id(self, line: &str) -> Option<String> {
        let is_trimmed = |it: char| u8::try_from(it).is_ok_and(is_separator);
        let before = line[..self.start as usize].trim_matches(is_trimmed);
        (!before.is_empty()).then(|| before.into())
    }

    /// Whether a bar stands between this word and the `next`.
    #[inline]
    pub fn is_barred_from(self, next: Self, line: &str) -> bool {
        let between = &line.as_bytes()[self.end as usize..next.start as usize];
        between.iter().any(|&byte| IS_BAR[usize::from(byte)])
    }
}

/// The words of a line, up to more than any board has. A pair of quotes is an empty word.
pub fn words(line: &str) -> Vec<Word> {
    const MOST: usize = Shape::MAX_SIDE * Shape::MAX_SIDE + 64;
    let bytes = &line.as_bytes()[..line.floor_char_boundary(u32::MAX as usize)];
    let (mut words, mut start) = (Vec::with_capacity(bytes.len().min(2048) / 2), 0);
    while start < bytes.len() && words.len() < MOST {
        let length = bytes[start..].iter().take_while(|&&byte| !is_separator(byte)).count();
        if length > 0 || opens_empty_string(bytes, start) {
            words.push(Word { start: start as u32, end: (start + length) as u32 });
        }
        start += length + 1;
    }
    words
}

fn opens_empty_string(line: &[u8], at: usize) -> bool {
    let is_opening = line[..at].last().is_none_or(|&before| is_separator(before));
    is_opening
        && matches!(
            line[at..],
            [b'"', b'"', ..]
                | [b'"', b' ', b'"', ..]
                | [b'\'', b'\'', ..]
                | [b'\'', b' ', b'\'', ..]
        )
}

/// The line with typographic frames, spaces and dots replaced by their plain relatives.
pub fn plain(line: &str) -> Cow<'_, str> {
    let relative = |character| match character {
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '·' | '•' | '□' => '.',
        '–' | '—' | '−' => '-',
        '\u{feff}' | '\u{200b}' => ' ',
        _ if character != '\t' && character.is_whitespace() => ' ',
        _ => character,
    };
    if line.is_ascii() { line.into() } else { line.chars().map(relative).collect() }
}
