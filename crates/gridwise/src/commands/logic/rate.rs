use anyhow::Result;
use sudoku_engine::logic::{Difficulty, Rater, Technique};
use sudoku_sets::text::Sudoku;

use crate::args::TimeArgs;
use crate::commands::puzzles::PuzzleArgs;
use crate::deadline;
use crate::output::{Format, Layout, Origin, Page};
use crate::status::Status;

/// Rate how hard puzzles are for a person
///
/// Gives the rating on the Sudoku Explainer scale, its band and the hardest technique needed. The
/// bands are easy below 1.5, medium below 2.5, hard below 5.0, and diabolical.
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  gridwise sudoku rate puzzles.txt -o ratings.csv")]
pub struct Args {
    #[command(flatten)]
    puzzles: PuzzleArgs,
    #[command(flatten)]
    time: TimeArgs,
}

impl Args {
    pub fn run(&self) -> Result<Status> {
        self.puzzles.answer_each(Layout::new(&["status", "rating", "band", "technique"]), || {
            let mut rater = Rater::new();
            move |origin: Origin, sudoku: &Sudoku, page: &mut Page| match deadline::within(
                self.time.limit,
                |budget| rater.rate(&sudoku.board, budget),
            ) {
                Ok(difficulty) => answer(origin, difficulty, page),
                Err(reason) => super::answer_unsolved(origin, &reason, page),
            }
        })
    }
}

fn answer(origin: Origin, difficulty: Difficulty, page: &mut Page) {
    let Difficulty { rating, technique } = difficulty;
    let band = rating.band().name();
    match page.format() {
        Format::Board => {
            page.paragraph();
            writeln!(page, "{}", summary(difficulty));
        }
        Format::Line | Format::Svg => {
            writeln!(page, "{rating} {band} {}", technique.map_or("solved", Technique::id))
        }
        Format::Json | Format::Csv => {
            let fields = page.answer(origin).word("status", "unique").value("rating", &rating);
            fields.word("band", band).value("technique", &technique).end();
        }
    }
}

/// A difficulty in words.
pub fn summary(Difficulty { rating, technique }: Difficulty) -> String {
    match technique {
        Some(technique) => {
            format!("Rated {rating} ({}). Hardest technique: {technique}.", rating.band())
        }
        None => format!("Rated {rating}. The puzzle is already solved."),
    }
}
