//! The validator against a plain loop.

use std::hint::black_box;

use adjacent_numbers::{Grid, Neighbourhood, is_adjacent, violations};
use anyhow::{Result, ensure};

use crate::bench::Bench;

pub fn run(bench: &Bench) -> Result<()> {
    if let Some(job) = bench.job("core/from-digits") {
        let digits = "123456789".repeat(1 << 20);
        job.items(digits.len())
            .call("Grid::from_digits", || Grid::from_digits(black_box(&digits), 9))
            .call("copying the bytes", || black_box(&digits).clone())
            .run()?;
    }
    for (rows, columns) in [(4096, 4096), (10, 10), (1_000_000, 3), (3, 1_000_000), (317, 91)] {
        let Some(job) = bench.job(format!("is-adjacent/{rows}x{columns}")) else { continue };
        let digits = valid_grid(rows, columns)?.to_digits()?;
        ensure!(is_adjacent(&digits, columns)? && plain_loop(&digits, columns) == Some(true));
        let mut copy = digits.clone().into_bytes();
        job.items(digits.len())
            .call("is_adjacent", || is_adjacent(black_box(&digits), black_box(columns)))
            .call("plain loop", || plain_loop(black_box(&digits), black_box(columns)))
            .call("copying the bytes", || black_box(&mut copy).copy_from_slice(digits.as_bytes()))
            .run()?;
    }
    Ok(())
}

/// The 3 × 3 tiling of 1 to 9, with broken cells lowered until there are none.
pub fn valid_grid(rows: usize, columns: usize) -> Result<Grid<u8>> {
    let tile = |index| (index / columns % 3 * 3 + index % columns % 3) as u8 + 1;
    let mut grid = Grid::from_vec((0..rows * columns).map(tile).collect(), columns)?;
    loop {
        let broken: Vec<_> = violations(&grid, Neighbourhood::King)?.collect();
        if broken.is_empty() {
            return Ok(grid);
        }
        for violation in broken {
            grid[violation.position] = violation.missing.iter().next().unwrap_or(1);
        }
    }
}

fn plain_loop(digits: &str, columns: usize) -> Option<bool> {
    let cells = digits.as_bytes();
    if !cells.iter().all(|cell| (b'1'..=b'9').contains(cell)) {
        return None;
    }
    let rows = cells.len() / columns;
    for row in 0..rows {
        for col in 0..columns {
            let mut present = 0u32;
            for near_row in row.saturating_sub(1)..rows.min(row + 2) {
                for near_col in col.saturating_sub(1)..columns.min(col + 2) {
                    if (near_row, near_col) != (row, col) {
                        present |= 1 << (cells[near_row * columns + near_col] - b'1');
                    }
                }
            }
            let needed = (1 << (cells[row * columns + col] - b'1')) - 1;
            if needed & !present != 0 {
                return Some(false);
            }
        }
    }
    Some(true)
}
