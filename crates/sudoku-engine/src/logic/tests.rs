//! The fast paths against the plain ones, and the answers for puzzles that logic cannot solve.

use grid_core::sample::{below, seeded_rng};

use super::ladder::{Climber, Solver};
use super::state::{Classic, Wide};
use super::*;
use crate::generate::{Generator, Options};
use crate::{Board, Budget, Error, Exhausted, Shape, cells, oracle};

fn minimal_puzzles(shape: Shape, count: u64) -> Vec<Board> {
    let mut generator = Generator::new(&Options { shape, ..Options::default() }, 5).unwrap();
    generator.puzzles(0..count, &mut Budget::unlimited()).map(|made| made.unwrap().puzzle).collect()
}

fn path(solver: &mut dyn Solver, puzzle: &Board) -> Vec<Step> {
    assert!(solver.load(&cells::from_board(puzzle).unwrap()));
    std::iter::from_fn(|| solver.step(&mut Budget::unlimited()).unwrap()).collect()
}

#[test]
fn every_cell_set_takes_the_same_path() {
    let shape = Shape::CLASSIC;
    let mut classic = Climber::<Classic>::new(shape);
    let mut wide: [Box<dyn Solver>; 3] = [
        Box::new(Climber::<Wide<16, 4>>::new(shape)),
        Box::new(Climber::<Wide<32, 16>>::new(shape)),
        Box::new(Climber::<Wide<64, 64>>::new(shape)),
    ];
    for puzzle in minimal_puzzles(shape, 60) {
        let expected = path(&mut classic, &puzzle);
        for solver in &mut wide {
            assert_eq!(path(solver.as_mut(), &puzzle), expected);
            solver.load(&cells::from_board(&puzzle).unwrap());
            let difficulty = solver.rate(Rating::MAX, &mut Budget::unlimited());
            assert_eq!(difficulty, Ok(Some(expected.iter().collect())));
        }
    }
}

#[test]
fn a_ceiling_hides_only_what_is_above_it() {
    let (mut rater, budget) = (Rater::new(), &mut Budget::unlimited());
    for puzzle in [Shape::CLASSIC, Shape::new(2, 3).unwrap()]
        .map(|shape| minimal_puzzles(shape, 150))
        .concat()
    {
        let (difficulty, cells) =
            (rater.rate(&puzzle, budget).unwrap(), cells::from_board(&puzzle).unwrap());
        assert_eq!(rater.band(&puzzle, budget), Ok(difficulty.rating.band()));
        let own = difficulty.rating.tenths();
        for ceiling in [0, 10, 14, 24, 49, own - 1, own].map(Rating::from_tenths) {
            let expected = Some(difficulty).filter(|_| difficulty.rating <= ceiling);
            assert_eq!(rater.rate_unique(puzzle.shape(), &cells, ceiling, budget), Ok(expected));
        }
    }
}

#[test]
fn only_a_puzzle_with_one_solution_has_a_rating_and_steps() {
    let (mut rater, mut rng, budget) = (Rater::new(), seeded_rng(3), &mut Budget::unlimited());
    for shape in ["3x3", "2x2", "2x3", "4x2", "1x5"].map(|shape| shape.parse::<Shape>().unwrap()) {
        let (mut seen, total) = ([0; 3], shape.cells() as u32);
        for _ in 0..400 {
            let givens = (total * 3 / 10 + below(&mut rng, total / 2)) as usize;
            let cells = oracle::random_board(shape, givens, below(&mut rng, 2) == 0, &mut rng);
            let solutions = oracle::solutions(shape, &cells, 2).len();
            let expected = [Some(Unsolved::NoSolution), None, Some(Unsolved::SeveralSolutions)];
            let board = cells::to_board(shape, &cells);
            assert_eq!(rater.rate(&board, budget).err(), expected[solutions], "{cells:?}");
            assert_eq!(Game::new(board).unwrap().hint(budget).err(), expected[solutions]);
            seen[solutions] += 1;
        }
        assert!(seen.iter().all(|&count| count > 10), "{shape}: {seen:?}");
    }
}

#[test]
fn a_solved_board_rates_zero_and_has_no_steps() {
    for (height, width) in [(1, 1), (3, 3), (2, 5), (8, 8), (1, 64)] {
        let (shape, budget) = (Shape::new(height, width).unwrap(), &mut Budget::unlimited());
        let side = shape.side();
        let digit = |row: usize, col: usize| {
            ((row % height * width + row / height + col) % side + 1) as u16
        };
        let cells = (0..shape.cells()).map(|cell| digit(cell / side, cell % side));
        let board = Board::new(shape, cells.collect()).unwrap();
        assert_eq!(rate(&board, budget), Ok(Difficulty { rating: Rating::ZERO, technique: None }));
        assert_eq!(Game::new(board).unwrap().next_step(budget), Ok(None));
    }
}

#[test]
fn a_board_past_the_limit_is_refused() {
    let (board, refusal) = (Board::empty(Shape::new(5, 13).unwrap()), Error::TooLarge { side: 65 });
    assert_eq!(rate(&board, &mut Budget::unlimited()), Err(refusal.clone().into()));
    assert_eq!(Game::new(board), Err(refusal));
}

#[test]
fn running_out_of_effort_is_reported_and_harms_no_later_rating() {
    let mut rater = Rater::new();
    let puzzles = minimal_puzzles(Shape::CLASSIC, 40).into_iter();
    let rated =
        puzzles.map(|puzzle| (rater.rate(&puzzle, &mut Budget::unlimited()).unwrap(), puzzle));
    let (difficulty, puzzle) = rated.max_by_key(|(difficulty, _)| difficulty.rating).unwrap();
    for effort in [0, 5, 50] {
        assert_eq!(rater.rate(&puzzle, &mut Budget::effort(effort)), Err(Exhausted.into()));
        assert_eq!(rater.rate(&puzzle, &mut Budget::unlimited()), Ok(difficulty));
    }
    let game = Game::new(puzzle).unwrap();
    game.next_step(&mut Budget::unlimited()).unwrap();
    let steps: Vec<_> = game.steps(&mut Budget::effort(30)).unwrap().collect();
    assert_eq!(steps.iter().position(Result::is_err), Some(steps.len() - 1));
}

#[test]
fn ratings_and_bands_survive_text() {
    for rating in (0..=200).map(Rating::from_tenths) {
        assert_eq!(rating.to_string().parse(), Ok(rating));
        assert_eq!(rating.band().to_string().parse(), Ok(rating.band()));
    }
    for text in ["", "4.25", "-1", "20.1", "NaN", "hard"] {
        assert_eq!(text.parse::<Rating>(), Err(ParseError::Rating { text: text.into() }));
    }
}

/// Shorter patterns almost always come first, so these two get a board of their own: an empty one,
/// but for five rows that each have two places for a 1.
#[test]
fn x_cycles_and_x_chains_explain_themselves() {
    let shape = Shape::square(25).unwrap();
    let steps = [0, 1].map(|last_col| {
        let mut solver = ladder::solver_for(shape);
        solver.load(&vec![0; shape.cells()]);
        for (row, other) in [(0, 5), (5, 10), (10, 15), (15, 20), (20, last_col)] {
            let columns = (0..25).filter(|&col| col != row && col != other);
            columns.for_each(|col| solver.eliminate(Candidate::new(row, col, 1)));
        }
        solver.step(&mut Budget::unlimited()).unwrap().unwrap()
    });
    assert_eq!(steps.each_ref().map(|step| step.technique), [Technique::XCycle, Technique::XChain]);
    insta::assert_snapshot!(format!("{}\n\n{}", steps[0], steps[1]));
}
