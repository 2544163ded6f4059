use grid_core::sample::{below, seeded_rng, shuffle};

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

/// Which mechanisms a search is held to.
#[derive(Clone, Copy, Debug)]
enum Method {
    AsShipped,
    /// Careful from the start, which on small boards mostly means diving.
    Impatient,
    /// No dives, and the top `levels` searched likeliest first.
    LookingAhead {
        levels: usize,
    },
    /// The SAT library from the start.
    Learning,
}

const METHODS: [Method; 5] = [
    Method::AsShipped,
    Method::Impatient,
    Method::LookingAhead { levels: 0 },
    Method::LookingAhead { levels: 3 },
    Method::Learning,
];

fn list(shape: Shape, givens: &[u8], limit: usize, method: Method) -> Vec<Vec<u8>> {
    let mut searcher = Searcher::new(shape);
    searcher.start(givens);
    let next = || {
        match method {
            Method::AsShipped => {}
            Method::Impatient => searcher.tree.patience = 0,
            Method::Learning => (searcher.tree.patience, searcher.tree.next_turn) = (0, 0),
            Method::LookingAhead { levels } => {
                let mut careful = careful::Careful::new(&searcher.cover);
                (careful.turn, careful.deepest) = (i64::MAX, 4 * (levels + 2));
                searcher.tree.careful = Some(careful.into());
            }
        }
        searcher.advance(&mut Budget::unlimited()).unwrap().then(|| solution(&searcher))
    };
    std::iter::from_fn(next).take(limit).collect()
}

fn solution(searcher: &Searcher) -> Vec<u8> {
    let mut board = vec![0; searcher.shape().cells()];
    searcher.write_solution(&mut board);
    board
}

fn sorted(mut boards: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    boards.sort();
    boards.dedup();
    boards
}

/// A random grid with `percent` of its cells kept.
fn planted(shape: Shape, percent: usize, seed: u64) -> Vec<u8> {
    let (mut rng, mut board) = (seeded_rng(seed), vec![0; shape.cells()]);
    random_grid(shape, &mut rng, &mut board);
    let mut cells: Vec<_> = (0..board.len()).collect();
    shuffle(&mut rng, &mut cells);
    cells[board.len() * percent / 100..].iter().for_each(|&cell| board[cell] = 0);
    board
}

#[test]
fn every_method_lists_the_oracles_solutions() {
    for (shape, givens) in small_boards() {
        let expected = sorted(oracle::solutions(shape, &givens, 100));
        for method in METHODS {
            let found = list(shape, &givens, 100, method);
            assert_eq!(found.len(), expected.len(), "{method:?} {shape} {givens:?}");
            assert!(found.iter().all(|board| is_solution(shape, &givens, board)));
            let found = sorted(found);
            assert!(found.len() == 100 || found == expected, "{method:?} {shape} {givens:?}");
        }
    }
}

/// These are beyond the oracle, but hard enough for dives to fail and for methods to take turns.
#[test]
fn the_methods_agree_on_hard_boards() {
    let shape = shape("4x4");
    let mut searcher = Searcher::new(shape);
    for seed in 0..6 {
        let solution = planted(shape, 100, seed);
        let (mut givens, mut cells) = (solution.clone(), Vec::from_iter(0..shape.cells()));
        shuffle(&mut seeded_rng(seed + 100), &mut cells);
        let mut spare_givens = seed % 2;
        for cell in cells {
            givens[cell] = 0;
            if searcher
                .has_other_solution(&givens, &solution, &[cell], &mut Budget::unlimited())
                .unwrap()
            {
                match spare_givens {
                    0 => givens[cell] = solution[cell],
                    _ => spare_givens -= 1,
                }
            }
        }
        let [expected, others @ ..] = METHODS.map(|method| list(shape, &givens, 1000, method));
        assert!(expected.contains(&solution) && (expected.len() == 1) == (seed % 2 == 0));
        for found in others {
            assert_eq!(found.len(), expected.len());
            assert_eq!(sorted(found), sorted(expected.clone()));
        }
    }
}

#[test]
fn open_boards_of_any_size_count_to_100() {
    for (text, percent) in
        [("5x5", 42), ("6x6", 0), ("7x7", 45), ("8x8", 2), ("2x31", 0), ("64x1", 30)]
    {
        let (shape, givens) = (shape(text), planted(shape(text), percent, 1));
        let found = sorted(list(shape, &givens, 100, Method::AsShipped));
        assert_eq!(found.len(), 100, "{shape}");
        assert!(found.iter().all(|board| is_solution(shape, &givens, board)));
    }
}

#[test]
fn seventeen_digits_do_not_fit_in_sixteen_cells() {
    // The digits are in each of the first six rows, but outside the first box.
    let (shape, mut givens) = (shape("8x8"), vec![0; 64 * 64]);
    for (row, digit) in (0..6).flat_map(|row| (0..17).map(move |digit| (row, digit))) {
        givens[row * 64 + 8 * (1 + (row + digit / 8) % 7) + digit % 8] = 1 + digit as u8;
    }
    let mut searcher = Searcher::new(shape);
    assert!(Used::of(&searcher.cover.layout, &givens).is_some(), "the givens clash");
    assert_eq!(searcher.count(&givens, 1, &mut givens.clone(), &mut Budget::effort(10_000)), Ok(0));
}

/// Looking ahead takes millions of steps on this board, as it keeps guessing in the empty part.
#[test]
fn learning_finds_a_contradiction_in_one_part_of_an_open_board() {
    let rows = [
        ".J..WO.VLN.M...USI.RKY...",
        "GNK..Y....OD....L...JAWM.",
        "..MDL.XAPFK.I.C..Y.Q..H.E",
        "B..SA...D.GXNTE....MFO..C",
        ".P..V.H..W...YL..CFX.Q..B",
        "S...PULE.TYI.....H....G.F",
        ".FH.TKY...W..X...GPO..L..",
        ".UJE.B.O...F.DG..A...I.QW",
        "KG.LDQFP.SE..V.W.JT..MNOA",
        "..INYC...R.U.P..VDM......",
    ];
    let mut givens: Vec<u8> =
        rows.concat().bytes().map(|letter| letter.saturating_sub(b'A' - 1)).collect();
    givens.resize(625, 0);
    let count = Searcher::new(shape("5x5")).count(
        &givens,
        1,
        &mut [0; 625],
        &mut Budget::effort(1_000_000),
    );
    assert_eq!(count, Ok(0));
}

#[test]
fn neither_interruptions_nor_earlier_boards_change_the_order() {
    let (shape, givens) = (shape("5x5"), planted(shape("5x5"), 45, 2));
    let mut searcher = Searcher::new(shape);
    searcher
        .count(&planted(shape, 45, 3), 2, &mut givens.clone(), &mut Budget::unlimited())
        .unwrap();
    searcher.start(&givens);
    let mut interruptions = 0;
    for expected in list(shape, &givens, 10, Method::AsShipped) {
        while searcher.advance(&mut Budget::effort(1)).is_err() {
            interruptions += 1;
        }
        assert_eq!(solution(&searcher), expected);
    }
    assert!(interruptions > 100);
}

#[test]
fn the_stop_signal_ends_a_hopeless_search() {
    let (shape, asked) = (shape("8x8"), std::cell::Cell::new(0));
    let givens = planted(shape, 56, 1);
    let stop = || asked.replace(asked.get() + 1) >= 1000;
    let mut budget = Budget::unlimited().with_stop(&stop);
    assert_eq!(
        Searcher::new(shape).count(&givens, 1, &mut givens.clone(), &mut budget),
        Err(Exhausted)
    );
    assert_eq!(asked.get(), 1001);
}

/// The first solution is part of our output, and the effort steers the generator. Both depend on
/// floating-point beliefs, which must come out the same everywhere.
#[test]
fn the_first_solution_and_its_effort_never_change() {
    let line = |(text, percent, seed)| {
        let (shape, mut budget) = (shape(text), Budget::unlimited());
        let (givens, mut first) = (planted(shape, percent, seed), vec![0; shape.cells()]);
        Searcher::new(shape).count(&givens, 1, &mut first, &mut budget).unwrap();
        let diagonal: Vec<_> = first.iter().step_by(shape.side() + 1).collect();
        format!(
            "{shape} {percent}%: effort {}, diagonal {diagonal:?}\n",
            u64::MAX - budget.remaining()
        )
    };
    let boards = [("2x3", 0, 1), ("4x4", 30, 1), ("5x5", 45, 2), ("6x6", 3, 1), ("6x6", 53, 3)];
    insta::assert_snapshot!(boards.map(line).concat());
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
