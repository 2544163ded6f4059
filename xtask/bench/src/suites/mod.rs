//! One module for each part of the product.

mod adjacent;
mod cli;
mod fill;
mod generate;
mod large;
mod logic;
mod optimise;
mod solve;

use crate::bench::Bench;

pub const ALL: &[fn(&Bench) -> anyhow::Result<()>] = &[
    adjacent::run,
    fill::run,
    cli::run,
    solve::run,
    large::run,
    logic::run,
    generate::run,
    optimise::run,
];
