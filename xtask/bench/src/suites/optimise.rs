//! The search for the best adjacent-numbers grid, and its proofs against OR-tools CP-SAT.

use std::process::{Command, Stdio};
use std::time::Instant;

use adjacent_engine::Neighbourhood::{self, King, Orthogonal};
use adjacent_engine::{Budget, Problem, Search};
use anyhow::{Context, Result, bail, ensure};

use crate::bench::Bench;

const CP_SAT_MODEL: &str = include_str!("optimise_cp_sat.py");

/// The sides of king squares, and the best sums in docs/adjacent-search.md.
const RECORDS: [(usize, u64); 12] = [
    (9, 343),
    (10, 427),
    (11, 535),
    (12, 636),
    (13, 749),
    (14, 890),
    (15, 1019),
    (16, 1161),
    (17, 1335),
    (18, 1492),
    (20, 1870),
    (30, 4284),
];

pub fn run(bench: &Bench) -> Result<()> {
    records(bench)?;
    default_effort(bench)?;
    proofs(bench)
}

/// The time until the best known sum is reached, under a new seed each time.
fn records(bench: &Bench) -> Result<()> {
    for (side, record) in RECORDS {
        let Some(job) = bench.job(format!("optimise/record-{side}")) else { continue };
        let (problem, mut seed) = (Problem::new(side, side, King)?, 0);
        let reach = move || {
            seed += 1;
            let (start, mut search) = (Instant::now(), Search::new(problem, seed));
            for number in 0..1000 {
                search = search.attempt(number, &mut Budget::unlimited());
                if search.best().sum() >= record {
                    return Ok(start.elapsed().as_secs_f64());
                }
            }
            bail!("seed {seed} did not reach {record}")
        };
        job.timed("Search::attempt", reach).run()?;
    }
    Ok(())
}

/// A default run, which must come within 1.5 × (rows + columns) of the edge bound.
fn default_effort(bench: &Bench) -> Result<()> {
    for neighbourhood in Neighbourhood::ALL {
        for side in [10, 30, 64, 1024, 4096] {
            let name = format!("optimise/default-{neighbourhood}-{side}");
            let Some(job) = bench.job(name) else { continue };
            let problem = Problem::new(side, side, neighbourhood)?;
            let library = || {
                let (start, mut search) = (Instant::now(), Search::new(problem, 1));
                search.run(Search::DEFAULT_ROUNDS, &mut Budget::unlimited())?;
                let waste = problem.edge_bound() - search.best().sum();
                ensure!(waste <= 3 * side as u64, "{waste} edges are wasted");
                Ok(start.elapsed().as_secs_f64())
            };
            job.items(problem.cells())
                .timed("Search::run", library)
                .process("gridwise", optimise(bench, problem, "")?)
                .run()?;
        }
    }
    Ok(())
}

/// Our whole process against the time inside CP-SAT, which must agree on the optimum.
fn proofs(bench: &Bench) -> Result<()> {
    let squares = (4..=9).map(|side| (King, side)).chain((6..=12).map(|side| (Orthogonal, side)));
    for (neighbourhood, side) in squares {
        let Some(job) = bench.job(format!("optimise/prove-{neighbourhood}-{side}")) else {
            continue;
        };
        let problem = Problem::new(side, side, neighbourhood)?;
        let mut job = job.process("gridwise", optimise(bench, problem, "--prove")?);
        if has_or_tools() {
            let mut ours = Search::new(problem, 1);
            ours.prove(&mut Budget::unlimited())?;
            job = job.timed("CP-SAT", move || cp_sat(problem, ours.best().sum()));
        }
        job.run()?;
    }
    Ok(())
}

fn optimise(bench: &Bench, problem: Problem, options: &str) -> Result<Command> {
    let (rows, columns, neighbourhood) =
        (problem.rows(), problem.columns(), problem.neighbourhood());
    bench.gridwise(&format!(
        "adjacent optimise {rows} {columns} --neighbourhood {neighbourhood} --seed 1 --threads 1 {options}"
    ))
}

fn has_or_tools() -> bool {
    let import =
        Command::new("python3").args(["-c", "import ortools"]).stderr(Stdio::null()).status();
    let is_found = import.is_ok_and(|status| status.success());
    if !is_found {
        eprintln!("python3 cannot import ortools; leaving CP-SAT out");
    }
    is_found
}

fn cp_sat(problem: Problem, optimum: u64) -> Result<f64> {
    let arguments =
        ["-c", CP_SAT_MODEL, &problem.rows().to_string(), problem.neighbourhood().name()];
    let output = Command::new("python3").args(arguments).stderr(Stdio::inherit()).output()?;
    let answer = String::from_utf8(output.stdout)?;
    let (sum, seconds) = answer.trim().split_once(' ').context("CP-SAT gave no answer")?;
    ensure!(sum.parse() == Ok(optimum), "CP-SAT finds {sum}, but we find {optimum}");
    Ok(seconds.parse()?)
}
