//! Telling a table's header from a title that happens to have a comma.

use anyhow::Result;
use memchr::memchr3;

use super::columns::{Wanted, looks_like_board};
use super::table::Table;
use crate::input::csv::Splitter;

const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// No header is longer.
const LONGEST: usize = 4096;

/// Whether a line could be a header. The line after it decides.
pub fn may_be(line: &str, wanted: &Wanted) -> bool {
    let fields = || line.split(DELIMITERS);
    let is_name =
        |field: &str| field.matches(|it: char| it.is_alphabetic() && it != 'x').count() > 1;
    let has_board = || fields().flat_map(str::split_whitespace).any(looks_like_board);
    let has_fields = || memchr3(b',', b';', b'\t', line.as_bytes()).is_some();
    line.len() <= LONGEST
        && (wanted.named().is_some_and(|name| line.contains(name))
            || (wanted.named().is_some() || has_fields()) && fields().any(is_name) && !has_board())
}

/// The table that begins with these two lines, unless the first is just a title.
pub fn table(header: &str, first_row: &str, wanted: &Wanted) -> Result<Option<Table>> {
    let by_count = |&delimiter: &char| header.matches(delimiter).count();
    let delimiter = DELIMITERS.into_iter().rev().max_by_key(by_count).unwrap_or(',');
    let mut splitter = Splitter::new(delimiter as u8);
    let names = splitter.split(header.trim_start_matches(['#', ' ']));
    let fields = splitter.split(first_row);

    let holds_board = |place: usize| fields.get(place).is_some_and(|it| looks_like_board(it));
    let has_boards = fields.len() > 1 && (0..names.len()).any(holds_board);
    let matches_row = fields.len() > 1 && fields.len().abs_diff(names.len()) <= 1;
    // A title in a sheet is followed by empty fields.
    let unnamed = names.iter().filter(|name| name.is_empty()).count();
    let is_header = if names.iter().any(|name| wanted.knows(name)) {
        let runs_on = first_row.matches('"').count() % 2 == 1;
        wanted.named().is_some() || has_boards || matches_row && unnamed <= 2 || runs_on
    } else {
        has_boards && matches_row && unnamed + 1 < names.len()
    };
    if !is_header {
        return Ok(None);
    }
    let chosen = wanted.choose(&Vec::from_iter(names.iter().map(String::as_str)), holds_board)?;
    Ok(chosen.map(|chosen| Table::new(delimiter as u8, names, chosen)))
}
