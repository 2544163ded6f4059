//! `gridwise sudoku rate`, `hint` and `explain`.

mod rate;
mod steps;

use anyhow::Result;
use sudoku_engine::logic::Unsolved;
use sudoku_sets::text::Placeholder;

use crate::output::{Origin, Page};
use crate::status::Status;

#[derive(clap::Subcommand, Debug)]
#[command(defer = true)]
pub enum Command {
    /// Rate how hard puzzles are for a person
    Rate(rate::Args),
    /// Show the easiest steps up to the next placement
    Hint(steps::HintArgs),
    /// Show every step to the solution
    Explain(steps::ExplainArgs),
}

impl Command {
    pub fn run(&self) -> Result<Status> {
        match self {
            Self::Rate(args) => args.run(),
            Self::Hint(args) => args.run(),
            Self::Explain(args) => args.run(),
        }
    }
}

/// Answers a record that logic has nothing to say about.
fn answer_unsolved(origin: Origin, reason: &Unsolved, page: &mut Page) {
    match reason {
        Unsolved::NoSolution => page.placeholder(origin, Placeholder::None),
        Unsolved::Exhausted(_) => page.placeholder(origin, Placeholder::Timeout),
        Unsolved::Refused(error) => page.fail(origin, error),
        Unsolved::SeveralSolutions => {
            page.raise(Status::No);
            page.word(origin, "multiple");
        }
    }
}
