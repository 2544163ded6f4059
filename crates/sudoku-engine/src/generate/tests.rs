//! Generated puzzles against plain backtracking and the rater.

use std::collections::HashSet;
use std::fmt::Write;

use grid_core::simd::levels;

use super::*;
use crate::logic::{self, Band, Rating};
use crate::{Board, Budget, Error, Outcome, Shape, cells, oracle, solve};

fn options(shape: &str, symmetry: Symmetry, kind: impl Into<Kind>) -> Options {
    Options { shape: shape.parse().unwrap(), symmetry, kind: kind.into() }
}

fn rated(lowest: u8, highest: u8) -> Kind {
    Kind::Rated(Rating::from_tenths(lowest)..=Rating::from_tenths(highest))
}

fn first(count: u64, options: &Options) -> Vec<Generated> {
    let mut generator = Generator::new(options, 1).unwrap();
    generator.puzzles(0..count, &mut Budget::unlimited()).map(Result::unwrap).collect()
}

/// The cells that a symmetry ties to `cell`, written out apart from the generator's own.
fn tied_cells(symmetry: Symmetry, side: usize, cell: usize) -> Vec<usize> {
    let (r, c) = (cell / side, cell % side);
    let (far_r, far_c) = (side - 1 - r, side - 1 - c);
    let places = match symmetry {
        Symmetry::None => vec![(r, c)],
        Symmetry::HalfTurn => vec![(r, c), (far_r, far_c)],
        Symmetry::QuarterTurn => vec![(r, c), (c, far_r), (far_r, far_c), (far_c, r)],
        Symmetry::Mirror => vec![(r, c), (r, far_c)],
        Symmetry::Diagonal => vec![(r, c), (c, r)],
    };
    places.into_iter().map(|(r, c)| r * side + c).collect()
}

fn assert_symmetric(puzzle: &Board, symmetry: Symmetry) {
    let (cells, side) = (puzzle.cells(), puzzle.shape().side());
    for cell in (0..cells.len()).filter(|&cell| cells[cell] != 0) {
        assert!(tied_cells(symmetry, side, cell).into_iter().all(|tied| cells[tied] != 0));
    }
}

#[test]
fn puzzles_are_unique_symmetric_and_minimal() {
    for (shape, count) in
        [("1x1", 1), ("2x2", 20), ("2x3", 10), ("4x2", 4), ("3x3", 10), ("2x5", 1), ("3x4", 1)]
    {
        for symmetry in Symmetry::ALL {
            let options = options(shape, symmetry, Kind::Minimal);
            // Plain backtracking takes seconds on the sparsest 12 × 12 puzzles.
            if options.shape.side() == 12 && symmetry != Symmetry::QuarterTurn {
                continue;
            }
            for Generated { puzzle, solution, .. } in first(count, &options) {
                let (shape, givens) = (options.shape, cells::from_board(&puzzle).unwrap());
                assert_eq!(
                    oracle::solutions(shape, &givens, 2),
                    [cells::from_board(&solution).unwrap()]
                );
                assert_symmetric(&puzzle, symmetry);
                for cell in (0..givens.len()).filter(|&cell| givens[cell] != 0) {
                    let mut fewer = givens.clone();
                    tied_cells(symmetry, shape.side(), cell)
                        .into_iter()
                        .for_each(|tied| fewer[tied] = 0);
                    assert_eq!(oracle::solutions(shape, &fewer, 2).len(), 2, "{options:?}");
                }
            }
        }
    }
}

#[test]
fn large_puzzles_are_unique_and_symmetric() {
    for (shape, kind) in
        [("4x4", Kind::Minimal), ("4x5", Kind::Minimal), ("6x6", Band::Medium.into())]
    {
        for Generated { puzzle, solution, .. } in
            first(1, &options(shape, Symmetry::HalfTurn, kind))
        {
            assert!(puzzle.filled() < puzzle.cells().len() * 6 / 10);
            assert_symmetric(&puzzle, Symmetry::HalfTurn);
            assert_eq!(solve(&puzzle, &mut Budget::unlimited()), Ok(Outcome::Unique(solution)));
        }
    }
}

#[test]
fn rate_confirms_each_band_and_range() {
    let kinds =
        Band::ALL.map(Kind::from).into_iter().chain([rated(10, 10), rated(15, 15), rated(42, 44)]);
    for (kind, symmetry) in kinds.zip(Symmetry::ALL.into_iter().cycle()) {
        for (shape, count) in [("3x3", 30), ("2x3", 3), ("4x4", 1)] {
            let Kind::Rated(ratings) = &kind else { unreachable!() };
            for made in first(count, &options(shape, symmetry, kind.clone())) {
                let rated = logic::rate(&made.puzzle, &mut Budget::unlimited());
                assert_eq!(rated, Ok(made.difficulty.unwrap()));
                assert!(ratings.contains(&made.difficulty.unwrap().rating));
                assert!(made.puzzle.filled() < made.solution.filled());
                assert_symmetric(&made.puzzle, symmetry);
            }
        }
    }
}

#[test]
fn a_puzzle_depends_on_neither_level_nor_batch_nor_budget() {
    for kind in [Kind::Minimal, Kind::Solved, Band::Easy.into(), Band::Hard.into()] {
        let options = options("3x3", Symmetry::HalfTurn, kind);
        let all = first(150, &options);
        for (name, level) in levels() {
            let mut generator = Generator::with_level(&options, 1, level).unwrap();
            for indices in [149..150, 3..20, 20..149] {
                let expected =
                    all[indices.start as usize..indices.end as usize].iter().cloned().map(Ok);
                assert!(
                    generator.puzzles(indices, &mut Budget::unlimited()).eq(expected),
                    "{name}"
                );
            }
        }
    }
    for options in
        [options("4x4", Symmetry::None, Kind::Minimal), options("3x3", Symmetry::None, Band::Hard)]
    {
        let made = generate(&options, 1, 0, &mut Budget::unlimited());
        let tries: Vec<_> = (0..24)
            .map(|power| generate(&options, 1, 0, &mut Budget::effort(1 << power)))
            .collect();
        assert_eq!((&tries[0], &tries[23]), (&Err(Error::Exhausted), &made));
        assert!(tries.iter().all(|result| *result == made || *result == Err(Error::Exhausted)));
    }
}

#[test]
fn solutions_neither_repeat_nor_favour_a_digit_anywhere() {
    let kinds = [
        (Kind::Solved, 9000),
        (Kind::Minimal, 200),
        (Band::Easy.into(), 200),
        (Band::Medium.into(), 200),
    ];
    let made = kinds
        .into_iter()
        .flat_map(|(kind, count)| first(count, &options("3x3", Symmetry::None, kind)));
    let solutions: HashSet<Board> = made.map(|made| made.solution).collect();
    assert_eq!(solutions.len(), 9600);
    let mut counts = [[0; 9]; 81];
    for solution in &solutions {
        counts
            .iter_mut()
            .zip(solution.cells())
            .for_each(|(counts, &digit)| counts[usize::from(digit) - 1] += 1);
    }
    // 1,067 are expected, with a standard deviation of 31.
    assert!(counts.as_flattened().iter().all(|count| (930..1200).contains(count)));
}

#[test]
fn a_request_that_cannot_be_met_ends() {
    let mut generator =
        Generator::new(&options("2x2", Symmetry::None, Band::Diabolical), 1).unwrap();
    let results: Vec<_> = generator.puzzles(0..100, &mut Budget::unlimited()).collect();
    assert!(matches!(results[..], [Err(Error::Unreachable { side: 4, .. })]));
    for kind in [rated(0, 9), rated(30, 20)] {
        assert!(matches!(
            Generator::new(&options("3x3", Symmetry::None, kind), 1),
            Err(Error::NoSuchRating { .. })
        ));
    }
    let too_large = Options { shape: Shape::square(81).unwrap(), ..Options::default() };
    assert_eq!(Generator::new(&too_large, 1).err(), Some(Error::TooLarge { side: 81 }));
}

#[test]
fn seeded_puzzles_never_change() {
    let mut table = String::new();
    let kinds = [Kind::Solved, Kind::Minimal].into_iter().chain(Band::ALL.map(Kind::from));
    for (kind, symmetry) in kinds.zip(Symmetry::ALL.into_iter().cycle()) {
        for shape in ["2x3", "3x3", "4x4"] {
            let made =
                generate(&options(shape, symmetry, kind.clone()), 7, 3, &mut Budget::unlimited())
                    .unwrap();
            let symbol = |&value: &u16| b".123456789ABCDEFG"[usize::from(value)] as char;
            let rating =
                made.difficulty.map_or("-".into(), |difficulty| difficulty.rating.to_string());
            writeln!(
                table,
                "{shape} {symmetry:12} {rating:4} {}",
                String::from_iter(made.puzzle.cells().iter().map(symbol))
            )
            .unwrap();
        }
    }
    insta::assert_snapshot!(table);
}
