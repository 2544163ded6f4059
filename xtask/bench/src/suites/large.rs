//! Solving boards of other sizes than 9 × 9, as a whole process, against CaDiCaL.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use grid_core::sample::{seeded_rng, shuffle};
use sudoku_engine::generate::Kind;
use sudoku_engine::{Board, Shape};
use sudoku_sets::{Puzzle, make_puzzle};

use crate::bench::{Bench, installed, on};
use crate::job::time_process;
use crate::sets::{generated, lines, shuffled};

/// CaDiCaL runs on these sides. Below them it only starts up, and above them it can take hours.
const COMPARED: [usize; 2] = [16, 25];

pub fn run(bench: &Bench) -> Result<()> {
    let Some(files) = bench.data_files()? else { return time_generated_sets(bench) };
    for (name, path) in files {
        let text = fs::read_to_string(path)?;
        let is_wanted = |board: &Board| board.shape() != Shape::CLASSIC;
        let boards = text.lines().map(|line| line.parse().ok().filter(is_wanted));
        if let Some(boards) = boards.collect::<Option<Vec<_>>>().filter(|boards| !boards.is_empty())
        {
            let mut rng = seeded_rng(1);
            let copies: Vec<_> = boards.iter().map(|board| shuffled(board, &mut rng)).collect();
            time_set(bench, &format!("{name}/plain"), || Ok(boards))?;
            time_set(bench, &format!("{name}/shuffled"), || Ok(copies))?;
        }
    }
    Ok(())
}

fn time_generated_sets(bench: &Bench) -> Result<()> {
    for (side, count) in
        [(4, 50_000), (6, 20_000), (8, 5000), (12, 1000), (16, 200), (25, 20), (36, 5)]
    {
        time_set(bench, &format!("{side}-dug"), || generated(side, Kind::Minimal, count))?;
    }
    for (side, percent, count) in [(25, 45, 30), (36, 50, 5), (49, 50, 5), (64, 50, 5)] {
        time_set(bench, &format!("{side}-filled-{percent}"), || filled(side, percent, count))?;
    }
    for side in [36, 49, 64] {
        let board = |seed| Ok(make_puzzle(side, &mut seeded_rng(seed))?.board().clone());
        time_set(bench, &format!("{side}-make-puzzle"), || (0..5).map(board).collect())?;
    }
    Ok(())
}

/// Solved grids with all but a random `percent` of their cells blanked.
fn filled(side: usize, percent: usize, count: u64) -> Result<Vec<Board>> {
    let (mut boards, mut rng) = (generated(side, Kind::Solved, count)?, seeded_rng(1));
    for board in &mut boards {
        let mut cells: Vec<_> = board.grid().positions().collect();
        shuffle(&mut rng, &mut cells);
        cells[side * side * percent / 100..].iter().try_for_each(|&cell| board.set(cell, 0))?;
    }
    Ok(boards)
}

fn time_set(bench: &Bench, name: &str, boards: impl FnOnce() -> Result<Vec<Board>>) -> Result<()> {
    let [any, unique] = ["any", "unique"].map(|goal| bench.job(format!("large/{goal}/{name}")));
    if any.is_none() && unique.is_none() {
        return Ok(());
    }
    let boards = boards()?;
    let file = bench.write("set.txt", lines(&boards))?;
    let solve = |flags| {
        bench.gridwise(&format!("sudoku solve --threads 1 {flags}")).map(|it| on(it, &file))
    };
    if let Some(job) = any {
        let mut job = job.items(boards.len()).process("gridwise solve --any", solve("--any")?);
        if COMPARED.contains(&boards[0].shape().side())
            && let Some(cadical) = installed("cadical")
        {
            let formulas = write_formulas(bench, &boards)?;
            job = job.timed("cadical", move || {
                let time =
                    |file| time_process(Command::new(cadical.get_program()).arg("-q").arg(file));
                formulas.iter().map(time).sum()
            });
        }
        job.peers(bench.peers(), &file).run()?;
    }
    if let Some(job) = unique {
        job.items(boards.len()).process("gridwise solve", solve("")?).run()?;
    }
    Ok(())
}

fn write_formulas(bench: &Bench, boards: &[Board]) -> Result<Vec<PathBuf>> {
    let write = |(index, board)| bench.write(&format!("{index}.cnf"), formula(board)?);
    boards.iter().enumerate().map(write).collect()
}

/// DIMACS with a variable for each digit that the givens allow in a blank, and exactly one true in
/// each cell and for each digit in each row, column and region.
fn formula(board: &Board) -> Result<String> {
    let (puzzle, shape) = (Puzzle::try_from(board.clone())?, board.shape());
    let (mut groups, mut variables) = (BTreeMap::<_, Vec<i32>>::new(), 0);
    for at in board.grid().positions().filter(|&at| board.grid()[at] == 0) {
        for digit in puzzle.candidates(at.row, at.col)?.map(usize::from) {
            variables += 1;
            let keys =
                [(at.row, at.col), (at.row, digit), (at.col, digit), (shape.region_of(at), digit)];
            for key in keys.into_iter().enumerate() {
                groups.entry(key).or_default().push(variables);
            }
        }
    }
    let mut clauses = Vec::new();
    for group in groups.values() {
        clauses
            .push(group.iter().map(|variable| format!("{variable} ")).collect::<String>() + "0\n");
        for (index, later) in group.iter().enumerate() {
            clauses.extend(group[..index].iter().map(|earlier| format!("-{earlier} -{later} 0\n")));
        }
    }
    Ok(format!("p cnf {variables} {}\n{}", clauses.len(), clauses.concat()))
}
