//! Runs the `gridwise` program for the tests, and renders what it did as a transcript.

pub mod reading;

use std::fmt::Write as _;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt, fs};

use tempfile::TempDir;

/// The directory of sample inputs.
pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures");

/// The program, ready for arguments.
pub fn program() -> Command {
    let test = env::current_exe().expect("a test knows its path");
    let binaries = test.ancestors().nth(2).expect("a test lies in target/PROFILE/deps");
    Command::new(binaries.join("gridwise-under-test"))
}

/// A directory to run the program in.
pub struct Session {
    directory: PathBuf,
    _scratch: Option<TempDir>,
}

impl Session {
    /// In an empty directory of its own.
    pub fn new() -> Self {
        let scratch = TempDir::new().expect("there is a temporary directory");
        Self { directory: scratch.path().into(), _scratch: Some(scratch) }
    }

    /// In [`FIXTURES`], which is only to be read.
    pub fn in_fixtures() -> Self {
        Self { directory: FIXTURES.into(), _scratch: None }
    }

    /// The directory.
    pub fn path(&self) -> &Path {
        &self.directory
    }

    /// Puts a file into the directory.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::write(self.directory.join(name), contents).expect("the file can be written");
        self
    }

    /// The text of a file in the directory.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.directory.join(name)).expect("the file exists")
    }

    /// Runs `gridwise` with `arguments`, quoted as for a shell.
    pub fn run(&self, arguments: &str) -> Run {
        self.pipe("", arguments)
    }

    /// Like [`run`](Self::run), with `input` on standard input.
    pub fn pipe(&self, input: impl AsRef<[u8]>, arguments: &str) -> Run {
        let mut stdin = tempfile::tempfile().expect("there is a temporary directory");
        stdin.write_all(input.as_ref()).and_then(|()| stdin.rewind()).expect("the input is saved");
        let words = shlex::split(arguments).expect("the quotes match");
        let output = program().args(words).current_dir(&self.directory).stdin(stdin).output();
        let output = output.expect("the program starts");
        Run {
            arguments: arguments.into(),
            stdout: String::from_utf8(output.stdout).expect("the output is text"),
            stderr: String::from_utf8(output.stderr).expect("the messages are text"),
            status: output.status.code().expect("no signal ended the program"),
        }
    }

    /// Runs each command, and renders all that they did.
    pub fn transcript(&self, commands: &[impl AsRef<str>]) -> String {
        commands.iter().fold(String::new(), |mut text, command| {
            let _ = writeln!(text, "{}", self.run(command.as_ref()));
            text
        })
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::new()
    }
}

/// What one run did. It displays as a transcript, with `!` before each line of standard error.
#[derive(Debug)]
pub struct Run {
    arguments: String,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
    /// Its exit status.
    pub status: i32,
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "$ gridwise {}\n{}", self.arguments, self.stdout)?;
        for line in self.stderr.lines() {
            writeln!(f, "{}", format!("! {line}").trim_end())?;
        }
        if self.status == 0 { Ok(()) } else { writeln!(f, "[exit {}]", self.status) }
    }
}
