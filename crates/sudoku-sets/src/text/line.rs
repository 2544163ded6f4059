//! What one line is, judged by itself.

use super::cell::{Cell, count_misfits, side_of};
use super::one_line::{self, OneLine, WIDEST_PACKED};
use super::row::{Cells, Style, digits_for};
use super::words::{Word, plain, words};
use super::{Hints, Placeholder, Problem};
use crate::Shape;

#[derive(Debug)]
pub enum Line {
    /// Nothing, or a comment.
    Empty,
    /// Part of a frame, and surely no row.
    Rule,
    /// Words for people.
    Title,
    Placeholder(Placeholder),
    Puzzle(OneLine),
    /// A row of a grid, unless the lines around it say otherwise.
    Row(Cells, Whole),
}

/// Whether a row could be a whole board, as 16 cells are a row of 16 × 16 or all of 4 × 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whole {
    No,
    Perhaps,
    /// As a row it would repeat a digit.
    Likely,
}

/// Classifies a line, and gives its tags: `box=HxW` and `symbols=…`, which we write where needed.
pub fn classify(line: &str, hints: &Hints) -> (Line, Hints) {
    let line = plain(line);
    // Tabs stay, since they may set off empty cells.
    let line = line.trim_matches([' ', '\r', '\n']);
    if is_comment(line.trim_start()) {
        return (Line::Empty, Hints::default());
    }
    let (line, tags) = split_off_tags(line);
    let kind = match line.trim() {
        "" if line.matches('\t').count() < 3 => Line::Empty,
        trimmed => Placeholder::from_word(trimmed)
            .map_or_else(|| by_cells(line, &tags.or(hints)), Line::Placeholder),
    };
    (kind, tags)
}

/// `#12` numbers a puzzle and is no comment.
fn is_comment(line: &str) -> bool {
    let is_number = |rest: &str| {
        (1..9).contains(&rest.bytes().take_while(u8::is_ascii_digit).count())
            && !rest
                .trim_start_matches(|it: char| it.is_ascii_digit())
                .starts_with(['.', '-', '_', '*'])
    };
    line.strip_prefix('#')
        .is_some_and(|rest| !is_number(rest) || !rest.contains([' ', '\t', ':', ',']))
        || line.starts_with("//")
        || line.starts_with('%')
}

fn split_off_tags(line: &str) -> (&str, Hints) {
    let (mut end, mut tags) = (line.len(), Hints::default());
    for (equals, _) in line.match_indices('=').take(8) {
        let (before, after) = (&line[..equals], &line[equals + 1..]);
        let key = before.rsplit(' ').next().unwrap_or(before);
        let value = after.split([' ', ',', '"']).next().unwrap_or(after);
        match (key, value.parse(), value.parse()) {
            ("box", Ok(shape), _) => tags.shape = Some(shape),
            ("symbols", _, Ok(symbols)) => tags.symbols = Some(symbols),
            _ => continue,
        }
        end = end.min(equals - key.len());
    }
    // Tags before a puzzle leave the line whole, and become part of its id.
    let is_last = line[end..].split(' ').all(|word| word.contains('=') || word.len() < 16);
    (if is_last { line[..end].trim_end_matches(' ') } else { line }, tags)
}

fn by_cells(line: &str, hints: &Hints) -> Line {
    // A labelled set, as in the report of a fill.
    if line.starts_with(char::is_alphabetic)
        && line.ends_with('}')
        && line.matches('{').count() == 1
    {
        return Line::Title;
    }
    let all = words(line);
    if let Some(puzzle) = one_line::in_one_word(line, &all, hints) {
        return Line::Puzzle(puzzle);
    }
    if is_rule(line) {
        return Line::Rule;
    }
    let without_remark =
        |(before, _): (&str, &str)| of_words(before.trim_end(), &words(before.trim_end()), hints);
    let found =
        line.split_once('#').and_then(without_remark).or_else(|| of_words(line, &all, hints));
    found
        .or_else(|| one_line::in_scientific_notation(line).map(Line::Puzzle))
        .unwrap_or(Line::Title)
}

/// A line of one kind of blank is left to be a row, for that is what `---------` may be.
fn is_rule(line: &str) -> bool {
    let mut strokes = line.bytes().filter(|byte| !b" \t|!,;\"'[]".contains(byte));
    let Some(first) = strokes.next() else { return false };
    let is_stroke = |byte: &u8| b"-_*=+~.:^`/\\<>".contains(byte);
    let is_one_blank = Cell::Character(first).is_blank() && strokes.clone().all(|it| it == first);
    let is_too_long =
        first != b'.' && line.len() > WIDEST_PACKED && !line.contains([' ', ',', ';', '\t']);
    is_stroke(&first) && strokes.all(|it| is_stroke(&it)) && (!is_one_blank || is_too_long)
}

fn of_words(line: &str, words: &[Word], hints: &Hints) -> Option<Line> {
    if let Some(marks) = Cells::pencil_marks(line, words) {
        return Some(if marks.len() > WIDEST_PACKED {
            refusal(Problem::PencilMarks)
        } else {
            Line::Row(marks, Whole::No)
        });
    }
    if let Some(row) = Cells::delimited(line, hints).or_else(|| Cells::barred(line, hints)) {
        return Some(row_or_puzzle(row, line, hints));
    }
    // What a program puts round a list is no id: `board = [[…` or `…]], dtype=int8)`.
    if let Some(list) = bare_list(line) {
        return of_words(list, &self::words(list), hints);
    }
    if let Some(puzzle) = one_line::among_remarks(line, words, hints) {
        return Some(Line::Puzzle(puzzle));
    }
    let digits = digits_for(words.len());
    let cell_words =
        words.iter().filter(|word| Cell::of_word(word.of(line), digits).is_some()).count();
    let is_spaced =
        cell_words == words.len() || words.len() > 12 && cell_words * 8 >= words.len() * 7;
    let row = if is_spaced { Cells::spaced(line, words) } else { Cells::packed(line, words) };
    let is_even = is_spaced || words.windows(2).all(|pair| pair[0].len() == pair[1].len());
    let is_digits = row.cells.iter().all(|cell| cell.number().is_some());
    if words.is_empty()
        || !(is_digits || (is_even || row.part().is_some()) && row.is_plausible(hints))
    {
        let plain = row.cells.iter().filter(|cell| cell.number().is_some()).count();
        let is_damaged = plain > WIDEST_PACKED && plain * 3 > row.len() * 2;
        return is_damaged
            .then(|| Line::Puzzle(OneLine { id: None, cells: Err(first_fault(&row)) }));
    }
    if !is_even && row.len() > WIDEST_PACKED && row.parts.len() == 1 {
        return Some(refusal(Problem::Stray { found: ' ' }));
    }
    Some(match row_or_puzzle(row, line, hints) {
        Line::Row(row, _) if !is_even => Line::Row(row, Whole::No),
        line => line,
    })
}

fn first_fault(row: &Cells) -> Problem {
    let stray = row.cells.iter().find(|cell| cell.number().is_none());
    Problem::Stray { found: stray.map_or(' ', |cell| cell.shown()) }
}

fn refusal(problem: Problem) -> Line {
    Line::Puzzle(OneLine { id: None, cells: Err(problem) })
}

fn bare_list(line: &str) -> Option<&str> {
    let (start, end) = (line.find('[')?, line.rfind(']').map_or(line.len(), |close| close + 1));
    let is_code = start == 0 || line[..start].trim_end().ends_with(['=', '(']);
    let list = line.get(start..end).filter(|_| is_code && line.contains(['=', '(']))?;
    (list.len() < line.len()).then_some(list)
}

fn row_or_puzzle(row: Cells, line: &str, hints: &Hints) -> Line {
    let (side, known) = (side_of(row.len()), hints.known_side());
    let widest = if row.style == Style::Packed { WIDEST_PACKED } else { Shape::MAX_SIDE };
    let is_nested = line.contains("[[") && line.contains("]]");
    if row.len() > widest || is_nested || side.is_some() && side == known && !line.starts_with('|')
    {
        return Line::Puzzle(OneLine { id: None, cells: Ok(row) });
    }
    let is_small = |&side: &usize| {
        side >= 4 && Shape::for_side(side).is_ok() && count_misfits(&row.cells, side, hints) == 0
    };
    let whole = match side.filter(is_small) {
        Some(_) if known == Some(row.len()) || line.starts_with('|') => Whole::No,
        Some(_) if repeats(&row.cells) => Whole::Likely,
        Some(_) => Whole::Perhaps,
        None => Whole::No,
    };
    Line::Row(row, whole)
}

fn repeats(cells: &[Cell]) -> bool {
    let mut seen = Vec::new();
    cells.iter().filter(|cell| !cell.is_blank()).any(|cell| {
        seen.push(cell);
        seen[..seen.len() - 1].contains(&cell)
    })
}
