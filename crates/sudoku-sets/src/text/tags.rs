//! `box=HxW` and `symbols=…`, which we write after or above a board that would not read back
//! without.

use super::Hints;

/// The line up to its tags, and what they say.
pub fn split_off(line: &str) -> (&str, Option<Hints>) {
    let (mut end, mut tags) = (line.len(), None::<Hints>);
    for (equals, _) in line.match_indices('=').take(8) {
        let (before, after) = (&line[..equals], &line[equals + 1..]);
        let key = before.rsplit(' ').next().unwrap_or(before);
        let value = after.split([' ', ',', '"']).next().unwrap_or(after);
        if let ("box", Ok(shape)) = (key, value.parse()) {
            tags.get_or_insert_default().shape = Some(shape);
        } else if let ("symbols", Ok(symbols)) = (key, value.parse()) {
            tags.get_or_insert_default().symbols = Some(symbols);
        } else {
            continue;
        }
        end = end.min(equals - key.len());
    }
    // Tags before a puzzle leave the line whole, and become part of its id.
    let are_last = line[end..].split(' ').all(|word| word.contains('=') || word.len() < 16);
    (if are_last { line[..end].trim_end_matches(' ') } else { line }, tags)
}
