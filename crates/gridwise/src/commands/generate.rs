//! `gridwise sudoku generate`.

use anyhow::{Result, bail};

use crate::status::Status;

/// Make puzzles with exactly one solution
#[derive(clap::Args, Debug)]
pub struct Args {}

impl Args {
    pub fn run(&self) -> Result<Status> {
        bail!("this command is not available yet")
    }
}
