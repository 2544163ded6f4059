//! Pictures. Each thing is described once, as a [`Drawing`], which SVG and PDF both render.

pub mod adjacent;
pub mod book;
mod drawing;
mod font;
pub mod hint;
mod pdf;
mod sudoku;
mod svg;

use anyhow::{Result, ensure};

pub use self::drawing::Drawing;
pub use self::sudoku::Figure;

/// The most rows or columns in a picture. More could not be read, and would choke a viewer.
pub const LARGEST_SIDE: usize = 100;

/// Refuses a grid that is too large to draw.
pub fn check_size(rows: usize, columns: usize) -> Result<()> {
    ensure!(
        rows.max(columns) <= LARGEST_SIDE,
        "{rows} × {columns} is too large to draw; the limit is {LARGEST_SIDE} × {LARGEST_SIDE}"
    );
    Ok(())
}
