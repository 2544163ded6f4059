//! A small Sudoku game: `cargo run -p sudoku-engine --example play -- [BAND [SEED]]`.

use std::error::Error;
use std::io::{self, BufRead, Write};

use sudoku_engine::Budget;
use sudoku_engine::generate::{Options, generate};
use sudoku_engine::logic::{Band, Candidate, Game};
use sudoku_sets::Position;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const HELP: &str =
    "put ROW COL DIGIT | clear ROW COL | erase ROW COL DIGIT | marks ROW COL | hint | step | quit";

fn main() -> Outcome {
    let mut args = std::env::args().skip(1);
    let band: Band = args.next().map_or(Ok(Band::Easy), |band| band.parse())?;
    let seed = args.next().map_or(Ok(1), |seed| seed.parse())?;
    let options = Options { kind: band.into(), ..Options::default() };
    let puzzle = generate(&options, seed, 0, &mut Budget::unlimited())?.puzzle;
    play(Game::new(puzzle)?, io::stdin().lock(), &mut io::stdout())
}

/// Obeys a command a line, until the puzzle is solved or the player leaves.
pub fn play(mut game: Game, input: impl BufRead, output: &mut impl Write) -> Outcome {
    writeln!(output, "{}\n{HELP}", game.board())?;
    for line in input.lines() {
        let (line, before) = (line?, game.board().clone());
        if line.trim() == "quit" {
            break;
        }
        let reply = obey(&mut game, &line).unwrap_or_else(|error| error.to_string());
        if !reply.is_empty() {
            writeln!(output, "{reply}")?;
        }
        if *game.board() != before {
            writeln!(output, "{}", game.board())?;
        }
        if game.is_solved() {
            writeln!(output, "Solved!")?;
            break;
        }
    }
    Ok(())
}

fn obey(game: &mut Game, line: &str) -> Outcome<String> {
    let mut words = line.split_whitespace();
    let command = words.next().unwrap_or_default();
    let numbers = words.map(str::parse).collect::<Result<Vec<u16>, _>>().map_err(|_| HELP)?;
    if numbers
        .iter()
        .any(|number| !(1..=game.board().shape().side()).contains(&usize::from(*number)))
    {
        return Err("That number is not on the board.".into());
    }
    // Players count from 1, and positions from 0.
    let cell = |row: u16, col: u16| Position::new(usize::from(row) - 1, usize::from(col) - 1);
    match (command, &numbers[..]) {
        ("put", &[row, col, digit]) => game.enter(Candidate { position: cell(row, col), digit })?,
        ("clear", &[row, col]) => game.clear(cell(row, col))?,
        ("erase", &[row, col, digit]) => {
            game.erase_mark(Candidate { position: cell(row, col), digit })?
        }
        ("marks", &[row, col]) => {
            return Ok(format!("{:?}", Vec::from_iter(game.marks(cell(row, col)))));
        }
        ("hint" | "step", []) => {
            let step = game.next_step(&mut Budget::unlimited())?.ok_or("Nothing is left to do.")?;
            if command == "step" {
                game.apply(&step)?;
            }
            return Ok(step.to_string());
        }
        _ => return Err(HELP.into()),
    }
    Ok(String::new())
}
