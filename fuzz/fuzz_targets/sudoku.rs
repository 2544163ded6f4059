//! Any bytes through the Sudoku readers, under flags that the length picks.

#![no_main]

use gridwise::input::sudoku::Wanted;
use sudoku_sets::text::Hints;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut hints, mut wanted) = (Hints::default(), Wanted::default());
    match input.len() % 11 {
        0 => hints.side = Some(4),
        1 => hints.shape = "3x1".parse().ok(),
        2 => hints.symbols = "A-I".parse().ok(),
        3 => wanted = Wanted::pairs(None, "solution".into()),
        4 => wanted = Wanted::answers(None),
        _ => {}
    }
    gridwise_tests::reading::sudokus(input, hints, &wanted);
    let _ = String::from_utf8_lossy(input).parse::<sudoku_sets::Puzzle>();
});
