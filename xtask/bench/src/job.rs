//! Timing several contenders on one job.

use std::fs::File;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::bench::Peer;

const ROUNDS: usize = 21;
/// A contender sits out the remaining rounds once it has taken this long.
const PATIENCE: Duration = Duration::from_secs(4);
/// Quick calls are repeated until a sample takes this long.
const SHORTEST_SAMPLE: Duration = Duration::from_millis(2);

pub struct Job<'a> {
    name: String,
    items: Option<usize>,
    contenders: Vec<Contender<'a>>,
}

struct Contender<'a> {
    name: String,
    /// Does the job, and gives the seconds that count.
    sample: Box<dyn FnMut() -> Result<f64> + 'a>,
    seconds: Vec<f64>,
    spent: Duration,
}

impl<'a> Job<'a> {
    pub fn new(name: String) -> Self {
        Self { name, items: None, contenders: Vec::new() }
    }

    /// How many puzzles or cells one run handles, for the rate.
    pub fn items(mut self, items: usize) -> Self {
        self.items = Some(items);
        self
    }

    /// A contender that times itself, in seconds.
    pub fn timed(mut self, name: &str, sample: impl FnMut() -> Result<f64> + 'a) -> Self {
        let (name, sample) = (name.into(), Box::new(sample));
        self.contenders.push(Contender {
            name,
            sample,
            seconds: Vec::new(),
            spent: Duration::ZERO,
        });
        self
    }

    /// A call in this process.
    pub fn call<T>(self, name: &str, mut call: impl FnMut() -> T + 'a) -> Self {
        let mut repeats = 1;
        self.timed(name, move || {
            // The contender before has left its own data in the caches.
            if repeats > 1 {
                black_box(call());
            }
            loop {
                let start = Instant::now();
                (0..repeats).for_each(|_| drop(black_box(call())));
                match start.elapsed() {
                    elapsed if elapsed < SHORTEST_SAMPLE => repeats *= 2,
                    elapsed => return Ok(elapsed.as_secs_f64() / f64::from(repeats)),
                }
            }
        })
    }

    /// A whole process, if there is one, with its output discarded.
    pub fn process(self, name: &str, command: impl Into<Option<Command>>) -> Self {
        let Some(mut command) = command.into() else { return self };
        self.timed(name, move || time_process(&mut command))
    }

    /// A process, if there is one, that reports its own seconds on standard error.
    pub fn self_timed(self, name: &str, command: Option<Command>) -> Self {
        let Some(mut command) = command else { return self };
        self.timed(name, move || {
            let report = command.stdout(Stdio::null()).output()?.stderr;
            Ok(str::from_utf8(&report)?.trim().parse()?)
        })
    }

    /// The `--peer` programs, each on `file`.
    pub fn peers(self, peers: &[Peer], file: &Path) -> Self {
        peers.iter().fold(self, |job, peer| {
            let file_name = file.to_string_lossy();
            let mut command = Command::new(&peer.words[0]);
            command.args(peer.words[1..].iter().map(|word| word.replace("{}", &file_name)));
            let file = PathBuf::from(file);
            job.timed(&peer.name, move || time_process(command.stdin(File::open(&file)?)))
        })
    }

    /// Times the contenders in turn, round after round, and prints a row for each.
    pub fn run(mut self) -> Result<()> {
        for _ in 0..ROUNDS {
            for contender in
                self.contenders.iter_mut().filter(|contender| contender.spent < PATIENCE)
            {
                let start = Instant::now();
                let seconds = (contender.sample)();
                contender
                    .seconds
                    .push(seconds.with_context(|| format!("{}: {}", self.name, contender.name))?);
                contender.spent += start.elapsed();
            }
        }
        let mut ours = None;
        for Contender { name, mut seconds, .. } in self.contenders {
            seconds.sort_by(f64::total_cmp);
            let [low, median, high] = [1, 2, 3].map(|quarter| seconds[seconds.len() * quarter / 4]);
            let spread = match seconds.len() {
                1 => "1 run".into(),
                _ => format!("{:.1}%", 100.0 * (high - low) / median),
            };
            let rate =
                self.items.map_or(String::new(), |items| format!("{:.0}", items as f64 / median));
            let time = format!("{:.2?}", Duration::from_secs_f64(median));
            let (job, ratio) = match ours {
                None => (self.name.as_str(), String::new()),
                Some(ours) => ("", format!("{:.2}", median / ours)),
            };
            print_row([job, &name, &time, &spread, &rate, &ratio]);
            ours.get_or_insert(median);
        }
        Ok(())
    }

    pub fn print_header() {
        print_row(["job", "contender", "median", "spread", "a second", "ratio"]);
    }
}

fn print_row([job, contender, time, spread, rate, ratio]: [&str; 6]) {
    let row = format!("{job:<34} {contender:<24} {time:>10} {spread:>7} {rate:>12} {ratio:>8}");
    println!("{}", row.trim_end());
}

/// The wall time of a process that gives an answer: status 0 or 1, or a SAT solver's 10 or 20.
pub fn time_process(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status()?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(matches!(status.code(), Some(0 | 1 | 10 | 20)), "{command:?} ended with {status}");
    Ok(seconds)
}
