//! `gridwise sudoku fill`.

use std::time::Instant;

use anyhow::{Result, ensure};
use sudoku_sets::text::{Notation, push_numbers};
use sudoku_sets::{FillReport, Puzzle, Stop, Unit, fill_puzzle, make_shaped_puzzle, seeded_rng};

use crate::args::{OneThreadArgs, OutputArgs, SeedArgs, ShapeArgs};
use crate::message;
use crate::output::{Fields, Format, Layout, Output, Page};
use crate::picture::{self, Figure};
use crate::status::Status;

/// Make a board with N random digits, then play random moves until three quarters are filled
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  gridwise sudoku fill --size 16
  gridwise sudoku fill --size 400 --seed 7 --summary")]
pub struct Args {
    #[command(flatten)]
    shape: ShapeArgs,
    #[command(flatten)]
    seed: SeedArgs,
    /// Leave out the boards and their sets
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: OneThreadArgs,
}

/// A fill that has been made.
struct Fill {
    notation: Notation,
    seed: u64,
    /// The puzzle before and after, unless only a summary is wanted.
    puzzles: Option<[Puzzle; 2]>,
    report: FillReport,
}

impl Args {
    pub fn run(&self) -> Result<Status> {
        let notation = self.shape.notation()?;
        let layout = Layout::new(if self.summary {
            &["size", "seed", "filled", "stop"]
        } else {
            &["size", "seed", "initial", "final", "filled", "stop"]
        });
        let mut output = Output::open(&self.output, layout.single().readable().drawable())?;
        let mut page = output.page();
        if page.format() == Format::Svg {
            ensure!(!self.summary, "--summary leaves nothing to draw");
            picture::check_size(notation.shape().side(), notation.shape().side())?;
        }

        let seed = self.seed.get()?;
        let mut rng = seeded_rng(seed);
        let mut puzzle = make_shaped_puzzle(notation.shape(), &mut rng);
        let initial = (!self.summary).then(|| puzzle.clone());
        let started = Instant::now();
        let report = fill_puzzle(&mut puzzle, &mut rng);
        let took = started.elapsed();

        let fill =
            Fill { notation, seed, puzzles: initial.map(|initial| [initial, puzzle]), report };
        match (page.format(), &fill.puzzles) {
            (Format::Board, _) => fill.describe(&mut page, &mut output)?,
            (Format::Line, Some([_, last])) => page.board(&notation, last.board().cells()),
            (Format::Line, None) => writeln!(page, "{} {}", report.filled, stop_name(report.stop)),
            (Format::Svg, Some([initial, last])) => {
                let (board, givens) = (last.board(), initial.board());
                page.picture(|| Figure { board, givens, symbols: notation.symbols() }.draw());
            }
            (format, _) => fill.write_fields(page.fields(), format),
        }
        output.write(&mut page)?;
        let status = output.finish()?;
        message::note(format_args!("the fill took {took:.2?}"));
        Ok(status)
    }
}

impl Fill {
    fn describe(&self, page: &mut Page, output: &mut Output) -> Result<()> {
        let shape = self.notation.shape();
        let (side, height, width) = (shape.side(), shape.box_height(), shape.box_width());
        writeln!(page, "Size: {side} × {side}, in regions of {height} × {width}");
        for (stage, puzzle) in ["Initial", "Final"].iter().zip(self.puzzles.iter().flatten()) {
            writeln!(page, "\n{stage} puzzle");
            for unit in shape.units() {
                self.write_set(puzzle, unit, page);
                output.spill(page)?;
            }
            writeln!(page, "\n{stage} board");
            page.board(&self.notation, puzzle.board().cells());
            output.spill(page)?;
        }
        let reason = match self.report.stop {
            Stop::Target => "the target is reached",
            Stop::NoLegalMove => "no legal move is left",
        };
        let gap = if self.puzzles.is_some() { "\n" } else { "" };
        writeln!(page, "{gap}Filled {} of {} squares: {reason}", self.report.filled, shape.cells());
        Ok(())
    }

    fn write_set(&self, puzzle: &Puzzle, unit: Unit, page: &mut Page) {
        let digits = puzzle.digits_in(unit).expect("the unit is the shape's").iter();
        let symbols = self.notation.symbols();
        write!(page, "  {unit}: {{");
        if symbols.side().is_some() {
            write!(
                page,
                "{}",
                digits.map(|digit| symbols.name(digit)).collect::<Vec<_>>().join(", ")
            );
        } else {
            push_numbers(digits, ", ", page.bytes());
        }
        writeln!(page, "}}");
    }

    fn write_fields(&self, fields: Fields, format: Format) {
        let mut fields =
            fields.value("size", &self.notation.shape().side()).number("seed", self.seed);
        for (key, puzzle) in ["initial", "final"].iter().zip(self.puzzles.iter().flatten()) {
            fields = match format {
                Format::Json => fields.value(key, puzzle),
                _ => fields.board(key, &self.notation, puzzle.board().cells()),
            };
        }
        fields.value("filled", &self.report.filled).value("stop", &self.report.stop).end();
    }
}

fn stop_name(stop: Stop) -> &'static str {
    match stop {
        Stop::Target => "target",
        Stop::NoLegalMove => "no-legal-move",
    }
}
