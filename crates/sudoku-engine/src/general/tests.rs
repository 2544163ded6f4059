use grid_core::sample::{below, seeded_rng};

use super::*;
use crate::oracle;

const SMALL_SHAPES: [&str; 9] = ["1x1", "2x2", "1x5", "5x1", "2x3", "3x2", "2x4", "3x3", "3x4"];

fn shape(text: &str) -> Shape {
    text.parse().unwrap()
}

fn is_solution(shape: Shape, givens: &[u8], board: &[u8]) -> bool {
    let keeps_givens =
        givens.iter().zip(board).all(|(&given, &digit)| given == 0 || given == digit);
    keeps_givens && !board.contains(&0) && oracle::solutions(shape, board, 1).len() == 1
}

/// Boards with no solution, one and many, each shape's in turn.
fn small_boards() -> impl Iterator<Item = (Shape, Vec<u8>)> {
    let mut rng = seeded_rng(1);
    let rounds =
        SMALL_SHAPES.into_iter().flat_map(|text| (0..60).map(move |round| (shape(text), round)));
    rounds.map(move |(shape, round)| {
        let givens = shape.cells() * (33 + below(&mut rng, 25) as usize) / 100;
        (shape, oracle::random_board(shape, givens, round % 3 == 0, &mut rng))
    })
}

fn list(searcher: &mut Searcher, givens: &[u8], limit: usize) -> Vec<Vec<u8>> {
    searcher.start(givens);
    let next = || {
        searcher.advance(&mut Budget::unlimited()).unwrap().then(|| {
            let mut board = givens.to_vec();
            searcher.write_solution(&mut board);
            board
        })
    };
    std::iter::from_fn(next).take(limit).collect()
}

#[test]
fn the_solutions_are_the_oracles() {
    for (shape, givens) in small_boards() {
        let mut expected = oracle::solutions(shape, &givens, 200);
        let mut found = list(&mut Searcher::new(shape), &givens, 200);
        assert_eq!(found.len(), expected.len(), "{shape} {givens:?}");
        assert!(found.iter().all(|board| is_solution(shape, &givens, board)));
        expected.sort();
        found.sort();
        assert!(found.len() == 200 || found == expected, "{shape} {givens:?}");
    }
}

#[test]
fn another_solution_is_found_just_when_the_oracle_has_one() {
    let mut rng = seeded_rng(2);
    for (shape, givens) in small_boards() {
        let all = oracle::solutions(shape, &givens, 200);
        let blanks: Vec<usize> = (0..givens.len()).filter(|&cell| givens[cell] == 0).collect();
        if all.is_empty() || all.len() == 200 || blanks.is_empty() {
            continue;
        }
        let mut searcher = Searcher::new(shape);
        for size in 1..=4 {
            let blanked: Vec<usize> =
                (0..size).map(|_| blanks[below(&mut rng, blanks.len() as u32) as usize]).collect();
            let expected =
                all.iter().any(|other| blanked.iter().any(|&cell| other[cell] != all[0][cell]));
            let found =
                searcher.has_other_solution(&givens, &all[0], &blanked, &mut Budget::unlimited());
            assert_eq!(found, Ok(expected), "{shape} {givens:?} {blanked:?}");
        }
    }
}

#[test]
fn random_grids_of_every_shape_are_solved() {
    let mut rng = seeded_rng(3);
    for height in 1..=64 {
        for width in 1..=64 / height {
            let shape = Shape::new(height, width).unwrap();
            let mut grid = vec![0; shape.cells()];
            random_grid(shape, &mut rng, &mut grid);
            assert!(is_solution(shape, &grid, &grid), "{shape}");
        }
    }
}

#[test]
fn every_4x4_grid_comes_up_and_digits_spread_evenly() {
    let mut rng = seeded_rng(4);
    let mut draw = |shape: Shape| {
        let mut grid = vec![0; shape.cells()];
        random_grid(shape, &mut rng, &mut grid);
        grid
    };
    let grids: std::collections::HashSet<_> = (0..6000).map(|_| draw(shape("2x2"))).collect();
    assert_eq!(grids.len(), 288);
    let mut tallies = [[0; 6]; 36];
    for _ in 0..6000 {
        tallies
            .iter_mut()
            .zip(draw(shape("2x3")))
            .for_each(|(tally, digit)| tally[usize::from(digit - 1)] += 1);
    }
    assert!(tallies.as_flattened().iter().all(|tally| (880..1120).contains(tally)), "{tallies:?}");
}
