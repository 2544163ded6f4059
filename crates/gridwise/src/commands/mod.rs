//! The tree of commands.

mod adjacent;
mod check;
mod convert;
mod fill;
mod generate;
mod logic;
mod optimise;
mod print;
mod puzzles;
mod solve;

use std::io::{self, Write};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::status::Status;

/// How many violations or clashes are listed without `--all`.
const MOST_LISTED: usize = 100;

const ABOUT_ALL: &str = "\
Examples:
  gridwise sudoku solve puzzles.txt
  gridwise adjacent check --grid 424/313/424

Exit status:
  0  yes
  1  no: invalid, broken, no solution, several solutions or a wrong answer
  2  bad input or usage
  3  out of time or effort";

/// Check, solve, rate and generate Sudokus and adjacent-numbers grids
#[derive(Parser, Debug)]
#[command(name = "gridwise", bin_name = "gridwise", version, after_help = ABOUT_ALL)]
pub enum Cli {
    /// Grids in which each digit has all lower ones among its neighbours
    #[command(subcommand, after_help = "Example:\n  gridwise adjacent check --grid 424/313/424")]
    Adjacent(Adjacent),
    /// Sudokus of any size
    #[command(subcommand, after_help = "Example:\n  gridwise sudoku solve puzzles.txt")]
    Sudoku(Sudoku),
    /// Print a script that completes commands in a shell
    #[command(after_help = "Example:\n  source <(gridwise completions bash)")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

// Only the chosen command's arguments are built, which shortens start-up by a fifth. The list of
// commands therefore needs summaries of its own.
#[derive(Subcommand, Debug)]
#[command(defer = true)]
pub enum Adjacent {
    /// Check a grid and give its sum
    Check(adjacent::CheckArgs),
    /// Print a grid as a list
    List(adjacent::ListArgs),
    /// Print the digits around a cell
    #[command(alias = "neighbors")]
    Neighbours(adjacent::NeighboursArgs),
    /// Search for the grid with the largest sum
    #[command(alias = "optimize")]
    Optimise(optimise::Args),
}

#[derive(Subcommand, Debug)]
#[command(defer = true)]
pub enum Sudoku {
    /// Fill a board with random legal moves
    Fill(fill::Args),
    /// Check boards, or grade answers
    Check(check::Args),
    /// Solve puzzles
    Solve(solve::SolveArgs),
    /// Count solutions
    Count(solve::CountArgs),
    #[command(flatten)]
    Logic(logic::Command),
    /// Make new puzzles
    Generate(generate::Args),
    /// Write puzzles in another format
    Convert(convert::Args),
    /// Make a PDF book of puzzles
    Print(print::Args),
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Adjacent(Adjacent::Check(args)) => args.run(),
            Self::Adjacent(Adjacent::List(args)) => args.run(),
            Self::Adjacent(Adjacent::Neighbours(args)) => args.run(),
            Self::Adjacent(Adjacent::Optimise(args)) => args.run(),
            Self::Sudoku(Sudoku::Fill(args)) => args.run(),
            Self::Sudoku(Sudoku::Check(args)) => args.run(),
            Self::Sudoku(Sudoku::Solve(args)) => args.run(),
            Self::Sudoku(Sudoku::Count(args)) => args.run(),
            Self::Sudoku(Sudoku::Logic(command)) => command.run(),
            Self::Sudoku(Sudoku::Generate(args)) => args.run(),
            Self::Sudoku(Sudoku::Convert(args)) => args.run(),
            Self::Sudoku(Sudoku::Print(args)) => args.run(),
            Self::Completions { shell } => {
                // The generator panics on a closed pipe, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "gridwise", &mut script);
                io::stdout().write_all(&script)?;
                Ok(Status::Yes)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_arguments_of_a_command_collide() {
        Cli::command().debug_assert();
    }
}
