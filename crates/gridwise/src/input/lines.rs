//! An input as lines, in bounded memory.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr2};

use crate::args::InputArgs;

/// Small enough to stay in the cache, large enough for a full batch of puzzles.
const CHUNK: usize = 42 << 10;

/// A file with a zero byte this near its start is no text.
const PROBE: usize = 8 << 10;
/// Enough for the largest Sudoku on one line.
const LONGEST_LINE: usize = 96 << 20;
/// Enough for the report of the largest fill.
pub const LONGEST_JSON: usize = 320 << 20;

/// A line as text, with `�` for any byte that is none.
fn text(line: &[u8]) -> Cow<'_, str> {
    // Checking is many times faster than repairing.
    str::from_utf8(line).map_or_else(|_| String::from_utf8_lossy(line), Cow::Borrowed)
}

/// An input that is read a chunk at a time. Only [`refill`](Self::refill) waits.
pub struct Lines {
    name: String,
    reader: Box<dyn Read + Send>,
    /// The bytes still to be read, where that is known.
    unread: Option<u64>,
    /// How many more bytes are searched for the zero that marks a binary file.
    unprobed: usize,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// How many buffered bytes are known to hold no line end.
    searched: usize,
    /// The number of the next line.
    line: u64,
    /// A line feed that comes next belongs to the line before.
    after_return: bool,
    is_drained: bool,
}

impl Lines {
    /// Opens the input that `args` name.
    pub fn open(args: &InputArgs) -> Result<Self> {
        if let Some(text) = &args.grid {
            return Ok(Self::from_bytes("--grid", text.clone().into_bytes()));
        }
        let Some(path) = args.path() else {
            ensure!(
                args.file.is_some() || !io::stdin().is_terminal(),
                "no input: name a file, pipe one in, or use --grid"
            );
            return Ok(Self::new("standard input", io::stdin(), None));
        };
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        let metadata = file.metadata().with_context(|| format!("cannot read {name}"))?;
        ensure!(!metadata.is_dir(), "{name} is a directory, not a file");
        Ok(Self::new(&name, file, metadata.is_file().then_some(metadata.len())))
    }

    /// An input that is already in memory.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Self {
        let length = bytes.len() as u64;
        Self::new(name, Cursor::new(bytes), Some(length))
    }

    /// An input of `length` bytes, if that is known, in UTF-8 or with a byte-order mark.
    pub fn new(name: &str, reader: impl Read + Send + 'static, length: Option<u64>) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        Self {
            name: name.into(),
            reader: Box::new(decoder.utf8_passthru(true).strip_bom(true).build(reader)),
            unread: length,
            unprobed: PROBE,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            line: 1,
            after_return: false,
            is_drained: false,
        }
    }

    /// What to call the input in a message.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of the next line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Roughly how many bytes are left, if that is known.
    pub fn remaining(&self) -> Option<u64> {
        self.unread.map(|unread| unread + self.buffered().len() as u64)
    }

    /// What has been read and not yet taken.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Takes so many buffered `bytes`, which hold so many line ends.
    #[inline]
    pub fn consume(&mut self, bytes: usize, line_ends: u64) {
        self.start += bytes;
        self.searched = self.searched.saturating_sub(bytes);
        self.line += line_ends;
    }

    /// Whether [`refill`](Self::refill) could wait for another program. A file never does.
    pub fn may_wait(&self) -> bool {
        self.unread.is_none() && !self.is_drained
    }

    /// Takes the next line and its number, if the whole of it is buffered.
    #[inline]
    pub fn next_buffered(&mut self) -> Option<(u64, Cow<'_, str>)> {
        let (start, buffered) = (self.start, self.buffered());
        let (length, ending) = match memchr2(b'\n', b'\r', &buffered[self.searched..]) {
            Some(offset) => {
                let length = self.searched + offset;
                let rest = &buffered[length..];
                let (ending, may_go_on) =
                    (1 + usize::from(rest.starts_with(b"\r\n")), rest == b"\r");
                self.after_return = may_go_on;
                (length, ending)
            }
            None if self.is_drained && !buffered.is_empty() => (buffered.len(), 0),
            None => {
                self.searched = buffered.len();
                return None;
            }
        };
        self.consume(length + ending, 1);
        Some((self.line - 1, text(&self.buffer[start..start + length])))
    }

    /// Waits for more input, and says whether there is anything new to take.
    pub fn refill(&mut self) -> Result<bool> {
        if self.is_drained {
            return Ok(false);
        }
        let longest = if self.buffered().starts_with(b"{") { LONGEST_JSON } else { LONGEST_LINE };
        let (name, line) = (&self.name, self.line);
        ensure!(
            self.searched <= longest,
            "{name}: line {line} is longer than {} MiB",
            longest >> 20
        );
        self.make_room();
        let count = loop {
            match self.reader.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result.with_context(|| format!("cannot read {}", self.name))?,
            }
        };
        let probed = count.min(self.unprobed);
        if memchr(0, &self.buffer[self.end..][..probed]).is_some() {
            bail!("{} is a binary file, not text; save it as CSV or plain text", self.name);
        }
        self.unprobed -= probed;
        self.end += count;
        self.is_drained = count == 0;
        self.unread = self.unread.map(|unread| unread.saturating_sub(count as u64));
        if std::mem::take(&mut self.after_return) && self.buffered().starts_with(b"\n") {
            self.start += 1;
        }
        Ok(count > 0 || !self.buffered().is_empty())
    }

    fn make_room(&mut self) {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.buffer.is_empty() {
            // Zeroed pages cost nothing until they are used, so a small input stays cheap.
            self.buffer = vec![0; CHUNK];
        } else if self.buffer.len() - self.end < CHUNK / 2 {
            self.buffer.resize(self.buffer.len() + CHUNK, 0);
        }
    }
}
