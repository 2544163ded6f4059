//! `hint` and `explain`.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sudoku_engine::logic::{Candidate, Game, Step, Unsolved};
use sudoku_engine::{Board, Budget};
use sudoku_sets::text::{Sudoku, Symbols};

use crate::args::{InputArgs, TimeArgs};
use crate::commands::puzzles::PuzzleArgs;
use crate::deadline;
use crate::input::sudoku::Content;
use crate::output::{Format, Layout, Origin, Page};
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
    /// The original puzzle, as a file or as text; wrong entries are then pointed out first
    #[arg(long, value_name = "PUZZLE", allow_hyphen_values = true)]
    givens: Option<String>,
    #[command(flatten)]
    time: TimeArgs,
}

impl HintArgs {
    pub fn run(&self) -> Result<Status> {
        self.games.answer(Extent::NextPlacement)
    }
}

impl ExplainArgs {
    pub fn run(&self) -> Result<Status> {
        self.games.answer(Extent::Solution)
    }
}

/// How far to go.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    NextPlacement,
    Solution,
}

impl GameArgs {
    fn answer(&self, extent: Extent) -> Result<Status> {
        let givens = self.givens.as_deref().map(|source| self.read_givens(source)).transpose()?;
        self.puzzles.answer_each(Layout::new(&["status", "steps"]).readable(), || {
            |origin: Origin, sudoku: &Sudoku, page: &mut Page| {
                let game = match resume(givens.as_ref().unwrap_or(&sudoku.board), &sudoku.board) {
                    Ok(game) => game,
                    Err(error) => return page.fail(origin, error),
                };
                match deadline::within(self.time.limit, |budget| extent.steps(&game, budget)) {
                    Ok(steps) => write_steps(origin, &steps, sudoku.symbols, extent, page),
                    Err(reason) => {
                        if reason == Unsolved::NoSolution && givens.is_none() {
                            page.complain_at(origin, "no solution; to find a wrong entry, add the original puzzle with --givens");
                        }
                        super::answer_unsolved(origin, &reason, page);
                    }
                }
            }
        })
    }

    fn read_givens(&self, source: &str) -> Result<Board> {
        if Path::new(source).exists() {
            return self.read_one(&InputArgs::file(source));
        }
        let text = InputArgs { file: None, grid: Some(source.into()) };
        self.read_one(&text).context("--givens is neither a file nor a puzzle")
    }

    fn read_one(&self, input: &InputArgs) -> Result<Board> {
        let mut reader = self.puzzles.reader(input)?;
        let board = match reader.next_record()?.map(|record| record.content) {
            Some(Content::Sudoku(sudoku)) => sudoku.board,
            Some(Content::Unreadable(message)) => bail!(message),
            _ => bail!("{}: no puzzle found", reader.name()),
        };
        ensure!(
            reader.next_record()?.is_none(),
            "{}: --givens takes just one puzzle",
            reader.name()
        );
        Ok(board)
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
    let (ours, theirs) = (board.shape(), givens.shape());
    ensure!(ours == theirs, "the board has {ours} regions, but the givens have {theirs}");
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

fn write_steps(origin: Origin, steps: &[Step], symbols: Symbols, extent: Extent, page: &mut Page) {
    let words = |step: &Step| step.with_symbols(|digit| symbols.name(digit));
    match page.format() {
        Format::Json | Format::Csv => {
            page.answer(origin).word("status", "unique").value("steps", steps).end()
        }
        Format::Line if steps.is_empty() => writeln!(page, "solved"),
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
