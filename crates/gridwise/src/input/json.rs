//! Finding where each JSON value begins and ends among the lines of an input.
//!
//! A list of records is taken apart as it arrives, so that it needs no more memory than one record.
//! Python's quotes and constants are respelled on the way.

use anyhow::{Result, ensure};

use super::lines::LONGEST_JSON;

/// No puzzle file nests deeper.
const DEEPEST: usize = 32;
/// A string in a list is a whole puzzle, and not a row, when it is longer than this.
pub const WIDEST_ROW: usize = 36;

const PYTHON: [[&str; 2]; 4] =
    [["None", "null"], ["NaN", "null"], ["True", "true"], ["False", "false"]];

/// A value's first line and its text on one line, or what is wrong with it.
pub type Value = (u64, Result<String, &'static str>);

#[derive(Debug, Default)]
pub struct Framer {
    /// The value so far.
    text: String,
    line: u64,
    indent: usize,
    /// The open brackets, without that of a list that is being taken apart.
    depth: usize,
    is_in_list: bool,
    last_line: u64,
}

impl Framer {
    /// Whether a line opens an object, or a list of more than the cells of one row.
    fn begins(line: &str) -> bool {
        let mut characters = line.trim_start().chars();
        let (open, rest) = (characters.next(), characters.as_str().trim_start());
        let string_length = |quote| rest[1..].find(quote).unwrap_or(0);
        match (open, rest.chars().next()) {
            (Some('{'), None | Some('"' | '\'' | '}')) | (Some('['), None | Some('[' | '{')) => {
                true
            }
            (Some('['), Some(quote @ ('"' | '\''))) => string_length(quote) > WIDEST_ROW,
            _ => false,
        }
    }

    pub fn is_open(&self) -> bool {
        self.depth > 0 || self.is_in_list
    }

    /// Offers a line. Gives the values that it ends, and whether it was JSON.
    pub fn push(&mut self, number: u64, line: &str) -> Result<(Vec<Value>, bool)> {
        let mut values = Vec::new();
        if self.depth > 0 && self.is_cut_off_by(line) {
            values.push(self.abandon());
        }
        if !self.is_open() && !Self::begins(line) {
            return Ok((values, false));
        }
        self.last_line = number;
        let indent = line.len() - line.trim_start().len();
        let (mut rest, was_in_list) = (line.trim(), self.is_in_list);
        while !rest.is_empty() {
            if self.text.is_empty() {
                rest = rest.trim_start_matches([' ', '\t', ',']);
                (self.line, self.indent) = (number, indent);
                if !self.is_open() && !rest.starts_with(['[', '{']) {
                    break;
                }
            }
            rest = self.take_token(rest, &mut values);
            if self.depth > DEEPEST {
                ensure!(self.line == number, "line {}: JSON is nested too deeply", self.line);
                self.is_in_list = was_in_list;
                values.push((self.abandon().0, Err("JSON is nested too deeply")));
                break;
            }
        }
        ensure!(self.text.len() <= LONGEST_JSON, "line {}: the JSON value has no end", self.line);
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        Ok((values, true))
    }

    /// The value that the input ended in, if there is one.
    pub fn finish(&mut self) -> Option<Value> {
        let value = self.is_open().then(|| self.abandon());
        self.is_in_list = false;
        value
    }

    fn abandon(&mut self) -> Value {
        self.depth = 0;
        self.text.clear();
        (self.line, Err("the JSON is cut short"))
    }

    /// Whether a line begins something new, so that the open value will never be closed.
    fn is_cut_off_by(&self, line: &str) -> bool {
        let (open, new) = (self.text.trim_end(), line.trim());
        let is_outdented = !new.is_empty() && line.len() - line.trim_start().len() <= self.indent;
        let can_follow = open.ends_with(['[', '{', ',', ':']) || new.starts_with([']', '}', ',']);
        // In JSON Lines a record can be cut off anywhere, and the next looks like its twin.
        let is_record = |start, end| {
            open.starts_with(start)
                && new.starts_with(start)
                && new.trim_end_matches(',').ends_with(end)
        };
        let is_twin = self.line == self.last_line
            && (is_record("{", "}") && (self.is_in_list || !new.ends_with(','))
                || is_record("[[", "]]") && !open.starts_with("[[["));
        is_outdented && (!can_follow || is_twin)
    }

    /// Takes a bracket, a string or a run of anything else from the start of `text`.
    fn take_token<'a>(&mut self, text: &'a str, values: &mut Vec<Value>) -> &'a str {
        let Some(first) = text.chars().next() else { return text };
        let length = match first {
            '"' | '\'' => self.take_string(text, first),
            ']' if self.depth == 0 => {
                self.is_in_list = false;
                return &text[1..];
            }
            '[' | '{' => {
                let opens_record = first == '{' && self.holds_only("[") || self.holds_only("[[");
                self.enter_list_if(opens_record);
                self.text.push(first);
                self.depth += 1;
                1
            }
            ']' | '}' => {
                self.text.push(first);
                self.depth = self.depth.saturating_sub(1);
                1
            }
            _ => self.take_other(text),
        };
        if self.depth == 0 {
            values.push((self.line, Ok(std::mem::take(&mut self.text))));
        }
        &text[length..]
    }

    fn take_other(&mut self, text: &str) -> usize {
        let is_end = |byte| {
            matches!(byte, b'[' | b']' | b'{' | b'}' | b'"' | b'\'')
                || byte == b',' && self.depth == 0
        };
        let run = &text[..text.bytes().position(is_end).unwrap_or(text.len())];
        if run.bytes().any(|byte| byte.is_ascii_uppercase()) {
            self.text += &PYTHON
                .iter()
                .fold(run.to_owned(), |run, [python, json]| run.replace(python, json));
        } else {
            self.text += run;
        }
        run.len()
    }

    fn take_string(&mut self, text: &str, quote: char) -> usize {
        let mut is_escaped = false;
        let close = text[1..].find(|it| {
            let is_close = it == quote && !is_escaped;
            is_escaped = it == '\\' && !is_escaped;
            is_close
        });
        let inner = &text[1..close.map_or(text.len(), |close| close + 1)];
        self.enter_list_if(inner.len() > WIDEST_ROW && self.holds_only("["));
        self.text.push('"');
        self.text.push_str(inner);
        self.text.extend(close.map(|_| '"'));
        text.len().min(inner.len() + 2)
    }

    fn holds_only(&self, brackets: &str) -> bool {
        self.depth == brackets.len()
            && self.text.chars().filter(|it| !it.is_whitespace()).eq(brackets.chars())
    }

    /// Once a list turns out to hold records, its own bracket is left behind.
    fn enter_list_if(&mut self, holds_records: bool) {
        if holds_records && !self.is_in_list {
            self.is_in_list = true;
            self.depth -= 1;
            self.text = "[".repeat(self.depth);
            self.line = self.last_line;
        }
    }
}

/// What serde_json found wrong, without its place in a text that the user never saw.
pub fn cause(error: &serde_json::Error) -> String {
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
    if error.is_data() { cause.into() } else { format!("not JSON: {cause}") }
}
