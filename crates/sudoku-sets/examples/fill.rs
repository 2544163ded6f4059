//! Makes a puzzle and fills three quarters of it: `cargo run --example fill [SIDE]`.

use sudoku_sets::{fill_puzzle, make_puzzle, seeded_rng};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let side = std::env::args().nth(1).map_or(Ok(9), |side| side.parse())?;
    let mut rng = seeded_rng(7);
    let mut puzzle = make_puzzle(side, &mut rng)?;
    println!("{}", puzzle.board());
    let report = fill_puzzle(&mut puzzle, &mut rng);
    println!("{}\n{report:?}", puzzle.board());
    Ok(())
}
