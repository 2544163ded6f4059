//! Solving and counting 9 × 9 puzzles, as a whole process and a library call at a time.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use grid_core::sample::seeded_rng;
use grid_core::simd::levels;
use sudoku_engine::generate::Kind;
use sudoku_engine::logic::Band;
use sudoku_engine::{Board, Budget, Count, count, solve};

use crate::bench::{Bench, on};
use crate::sets::{generated, lines, shuffled};

/// Seventeen givens that do not clash and have no solution.
const SPARSE: &str =
    ".4...1....57.69................9.................5764.....4..6..75........4...5..";

type Set = (String, Box<dyn Fn() -> Result<Vec<Board>>>);

pub fn run(bench: &Bench) -> Result<()> {
    for (name, boards) in bench.data_files()?.map_or_else(|| Ok(generated_sets()), data_sets)? {
        time_set(bench, &name, &*boards)?;
    }
    time_set(bench, "sparse-unsolvable", &|| Ok(copies(&[SPARSE.parse()?], 200)))?;

    if let Some(job) = bench.job("threads/minimal") {
        let file =
            bench.write("many.txt", lines(&copies(&generated(9, Kind::Minimal, 10_000)?, 100)))?;
        let solve = |threads| {
            bench.gridwise(&format!("sudoku solve --threads {threads}")).map(|it| on(it, &file))
        };
        job.items(1_000_000)
            .process("two threads", solve(2)?)
            .process("one thread", solve(1)?)
            .run()?;
    }
    Ok(())
}

fn generated_sets() -> Vec<Set> {
    let without_a_given = |mut board: Board| {
        let (first, _) = board.digits().next().unwrap_or_default();
        Ok(board.set(first, 0).map(|()| board)?)
    };
    vec![
        ("easy".into(), Box::new(|| generated(9, Band::Easy, 40_000))),
        ("minimal".into(), Box::new(|| generated(9, Kind::Minimal, 40_000))),
        ("diabolical".into(), Box::new(|| Ok(copies(&generated(9, Band::Diabolical, 2000)?, 10)))),
        (
            "multiple".into(),
            Box::new(move || {
                generated(9, Kind::Minimal, 10_000)?.into_iter().map(without_a_given).collect()
            }),
        ),
    ]
}

/// The files with nothing but 9 × 9 puzzles, each as it is and shuffled.
fn data_sets(files: Vec<(String, PathBuf)>) -> Result<Vec<Set>> {
    let mut sets: Vec<Set> = Vec::new();
    for (name, path) in files {
        let text = fs::read_to_string(path)?;
        if text.lines().all(|line| line.len() == 81) {
            let boards: Vec<Board> = text.lines().map(str::parse).collect::<Result<_, _>>()?;
            let shuffled = copies(&boards, 1);
            sets.push((name.clone(), Box::new(move || Ok(boards.clone()))));
            sets.push((name + "-shuffled", Box::new(move || Ok(shuffled.clone()))));
        }
    }
    Ok(sets)
}

fn copies(boards: &[Board], times: usize) -> Vec<Board> {
    let mut rng = seeded_rng(1);
    boards
        .iter()
        .cycle()
        .take(times * boards.len())
        .map(|board| shuffled(board, &mut rng))
        .collect()
}

fn time_set(bench: &Bench, name: &str, boards: &dyn Fn() -> Result<Vec<Board>>) -> Result<()> {
    let (process, single) =
        (bench.job(format!("solve/{name}")), bench.job(format!("single-call/{name}")));
    if process.is_none() && single.is_none() {
        return Ok(());
    }
    let boards = boards()?;
    let file = bench.write("set.txt", lines(&boards))?;
    // The crate's `solution` gives up early on a puzzle that cannot be unique, so such sets are counted.
    let is_counted = count(&boards[0], 2, &mut Budget::unlimited())? != Count::Exactly(1);
    let (ours, theirs) = if is_counted { ("count --limit 2", "count") } else { ("solve", "solve") };

    if let Some(job) = process {
        let gridwise = |flags| {
            bench.gridwise(&format!("sudoku {ours} --threads 1 {flags}")).map(|it| on(it, &file))
        };
        let has_avx2 = levels().iter().any(|&(level, _)| level == "avx2");
        job.items(boards.len())
            .process(&format!("gridwise {ours}"), gridwise("")?)
            .process("the same held to AVX2", has_avx2.then_some(gridwise("--vector-level avx2")?))
            .process("sudoku crate", bench.sudoku_crate(theirs, &file)?)
            .peers(bench.peers(), &file)
            .run()?;
    }
    if let Some(job) = single {
        let one = |board| match is_counted {
            true => count(board, 2, &mut Budget::unlimited()).is_ok(),
            false => solve(board, &mut Budget::unlimited()).is_ok(),
        };
        job.items(boards.len())
            .call("sudoku_engine", || boards.iter().all(one))
            .self_timed("sudoku crate", bench.sudoku_crate(theirs, &file)?)
            .run()?;
    }
    Ok(())
}
