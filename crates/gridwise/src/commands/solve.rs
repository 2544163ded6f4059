//! `gridwise sudoku solve` and `count`.

use std::time::Duration;

use anyhow::Result;
use clap::Args;
use grid_core::simd::{Level, levels};
use sudoku_engine::{Budget, Count, Error, Goal, MAX_SIDE, Outcome, Shape, Solver};
use sudoku_sets::text::Placeholder;

use super::puzzles::PuzzleArgs;
use crate::args::TimeArgs;
use crate::deadline;
use crate::input::sudoku::Batch;
use crate::output::{Format, Layout, Page};
use crate::status::Status;

/// Solve puzzles, and say if one has no solution or several
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  gridwise sudoku solve puzzles.txt -o solutions.txt
  gridwise sudoku solve --grid 1..4..1..1..4..1")]
pub struct SolveArgs {
    #[command(flatten)]
    search: SearchArgs,
    /// Stop at the first solution, which may differ from run to run
    #[arg(long)]
    any: bool,
}

/// Count the solutions of puzzles
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  gridwise sudoku count --grid ................")]
pub struct CountArgs {
    #[command(flatten)]
    search: SearchArgs,
    /// Stop at this many, and print a + after the number
    #[arg(long, value_name = "K", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
}

#[derive(Args, Debug)]
struct SearchArgs {
    #[command(flatten)]
    puzzles: PuzzleArgs,
    #[command(flatten)]
    time: TimeArgs,
    /// Hold the solver to narrower vectors than the CPU has, for benchmarks
    #[arg(long, hide = true, value_parser = level)]
    vector_level: Option<Level>,
}

fn level(name: &str) -> Result<Level, String> {
    let (names, levels): (Vec<_>, Vec<_>) = levels().into_iter().unzip();
    let place = names.iter().position(|&known| known == name);
    place.map(|place| levels[place]).ok_or_else(|| format!("this CPU has {}", names.join(", ")))
}

/// What is asked of each puzzle.
trait Question: Sync {
    /// Searches the boards in `cells`, and calls `reply` with the index and answer of each.
    fn ask(
        &self,
        solver: &mut Solver,
        shape: Shape,
        cells: &[u8],
        budget: &mut Budget,
        reply: impl FnMut(usize, Answer),
    ) -> Result<(), Error>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer<'a> {
    Solved(Outcome<&'a [u8]>),
    Counted(Count),
}

struct Limit(u64);

impl Question for Goal {
    fn ask(
        &self,
        solver: &mut Solver,
        shape: Shape,
        cells: &[u8],
        budget: &mut Budget,
        mut reply: impl FnMut(usize, Answer),
    ) -> Result<(), Error> {
        let outcomes = solver.solve_batch(shape, cells, *self, budget)?;
        outcomes.enumerate().for_each(|(index, outcome)| reply(index, Answer::Solved(outcome)));
        Ok(())
    }
}

impl Question for Limit {
    fn ask(
        &self,
        solver: &mut Solver,
        shape: Shape,
        cells: &[u8],
        budget: &mut Budget,
        mut reply: impl FnMut(usize, Answer),
    ) -> Result<(), Error> {
        let counts = solver.count_batch(shape, cells, self.0, budget)?;
        counts.enumerate().for_each(|(index, count)| reply(index, Answer::Counted(count)));
        Ok(())
    }
}

impl SolveArgs {
    pub fn run(&self) -> Result<Status> {
        self.search.run(
            Layout::new(&["status", "solution"]),
            &if self.any { Goal::Any } else { Goal::Unique },
        )
    }
}

impl CountArgs {
    pub fn run(&self) -> Result<Status> {
        self.search.run(Layout::new(&["count", "complete"]).terse(), &Limit(self.limit))
    }
}

impl SearchArgs {
    fn run(&self, layout: Layout, question: &impl Question) -> Result<Status> {
        self.puzzles.answer_batches(layout, || {
            let mut solver = self.solver();
            move |batch: &Batch, page: &mut Page| {
                let shape = batch.notation().shape();
                // Only 9 × 9 boards are searched side by side. Others would just share their time.
                if shape.side() > MAX_SIDE || self.time.limit.is_some() && shape != Shape::CLASSIC {
                    (0..batch.each().len()).for_each(|index| {
                        ask_alone(question, &mut solver, self.time.limit, batch, index, page)
                    });
                } else {
                    self.ask_together(question, &mut solver, batch, page);
                }
                if let Some(record) = batch.odd()
                    && let Some(sudoku) = record.sudoku(page)
                {
                    page.fail(
                        record.origin(),
                        Error::TooLarge { side: sudoku.board.shape().side() },
                    );
                }
            }
        })
    }

    fn solver(&self) -> Solver {
        self.vector_level.map_or_else(Solver::new, Solver::with_level)
    }

    /// The batch gets the time of one puzzle. What it leaves unfinished then gets that time alone.
    fn ask_together(
        &self,
        question: &impl Question,
        solver: &mut Solver,
        batch: &Batch,
        page: &mut Page,
    ) {
        let (mut spare, is_shared) = (None, batch.each().len() > 1);
        let reply = |index, answer: Answer| match answer {
            Answer::Solved(Outcome::Exhausted) | Answer::Counted(Count::Exhausted) if is_shared => {
                let spare = spare.get_or_insert_with(|| self.solver());
                ask_alone(question, spare, self.time.limit, batch, index, page);
            }
            _ => write(answer, batch, index, page),
        };
        deadline::within(self.time.limit, |budget| {
            question.ask(solver, batch.notation().shape(), batch.cells(), budget, reply)
        })
        .expect("the reader has checked the cells, and the side is within the limit");
    }
}

fn ask_alone(
    question: &impl Question,
    solver: &mut Solver,
    limit: Option<Duration>,
    batch: &Batch,
    index: usize,
    page: &mut Page,
) {
    let (shape, cells) = (batch.notation().shape(), batch.cells_of(index));
    let reply = |_, answer: Answer| write(answer, batch, index, page);
    if let Err(error) =
        deadline::within(limit, |budget| question.ask(solver, shape, cells, budget, reply))
    {
        page.fail(batch.origin(index), error);
    }
}

#[inline(always)]
fn write(answer: Answer, batch: &Batch, index: usize, page: &mut Page) {
    match answer {
        Answer::Solved(Outcome::Unique(solution) | Outcome::Any(solution))
            if page.format() == Format::Line =>
        {
            page.board(batch.notation(), solution);
        }
        Answer::Solved(outcome) => write_outcome(outcome, batch, index, page),
        Answer::Counted(count) => write_count(count, batch, index, page),
    }
}

fn write_outcome(outcome: Outcome<&[u8]>, batch: &Batch, index: usize, page: &mut Page) {
    let (origin, notation) = (batch.origin(index), batch.notation());
    let (word, status) = match outcome {
        Outcome::Unique(_) => ("unique", Status::Yes),
        Outcome::Any(_) => ("solved", Status::Yes),
        Outcome::Multiple(_) => ("multiple", Status::No),
        Outcome::None => ("none", Status::No),
        Outcome::Exhausted => ("timeout", Status::Exhausted),
    };
    page.raise(status);
    page.paragraph();
    match (page.format(), outcome.solution()) {
        (Format::Json | Format::Csv, Some(solution)) => {
            page.answer(origin).word("status", word).board("solution", notation, solution).end()
        }
        (Format::Json | Format::Csv, None) => {
            page.answer(origin).word("status", word).value("solution", &()).end()
        }
        (_, None) => writeln!(page, "{word}"),
        (_, Some(solution)) if status == Status::Yes => page.board(notation, solution),
        (Format::Line, Some(solution)) => {
            notation.push_line(solution, page.bytes());
            page.bytes().extend_from_slice(b" multiple\n");
        }
        (Format::Board, Some(solution)) => {
            page.board(notation, solution);
            writeln!(page, "multiple solutions; this is one");
        }
    }
    if outcome == Outcome::None {
        name_clash(batch, index, page);
    }
}

fn write_count(count: Count, batch: &Batch, index: usize, page: &mut Page) {
    let origin = batch.origin(index);
    let (found, is_complete) = match count {
        Count::Exactly(found) => (found, true),
        Count::AtLeast(found) => (found, false),
        Count::Exhausted if page.format() == Format::Json => {
            page.answer(origin)
                .value("count", &())
                .value("complete", &false)
                .word("status", "timeout")
                .end();
            return page.raise(Status::Exhausted);
        }
        Count::Exhausted => return page.placeholder(origin, Placeholder::Timeout),
    };
    match page.format() {
        Format::Json | Format::Csv => {
            page.answer(origin).number("count", found).value("complete", &is_complete).end()
        }
        Format::Board | Format::Line => {
            let text = page.bytes();
            text.extend_from_slice(itoa::Buffer::new().format(found).as_bytes());
            text.extend_from_slice(if is_complete { b"\n" } else { b"+\n" });
        }
    }
    if found == 0 {
        name_clash(batch, index, page);
    }
}

fn name_clash(batch: &Batch, index: usize, page: &mut Page) {
    if let Some(clash) = batch.board(batch.cells_of(index)).clashes().next() {
        page.complain_at(
            batch.origin(index),
            super::check::describe(&clash, batch.notation().symbols()),
        );
    }
}
