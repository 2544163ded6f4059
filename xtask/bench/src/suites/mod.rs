//! One module for each part of the product.

mod adjacent;
mod cli;
mod fill;
mod large;
mod logic;
mod optimise;

use crate::bench::Bench;

pub const ALL: &[fn(&Bench) -> anyhow::Result<()>] =
    &[adjacent::run, fill::run, cli::run, large::run, logic::run, optimise::run];
