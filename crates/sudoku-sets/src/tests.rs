//! Moves and fills, against sets rebuilt from the board.

use std::collections::BTreeSet;

use grid_core::sample::below;
use grid_core::simd::levels;

use crate::fill::fill_at;
use crate::*;

fn shapes() -> [Shape; 8] {
    ["1x1", "2x2", "2x3", "3x2", "3x3", "4x4", "8x8", "5x13"].map(|text| text.parse().unwrap())
}

fn rebuilt(board: &Board, unit: Unit) -> BTreeSet<u16> {
    let values = board.shape().squares_of(unit).map(|at| board.grid()[at]);
    values.filter(|&value| value != 0).collect()
}

fn is_legal(board: &Board, at: Position, value: u16) -> bool {
    board.grid().get(at) == Some(&0)
        && (1..=board.shape().side()).contains(&value.into())
        && board.shape().units_of(at).iter().all(|&unit| !rebuilt(board, unit).contains(&value))
}

fn assert_sets_match_the_board(puzzle: &Puzzle) {
    for unit in puzzle.shape().units() {
        let set = puzzle.digits_in(unit).unwrap();
        assert!(set.iter().eq(rebuilt(puzzle.board(), unit)), "{unit}");
        let squares = puzzle.shape().squares_of(unit);
        assert_eq!(set.len(), squares.filter(|&at| puzzle.board().grid()[at] != 0).count());
    }
    assert_eq!(Puzzle::try_from(puzzle.board().clone()).as_ref(), Ok(puzzle));
}

#[test]
fn sets_follow_any_sequence_of_moves_and_a_refusal_changes_nothing() {
    let mut rng = seeded_rng(1);
    for shape in shapes() {
        let mut puzzle = Puzzle::empty(shape);
        for step in 0..3000 {
            let [row, col, value] =
                [(); 3].map(|()| below(&mut rng, shape.side() as u32 + 2) as usize);
            let (at, value, before) = (Position { row, col }, value as u16, puzzle.clone());
            if step % 7 == 0 {
                let held = before.board().grid().get(at).map(|&held| (held != 0).then_some(held));
                assert_eq!(puzzle.clear(row, col).ok(), held);
                continue;
            }
            let legal = is_legal(before.board(), at, value);
            let offered =
                puzzle.candidates(row, col).is_ok_and(|mut all| all.any(|digit| digit == value));
            assert_eq!((puzzle.make_move(row, col, value), offered), (legal, legal));
            assert_eq!(puzzle == before, !legal);
            if step % 100 == 99 {
                assert_sets_match_the_board(&puzzle);
            }
        }
    }
}

#[test]
fn a_fill_is_the_same_at_every_level_and_stops_for_the_reason_it_gives() {
    let mut jammed = 0;
    for (shape, seed) in
        shapes().into_iter().flat_map(|shape| (0..20).map(move |seed| (shape, seed)))
    {
        let start = make_shaped_puzzle(shape, &mut seeded_rng(seed));
        assert_eq!(start.board().filled(), shape.side());
        let mut puzzle = start.clone();
        let report = fill_puzzle(&mut puzzle, &mut seeded_rng(seed));
        assert_sets_match_the_board(&puzzle);
        assert!(start.board().digits().all(|(at, value)| puzzle.board().grid()[at] == value));
        assert_eq!(report.filled, puzzle.board().filled());
        assert!(report.attempts <= shape.cells());
        assert_eq!(report.stop == Stop::Target, report.filled == (3 * shape.cells()).div_ceil(4));
        if report.stop == Stop::NoLegalMove {
            jammed += 1;
            let mut squares = puzzle.board().grid().positions();
            assert!(squares.all(|at| puzzle.candidates(at.row, at.col).unwrap().next().is_none()));
        }
        for (name, level) in levels() {
            let mut again = start.clone();
            assert_eq!(fill_at(level, &mut again, &mut seeded_rng(seed)), report);
            assert_eq!(again, puzzle, "{name}");
        }
    }
    assert!(jammed > 0);
}

#[test]
fn a_fill_favours_no_digit_and_no_square() {
    let shape: Shape = "5x14".parse().unwrap();
    let (mut by_digit, mut by_square) = (vec![0; 70], vec![0; 70 * 70]);
    for seed in 0..300 {
        let mut puzzle = Puzzle::empty(shape);
        fill_puzzle(&mut puzzle, &mut seeded_rng(seed));
        for (at, digit) in puzzle.board().digits() {
            by_digit[usize::from(digit) - 1] += 1;
            by_square[at.row * 70 + at.col] += 1;
        }
    }
    assert!(by_digit.iter().all(|count| (15_550..15_950).contains(count)), "{by_digit:?}");
    assert!(by_square.iter().all(|count| (185..265).contains(count)));
}

#[test]
fn clashes_are_all_the_repeats() {
    let mut rng = seeded_rng(2);
    for shape in shapes() {
        for sparseness in [1, 3, 10, 100] {
            let mut cell = |_| below(&mut rng, shape.side() as u32 * sparseness + 1);
            let cells = (0..shape.cells()).map(|index| cell(index) as u16);
            let cells =
                cells.map(|value| if usize::from(value) > shape.side() { 0 } else { value });
            let board = Board::new(shape, cells.collect()).unwrap();
            let mut expected = Vec::new();
            for unit in shape.units() {
                for value in rebuilt(&board, unit) {
                    let holding = shape.squares_of(unit).filter(|&at| board.grid()[at] == value);
                    expected.push(Clash { unit, value, squares: holding.collect() });
                }
            }
            expected.retain(|clash| clash.squares.len() > 1);
            assert_eq!(board.clashes().collect::<Vec<_>>(), expected);
            assert_eq!(board.status() == Status::Broken, !expected.is_empty());
            assert_eq!(Puzzle::try_from(board).is_ok(), expected.is_empty());
        }
    }
}

#[cfg(feature = "serde")]
#[test]
fn data_reads_back_with_its_shape_unless_a_set_is_changed() {
    for shape in shapes() {
        let puzzle = make_shaped_puzzle(shape, &mut seeded_rng(3));
        let board = serde_json::to_value(puzzle.board()).unwrap();
        assert_eq!(&serde_json::from_value::<Board>(board).unwrap(), puzzle.board());
        let mut data = serde_json::to_value(&puzzle).unwrap();
        assert_eq!(serde_json::from_value::<Puzzle>(data.clone()).unwrap(), puzzle);

        let (at, digit) = puzzle.board().digits().next().unwrap();
        data["col_sets"][at.col].as_array_mut().unwrap().retain(|listed| listed != digit);
        assert_eq!(
            serde_json::from_value::<Puzzle>(data).unwrap_err().to_string(),
            format!("the sets lack a {digit} that is on the board, for column {}", at.col)
        );
    }
}
