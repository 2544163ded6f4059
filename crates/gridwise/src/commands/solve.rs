//! `gridwise sudoku solve` and `count`.

use std::time::Duration;

use anyhow::Result;
use clap::Args;
use grid_core::simd::{Level, levels};
use sudoku_engine::{Count, Error, Goal, MAX_SIDE, Outcome, Shape, Solver};
use sudoku_sets::text::Placeholder;

use super::puzzles::PuzzleArgs;
use crate::args::TimeArgs;
use crate::deadline;
use crate::input::sudoku::Batch;
use crate::output::{Format, Layout, Page};
use crate::picture::Figure;
use crate::status::Status;

/// Solve puzzles, and say if one has no solution or several
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  gridwise sudoku solve puzzles.txt -o solutions.txt
  gridwise sudoku solve --grid 1..4..1..1..4.2.")]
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

impl SolveArgs {
    pub fn run(&self) -> Result<Status> {
        let goal = if self.any { Goal::Any } else { Goal::Unique };
        self.search.run(Layout::new(&["status", "solution"]).drawable(), Question::Solve(goal))
    }
}

impl CountArgs {
    pub fn run(&self) -> Result<Status> {
        self.search.run(Layout::new(&["count", "complete"]).terse(), Question::Count(self.limit))
    }
}

impl SearchArgs {
    fn run(&self, layout: Layout, question: Question) -> Result<Status> {
        let level = self.vector_level.unwrap_or_else(Level::new);
        let search = Search { question, level, time: self.time.limit };
        self.puzzles.answer_batches(layout, || {
            let mut solver = Solver::with_level(level);
            move |batch: &Batch, page: &mut Page| search.answer(&mut solver, batch, page)
        })
    }
}

#[derive(Clone, Copy)]
enum Question {
    Solve(Goal),
    Count(u64),
}

#[derive(Clone, Copy)]
enum Answer<'a> {
    Solved(Outcome<&'a [u8]>),
    Counted(Count),
}

/// What is asked of each puzzle, and with what means.
#[derive(Clone, Copy)]
struct Search {
    question: Question,
    level: Level,
    time: Option<Duration>,
}

impl Search {
    fn answer(self, solver: &mut Solver, batch: &Batch, page: &mut Page) {
        let (shape, boards) = (batch.notation().shape(), batch.each().len());
        // Only 9 × 9 boards are searched side by side. Others would just share their time.
        if boards <= 1 || shape.side() > MAX_SIDE || self.time.is_some() && shape != Shape::CLASSIC
        {
            (0..boards).for_each(|index| self.answer_alone(solver, batch, index, page));
        } else {
            self.answer_together(solver, batch, page);
        }
        if let Some(record) = batch.odd()
            && let Some(sudoku) = record.sudoku(page)
        {
            page.fail(record.origin(), Error::TooLarge { side: sudoku.board.shape().side() });
        }
    }

    /// The batch gets the time of one puzzle. What it leaves unfinished then gets that time alone.
    fn answer_together(self, solver: &mut Solver, batch: &Batch, page: &mut Page) {
        let mut spare = None;
        let reply = |index, answer: Answer| match answer {
            Answer::Solved(Outcome::Exhausted) | Answer::Counted(Count::Exhausted) => {
                let spare = spare.get_or_insert_with(|| Solver::with_level(self.level));
                self.answer_alone(spare, batch, index, page);
            }
            _ => write(answer, batch, index, page),
        };
        let asked = self.ask(solver, batch.notation().shape(), batch.cells(), reply);
        asked.expect("the reader has checked the cells, and the side is within the limit");
    }

    fn answer_alone(self, solver: &mut Solver, batch: &Batch, index: usize, page: &mut Page) {
        let reply = |_, answer: Answer| write(answer, batch, index, page);
        if let Err(error) = self.ask(solver, batch.notation().shape(), batch.cells_of(index), reply)
        {
            page.fail(batch.origin(index), error);
        }
    }

    /// Searches the boards in `cells`, and calls `reply` with the index and answer of each.
    fn ask(
        self,
        solver: &mut Solver,
        shape: Shape,
        cells: &[u8],
        mut reply: impl FnMut(usize, Answer),
    ) -> Result<(), Error> {
        deadline::within(self.time, |budget| {
            match self.question {
                Question::Solve(goal) => {
                    let outcomes = solver.solve_batch(shape, cells, goal, budget)?.enumerate();
                    outcomes.for_each(|(index, outcome)| reply(index, Answer::Solved(outcome)));
                }
                Question::Count(limit) => {
                    let counts = solver.count_batch(shape, cells, limit, budget)?.enumerate();
                    counts.for_each(|(index, count)| reply(index, Answer::Counted(count)));
                }
            }
            Ok(())
        })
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
        (Format::Svg, None) => page.word(origin, word),
        (Format::Svg, Some(solution)) => {
            let (board, givens) = (&batch.board(solution), &batch.board(batch.cells_of(index)));
            page.picture(|| Figure { board, givens, symbols: notation.symbols() }.draw());
            if status == Status::No {
                page.complain_at(origin, "multiple solutions; this is one");
            }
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
        _ => {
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
