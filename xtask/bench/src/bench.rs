//! What every suite shares: the options, scratch files and the programs to time.

use std::cell::{Cell, OnceCell};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::job::Job;

const WORKSPACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// Times the libraries and the command line beside their baselines.
///
/// The ratio is a row's median time over that of the job's first row, which is ours.
#[derive(clap::Parser)]
#[command(bin_name = "cargo xtask bench")]
pub struct Options {
    /// Run only the jobs whose names contain this, such as `fill` or `solve/easy`.
    #[arg(default_value = "", hide_default_value = true)]
    filter: String,
    /// Use the puzzle files in this directory instead of generated sets.
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Also time this program on each puzzle file. `{}` stands for the file, which is otherwise its input.
    #[arg(long = "peer", value_name = "NAME=COMMAND", value_parser = peer)]
    peers: Vec<Peer>,
    /// Also build and time the `sudoku` crate.
    #[arg(long = "crate")]
    with_crate: bool,
}

#[derive(Clone)]
pub struct Peer {
    pub name: String,
    pub words: Vec<String>,
}

fn peer(text: &str) -> Result<Peer> {
    let (name, command) = text.split_once('=').context("expected NAME=COMMAND")?;
    let words =
        shlex::split(command).filter(|words| !words.is_empty()).context("expected a command")?;
    Ok(Peer { name: name.into(), words })
}

pub struct Bench {
    options: Options,
    scratch: TempDir,
    gridwise: OnceCell<PathBuf>,
    driver: OnceCell<PathBuf>,
    has_run: Cell<bool>,
}

impl Bench {
    pub fn new(options: Options) -> Result<Self> {
        let (gridwise, driver) = Default::default();
        Ok(Self { options, scratch: TempDir::new()?, gridwise, driver, has_run: Cell::new(false) })
    }

    /// The job of this name, unless the filter leaves it out. Make its inputs only then.
    pub fn job<'a>(&self, name: impl Into<String>) -> Option<Job<'a>> {
        let name = Some(name.into()).filter(|name| name.contains(&self.options.filter))?;
        if !self.has_run.replace(true) {
            Job::print_header();
        }
        Some(Job::new(name))
    }

    pub fn finish(self) -> Result<()> {
        ensure!(self.has_run.get(), "no job's name contains {:?}", self.options.filter);
        Ok(())
    }

    /// With `--data`, the `.txt` files in that directory and the ones below it, each with its stem.
    pub fn data_files(&self) -> Result<Option<Vec<(String, PathBuf)>>> {
        let Some(root) = &self.options.data else { return Ok(None) };
        let (mut unread, mut files) = (vec![root.clone()], Vec::new());
        while let Some(dir) = unread.pop() {
            for entry in fs::read_dir(&dir).with_context(|| dir.display().to_string())? {
                let path = entry?.path();
                match (path.file_stem(), path.extension()) {
                    _ if path.is_dir() => unread.push(path),
                    (Some(stem), Some(end)) if end == "txt" => {
                        files.push((stem.to_string_lossy().into(), path))
                    }
                    _ => {}
                }
            }
        }
        files.sort();
        Ok(Some(files))
    }

    pub fn peers(&self) -> &[Peer] {
        &self.options.peers
    }

    /// A path in a directory that is removed at the end.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        fs::write(self.scratch(name), contents)?;
        Ok(self.scratch(name))
    }

    /// The default release build of the command line, with arguments separated by spaces.
    pub fn gridwise(&self, args: &str) -> Result<Command> {
        let mut command = Command::new(built(&self.gridwise, "Cargo.toml", "gridwise")?);
        command.args(args.split_whitespace());
        Ok(command)
    }

    /// With `--crate`, the `sudoku` crate's driver on one of its jobs.
    pub fn sudoku_crate(&self, job: &str, input: impl AsRef<OsStr>) -> Result<Option<Command>> {
        if !self.options.with_crate {
            return Ok(None);
        }
        let mut command =
            Command::new(built(&self.driver, "xtask/peer/Cargo.toml", "sudoku-crate-driver")?);
        command.arg(job).arg(input);
        Ok(Some(command))
    }
}

/// An outside program, if it is on the path.
pub fn installed(program: &str) -> Option<Command> {
    let found = which::which(program)
        .inspect_err(|_| eprintln!("{program} is not on the path; leaving it out"));
    found.ok().map(Command::new)
}

/// The command with a file as its last argument.
pub fn on(mut command: Command, file: &Path) -> Command {
    command.arg(file);
    command
}

/// Builds a program on first use.
fn built<'a>(cache: &'a OnceCell<PathBuf>, manifest: &str, name: &str) -> Result<&'a Path> {
    if let Some(path) = cache.get() {
        return Ok(path);
    }
    let mut path = std::env::current_exe()?;
    let target_dir =
        path.ancestors().nth(2).context("the benchmark runs from a target directory")?;
    let status = Command::new("cargo")
        .args([
            "build",
            "--quiet",
            "--release",
            "--package",
            name,
            "--manifest-path",
            manifest,
            "--target-dir",
        ])
        .arg(target_dir)
        .current_dir(WORKSPACE)
        .status()?;
    ensure!(status.success(), "{name} does not build");
    path.set_file_name(format!("{name}{}", std::env::consts::EXE_SUFFIX));
    Ok(cache.get_or_init(|| path))
}
