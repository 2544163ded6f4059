//! The public calls against plain backtracking.

use grid_core::sample::{below, seeded_rng, shuffle};
use grid_core::simd::levels;

use crate::*;

/// Seventeen givens with no solution, on which plain backtracking takes minutes.
const SPARSE: &str =
    ".4...1....57.69................9.................5764.....4..6..75........4...5..";

fn cells_of(line: &str) -> Vec<u8> {
    line.bytes().map(|byte| byte.saturating_sub(b'0')).collect()
}

/// Boards with no solution, one and many, in random order.
fn mixed_boards(shape: Shape, count: usize) -> Vec<Vec<u8>> {
    let (mut rng, cells) = (seeded_rng(shape.side() as u64), shape.cells() as u32);
    let board = |_| {
        let givens = cells * 3 / 10 + below(&mut rng, cells * 3 / 10);
        oracle::random_board(shape, givens as usize, below(&mut rng, 3) == 0, &mut rng)
    };
    (0..count).map(board).collect()
}

fn is_solution_of(givens: &[u8], solution: &[u8], shape: Shape) -> bool {
    givens.iter().zip(solution).all(|(&given, &digit)| given == 0 || given == digit)
        && cells::to_board(shape, solution).status() == sudoku_sets::Status::Solved
}

#[test]
fn counts_and_outcomes_equal_the_oracle_at_every_level_and_batch_size() {
    const LIMIT: u64 = 40;
    for (shape, boards) in [("3x3", 700), ("2x2", 50), ("2x3", 50), ("4x2", 50)] {
        let shape: Shape = shape.parse().unwrap();
        let boards = mixed_boards(shape, boards);
        let found: Vec<_> = boards
            .iter()
            .map(|board| oracle::solutions(shape, board, LIMIT as usize).len() as u64)
            .collect();
        assert!([0, 1, 2].iter().all(|count| found.contains(count)));

        for ((name, level), size) in
            levels().into_iter().flat_map(|level| [1, 3, 17, 65, 700].map(|size| (level, size)))
        {
            let (mut solver, budget) = (Solver::with_level(level), &mut Budget::unlimited());
            for (batch, found) in boards.chunks(size).zip(found.chunks(size)) {
                let expected = found
                    .iter()
                    .map(|&n| if n < LIMIT { Count::Exactly(n) } else { Count::AtLeast(n) });
                assert!(
                    solver.count_batch(shape, &batch.concat(), LIMIT, budget).unwrap().eq(expected),
                    "{name}"
                );
                for goal in [Goal::Unique, Goal::Any] {
                    let outcomes =
                        solver.solve_batch(shape, &batch.concat(), goal, budget).unwrap();
                    for ((outcome, givens), &found) in outcomes.zip(batch).zip(found) {
                        let expected = match (found, goal) {
                            (0, _) => Outcome::None,
                            (_, Goal::Any) => Outcome::Any(true),
                            (1, _) => Outcome::Unique(true),
                            _ => Outcome::Multiple(true),
                        };
                        assert_eq!(
                            outcome.map(|solution| is_solution_of(givens, solution, shape)),
                            expected
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn the_solution_given_depends_on_the_puzzle_alone() {
    let mut rng = seeded_rng(1);
    let mut boards = mixed_boards(Shape::CLASSIC, 200);
    // Some of these are solved only after the lanes have lost patience.
    for blanked in 0..81 {
        boards.push(cells_of(SPARSE));
        boards.last_mut().unwrap()[blanked] = 0;
    }
    let boards: Vec<_> =
        boards.iter().map(|cells| cells::to_board(Shape::CLASSIC, cells)).collect();
    let mut answered: Vec<_> =
        boards.iter().map(|board| (board, solve(board, &mut Budget::unlimited()))).collect();
    for (name, level) in levels() {
        shuffle(&mut rng, &mut answered);
        let (mut solver, budget) = (Solver::with_level(level), &mut Budget::unlimited());
        let streamed = solver.solve_stream(
            answered.iter().map(|(board, _)| (*board).clone()),
            Goal::Unique,
            budget,
        );
        assert!(streamed.eq(answered.iter().map(|(_, outcome)| outcome.clone())), "{name}");
    }
}

#[test]
fn a_sparse_puzzle_without_a_solution_takes_little_effort() {
    let board = cells::to_board(Shape::CLASSIC, &cells_of(SPARSE));
    assert_eq!(solve(&board, &mut Budget::effort(100_000)), Ok(Outcome::None));
}

#[test]
fn running_out_is_never_taken_for_an_answer() {
    let boards = mixed_boards(Shape::CLASSIC, 1000).concat();
    let mut solver = Solver::new();
    let mut counts = |mut budget| -> Vec<_> {
        solver.count_batch(Shape::CLASSIC, &boards, 50, &mut budget).unwrap().collect()
    };
    let all = counts(Budget::unlimited());
    let some = counts(Budget::effort(10_000));
    assert!(
        some.contains(&Count::Exhausted) && some.iter().any(|&count| count != Count::Exhausted)
    );
    assert!(some.iter().zip(&all).all(|(some, all)| some == all || *some == Count::Exhausted));
    assert_eq!(counts(Budget::unlimited().with_stop(&|| true)), [Count::Exhausted; 1000]);
    assert_eq!(counts(Budget::unlimited()), all);

    let listed: Vec<_> =
        solutions(&Board::empty(Shape::CLASSIC), Budget::effort(500)).unwrap().collect();
    assert_eq!(listed.iter().position(Result::is_err), Some(listed.len() - 1));
}

#[test]
fn a_stream_answers_around_a_board_that_is_too_large() {
    let boards = [9, 9, 81, 4, 9].map(|side| Board::empty(Shape::square(side).unwrap()));
    let counts: Vec<_> =
        Solver::new().count_stream(boards, 300, &mut Budget::unlimited()).collect();
    let many = || Ok(Count::AtLeast(300));
    assert_eq!(
        counts,
        [many(), many(), Err(Error::TooLarge { side: 81 }), Ok(Count::Exactly(288)), many()]
    );
}

#[test]
fn a_malformed_batch_is_refused() {
    let error = |givens: &[u8]| {
        Solver::new().count_batch(Shape::CLASSIC, givens, 1, &mut Budget::unlimited()).err()
    };
    let mut givens = [0; 162];
    givens[100] = 10;
    assert_eq!(error(&givens), Some(Error::Value { board: 1, cell: 19, value: 10 }));
    assert_eq!(error(&givens[..80]), Some(Error::PartBoard { cells: 80, per_board: 81 }));
}
