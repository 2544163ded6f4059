//! Prints results that must be the same, byte for byte, on every platform.

use std::error::Error;
use std::fmt::Write;
use std::sync::LazyLock;

use adjacent_engine::{Problem, Search};
use adjacent_numbers::{Neighbourhood, Position, violations};
use sudoku_engine::generate::{Generator, Kind, Options, Symmetry};
use sudoku_engine::logic::{Band, Game};
use sudoku_engine::{Budget, count, solve};
use sudoku_sets::{Shape, fill_puzzle, make_shaped_puzzle, seeded_rng};

type Outcome = Result<(), Box<dyn Error>>;

static TRANSCRIPT: LazyLock<String> = LazyLock::new(|| {
    let mut out = String::new();
    for part in [fills, puzzles, adjacent_grids] {
        part(&mut out).expect("every call is within its limits");
    }
    out
});

fn main() {
    print!("{}", *TRANSCRIPT);
}

/// One byte of the output, or -1 past its end.
#[cfg(target_arch = "wasm32")]
#[expect(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn transcript_byte(index: usize) -> i32 {
    TRANSCRIPT.as_bytes().get(index).map_or(-1, |&byte| byte.into())
}

/// The sides fall on both sides of a 32-bit and a 64-bit block.
fn fills(out: &mut String) -> Outcome {
    for side in [4, 6, 9, 16, 25, 32, 33, 36, 64, 65, 100, 144] {
        let mut rng = seeded_rng(7);
        let mut puzzle = make_shaped_puzzle(Shape::for_side(side)?, &mut rng);
        if side <= 36 {
            writeln!(out, "{:?}", solve(puzzle.board(), &mut Budget::unlimited())?)?;
        }
        writeln!(out, "{:?} {:?}", fill_puzzle(&mut puzzle, &mut rng), puzzle.board())?;
    }
    Ok(())
}

fn puzzles(out: &mut String) -> Outcome {
    let kinds = [Kind::Solved, Kind::Minimal].into_iter().chain(Band::ALL.map(Kind::from));
    for (kind, symmetry) in kinds.zip(Symmetry::ALL.into_iter().cycle()) {
        for (side, puzzles) in [(6, 3), (9, 100), (12, 2), (16, 2), (25, 1)] {
            let options = Options { shape: Shape::for_side(side)?, symmetry, kind: kind.clone() };
            let budget = &mut Budget::unlimited();
            for made in Generator::new(&options, 7)?.puzzles(0..puzzles, &mut Budget::unlimited()) {
                let mut made = made?;
                writeln!(out, "{made:?} {:?}", solve(&made.puzzle, budget)?)?;
                if made.difficulty.is_some() && made.index < 2 {
                    for step in Game::new(made.puzzle.clone())?.steps(budget)? {
                        writeln!(out, "{}", step?)?;
                    }
                }
                // Without its first row it is likely to have several solutions.
                (0..side).try_for_each(|col| made.puzzle.set(Position::new(0, col), 0))?;
                if side <= 16 {
                    writeln!(
                        out,
                        "{:?} {:?}",
                        solve(&made.puzzle, budget)?,
                        count(&made.puzzle, 50, budget)?
                    )?;
                }
            }
        }
    }
    Ok(())
}

fn adjacent_grids(out: &mut String) -> Outcome {
    for neighbourhood in Neighbourhood::ALL {
        for (rows, columns) in [(5, 7), (40, 70)] {
            let mut search = Search::new(Problem::new(rows, columns, neighbourhood)?, 7);
            search.run(1, &mut Budget::unlimited())?;
            if rows < 6 {
                search.prove(&mut Budget::unlimited())?;
            }
            let mut grid = search.best().grid().clone();
            writeln!(out, "{} {}", grid.to_digits()?, search.upper_bound())?;
            grid.cells_mut().iter_mut().step_by(11).for_each(|cell| *cell = 1);
            writeln!(out, "{:?}", violations(&grid, neighbourhood)?.collect::<Vec<_>>())?;
        }
    }
    Ok(())
}
