//! The search and its proofs against exhaustive search and published values.

use std::cell::Cell;
use std::fmt::Write;

use adjacent_engine::Neighbourhood::{self, King, Orthogonal};
use adjacent_engine::{Budget, Error, Exhausted, Grid, Problem, Search, Solution};
use grid_core::Position;

fn start(rows: usize, columns: usize, neighbourhood: Neighbourhood, seed: u64) -> Search {
    Search::new(Problem::new(rows, columns, neighbourhood).unwrap(), seed)
}

fn run(mut search: Search, rounds: u64) -> Search {
    search.run(rounds, &mut Budget::unlimited()).unwrap();
    search
}

fn proved_sum(mut search: Search) -> u64 {
    search.prove(&mut Budget::unlimited()).unwrap();
    assert!(search.is_optimal());
    search.best().sum()
}

/// The largest sum over all ways to fill the cells from `index` on, where 0 is an empty cell.
fn exhaustive(grid: &mut Grid<u8>, index: usize, neighbourhood: Neighbourhood) -> u64 {
    let can_be_served = |cell: Position| {
        let around = grid.neighbours(cell, neighbourhood).map(|other| grid[other]);
        let lacking = (1..grid[cell]).filter(|&digit| around.clone().all(|other| other != digit));
        lacking.count() <= around.clone().filter(|&other| other == 0).count()
    };
    let last = Position::from_index(index.saturating_sub(1), grid.columns());
    if !grid.neighbours(last, neighbourhood).chain([last]).all(can_be_served) {
        return 0;
    }
    if index == grid.cells().len() {
        return adjacent_numbers::sum(grid);
    }
    let sums = (1..=9).map(|digit| {
        grid.cells_mut()[index] = digit;
        exhaustive(grid, index + 1, neighbourhood)
    });
    let best = sums.max().unwrap();
    grid.cells_mut()[index] = 0;
    best
}

#[test]
fn optima_equal_exhaustive_search_on_every_tiny_rectangle() {
    for neighbourhood in Neighbourhood::ALL {
        for (rows, columns) in (1..=10).flat_map(|rows| (1..=10 / rows).map(move |it| (rows, it))) {
            let best = exhaustive(&mut Grid::filled(rows, columns, 0).unwrap(), 0, neighbourhood);
            let search = start(rows, columns, neighbourhood, 1);
            assert_eq!(proved_sum(search.clone()), best, "{}", search.best().problem());
            assert_eq!(run(search, 1).best().sum(), best, "{rows} × {columns} by annealing");
        }
    }
}

#[test]
fn proofs_give_the_published_optima() {
    // OEIS A228882.
    for (side, sum) in (4..).zip([39, 63, 93, 128, 170]) {
        assert_eq!(proved_sum(start(side, side, Orthogonal, 1)), sum);
    }
}

#[test]
fn one_round_finds_the_optima_of_9_and_10() {
    for seed in 0..5 {
        assert_eq!(run(start(9, 9, King, seed), 1).best().sum(), 343);
        assert_eq!(run(start(10, 10, King, seed), 1).best().sum(), 427);
    }
}

#[test]
fn the_tiling_serves_every_size() {
    for neighbourhood in Neighbourhood::ALL {
        for (rows, columns) in (1..=32).flat_map(|rows| (1..=32).map(move |it| (rows, it))) {
            let search = start(rows, columns, neighbourhood, 1);
            assert_eq!(
                search.best().problem(),
                Problem::new(rows, columns, neighbourhood).unwrap()
            );
            assert!(search.upper_bound() - search.best().sum() <= 6 * (rows + columns) as u64);
        }
    }
}

#[test]
fn large_grids_come_near_the_edge_bound() {
    for neighbourhood in Neighbourhood::ALL {
        for (rows, columns) in [(30, 31), (33, 200), (301, 304)] {
            let search = run(start(rows, columns, neighbourhood, 1), 1);
            let waste = search.best().problem().edge_bound() - search.best().sum();
            assert!(2 * waste <= 3 * (rows + columns) as u64, "{}", search.best().problem());
        }
    }
}

#[test]
fn a_start_is_never_made_worse() {
    for (rows, columns) in [(14, 14), (70, 71)] {
        let good = run(start(rows, columns, King, 1), 1).best().clone();
        let mut search = Search::from_start(good.clone(), 2);
        assert_eq!(search.run(1, &mut Budget::effort(100)), Err(Exhausted));
        assert_eq!(search.best(), &good);
        assert!(run(search, 1).best().sum() >= good.sum());
    }
}

#[test]
fn a_stop_ends_the_search_at_once() {
    for (side, limit) in [(10, 0), (10, 3000), (500, 3000)] {
        let asked = Cell::new(0);
        let stop = || asked.replace(asked.get() + 1) >= limit;
        let mut search = start(side, side, King, 1);
        assert_eq!(search.run(u64::MAX, &mut Budget::unlimited().with_stop(&stop)), Err(Exhausted));
        assert_eq!(search.prove(&mut Budget::unlimited().with_stop(&stop)), Err(Exhausted));
        assert!(asked.get() < limit + 10);
    }
}

#[test]
fn refusals_name_their_cause() {
    let grid = |digits| Grid::from_digits(digits, 2).unwrap();
    let errors: [Error; 4] = [
        Problem::new(3, 4097, King).unwrap_err(),
        Solution::new(grid("1234"), Orthogonal).unwrap_err(),
        Solution::new(grid("1234").map(|digit| digit - 1), King).unwrap_err(),
        start(2, 3, King, 1).merge(start(3, 2, King, 1)).unwrap_err(),
    ];
    insta::assert_snapshot!(errors.map(|error| error.to_string()).join("\n"));
}

/// People publish by seed, so a change here is a breaking change.
#[test]
fn seeded_results_stay_the_same() {
    let mut table = String::new();
    for neighbourhood in Neighbourhood::ALL {
        for (rows, columns, rounds) in [(1, 7, 1), (5, 5, 2), (8, 19, 1), (66, 67, 1)] {
            let search = run(start(rows, columns, neighbourhood, 7), rounds);
            let (best, bound) = (search.best(), search.upper_bound());
            let digits = best.grid().to_digits().unwrap();
            let (problem, sum) = (best.problem(), best.sum());
            writeln!(table, "{problem}: {sum} of at most {bound}, from {digits:.70}").unwrap();
        }
    }
    insta::assert_snapshot!(table);
}
