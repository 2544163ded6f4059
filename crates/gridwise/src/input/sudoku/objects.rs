//! The Sudokus in one JSON value: a board, an object that has one, or a list of either.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail};
use serde::Deserialize;
use serde_json::value::RawValue;
use sudoku_sets::Puzzle;
use sudoku_sets::text::{Placeholder, Sudoku, Symbols};

use super::columns::{Wanted, looks_like_board};
use super::records::{Content, Records};
use crate::input::json::cause;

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
        let members: BTreeMap<String, &RawValue> = parse(text)?;
        let string = |key: &str| {
            members
                .get(key)
                .map(|value| value.get())
                .filter(|&it| it != "null")
                .map(|value| serde_json::from_str(value).unwrap_or_else(|_| value.to_owned()))
        };
        context.id = string("id").or_else(|| string("name")).or(context.id.take());
        context.shape = string("box").or(context.shape.take());
        if members.contains_key("row_sets") && (context.is_found || self.wanted.answer.is_none()) {
            let sudoku = Sudoku { board: parse::<Puzzle>(text)?.into(), symbols: Symbols::NUMBERS };
            self.records.push(self.line, context.id.clone(), Content::Sudoku(sudoku));
            return Ok(());
        }
        let (names, values): (Vec<_>, Vec<_>) =
            members.iter().map(|(name, value)| (name.as_str(), value.get())).unzip();
        let holds_board = |place: usize| {
            let text = values[place];
            text.starts_with('{') && text.contains("\"board\"")
                || !text.starts_with('{')
                    && looks_like_board(text[..text.floor_char_boundary(1 << 16)].trim_matches('"'))
        };
        let unnamed = Wanted::default();
        let chosen =
            if context.is_found { &unnamed } else { self.wanted }.choose(&names, holds_board);
        let word = string("error")
            .map(|_| Placeholder::Error)
            .or_else(|| Placeholder::from_word(&string("status")?));
        let mut nested =
            values.iter().filter(|value| value.trim_start_matches(['[', ' ']).starts_with('{'));
        match (chosen, word, nested.next(), nested.next()) {
            (Ok(Some(chosen)), word, ..) if word.is_none() || values[chosen.board] != "null" => {
                let context = Context { is_found: true, ..context.clone() };
                [chosen.board]
                    .into_iter()
                    .chain(chosen.answer)
                    .for_each(|place| self.push_value(values[place], &context));
            }
            (_, Some(word), ..) => {
                for _ in 0..self.records_for(context) {
                    self.records.push(self.line, context.id.clone(), Content::Placeholder(word));
                }
            }
            (_, _, Some(only), None) => {
                self.push_value(only, &Context { id: None, ..context.clone() })
            }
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

/// Whether a list's items are puzzles, rather than the rows or cells of one.
fn holds_records(list: &str) -> bool {
    let first = list[1..].trim_start();
    let inner = first.get(1..).unwrap_or_default();
    let is_whole = |cells: usize, items: usize| {
        cells > items && [16, 36, 81, 256, 625].contains(&cells) && cells != items + 1
    };
    match first.as_bytes().first() {
        Some(b'{') => true,
        Some(b'"') => inner
            .find('"')
            .is_some_and(|length| length > 36 || is_whole(length, list.matches(',').count() + 1)),
        Some(b'[') if inner.trim_start().starts_with(['[', '{']) => true,
        Some(b'[') => {
            let (row, items) = (
                inner.split(']').next().unwrap_or_default(),
                list.matches(']').count().saturating_sub(1),
            );
            let cells = row.matches(',').count() + 1;
            is_whole(cells, items) || cells == 81 && items > 81
        }
        _ => false,
    }
}
