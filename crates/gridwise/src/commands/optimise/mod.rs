//! `gridwise adjacent optimise`.

use anyhow::{Result, bail};

use crate::status::Status;

/// Search for the valid grid with the largest sum
#[derive(clap::Args, Debug)]
pub struct Args {}

impl Args {
    pub fn run(&self) -> Result<Status> {
        bail!("this command is not available yet")
    }
}
