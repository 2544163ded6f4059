//! Rating and explaining, on one thread.

use std::fs;
use std::path::Path;

use anyhow::Result;
use sudoku_engine::logic::{Band, Game, Rater};
use sudoku_engine::{Board, Budget};

use crate::bench::{Bench, on};
use crate::sets::{generated, lines};

pub fn run(bench: &Bench) -> Result<()> {
    for band in [Band::Easy, Band::Medium, Band::Hard] {
        time_rating(bench, band.name(), || generated(9, band, 20_000))?;
    }
    // Few enough for Sukaku Explainer, as a peer, to finish in a minute or so.
    time_rating(bench, "diabolical", || generated(9, Band::Diabolical, 500))?;
    for (name, path) in bench.data_files()?.unwrap_or_default() {
        match name.as_str() {
            "diabolical-rated" => time_rating(bench, "puzzle-bank", || first_puzzles(&path, 500))?,
            "hard1106" => time_rating(bench, &name, || first_puzzles(&path, 20))?,
            _ => {}
        }
    }

    if let Some(job) = bench.job("rating/16x16-hard") {
        let boards = generated(16, Band::Hard, 100)?;
        job.items(boards.len()).call("sudoku_engine", rate_all(&boards)).run()?;
    }
    if let Some(job) = bench.job("explain/diabolical") {
        let boards = generated(9, Band::Diabolical, 500)?;
        let steps = |board: &Board| {
            anyhow::Ok(Game::new(board.clone())?.steps(&mut Budget::unlimited())?.count())
        };
        job.items(boards.len())
            .call("sudoku_engine", || boards.iter().map(steps).sum::<Result<usize>>())
            .run()?;
    }
    Ok(())
}

fn first_puzzles(path: &Path, count: usize) -> Result<Vec<Board>> {
    fs::read_to_string(path)?.lines().take(count).map(|line| Ok(line.parse()?)).collect()
}

fn time_rating(
    bench: &Bench,
    name: &str,
    boards: impl FnOnce() -> Result<Vec<Board>>,
) -> Result<()> {
    let Some(job) = bench.job(format!("rating/{name}")) else { return Ok(()) };
    let boards = boards()?;
    let file = bench.write("rate.txt", lines(&boards))?;
    let command = on(bench.gridwise("sudoku rate --threads 1")?, &file);
    // The crate's strategies finish no diabolical puzzle.
    let is_in_reach = ["easy", "medium", "hard"].contains(&name);
    let strategies = if is_in_reach { bench.sudoku_crate("strategies", &file)? } else { None };
    job.items(boards.len())
        .call("sudoku_engine", rate_all(&boards))
        .process("gridwise rate", command)
        .self_timed("sudoku crate strategies", strategies)
        .peers(bench.peers(), &file)
        .run()
}

fn rate_all(boards: &[Board]) -> impl FnMut() -> usize {
    let mut rater = Rater::new();
    move || {
        boards.iter().filter(|board| rater.rate(board, &mut Budget::unlimited()).is_ok()).count()
    }
}
