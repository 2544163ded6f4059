//! What one line of an adjacent-numbers file is.

/// What may stand between and around cells.
fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            ',' | ';'
                | '|'
                | '['
                | ']'
                | '('
                | ')'
                | '{'
                | '}'
                | '"'
                | '\''
                | '\u{feff}'
                | '│'
                | '┃'
                | '║'
        )
}

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Empty,
    /// Part of a frame, or a comment.
    Rule,
    Title,
    /// A title such as `10 x 10`, or else a row with a stray `x`.
    Size([usize; 2]),
    /// A row, or all rows of a grid.
    Cells,
}

pub fn classify(line: &str) -> Line {
    let marks = line.chars().filter(|&it| !is_separator(it));
    let is_stroke = |it: char| "-+=_*~:".contains(it) || ('\u{2500}'..='\u{257f}').contains(&it);
    let is_letter = |it: char| it.is_alphabetic() || it == char::REPLACEMENT_CHARACTER;
    let has_word = || line.split(|it| !is_letter(it)).any(|word| word.chars().nth(2).is_some());
    match marks.clone().next() {
        None => Line::Empty,
        Some('#' | '`') => Line::Rule,
        _ if marks.clone().all(|it| it.is_ascii_digit()) => Line::Cells,
        _ if marks.clone().all(is_stroke) => Line::Rule,
        _ if is_mostly_digits(line) => Line::Cells,
        _ if has_word() || marks.clone().take(2).all(is_letter) => Line::Title,
        _ => size(line).map_or(Line::Cells, Line::Size),
    }
}

/// Whether most words are single digits, so that any other is a bad cell and makes no title.
fn is_mostly_digits(line: &str) -> bool {
    let words = line.split(is_separator).filter(|word| !word.is_empty());
    let digits = words.clone().filter(|word| matches!(word.as_bytes(), [b'0'..=b'9'])).count();
    2 * digits > words.count() && size(line).is_none()
}

fn size(line: &str) -> Option<[usize; 2]> {
    let (rows, columns) = line.split_once(['x', '×'])?;
    Some([
        rows.trim_matches(is_separator).parse().ok()?,
        columns.trim_matches(is_separator).parse().ok()?,
    ])
}

/// Appends a row's cells to `cells`. Whether they are digits is left to the check.
pub fn push_cells(row: &str, cells: &mut Vec<u8>) -> Result<(), String> {
    let row = row.trim_matches(is_separator);
    if !row.contains(is_separator) {
        cells.extend_from_slice(row.as_bytes());
        return Ok(());
    }
    // Separators at the ends are margins, but two in the middle have an empty cell between them.
    let delimiter = [',', ';', '\t'].into_iter().find(|&delimiter| row.contains(delimiter));
    if delimiter.is_some_and(|it| row.split(it).any(|field| field.chars().all(is_separator))) {
        return Err("a cell is empty".into());
    }
    for word in row.split(is_separator).filter(|word| !word.is_empty()) {
        let word = word.strip_suffix(".0").filter(|digit| !digit.is_empty()).unwrap_or(word);
        if word.chars().nth(1).is_some() {
            return Err(format!("{word:.20} is not a digit from 1 to 9"));
        }
        cells.extend_from_slice(word.as_bytes());
    }
    Ok(())
}

/// The rows of a grid on one line: a list of lists or of strings, or rows joined by `/`.
pub fn rows(line: &str) -> Option<Vec<&str>> {
    const OPENING: [char; 3] = ['[', '(', '{'];
    const CLOSING: [char; 3] = [']', ')', '}'];
    let line = line.trim();
    if line.contains('/') {
        return Some(line.split_terminator('/').collect());
    }
    let inner = line.strip_prefix(OPENING)?.strip_suffix(CLOSING)?.trim_end_matches([',', ' ']);
    let mut strings = inner.split(['"', '\'']).skip(1).step_by(2);
    if inner.contains(OPENING) && inner.contains(CLOSING) {
        Some(inner.split_terminator(CLOSING).collect())
    } else {
        strings.any(|string| string.len() > 1).then(|| inner.split(',').collect())
    }
}
