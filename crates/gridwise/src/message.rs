//! What goes to standard error.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints a line such as a seed or a time. Unlike `eprintln!`, it survives a closed pipe.
pub fn note(text: impl Display) {
    let _ = io::stderr().write_all(format!("{text}\n").as_bytes());
}

/// Prints what went wrong, after the program's name.
pub fn complain(text: impl Display) {
    note(format_args!("gridwise: {}", printable(&text.to_string())));
}

/// `text` with its control characters escaped, so that it cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}
