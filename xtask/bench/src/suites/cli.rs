//! What the command line adds to the libraries: start-up, reading and writing.

use std::fs::File;
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Result, ensure};
use sudoku_engine::generate::Kind;
use sudoku_engine::logic::Band;
use sudoku_engine::{Budget, Goal, Shape, Solver};
use sudoku_sets::{Board, fill_puzzle, make_puzzle, seeded_rng};

use super::adjacent::valid_grid;
use crate::bench::{Bench, installed, on};
use crate::sets;

pub fn run(bench: &Bench) -> Result<()> {
    start_up(bench)?;
    adjacent_check(bench)?;
    fill(bench)?;
    forms(bench)
}

fn start_up(bench: &Bench) -> Result<()> {
    let Some(job) = bench.job("cli/start-up") else { return Ok(()) };
    let puzzle = sets::generated(9, Kind::Minimal, 1)?[0].to_line();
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
        let command =
            bench.gridwise(&format!("sudoku fill --size 1024 --seed 1 --format {format}"));
        let (mut command, file) = (command?, file.clone());
        anyhow::Ok(move || {
            command.stdout(File::create(&file)?).stderr(Stdio::null());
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

/// The same puzzles in each form. They are easy ones, since harder ones would hide the reading.
fn forms(bench: &Bench) -> Result<()> {
    const COUNT: usize = 200_000;
    let Some(job) = bench.job("cli/solve-forms") else { return Ok(()) };
    let (easy, mut rng) = (sets::generated(9, Band::Easy, 2000)?, seeded_rng(1));
    let puzzles: Vec<_> =
        easy.iter().cycle().take(COUNT).map(|it| sets::shuffled(it, &mut rng)).collect();
    let cells: Vec<u8> = puzzles.iter().flat_map(Board::cells).map(|&cell| cell as u8).collect();
    let mut solver = Solver::new();
    let solutions =
        solver.solve_batch(Shape::CLASSIC, &cells, Goal::Unique, &mut Budget::unlimited())?;
    let solutions = solutions.map(|it| {
        it.solution().unwrap_or_default().iter().map(|digit| char::from(b'0' + digit)).collect()
    });
    let rows: Vec<(&Board, String)> = puzzles.iter().zip(solutions).collect();

    let solve = |name: &str, header: &str, row: &dyn Fn(usize, &Board, &str) -> String| {
        let rows = rows
            .iter()
            .enumerate()
            .map(|(index, (puzzle, solution))| row(index, puzzle, solution) + "\n");
        let file = bench.write(name, header.to_owned() + &rows.collect::<String>())?;
        anyhow::Ok(on(bench.gridwise("sudoku solve --threads 1")?, &file))
    };
    let zeros = |puzzle: &Board| puzzle.to_line().replace('.', "0");
    job.items(COUNT)
        .process("lines", solve("lines.txt", "", &|_, puzzle, _| puzzle.to_line())?)
        .call("the solver alone", || {
            let mut solve = |batch| {
                solver
                    .solve_batch(Shape::CLASSIC, batch, Goal::Unique, &mut Budget::unlimited())
                    .is_ok()
            };
            cells.chunks(81 * 1024).all(&mut solve)
        })
        .process(
            "quizzes,solutions CSV",
            solve("pairs.csv", "quizzes,solutions\n", &|_, puzzle, solution| {
                format!("{},{solution}", zeros(puzzle))
            })?,
        )
        .process(
            "CSV with ids",
            solve("ids.csv", "id,puzzle,solution\n", &|id, puzzle, solution| {
                format!("{id},{},{solution}", zeros(puzzle))
            })?,
        )
        .process(
            "ids and ratings",
            solve("rated.txt", "", &|id, puzzle, _| format!("{id:012x} {}  1.2", zeros(puzzle)))?,
        )
        .process(
            "JSON Lines",
            solve("lines.jsonl", "", &|_, puzzle, _| {
                format!(r#"{{"puzzle": {:?}}}"#, puzzle.grid().to_list())
            })?,
        )
        .process("framed boards", solve("framed.txt", "", &|_, puzzle, _| format!("{puzzle}\n"))?)
        .run()
}
