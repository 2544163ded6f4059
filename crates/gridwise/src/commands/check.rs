//! `gridwise sudoku check`.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use sudoku_sets::text::{Placeholder, Sudoku, Symbols};
use sudoku_sets::{Board, Clash, Position};

use super::MOST_LISTED;
use super::puzzles::PuzzleArgs;
use crate::args::InputArgs;
use crate::input::Lines;
use crate::input::sudoku::{Content, Pairs, Reader, Record, Wanted};
use crate::output::{Format, Layout, Origin, Output, Page};
use crate::picture::Figure;
use crate::pipeline;
use crate::status::Status;

/// Say whether boards are solved, incomplete or broken, or grade the answers to puzzles
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  gridwise sudoku check board.sdk
  gridwise sudoku check puzzles.txt --answers homework.txt
  gridwise sudoku check data.csv --answer-column solutions")]
pub struct Args {
    #[command(flatten)]
    puzzles: PuzzleArgs,
    /// Grade the boards in this file as answers to the puzzles, in order
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// Grade this CSV column or JSON key, of the --answers file or else of the input
    #[arg(long, value_name = "NAME")]
    answer_column: Option<String>,
    /// List every clash, not just the first 100
    #[arg(long)]
    all: bool,
}

impl Args {
    pub fn run(&self) -> Result<Status> {
        if self.answers.is_some() || self.answer_column.is_some() {
            return self.grade_all();
        }
        let layout = Layout::new(&["status", "clash_count", "clashes"]).drawable();
        self.puzzles.answer_each(layout, || {
            |origin: Origin, sudoku: &Sudoku, page: &mut Page| {
                self.report(origin, sudoku, None, page)
            }
        })
    }

    fn grade_all(&self) -> Result<Status> {
        let PuzzleArgs { input, column, shape, output, threads } = &self.puzzles;
        let answers = self.answers.as_ref().map(InputArgs::file);
        let open =
            |input, wanted| anyhow::Ok(Reader::new(Lines::open(input)?, shape.hints()?, wanted));
        let pairs = match (&answers, self.answer_column.clone()) {
            (Some(answers), answer_column) => {
                ensure!(
                    !(answers.is_stdin() && input.is_stdin()),
                    "puzzles and answers cannot both be standard input"
                );
                Pairs::new(
                    self.puzzles.reader(input)?,
                    Some(open(answers, Wanted::answers(answer_column))?),
                )
            }
            (None, Some(answer_column)) => {
                Pairs::new(open(input, Wanted::pairs(column.clone(), answer_column))?, None)
            }
            (None, None) => bail!("there are no answers to grade"),
        };
        let layout =
            Layout::new(&["status", "clash_count", "clashes", "changed_givens"]).drawable();
        let mut output = Output::open(output, layout.answering(pairs.name()))?;
        pipeline::run(pairs, &mut output, threads, || {
            |pairs: &Vec<[Record; 2]>, page: &mut Page| {
                pairs.iter().for_each(|pair| self.grade(pair, page))
            }
        })?;
        output.finish_keeping(&[input, answers.as_ref().unwrap_or(input)])
    }

    fn grade(&self, [puzzle, answer]: &[Record; 2], page: &mut Page) {
        let origin =
            Origin { line: puzzle.line, id: puzzle.id.as_deref().or(answer.id.as_deref()) };
        let Some(givens) = puzzle.sudoku(page).map(|sudoku| &sudoku.board) else { return };
        let side = givens.shape().side();
        match &answer.content {
            // An answer need not repeat the shape of the regions.
            Content::Sudoku(answer) => {
                match Board::from_grid(givens.shape(), answer.board.grid().clone()) {
                    Ok(board) => {
                        self.report(origin, &Sudoku { board, ..*answer }, Some(givens), page)
                    }
                    Err(_) => page.fail(
                        origin,
                        format_args!("the answer is not {side} × {side} like the puzzle"),
                    ),
                }
            }
            Content::Placeholder(Placeholder::Error) => page.fail(origin, "the answer is `error`"),
            Content::Placeholder(word) => page.placeholder(origin, *word),
            Content::Unreadable(message) => page.fail_with(origin, message.clone()),
        }
    }

    /// Reports on a board, which is an answer if there are `givens`.
    fn report(&self, origin: Origin, sudoku: &Sudoku, givens: Option<&Board>, page: &mut Page) {
        let board = &sudoku.board;
        let is_changed = |&(position, given): &(Position, u16)| board.grid()[position] != given;
        let changed: Vec<_> =
            givens.into_iter().flat_map(Board::digits).filter(is_changed).collect();
        let (word, status) = match board.status() {
            _ if !changed.is_empty() => ("changed-given", Status::No),
            sudoku_sets::Status::Solved => ("solved", Status::Yes),
            sudoku_sets::Status::Incomplete if givens.is_none() => ("incomplete", Status::Yes),
            sudoku_sets::Status::Incomplete => ("incomplete", Status::No),
            sudoku_sets::Status::Broken => ("broken", Status::No),
        };
        page.raise(status);
        let most = if self.all { usize::MAX } else { MOST_LISTED };
        match page.format() {
            Format::Line => writeln!(page, "{word}"),
            Format::Svg => page.picture(|| {
                Figure { board, givens: givens.unwrap_or(board), symbols: sudoku.symbols }.draw()
            }),
            Format::Board => draw(sudoku, word, &changed, most, page),
            Format::Json | Format::Csv => {
                let fields = (page.answer(origin).word("status", word))
                    .value("clash_count", &board.clashes().count())
                    .list("clashes", board.clashes().take(most));
                let changed = changed.iter().take(most).map(|(position, _)| position);
                if givens.is_some() { fields.list("changed_givens", changed) } else { fields }
                    .end();
            }
        }
    }
}

fn draw(sudoku: &Sudoku, word: &str, changed: &[(Position, u16)], most: usize, page: &mut Page) {
    let Sudoku { board, symbols } = sudoku;
    let mut at_fault = HashSet::new();
    if page.has_colour() {
        at_fault.extend(board.clashes().flat_map(|clash| clash.squares));
        at_fault.extend(changed.iter().map(|&(position, _)| position));
    }
    page.paragraph();
    page.marked_board(&sudoku.notation(), board.cells(), |position| at_fault.contains(&position));
    writeln!(page, "{word}");
    for &(position, given) in changed.iter().take(most) {
        writeln!(page, "the given at {position} was {}", symbols.name(given));
    }
    let mut clashes = board.clashes();
    for clash in clashes.by_ref().take(most) {
        writeln!(page, "{}", describe(&clash, *symbols));
    }
    let unlisted = clashes.count();
    if unlisted > 0 {
        writeln!(page, "{} clashes in all; --all lists them", most + unlisted);
    }
}

/// A clash in words, with its digit written as on the board.
pub fn describe(clash: &Clash, symbols: Symbols) -> String {
    clash.to_string().replacen(&clash.value.to_string(), &symbols.name(clash.value), 1)
}
