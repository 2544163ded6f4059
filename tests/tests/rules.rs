//! The examples that define the two puzzles, through the libraries and through the program.

use std::error::Error;
use std::fmt::{Debug, Write};
use std::fs;

use adjacent_numbers::{is_adjacent, list_representation, neighbours};
use gridwise_tests::{FIXTURES, Session};
use sudoku_sets::{Puzzle, fill_puzzle, make_puzzle, seeded_rng};

const G: &str = "1541253263631421";
const BEST: &str = "1243241421386156367327528928511483741942396156376325727925911843481842396165376325728728511341431432";
const STRINGS: [(&str, usize); 10] = [
    ("111222333", 3),
    ("123321123", 3),
    ("424313424", 3),
    (G, 4),
    (G, 5),
    (BEST, 10),
    ("", 3),
    ("123", 0),
    ("999909999", 3),
    ("12３4", 2),
];
const POSITIONS: [(usize, usize); 4] = [(2, 2), (2, 3), (0, 0), (4, 4)];

fn shown(result: Result<impl Debug, impl Error>) -> String {
    match result {
        Ok(value) => format!("{value:?}"),
        Err(error) => {
            error.source().map_or(error.to_string(), |cause| format!("{error} ({cause})"))
        }
    }
}

#[test]
fn adjacent_numbers_in_the_library() {
    let mut text = String::new();
    for (digits, columns) in STRINGS {
        let (list, is_valid) = (list_representation(digits, columns), is_adjacent(digits, columns));
        writeln!(text, "{digits:?}, {columns}\n  {}\n  {}", shown(list), shown(is_valid)).unwrap();
    }
    let list = list_representation(G, 4).unwrap();
    for (row, col) in POSITIONS {
        writeln!(text, "neighbours({row}, {col}, G) {}", shown(neighbours(row, col, &list)))
            .unwrap();
    }
    insta::assert_snapshot!(text);
}

#[test]
fn adjacent_numbers_in_the_program() {
    let strings = STRINGS.iter().flat_map(|(digits, columns)| {
        ["list", "check"]
            .map(|verb| format!("adjacent {verb} --columns {columns} --grid '{digits}'"))
    });
    let positions = POSITIONS
        .map(|(row, col)| format!("adjacent neighbours {row} {col} --columns 4 --grid {G}"));
    let commands: Vec<_> = strings.chain(positions).collect();
    insta::assert_snapshot!(Session::new().transcript(&commands));
}

#[test]
fn a_puzzle_as_data() {
    let load = |name: &str| {
        serde_json::from_str::<Puzzle>(&fs::read_to_string(format!("{FIXTURES}/{name}")).unwrap())
    };
    let mut puzzle = load("puzzle-9.json").unwrap();
    let mut text = format!("{puzzle}\n");
    for (row, col) in [(0, 8), (9, 0)] {
        writeln!(text, "get_square({row}, {col}) {}", shown(puzzle.get_square(row, col))).unwrap();
    }
    for (row, col, value) in [(0, 0, 5), (0, 0, 7), (0, 1, 1), (0, 1, 10), (0, 9, 2)] {
        let reason = shown(puzzle.clone().try_move(row, col, value));
        writeln!(
            text,
            "make_move({row}, {col}, {value}) {}: {reason}",
            puzzle.make_move(row, col, value)
        )
        .unwrap();
    }
    writeln!(text, "make_puzzle(10) {}", shown(make_puzzle(10, &mut seeded_rng(0)))).unwrap();
    writeln!(text, "{}", shown(load("refused/sets-disagree.json"))).unwrap();
    insta::assert_snapshot!(text);
}

#[test]
fn seeded_fills_are_the_same_in_the_library_and_the_program() {
    let mut text = String::new();
    for side in [4, 9, 16, 25] {
        let mut rng = seeded_rng(7);
        let initial = make_puzzle(side, &mut rng).unwrap();
        let mut last = initial.clone();
        let report = fill_puzzle(&mut last, &mut rng);
        writeln!(text, "{initial}\n{last}\n{report:?}\n").unwrap();

        let run = Session::new().run(&format!("sudoku fill --size {side} --seed 7 --format json"));
        let expected = serde_json::json!({
            "size": side, "seed": 7, "initial": initial, "final": last, "filled": report.filled, "stop": report.stop,
        });
        assert_eq!(run.stdout.parse::<serde_json::Value>().unwrap(), expected);
    }
    insta::assert_snapshot!(text);
}
