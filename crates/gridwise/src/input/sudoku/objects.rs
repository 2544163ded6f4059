//! The Sudokus in one JSON value: a board, an object that has one, or a list of either.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail};
use serde::Deserialize;
use serde_json::value::RawValue;
use sudoku_sets::Puzzle;
use sudoku_sets::text::{Placeholder, Sudoku, Symbols};

use super::columns::{Wanted, looks_like_board};
use super::records::{Content, Records};
use crate::input::json::{WIDEST_ROW, cause};

type Members<'a> = BTreeMap<String, &'a RawValue>;

/// Adds the Sudokus of the value that starts on `line` to `records`.
pub struct Objects<'a> {
    pub line: u64,
    pub wanted: &'a Wanted,
    pub records: &'a mut Records,
}

/// What an object says about the board inside it.
#[derive(Clone, Default)]
struct Context {
    id: Option<String>,
    shape: Option<String>,
    /// The board's key has been found, and what lies under it needs no name.
    is_found: bool,
}

impl Objects<'_> {
    pub fn push(&mut self, value: Result<String, &str>) {
        match value {
            Ok(text) => self.push_value(&text, &Context::default()),
            Err(cause) => self.refuse(cause, &Context::default()),
        }
    }

    fn push_value(&mut self, text: &str, context: &Context) {
        let mut context = context.clone();
        let result = match text.as_bytes().first() {
            Some(b'{') => self.push_object(text, &mut context),
            Some(b'[')
                if holds_records(text) && !(context.is_found && self.wanted.answer.is_some()) =>
            {
                parse(text).map(|items: Vec<&RawValue>| {
                    items.iter().for_each(|item| self.push_value(item.get(), &context))
                })
            }
            _ if self.wanted.named().is_some() && !context.is_found => {
                Err(anyhow!("this is no object with keys"))
            }
            Some(b'"') => parse(text).map(|text: String| self.push_board(&text, &context)),
            Some(b'n') => Err(anyhow!("the board is null")),
            _ => {
                self.push_board(text, &context);
                Ok(())
            }
        };
        result.unwrap_or_else(|error| self.refuse(&error.to_string(), &context));
    }

    /// A list of rows is one of the notations that the library reads.
    fn push_board(&mut self, text: &str, context: &Context) {
        let tagged = context.shape.as_ref().map(|shape| format!("{text} box={shape}"));
        self.records.text.push_field(
            self.line,
            context.id.clone(),
            tagged.as_deref().unwrap_or(text),
        );
    }

    fn push_object(&mut self, text: &str, context: &mut Context) -> Result<()> {
        let members: Members = parse(text)?;
        context.id =
            string(&members, "id").or_else(|| string(&members, "name")).or(context.id.take());
        context.shape = string(&members, "box").or(context.shape.take());
        if members.contains_key("row_sets") && self.records_for(context) == 1 {
            let sudoku = Sudoku { board: parse::<Puzzle>(text)?.into(), symbols: Symbols::NUMBERS };
            self.records.push(self.line, context.id.clone(), Content::Sudoku(sudoku));
            return Ok(());
        }
        let names: Vec<_> = members.keys().map(String::as_str).collect();
        let values: Vec<_> = members.values().map(|value| value.get()).collect();
        let wanted = if context.is_found { &Wanted::default() } else { self.wanted };
        let chosen = wanted.choose(&names, |place| holds_board(values[place]));
        match (chosen, placeholder(&members), wrapped(&values)) {
            (Ok(Some(chosen)), word, _) if word.is_none() || values[chosen.board] != "null" => {
                let context = Context { is_found: true, ..context.clone() };
                chosen.places().for_each(|place| self.push_value(values[place], &context));
            }
            (_, Some(word), _) => {
                for _ in 0..self.records_for(context) {
                    self.records.push(self.line, context.id.clone(), Content::Placeholder(word));
                }
            }
            (_, _, Some(inner)) => self.push_value(inner, &Context { id: None, ..context.clone() }),
            (Err(error), ..) => return Err(error),
            _ => bail!("the object has no puzzle; name its key with --column"),
        }
        Ok(())
    }

    fn refuse(&mut self, cause: &str, context: &Context) {
        for _ in 0..self.records_for(context) {
            self.records.refuse(self.line, context.id.clone(), cause);
        }
    }

    /// A fault takes the place of both the puzzle and its answer.
    fn records_for(&self, context: &Context) -> usize {
        1 + usize::from(self.wanted.answer.is_some() && !context.is_found)
    }
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| anyhow!(cause(&error)))
}

/// A member as text: a string as itself, and anything else but null as JSON.
fn string(members: &Members, key: &str) -> Option<String> {
    let value = Some(members.get(key)?.get()).filter(|&value| value != "null")?;
    Some(serde_json::from_str(value).unwrap_or_else(|_| value.to_owned()))
}

/// Why an object that we wrote has no board.
fn placeholder(members: &Members) -> Option<Placeholder> {
    let error = string(members, "error").map(|_| Placeholder::Error);
    error.or_else(|| Placeholder::from_word(&string(members, "status")?))
}

fn holds_board(value: &str) -> bool {
    let start = &value[..value.floor_char_boundary(1 << 12)];
    if value.starts_with('{') { start.contains("\"board\"") } else { looks_like_board(start) }
}

/// What an object is only a wrapper of: its one list of objects, or else its one object.
fn wrapped<'a>(values: &[&'a str]) -> Option<&'a str> {
    let is_list =
        |value: &str| value.strip_prefix('[').is_some_and(|it| it.trim_start().starts_with('{'));
    let has_lists = values.iter().any(|value| is_list(value));
    let mut inner = values
        .iter()
        .filter(|value| if has_lists { is_list(value) } else { value.starts_with('{') });
    inner.next().filter(|_| inner.next().is_none()).copied()
}

/// Whether a list's items are puzzles, rather than the rows or cells of one.
fn holds_records(list: &str) -> bool {
    let first = list[1..].trim_start();
    let inner = first.get(1..).unwrap_or_default();
    let (cells, items) = match first.as_bytes().first() {
        Some(b'{') => return true,
        Some(b'[') if inner.trim_start().starts_with(['[', '{']) => return true,
        Some(b'"') => (inner.find('"').unwrap_or(0), list.matches(',').count() + 1),
        Some(b'[') => {
            let row = inner.split(']').next().unwrap_or(inner);
            (row.matches(',').count() + 1, list.matches(']').count().saturating_sub(1))
        }
        _ => return false,
    };
    // Items that could be either are rows if they are as many as their cells, give or take one.
    let is_board = [16, 36, 81, 256, 625].contains(&cells) && cells.abs_diff(items) > 1;
    is_board || first.starts_with('"') && cells > WIDEST_ROW
}
