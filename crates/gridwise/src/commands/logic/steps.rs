//! `hint` and `explain`.

use std::path::Path;

use anyhow::{Result, ensure};
use sudoku_engine::logic::{Candidate, Game, Step, Unsolved};
use sudoku_engine::{Board, Budget};
use sudoku_sets::text::{Sudoku, Symbols};

use crate::args::{InputArgs, TimeArgs};
use crate::commands::puzzles::PuzzleArgs;
use crate::deadline;
use crate::input::sudoku::{Pairs, Record};
use crate::output::{Format, Layout, Origin, Output, Page};
use crate::picture;
use crate::pipeline;
use crate::status::Status;

/// Show the easiest steps up to the next placement
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  gridwise sudoku hint my-attempt.txt --givens puzzle.txt")]
pub struct HintArgs {
    #[command(flatten)]
    games: GameArgs,
}

/// Show every step to the solution
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  gridwise sudoku explain puzzle.txt")]
pub struct ExplainArgs {
    #[command(flatten)]
    games: GameArgs,
}

#[derive(clap::Args, Debug)]
struct GameArgs {
    #[command(flatten)]
    puzzles: PuzzleArgs,
    /// The original of each board, in a file or as text; wrong entries are then pointed out first
    #[arg(long, value_name = "PUZZLE", allow_hyphen_values = true)]
    givens: Option<String>,
    #[command(flatten)]
    time: TimeArgs,
}

impl HintArgs {
    pub fn run(&self) -> Result<Status> {
        self.games.run(Extent::NextPlacement)
    }
}

impl ExplainArgs {
    pub fn run(&self) -> Result<Status> {
        self.games.run(Extent::Solution)
    }
}

/// How far to go.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    NextPlacement,
    Solution,
}

impl GameArgs {
    fn run(&self, extent: Extent) -> Result<Status> {
        let layout = Layout::new(&["status", "steps"]).readable();
        let layout = if extent == Extent::NextPlacement { layout.drawable() } else { layout };
        let Some(givens) = self.givens.as_deref().map(file_or_text) else {
            return self.puzzles.answer_each(layout, || {
                |origin: Origin, sudoku: &Sudoku, page: &mut Page| {
                    self.answer(origin, &sudoku.board, sudoku, extent, page)
                }
            });
        };
        let PuzzleArgs { input, output, threads, .. } = &self.puzzles;
        ensure!(
            !(givens.is_stdin() && input.is_stdin()),
            "boards and givens cannot both be standard input"
        );
        let boards = self.puzzles.reader(input)?;
        let mut output = Output::open(output, layout.answering(boards.name()))?;
        let pairs = Pairs::new(self.puzzles.reader(&givens)?, Some(boards));
        pipeline::run(pairs, &mut output, threads, || {
            |pairs: &Vec<[Record; 2]>, page: &mut Page| {
                for [givens, attempt] in pairs {
                    if let Some(givens) = givens.sudoku(page)
                        && let Some(sudoku) = attempt.sudoku(page)
                    {
                        self.answer(attempt.origin(), &givens.board, sudoku, extent, page);
                    }
                }
            }
        })?;
        output.finish_keeping(&[input, &givens])
    }

    fn answer(
        &self,
        origin: Origin,
        givens: &Board,
        attempt: &Sudoku,
        extent: Extent,
        page: &mut Page,
    ) {
        let game = match resume(givens, &attempt.board) {
            Ok(game) => game,
            Err(error) => return page.fail(origin, error),
        };
        match deadline::within(self.time.limit, |budget| extent.steps(&game, budget)) {
            Ok(steps) => write_steps(origin, &game, &steps, attempt.symbols, extent, page),
            Err(reason) => {
                if reason == Unsolved::NoSolution && self.givens.is_none() {
                    page.complain_at(origin, "no solution; --givens would point out a wrong entry");
                }
                super::answer_unsolved(origin, &reason, page);
            }
        }
    }
}

fn file_or_text(source: &str) -> InputArgs {
    if !Path::new(source).exists() && source.parse::<Board>().is_ok() {
        InputArgs { file: None, grid: Some(source.into()) }
    } else {
        InputArgs::file(source)
    }
}

impl Extent {
    fn steps(self, game: &Game, budget: &mut Budget<'_>) -> Result<Vec<Step>, Unsolved> {
        match self {
            Self::NextPlacement => game.hint(budget),
            Self::Solution => game.steps(budget)?.collect(),
        }
    }
}

/// The game in which a player has got from `givens` to `board`.
fn resume(givens: &Board, board: &Board) -> Result<Game> {
    let side = givens.shape().side();
    ensure!(board.shape().side() == side, "the board is not {side} × {side} like the givens");
    let mut game = Game::new(givens.clone())?;
    for (position, digit) in board.digits() {
        if givens.grid().get(position) != Some(&digit) {
            let (row, col) = (position.row + 1, position.col + 1);
            let entered = game.enter(Candidate { position, digit });
            ensure!(entered.is_ok(), "the given in r{row}c{col} has been changed");
        }
    }
    Ok(game)
}

fn write_steps(
    origin: Origin,
    game: &Game,
    steps: &[Step],
    symbols: Symbols,
    extent: Extent,
    page: &mut Page,
) {
    let words = |step: &Step| step.with_symbols(|digit| symbols.name(digit));
    match page.format() {
        Format::Json | Format::Csv => {
            page.answer(origin).word("status", "unique").value("steps", steps).end()
        }
        Format::Line | Format::Svg if steps.is_empty() => page.word(origin, "solved"),
        Format::Svg => page.picture(|| picture::hint::draw(game, steps, symbols)),
        Format::Line => {
            let flatten = |step| words(step).split_whitespace().collect::<Vec<_>>().join(" ");
            writeln!(page, "{}", steps.iter().map(flatten).collect::<Vec<_>>().join(" | "));
        }
        Format::Board => {
            page.paragraph();
            let width = steps.len().to_string().len();
            let continuation = format!("\n{:width$}  ", "");
            for (number, step) in (1..).zip(steps) {
                writeln!(page, "{number:width$}. {}", words(step).replace('\n', &continuation));
            }
            if steps.is_empty() {
                writeln!(page, "The puzzle is already solved.");
            } else if extent == Extent::Solution {
                writeln!(page, "{}", super::rate::summary(steps.iter().collect()));
            }
        }
    }
}
