//! The arguments that several commands share.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use grid_core::Neighbourhood;
use same_file::Handle;
use sudoku_sets::Shape;
use sudoku_sets::text::{Hints, Notation, Symbols};

use crate::message;
use crate::output::Format;

/// More threads than any machine has cores would only use up memory.
const MOST_THREADS: u16 = 1024;

/// Where the input is.
#[derive(Args, Clone, Debug, Default)]
pub struct InputArgs {
    /// The file to read [default: standard input]
    pub file: Option<PathBuf>,
    /// Read this text instead of a file
    #[arg(long, value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true)]
    pub grid: Option<String>,
}

impl InputArgs {
    /// The input that is this file.
    pub fn file(path: impl Into<PathBuf>) -> Self {
        Self { file: Some(path.into()), grid: None }
    }

    /// The file to read, unless the input is standard input or an argument.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// Whether this is standard input.
    pub fn is_stdin(&self) -> bool {
        self.path().is_none() && self.grid.is_none()
    }

    /// Whether the input is the regular file at `path`, under any name.
    pub fn is_file(&self, path: &Path) -> bool {
        let own = match self.path() {
            Some(own) if own.is_file() => Handle::from_path(own),
            None if self.is_stdin() => Handle::stdin(),
            _ => return false,
        };
        own.is_ok_and(|own| Handle::from_path(path).is_ok_and(|other| own == other))
    }
}

/// Where the results go, and in what format.
#[derive(Args, Clone, Debug)]
pub struct OutputArgs {
    /// How to write the results
    #[arg(long, value_enum)]
    pub format: Option<Format>,
    /// Write to this file; .csv, .json, .jsonl and .svg choose the format
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

/// The size, shape and symbols of a Sudoku.
#[derive(Args, Clone, Copy, Debug, Default)]
pub struct ShapeArgs {
    /// The side of the board, such as 9 or 16
    #[arg(long, value_name = "N")]
    pub size: Option<usize>,
    /// The height and width of a region, such as 2x3
    #[arg(long = "box", value_name = "HxW")]
    pub shape: Option<Shape>,
    /// The characters for the digits, such as 1-9A-G, 0-F or A-P, or `numbers`
    #[arg(long)]
    pub symbols: Option<Symbols>,
}

impl ShapeArgs {
    /// What the arguments say about boards to read.
    pub fn hints(&self) -> Result<Hints> {
        let sides = [
            ("--size", self.size),
            ("--box", self.shape.map(Shape::side)),
            ("--symbols", self.symbols.and_then(Symbols::side)),
        ];
        let mut given = sides.into_iter().filter_map(|(flag, side)| Some((flag, side?)));
        let Some((flag, side)) = given.next() else {
            return Ok(Hints { symbols: self.symbols, ..Hints::default() });
        };
        for (other, its) in given {
            ensure!(its == side, "{flag} means a side of {side}, but {other} a side of {its}");
        }
        if self.shape.is_none() {
            Shape::for_side(side)?;
        }
        Ok(Hints { side: Some(side), shape: self.shape, symbols: self.symbols, ..Hints::default() })
    }

    /// The shape and symbols of boards to make: 9 × 9 in numbers unless the arguments say otherwise.
    pub fn notation(&self) -> Result<Notation> {
        let hints = self.hints()?;
        let shape = hints.shape.map_or_else(|| Shape::for_side(hints.side.unwrap_or(9)), Ok)?;
        Ok(Notation::new(shape, hints.symbols.unwrap_or_default()))
    }
}

/// Which cells of an adjacent-numbers grid are neighbours.
#[derive(Args, Clone, Copy, Debug)]
pub struct NeighbourhoodArgs {
    /// Which cells count as neighbours: all eight, or the four that share an edge
    #[arg(
        long,
        alias = "neighborhood",
        default_value = "king",
        value_parser = PossibleValuesParser::new(Neighbourhood::ALL.map(Neighbourhood::name))
            .try_map(|name| name.parse::<Neighbourhood>()),
    )]
    pub neighbourhood: Neighbourhood,
}

/// How many threads to use.
#[derive(Args, Clone, Copy, Debug)]
pub struct ThreadArgs {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS.into()))]
    threads: Option<u16>,
}

impl ThreadArgs {
    /// The number asked for, or else that of the cores.
    pub fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

/// Lets a script pass `--threads` to every command, even to one that has work for only one.
#[derive(Args, Clone, Copy, Debug)]
pub struct OneThreadArgs {
    #[arg(long, hide = true)]
    threads: Option<NonZeroUsize>,
}

/// The seed of a random run.
#[derive(Args, Clone, Copy, Debug)]
pub struct SeedArgs {
    /// The same seed gives the same result on any machine [default: a random one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl SeedArgs {
    /// The seed asked for, or else a new one, which goes to standard error.
    pub fn get(&self) -> Result<u64> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        // Every JSON reader keeps a number below 2⁵³ exact.
        let word = getrandom::u64().ok().context("the system has no random seed; give --seed")?;
        let seed = word >> (u64::BITS - f64::MANTISSA_DIGITS);
        message::note(format_args!("seed {seed}"));
        Ok(seed)
    }
}

/// How long one puzzle may take.
#[derive(Args, Clone, Copy, Debug)]
pub struct TimeArgs {
    /// Give up on a puzzle after this long
    #[arg(id = "time", long, value_name = "SECONDS", value_parser = seconds)]
    pub limit: Option<Duration>,
}

/// Parses a time limit.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 5 or 0.25")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
