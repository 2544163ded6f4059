//! `gridwise sudoku convert`.

use anyhow::Result;

use super::puzzles::PuzzleArgs;
use crate::output::{Format, Layout, Origin, Page};
use crate::picture::Figure;
use crate::status::Status;
use sudoku_sets::text::Sudoku;

/// Write puzzles in another format
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  gridwise sudoku convert sunday.sdk -o sunday.csv")]
pub struct Args {
    #[command(flatten)]
    puzzles: PuzzleArgs,
}

impl Args {
    pub fn run(&self) -> Result<Status> {
        self.puzzles.answer_each(Layout::new(&["puzzle"]).drawable(), || convert)
    }
}

fn convert(origin: Origin, sudoku: &Sudoku, page: &mut Page) {
    let (notation, cells) = (sudoku.notation(), sudoku.board.cells());
    match page.format() {
        Format::Json | Format::Csv => page.answer(origin).board("puzzle", &notation, cells).end(),
        Format::Svg => page.picture(|| Figure::of(&sudoku.board, sudoku.symbols).draw()),
        Format::Board | Format::Line => {
            page.paragraph();
            page.board(&notation, cells);
        }
    }
}
