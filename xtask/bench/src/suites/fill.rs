//! `fill_puzzle` against drawing a row, a column and a digit until one fits.

use std::time::Instant;

use anyhow::Result;
use fixedbitset::FixedBitSet;
use rand::RngExt;
use sudoku_sets::{ChaCha8Rng, Puzzle, fill_puzzle, make_puzzle, seeded_rng};

use crate::bench::Bench;

pub fn run(bench: &Bench) -> Result<()> {
    for side in [25, 100, 400, 1024, 4096] {
        let Some(job) = bench.job(format!("fill/{side}")) else { continue };
        let start = make_puzzle(side, &mut seeded_rng(0))?;
        job.items(3 * side * side / 4)
            .timed(
                "fill_puzzle",
                fills(|| start.clone(), |puzzle, rng| fill_puzzle(puzzle, rng).filled),
            )
            .timed("plain port", fills(|| Plain::new(&start), Plain::fill))
            .run()?;
    }
    Ok(())
}

/// Times a fill under a new seed each time, without the making of its puzzle.
fn fills<P>(
    make: impl Fn() -> P,
    fill: impl Fn(&mut P, &mut ChaCha8Rng) -> usize,
) -> impl FnMut() -> Result<f64> {
    let mut seed = 0;
    move || {
        seed += 1;
        let (mut puzzle, mut rng, start) = (make(), seeded_rng(seed), Instant::now());
        std::hint::black_box(fill(&mut puzzle, &mut rng));
        Ok(start.elapsed().as_secs_f64())
    }
}

struct Plain {
    root: usize,
    board: Vec<Vec<u16>>,
    row_sets: Vec<FixedBitSet>,
    col_sets: Vec<FixedBitSet>,
    reg_sets: Vec<FixedBitSet>,
}

impl Plain {
    fn new(puzzle: &Puzzle) -> Self {
        let side = puzzle.shape().side();
        let sets = || vec![FixedBitSet::with_capacity(side + 1); side];
        let board = vec![vec![0; side]; side];
        let mut plain = Self {
            root: side.isqrt(),
            board,
            row_sets: sets(),
            col_sets: sets(),
            reg_sets: sets(),
        };
        for (at, digit) in puzzle.board().digits() {
            plain.make_move(at.row, at.col, digit.into());
        }
        plain
    }

    fn make_move(&mut self, row: usize, col: usize, digit: usize) -> bool {
        let region = row / self.root * self.root + col / self.root;
        let sets = [&mut self.row_sets[row], &mut self.col_sets[col], &mut self.reg_sets[region]];
        let fits = self.board[row][col] == 0 && sets.iter().all(|set| !set.contains(digit));
        if fits {
            self.board[row][col] = digit as u16;
            sets.into_iter().for_each(|set| set.insert(digit));
        }
        fits
    }

    fn fill(&mut self, rng: &mut ChaCha8Rng) -> usize {
        let side = self.board.len();
        let (mut filled, mut attempts) = (side, (side as u64).pow(4));
        while 4 * filled < 3 * side * side && attempts > 0 {
            let (row, col) = (rng.random_range(0..side), rng.random_range(0..side));
            filled += usize::from(self.make_move(row, col, rng.random_range(1..=side)));
            attempts -= 1;
        }
        filled
    }
}
