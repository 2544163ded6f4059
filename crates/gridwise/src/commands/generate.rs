//! `gridwise sudoku generate`.

use std::ops::{Range, RangeInclusive};

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sudoku_engine::Budget;
use sudoku_engine::generate::{Generated, Generator, Kind, Options, Symmetry};
use sudoku_engine::logic::{Band, ParseError, Rating};
use sudoku_sets::text::Notation;

use crate::args::{OutputArgs, SeedArgs, ShapeArgs, ThreadArgs};
use crate::output::{Format, Layout, Output, Page};
use crate::picture::Figure;
use crate::pipeline;
use crate::status::Status;

/// Make puzzles with exactly one solution
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  \
    gridwise sudoku generate --count 100 --difficulty hard --symmetry half-turn --seed 7 -o hard.csv")]
pub struct Args {
    #[command(flatten)]
    shape: ShapeArgs,
    /// How many puzzles to make
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
    /// Leave out the seed's first K puzzles, to cut one run into shards
    #[arg(long, value_name = "K", default_value_t = 0)]
    skip: u64,
    #[command(flatten)]
    seed: SeedArgs,
    /// The symmetry of the givens' places
    #[arg(
        long,
        default_value = "none",
        value_parser = PossibleValuesParser::new(Symmetry::ALL.map(Symmetry::name))
            .try_map(|name| name.parse::<Symmetry>()),
    )]
    symmetry: Symmetry,
    /// Make puzzles of this band [default: any, with as few givens as possible]
    #[arg(
        long,
        group = "kind",
        value_parser = PossibleValuesParser::new(Band::ALL.map(Band::name))
            .try_map(|name| name.parse::<Band>()),
    )]
    difficulty: Option<Band>,
    /// Make puzzles rated from A to B, both included; either may be left out, and one number is both
    #[arg(long, group = "kind", value_name = "A..B", value_parser = ratings)]
    rating: Option<RangeInclusive<Rating>>,
    /// Make solved grids
    #[arg(long, group = "kind", conflicts_with = "symmetry")]
    solved: bool,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl Args {
    pub fn run(&self) -> Result<Status> {
        let notation = self.shape.notation()?;
        let ratings = self.rating.clone().or(self.difficulty.map(Band::ratings));
        let columns: &[_] = match ratings {
            Some(_) => &["puzzle", "solution", "clues", "rating"],
            None => &["puzzle", "solution", "clues"],
        };
        let kind =
            ratings.map_or(if self.solved { Kind::Solved } else { Kind::Minimal }, Kind::Rated);
        let options = Options { shape: notation.shape(), symmetry: self.symmetry, kind };
        options.check()?;
        let end =
            self.skip.checked_add(self.count).context("--skip and --count together pass 2^64")?;

        let mut output =
            Output::open(&self.output, Layout::new(columns).drawable().header(self.skip == 0))?;
        let seed = self.seed.get()?;
        pipeline::run(self.skip..end, &mut output, &self.threads, || {
            let mut generator = Generator::new(&options, seed).expect("the options are checked");
            move |indices: &Range<u64>, page: &mut Page| {
                write_batch(&mut generator, indices, &notation, page)
            }
        })?;
        output.finish()
    }
}

fn write_batch(
    generator: &mut Generator,
    indices: &Range<u64>,
    notation: &Notation,
    page: &mut Page,
) {
    for (index, made) in
        indices.clone().zip(generator.puzzles(indices.clone(), &mut Budget::unlimited()))
    {
        match made {
            Ok(made) => write_puzzle(&made, notation, page),
            Err(error) => {
                page.complain(format_args!("puzzle {index}: {error}"));
                page.raise(Status::Exhausted);
                page.make_last();
            }
        }
    }
}

fn write_puzzle(made: &Generated, notation: &Notation, page: &mut Page) {
    match page.format() {
        Format::Board | Format::Line => {
            page.paragraph();
            page.board(notation, made.puzzle.cells());
        }
        Format::Svg => page.picture(|| Figure::of(&made.puzzle, notation.symbols()).draw()),
        Format::Json | Format::Csv => write_fields(made, notation, page),
    }
}

fn write_fields(made: &Generated, notation: &Notation, page: &mut Page) {
    let is_json = page.format() == Format::Json;
    let fields = if is_json { page.fields().number("index", made.index) } else { page.fields() };
    let fields = fields
        .board("puzzle", notation, made.puzzle.cells())
        .board("solution", notation, made.solution.cells())
        .number("clues", made.puzzle.filled() as u64);
    match made.difficulty {
        None => fields.end(),
        Some(it) if is_json => fields
            .value("rating", &it.rating)
            .value("band", &it.rating.band())
            .value("technique", &it.technique)
            .end(),
        Some(it) => fields.value("rating", &it.rating).end(),
    }
}

fn ratings(text: &str) -> Result<RangeInclusive<Rating>, ParseError> {
    let (lowest, highest) = text.split_once("..").unwrap_or((text, text));
    let or = |part: &str, open| {
        if part.is_empty() && !text.is_empty() { Ok(open) } else { part.parse() }
    };
    Ok(or(lowest, Rating::ZERO)?..=or(highest.trim_start_matches('='), Rating::MAX)?)
}
