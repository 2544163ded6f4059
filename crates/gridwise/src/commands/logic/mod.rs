//! `gridwise sudoku rate`, `hint` and `explain`.

use anyhow::{Result, bail};

use crate::status::Status;

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// Rate how hard puzzles are for a person
    Rate,
    /// Show the easiest steps up to the next placement
    Hint,
    /// Show every step to the solution
    Explain,
}

impl Command {
    pub fn run(&self) -> Result<Status> {
        bail!("this command is not available yet")
    }
}
