//! `gridwise adjacent optimise`.

mod report;
mod run;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use adjacent_engine::{Formula, Problem, Search, Solution, Symmetry};
use anyhow::{Context, Result};

use self::report::Report;
use self::run::Run;
use crate::args::{InputArgs, NeighbourhoodArgs, OutputArgs, SeedArgs, ThreadArgs, seconds};
use crate::input::adjacent::read_grid;
use crate::output::{Format, Layout, Output};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  gridwise adjacent optimise 10 10
  gridwise adjacent optimise 9 9 --prove
  gridwise adjacent optimise 25 40 --time 600 -o best.txt
  gridwise adjacent optimise 25 40 --time 600 --start best.txt -o best.txt
  gridwise adjacent optimise 7 7 --dimacs 195 | cadical

Ctrl-C ends the search and prints the best grid so far. With --prove, the exit
status is 3 unless the grid is proved optimal.";

/// The solver settles the smallest grids in this many conflicts, sooner than a round of annealing.
const QUICK_PROOF: u64 = 3000;

/// Search for the valid grid with the largest sum
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The number of rows, up to 4096
    rows: usize,
    /// The number of columns, up to 4096
    columns: usize,
    #[command(flatten)]
    neighbourhood: NeighbourhoodArgs,
    /// Search until this much time has passed or the bound is met
    #[arg(long, value_name = "SECONDS", value_parser = seconds, conflicts_with = "effort")]
    time: Option<Duration>,
    /// Search for this many rounds, so that the seed alone decides the result
    #[arg(long, value_name = "N", default_value_t = Search::DEFAULT_ROUNDS)]
    effort: u64,
    /// Then lower the bound with a SAT solver until it meets the sum
    #[arg(long)]
    prove: bool,
    /// Continue from the grid in this file; the result is never worse
    #[arg(long, value_name = "FILE")]
    start: Option<PathBuf>,
    /// Do not search, but write "a grid with a sum above SUM exists" for any SAT solver
    #[arg(
        long,
        value_name = "SUM",
        conflicts_with_all = ["time", "effort", "prove", "start", "format"]
    )]
    dimacs: Option<u64>,
    /// With --dimacs, leave out the clauses that rule out mirror images
    #[arg(long, requires = "dimacs")]
    keep_symmetry: bool,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(&self) -> Result<Status> {
        let problem = Problem::new(self.rows, self.columns, self.neighbourhood.neighbourhood)?;
        match self.dimacs {
            Some(sum) => self.export(problem, sum),
            None => self.search(problem),
        }
    }

    fn search(&self, problem: Problem) -> Result<Status> {
        let deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        let start = self.start.as_deref().map(|path| read_start(path, problem)).transpose()?;
        let seed = self.seed.get()?;
        let search = match start {
            Some(start) => Search::from_start(start, seed),
            None => Search::new(problem, seed),
        };
        let run = Run::new(
            search,
            Report::open(&self.output, problem, seed)?,
            self.threads.count(),
            deadline,
        );
        if self.prove {
            run.prove(QUICK_PROOF);
        }
        run.rounds(self.effort);
        if self.time.is_some() {
            run.until_stopped(self.effort, self.prove);
        } else if self.prove {
            run.prove(u64::MAX);
        }
        let is_optimal = run.finish()?;
        Ok(if self.prove && !is_optimal { Status::Exhausted } else { Status::Yes })
    }

    fn export(&self, problem: Problem, sum: u64) -> Result<Status> {
        let symmetry = if self.keep_symmetry { Symmetry::Keep } else { Symmetry::Break };
        let formula = Formula::sum_above(problem, sum, symmetry)?;
        let plain_text = OutputArgs { format: Some(Format::Line), ..self.output.clone() };
        let mut output = Output::open(&plain_text, Layout::new(&[]).single())?;
        let mut page = output.page();
        write!(page, "{formula}");
        output.write(&mut page)?;
        output.finish()
    }
}

fn read_start(path: &Path, problem: Problem) -> Result<Solution> {
    let grid = read_grid(&InputArgs::file(path), Some(problem.rows()), Some(problem.columns()))?;
    Solution::new(grid, problem.neighbourhood())
        .with_context(|| format!("cannot start from {}", path.display()))
}
