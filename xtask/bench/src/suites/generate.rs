//! Generating, as a whole process, against the `sudoku` crate and Simon Tatham's Solo.

use anyhow::Result;

use crate::bench::{Bench, installed};
use crate::job::time_process;

enum Peer {
    /// A job of the `sudoku` crate's driver.
    Crate(&'static str),
    /// Solo's parameters, and how many puzzles to ask it for.
    Solo(&'static str, u32),
    None,
}

const JOBS: &[(&str, &str, u32, Peer)] = &[
    ("minimal", "", 5000, Peer::Crate("minimal")),
    ("half-turn", "--symmetry half-turn", 5000, Peer::Crate("half-turn")),
    ("solved", "--solved", 50_000, Peer::Crate("solved")),
    ("easy", "--difficulty easy", 2000, Peer::Solo("3x3db", 500)),
    ("medium", "--difficulty medium", 2000, Peer::Solo("3x3db", 500)),
    ("hard", "--difficulty hard", 1000, Peer::Solo("3x3di", 100)),
    ("diabolical", "--difficulty diabolical", 500, Peer::Solo("3x3da", 30)),
    ("16-medium", "--size 16 --difficulty medium", 100, Peer::Solo("4x4db", 50)),
    ("25-medium", "--size 25 --difficulty medium", 10, Peer::Solo("5x5db", 2)),
    ("36-medium", "--size 36 --difficulty medium", 3, Peer::None),
];

pub fn run(bench: &Bench) -> Result<()> {
    for (name, flags, count, peer) in JOBS {
        let Some(job) = bench.job(format!("generate/{name}")) else { continue };
        let ours = bench
            .gridwise(&format!("sudoku generate --threads 1 --seed 1 --count {count} {flags}"))?;
        let job = job.items(*count as usize).process("gridwise", ours);
        match *peer {
            Peer::Crate(task) => {
                job.process("sudoku crate", bench.sudoku_crate(task, count.to_string())?)
            }
            Peer::Solo(parameters, made) => {
                let Some(mut solo) = installed("sgt-solo") else {
                    job.run()?;
                    continue;
                };
                solo.args(["--generate", &made.to_string(), parameters]);
                let scale = f64::from(*count) / f64::from(made);
                job.timed(&format!("Solo {parameters}"), move || {
                    Ok(scale * time_process(&mut solo)?)
                })
            }
            Peer::None => job,
        }
        .run()?;
    }
    Ok(())
}
