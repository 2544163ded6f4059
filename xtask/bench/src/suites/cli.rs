//! What the command line adds to the libraries: start-up, reading and writing.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use sudoku_engine::generate::Kind;
use sudoku_engine::{Budget, Goal, Shape, Solver};
use sudoku_sets::{Board, fill_puzzle, make_puzzle, seeded_rng};

use super::adjacent::valid_grid;
use crate::bench::{Bench, installed};
use crate::sets;

pub fn run(bench: &Bench) -> Result<()> {
    start_up(bench)?;
    adjacent_check(bench)?;
    fill(bench)?;
    forms(bench)
}

fn start_up(bench: &Bench) -> Result<()> {
    let Some(job) = bench.job("cli/start-up") else { return Ok(()) };
    let puzzle = sets::generated(Kind::Minimal, 1)?[0].to_line();
    job.process("solve one puzzle", bench.gridwise(&format!("sudoku solve --grid {puzzle}"))?)
        .process("true", installed("true"))
        .run()
}

/// A valid grid of 100 MB, square and narrow.
fn adjacent_check(bench: &Bench) -> Result<()> {
    for (rows, columns) in [(9_999, 9_999), (999_999, 99), (9_999_999, 9)] {
        let Some(job) = bench.job(format!("cli/adjacent-check/{rows}x{columns}")) else { continue };
        let grid = valid_grid(rows, columns)?;
        let mut text = Vec::new();
        for row in grid.iter_rows() {
            text.extend(row.iter().map(|digit| b'0' + digit));
            text.push(b'\n');
        }
        let file = bench.write("grid.txt", text)?;
        job.process("adjacent check", on(bench.gridwise("adjacent check")?, &file))
            .process("cat", installed("cat").map(|cat| on(cat, &file)))
            .run()?;
    }
    Ok(())
}

fn fill(bench: &Bench) -> Result<()> {
    let Some(job) = bench.job("cli/fill/1024") else { return Ok(()) };
    let (start, file) = (make_puzzle(1024, &mut seeded_rng(1))?, bench.scratch("fill.txt"));
    let into_file = |format: &str| {
        let command = bench.gridwise(&format!("sudoku fill --size 1024 --seed 1 --format {format}"));
        let (mut command, file) = (command?, file.clone());
        anyhow::Ok(move || {
            command.stdout(File::create(&file)?).stderr(std::process::Stdio::null());
            let started = Instant::now();
            ensure!(command.status()?.success(), "{command:?} failed");
            Ok(started.elapsed().as_secs_f64())
        })
    };
    job.timed("fill_puzzle", || {
        let (mut puzzle, started) = (start.clone(), Instant::now());
        fill_puzzle(&mut puzzle, &mut seeded_rng(1));
        Ok(started.elapsed().as_secs_f64())
    })
    .timed("boards and sets", into_file("board")?)
    .timed("line", into_file("line")?)
    .timed("json", into_file("json")?)
    .run()
}

/// The same easy puzzles in each form. Harder ones would hide the reading.
fn forms(bench: &Bench) -> Result<()> {
    const COUNT: usize = 200_000;
    let Some(job) = bench.job("cli/solve-forms") else { return Ok(()) };
    let solutions = sets::generated(Kind::Solved, COUNT as u64)?;
    let puzzles = sets::generated(Kind::Minimal, 500)?;
    let _ = (&solutions, &puzzles);
    todo!()
}

fn on(mut command: Command, file: &Path) -> Command {
    command.arg(file);
    command
}
