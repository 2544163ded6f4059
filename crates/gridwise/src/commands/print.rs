//! `gridwise sudoku print`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sudoku_engine::logic::{Rater, Unsolved};
use sudoku_engine::{Exhausted, Goal, Outcome, Solver};
use sudoku_sets::text::Sudoku;

use crate::args::{InputArgs, ShapeArgs, TimeArgs};
use crate::input::Lines;
use crate::input::sudoku::{Content, Reader, Wanted};
use crate::output::Sink;
use crate::picture::book::{Book, Entry, Paper, PerPage};
use crate::progress::Progress;
use crate::status::Status;
use crate::{deadline, message};

/// A book is made in memory, unlike every other output.
const MOST_PUZZLES: usize = 10_000;

/// Lay puzzles out as a PDF book, with their solutions at the back
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  \
    gridwise sudoku generate --count 60 --difficulty medium | gridwise sudoku print -o book.pdf --title 'Rainy days'")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The PDF file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The heading of each page of puzzles
    #[arg(long, value_name = "TEXT", default_value = "Sudoku", allow_hyphen_values = true)]
    title: String,
    /// How many puzzles stand on a page [default: 4, and fewer above 9 × 9]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// The CSV column or JSON key that holds the puzzles [default: found by its name]
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    #[command(flatten)]
    shape: ShapeArgs,
    #[command(flatten)]
    time: TimeArgs,
}

impl Args {
    pub fn run(&self) -> Result<Status> {
        let book = Book::new(&self.title, self.paper, self.per_page)?;
        let cannot_write = || format!("cannot write {}", self.output.display());
        let mut reader = Reader::new(
            Lines::open(&self.input)?,
            self.shape.hints()?,
            Wanted::puzzles(self.column.clone()),
        );
        let mut sink = self.sink().with_context(cannot_write)?;

        let (mut solver, mut rater, mut entries) = (Solver::new(), Rater::new(), Vec::new());
        let progress = Progress::new("{spinner} {msg}, {elapsed}", None);
        while let Some(record) = reader.next_record()? {
            let place = format!("{}: line {}", reader.name(), record.line);
            ensure!(
                entries.len() < MOST_PUZZLES,
                "{place}: a book holds at most {MOST_PUZZLES} puzzles"
            );
            let sudoku = match record.content {
                Content::Sudoku(sudoku) => sudoku,
                Content::Placeholder(word) => {
                    bail!("{place}: `{}` is no puzzle; no book was written", word.word())
                }
                Content::Unreadable(message) => bail!("{message}; no book was written"),
            };
            match self.entry(sudoku, &mut solver, &mut rater) {
                Ok(entry) => entries.push(entry),
                Err(unsolved) => {
                    drop(progress);
                    message::complain(format_args!("{place}: {unsolved}; no book was written"));
                    return Ok(match unsolved {
                        Unsolved::NoSolution | Unsolved::SeveralSolutions => Status::No,
                        Unsolved::Exhausted(_) => Status::Exhausted,
                        Unsolved::Refused(_) => Status::BadInput,
                    });
                }
            }
            progress.show(entries.len() as u64, || format!("{} solved", entries.len()));
        }
        let pdf = book.to_pdf(&entries)?;
        sink.write_all(&pdf).and_then(|()| sink.commit()).with_context(cannot_write)?;
        Ok(Status::Yes)
    }

    fn sink(&self) -> Result<Sink> {
        if self.output == Path::new("-") {
            ensure!(!io::stdout().is_terminal(), "a PDF is not for a terminal");
            return Ok(Sink::Stdout(io::stdout()));
        }
        // A slip such as `-o puzzles.txt` would otherwise replace the puzzles.
        let is_pdf = self.output.extension().is_none_or(|it| it.eq_ignore_ascii_case("pdf"));
        ensure!(is_pdf, "a book is a PDF, so its name should end in .pdf");
        ensure!(!self.input.is_file(&self.output), "it is the input");
        Ok(Sink::create(&self.output)?)
    }

    fn entry(
        &self,
        sudoku: Sudoku,
        solver: &mut Solver,
        rater: &mut Rater,
    ) -> Result<Entry, Unsolved> {
        let Sudoku { board: puzzle, symbols } = sudoku;
        deadline::within(self.time.limit, |budget| {
            let band = rater.band(&puzzle, budget)?;
            let Outcome::Unique(solution) = solver.solve(&puzzle, Goal::Unique, budget)? else {
                return Err(Exhausted.into());
            };
            Ok(Entry { puzzle, solution, symbols, band })
        })
    }
}
