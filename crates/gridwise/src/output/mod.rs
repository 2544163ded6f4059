//! Writing results. Commands write on a [`Page`], and an [`Output`] sends pages on their way.

mod fields;
mod page;
mod sink;

use std::env;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;

pub use self::fields::{FORMULA_STARTS, Fields};
pub use self::page::{EARLIER_ERROR, Origin, Page};
pub use self::sink::Sink;
use crate::args::{InputArgs, OutputArgs};
use crate::message;
use crate::status::Status;

/// So many bytes are worth a system call, and still fit the cache.
const SPILL: usize = 64 << 10;

/// How results are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For people; the default on a terminal
    Board,
    /// One line a record; the default elsewhere
    Line,
    /// One JSON object a line
    #[value(alias = "jsonl")]
    Json,
    /// A header, then one row a record
    Csv,
    /// A picture of one record, where there is a grid to draw
    Svg,
}

/// What a command's output is like.
#[derive(Clone, Copy, Debug)]
pub struct Layout<'a> {
    columns: &'static [&'static str],
    /// The name of the input, if results answer its records.
    input: Option<&'a str>,
    is_single: bool,
    is_readable: bool,
    is_terse: bool,
    is_drawable: bool,
    has_header: bool,
}

impl<'a> Layout<'a> {
    /// Any number of results, with these CSV columns.
    pub const fn new(columns: &'static [&'static str]) -> Self {
        Self {
            columns,
            input: None,
            is_single: false,
            is_readable: false,
            is_terse: false,
            is_drawable: false,
            has_header: true,
        }
    }

    /// Just one result, so that a `.json` file holds an object and not a list.
    pub const fn single(self) -> Self {
        Self { is_single: true, ..self }
    }

    /// The default format is `board` even off a terminal.
    pub const fn readable(self) -> Self {
        Self { is_readable: true, ..self }
    }

    /// A result is a word or two, so the `board` format is the `line` format.
    pub const fn terse(self) -> Self {
        Self { is_terse: true, ..self }
    }

    /// A result can be drawn, so the `svg` format is allowed.
    pub const fn drawable(self) -> Self {
        Self { is_drawable: true, ..self }
    }

    /// Whether CSV has its header. A shard that skips has none.
    pub const fn header(self, has_header: bool) -> Self {
        Self { has_header, ..self }
    }

    /// Each result answers a record of the input of this name, and carries its line and id.
    pub const fn answering(self, input: &'a str) -> Self {
        Self { input: Some(input), ..self }
    }
}

/// An open output. A file appears only with [`finish`](Self::finish).
pub struct Output {
    sink: Sink,
    name: String,
    blank: Page,
    /// What has to stand before the first result.
    header: Vec<u8>,
    /// Whether JSON lines are joined into one list.
    is_list: bool,
    is_terminal: bool,
    is_started: bool,
    /// In the `svg` format, the picture is held back until it is known to be the only one.
    picture: Vec<u8>,
    pictured_records: usize,
    status: Status,
}

impl Output {
    /// Opens the output that `args` name.
    pub fn open(args: &OutputArgs, layout: Layout) -> Result<Self> {
        let path = args.output.as_deref().filter(|&path| path != Path::new("-"));
        let extension =
            path.and_then(Path::extension).map(|it| it.to_string_lossy().to_lowercase());
        let is_terminal = path.is_none() && io::stdout().is_terminal();
        let format = match (args.format, extension.as_deref()) {
            (Some(format), _) => format,
            (None, Some("csv")) => Format::Csv,
            (None, Some("json" | "jsonl")) => Format::Json,
            (None, Some("svg")) => Format::Svg,
            (None, Some("pdf")) => bail!("only `gridwise sudoku print` writes PDF files"),
            (None, _) if is_terminal || layout.is_readable => Format::Board,
            (None, _) => Format::Line,
        };
        let format = if format == Format::Board && layout.is_terse { Format::Line } else { format };
        ensure!(format != Format::Svg || layout.is_drawable, "this command has nothing to draw");
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        let sink = path.map_or(Ok(Sink::Stdout(io::stdout())), Sink::create);
        let is_document = format == Format::Json && extension.as_deref() == Some("json");
        let is_list = is_document && !layout.is_single;
        let header = match format {
            Format::Csv if layout.has_header => {
                let origin = if layout.input.is_some() { "line,id," } else { "" };
                format!("{origin}{}\n", layout.columns.join(",")).into_bytes()
            }
            _ => Vec::new(),
        };
        Ok(Self {
            sink: sink.with_context(|| format!("cannot write {name}"))?,
            name,
            blank: Page::new(format, is_terminal && wants_colour(), layout),
            header,
            is_list,
            is_terminal,
            is_started: false,
            picture: Vec::new(),
            pictured_records: 0,
            status: Status::Yes,
        })
    }

    /// A blank page in this output's format.
    pub fn page(&self) -> Page {
        self.blank.clone()
    }

    /// Whether the results go to a terminal.
    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Whether the results replace a regular file, which can be done again and again.
    pub fn replaces_file(&self) -> bool {
        matches!(self.sink, Sink::Replacement { .. })
    }

    /// Sends the page's results, then its messages, and leaves it blank.
    pub fn write(&mut self, page: &mut Page) -> Result<()> {
        self.status = self.status.max(page.status);
        if page.format() == Format::Svg {
            self.pictured_records += page.pictured_records;
            ensure!(self.pictured_records <= 1, "a picture shows one record, and there are more");
            self.picture.append(&mut page.bytes);
        } else if !page.bytes.is_empty() {
            self.send(&page.bytes).with_context(|| format!("cannot write {}", self.name))?;
        }
        page.messages.iter().for_each(message::complain);
        page.clear();
        Ok(())
    }

    /// Sends the page if it has grown large.
    pub fn spill(&mut self, page: &mut Page) -> Result<()> {
        if page.bytes.len() >= SPILL { self.write(page) } else { Ok(()) }
    }

    /// Like [`finish`](Self::finish), for results that would replace the `inputs` they came from
    /// if `-o` named one. The original is then kept under another name.
    pub fn finish_keeping(self, inputs: &[&InputArgs]) -> Result<Status> {
        if let Sink::Replacement { target, .. } = &self.sink
            && inputs.iter().any(|input| input.is_file(target))
        {
            let name = &self.name;
            ensure!(
                self.status != Status::BadInput,
                "{name} is also the input, and stays as it was"
            );
            let copy = sink::keep_copy(target).with_context(|| format!("cannot keep {name}"))?;
            message::complain(format_args!(
                "{name} was also the input, which is now {}",
                copy.display()
            ));
        }
        self.finish()
    }

    /// Completes the output, puts a file in its place, and gives the worst status of all pages.
    pub fn finish(mut self) -> Result<Status> {
        if self.blank.format() == Format::Svg && self.picture.is_empty() {
            // There was nothing to draw, so an earlier file stays.
            return Ok(self.status);
        }
        let footer: &[u8] = match (self.is_list, self.is_started) {
            _ if !self.picture.is_empty() => &self.picture,
            (true, true) => b"\n]\n",
            (true, false) => b"[]\n",
            (false, true) => b"",
            (false, false) => &self.header,
        };
        let finished = self.sink.write_all(footer).and_then(|()| self.sink.commit());
        finished.with_context(|| format!("cannot write {}", self.name))?;
        Ok(self.status)
    }

    fn send(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        let is_first = !std::mem::replace(&mut self.is_started, true);
        if is_first {
            self.sink.write_all(&self.header)?;
            // The first paragraph has nothing to be set apart from.
            bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
        }
        if !self.is_list {
            return self.sink.write_all(bytes);
        }
        let objects: Vec<_> = bytes.trim_ascii_end().split(|&byte| byte == b'\n').collect();
        self.sink.write_all(if is_first { b"[\n" } else { b",\n" })?;
        self.sink.write_all(&objects.join(&b",\n"[..]))
    }
}

fn wants_colour() -> bool {
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
}
