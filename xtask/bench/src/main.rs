//! The benchmarks. Each job times us and its baselines side by side, in alternating rounds.

mod bench;
mod job;
mod sets;
mod suites;

use anyhow::Result;
use clap::Parser;

use crate::bench::{Bench, Options};

fn main() -> Result<()> {
    let bench = Bench::new(Options::parse())?;
    suites::ALL.iter().try_for_each(|suite| suite(&bench))?;
    bench.finish()
}
