//! Showing, saving and printing the best grid.

use adjacent_engine::{Problem, Search};
use anyhow::Result;

use crate::args::OutputArgs;
use crate::message;
use crate::output::{Format, Layout, Output};
use crate::picture::{self, adjacent::Emphasis};
use crate::progress::Progress;

const LAYOUT: Layout =
    Layout::new(&["rows", "columns", "digits", "sum", "upper_bound", "optimal", "seed"])
        .single()
        .drawable();

/// Where a search's results go.
pub struct Report<'a> {
    args: &'a OutputArgs,
    seed: u64,
    /// Standard output or a device, which takes only the final result. A file is replaced each time.
    stream: Option<Output>,
    progress: Progress,
    has_complained: bool,
}

impl<'a> Report<'a> {
    /// Fails now, and not after a night's search, if the output cannot be written.
    pub fn open(args: &'a OutputArgs, problem: Problem, seed: u64) -> Result<Self> {
        let output = Output::open(args, LAYOUT)?;
        if output.page().format() == Format::Svg {
            picture::check_size(problem.rows(), problem.columns())?;
        }
        let stream = Some(output).filter(|output| !output.replaces_file());
        let progress = Progress::new("{elapsed:>3}  {msg}", None);
        Ok(Self { args, seed, stream, progress, has_complained: false })
    }

    /// Puts the sum and the bound on the progress line.
    pub fn show(&self, search: &Search) {
        self.progress.show(0, || summary(search));
    }

    /// Keeps an improvement in the output file. If that fails the search goes on: a full disk may
    /// have room again later.
    pub fn save(&mut self, search: &Search) {
        if self.stream.is_none()
            && let Err(error) = write(Output::open(self.args, LAYOUT), search, self.seed)
            && !std::mem::replace(&mut self.has_complained, true)
        {
            self.progress.aside(|| message::complain(format_args!("{error:#}")));
        }
    }

    /// Writes the final result: to standard output, if the file will not take it.
    pub fn finish(self, search: &Search) -> Result<()> {
        drop(self.progress);
        let output = self.stream.map_or_else(|| Output::open(self.args, LAYOUT), Ok);
        let written = write(output, search, self.seed);
        if written.is_err() && self.args.output.is_some() {
            let standard_output = OutputArgs { output: None, ..self.args.clone() };
            write(Output::open(&standard_output, LAYOUT), search, self.seed)?;
        }
        written.map(|()| message::note(summary(search)))
    }
}

fn summary(search: &Search) -> String {
    let verdict = if search.is_optimal() { "optimal" } else { "not proved optimal" };
    format!("sum {}, upper bound {}: {verdict}", search.best().sum(), search.upper_bound())
}

fn write(output: Result<Output>, search: &Search, seed: u64) -> Result<()> {
    let (mut output, grid) = (output?, search.best().grid());
    let mut page = output.page();
    match page.format() {
        Format::Json | Format::Csv => page
            .fields()
            .value("rows", &grid.rows())
            .value("columns", &grid.columns())
            .word("digits", &grid.to_digits()?)
            .number("sum", search.best().sum())
            .number("upper_bound", search.upper_bound())
            .value("optimal", &search.is_optimal())
            .number("seed", seed)
            .end(),
        Format::Svg => page.picture(|| {
            picture::adjacent::draw(
                grid,
                search.best().problem().neighbourhood(),
                Emphasis::Violations,
            )
        }),
        Format::Board | Format::Line => page.digit_grid(grid),
    }
    output.write(&mut page)?;
    output.finish().map(drop)
}
