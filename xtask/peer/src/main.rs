//! Runs the `sudoku` crate on one job, a puzzle a line, and reports on standard error the seconds
//! that its own calls took.
//!
//!     sudoku-crate-driver solve | count | strategies  FILE
//!     sudoku-crate-driver minimal | half-turn | solved  COUNT

use std::error::Error;
use std::io::{BufWriter, Write, stdout};
use std::time::Instant;

use sudoku::strategy::{Strategy, Strategy::*, StrategySolver};
use sudoku::{Sudoku, Symmetry};

#[rustfmt::skip]
const STRATEGIES: &[Strategy] = &[
    NakedSingles, HiddenSingles, LockedCandidates, NakedPairs, XWing, HiddenPairs, NakedTriples,
    Swordfish, HiddenTriples, XyWing, XyzWing, NakedQuads, Jellyfish, HiddenQuads,
];

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [job, input] = &args[..] else { return Err("give a job and a file or a count".into()) };
    let line = |sudoku: Sudoku| sudoku.to_str_line();
    match job.as_str() {
        "solve" => run(read(input)?, Sudoku::solution, |out, solution| match solution {
            Some(solution) => writeln!(out, "{}", line(solution)),
            None => writeln!(out, "none"),
        }),
        "count" => run(
            read(input)?,
            |sudoku| sudoku.solutions_count_up_to(2),
            |out, count| writeln!(out, "{count}"),
        ),
        "strategies" => run(
            read(input)?,
            |sudoku| StrategySolver::from_sudoku(sudoku).solve(STRATEGIES).is_ok(),
            |out, solved| writeln!(out, "{solved}"),
        ),
        _ => {
            let generate: fn() -> Sudoku = match job.as_str() {
                "minimal" => || Sudoku::generate_with_symmetry(Symmetry::None),
                "half-turn" => || Sudoku::generate_with_symmetry(Symmetry::HalfRotation),
                "solved" => Sudoku::generate_solved,
                _ => return Err("unknown job".into()),
            };
            run(
                vec![(); input.parse()?],
                |()| generate(),
                |out, sudoku| writeln!(out, "{}", line(sudoku)),
            )
        }
    }
}

fn read(path: &str) -> Outcome<Vec<Sudoku>> {
    let text = std::fs::read_to_string(path)?;
    Ok(text
        .lines()
        .map(Sudoku::from_str_line)
        .collect::<Result<_, _>>()
        .map_err(|error| error.to_string())?)
}

fn run<In: Copy, Out>(
    inputs: Vec<In>,
    work: impl Fn(In) -> Out,
    write: impl Fn(&mut dyn Write, Out) -> std::io::Result<()>,
) -> Outcome {
    let mut out = BufWriter::with_capacity(1 << 16, stdout().lock());
    let (mut seconds, mut results) = (0.0, Vec::new());
    for chunk in inputs.chunks(256) {
        let start = Instant::now();
        results.extend(chunk.iter().copied().map(&work));
        seconds += start.elapsed().as_secs_f64();
        results.drain(..).try_for_each(|result| write(&mut out, result))?;
    }
    eprintln!("{seconds}");
    Ok(out.flush()?)
}
