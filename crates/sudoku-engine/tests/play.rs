//! The example game, played to its end.

#[allow(dead_code)]
#[path = "../examples/play.rs"]
mod example;

use sudoku_engine::Board;
use sudoku_engine::logic::Game;

#[test]
fn a_game_with_slips_is_mended_and_solved() {
    let givens =
        Board::from_rows(&[[1, 0, 0, 4], [3, 4, 1, 2], [2, 0, 0, 3], [4, 3, 2, 1]]).unwrap();
    let moves = "put 1 1 2\nput 0 1 1\nsolve\nmarks 3 2\nerase 3 2 1\nmarks 3 2\nput 1 2 3\nhint\nclear 1 2\n\
                 step\nmarks 3 2\nput 1 2 2\nstep\nstep\nput 3 3 4\nhint\n";
    let mut output = Vec::new();
    example::play(Game::new(givens).unwrap(), moves.as_bytes(), &mut output).unwrap();
    insta::assert_snapshot!(String::from_utf8(output).unwrap());
}
