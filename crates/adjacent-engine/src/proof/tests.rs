//! A formula that admits too little would prove false bounds, so these tests pin grids into it.

use grid_core::sample::{ChaCha8Rng, below, seeded_rng, shuffle};
use grid_core::{Neighbourhood, Position};

use super::*;

/// Any valid grid can come out: fill the cells in random order with the lowest free digit, and
/// now and then with a lower one.
fn random_solution(neighbourhood: Neighbourhood, rng: &mut ChaCha8Rng) -> Solution {
    let rows = 1 + below(rng, 6) as usize;
    let columns = if below(rng, 2) == 0 { rows } else { 1 + below(rng, 6) as usize };
    let mut grid = Grid::filled(rows, columns, 0).unwrap();
    let mut cells: Vec<Position> = grid.positions().collect();
    shuffle(rng, &mut cells);
    for cell in cells {
        let around = grid.neighbours(cell, neighbourhood);
        let free = (1..=9).find(|&digit| around.clone().all(|other| grid[other] != digit)).unwrap();
        grid[cell] = if below(rng, 8) == 0 { 1 + below(rng, free.into()) as u8 } else { free };
    }
    Solution::new(grid, neighbourhood).unwrap()
}

/// The edges with equal ends, and those that bring a cell a lower digit once more.
fn wasted_edges(grid: &Grid<u8>, neighbourhood: Neighbourhood) -> u64 {
    let mut wasted = 0;
    for cell in grid.positions() {
        let mut given = Vec::new();
        for other in grid.neighbours(cell, neighbourhood) {
            let is_equal = grid[other] == grid[cell] && other > cell;
            wasted +=
                u64::from(is_equal || grid[other] < grid[cell] && given.contains(&grid[other]));
            given.push(grid[other]);
        }
    }
    wasted
}

fn mirror_images(grid: &Grid<u8>) -> Vec<Grid<u8>> {
    let (rows, columns) = (grid.rows(), grid.columns());
    let image = |flips: u8| {
        let digits = grid.positions().map(|Position { row, col }| {
            let row = if flips & 1 == 0 { row } else { rows - 1 - row };
            let col = if flips & 2 == 0 { col } else { columns - 1 - col };
            grid[if flips & 4 == 0 { Position::new(row, col) } else { Position::new(col, row) }]
        });
        Grid::from_vec(digits.collect(), columns).unwrap()
    };
    (0..if rows == columns { 8 } else { 4 }).map(image).collect()
}

fn admitted(model: Model, problem: Problem, limit: u64, grids: &[Grid<u8>]) -> usize {
    let mut sat = Sat::new();
    let digits = model.encode(problem, limit, &mut sat);
    let is_admitted = |grid: &&Grid<u8>| {
        let pins = digits.positions().map(|cell| digits[cell].is[usize::from(grid[cell]) - 1]);
        sat.solve(&pins.collect::<Vec<_>>(), &mut Budget::unlimited()).unwrap()
    };
    grids.iter().filter(is_admitted).count()
}

#[test]
fn a_grid_is_admitted_just_when_the_limit_covers_its_waste() {
    let mut rng = seeded_rng(1);
    let mut images_refused = 0;
    for neighbourhood in Neighbourhood::ALL.repeat(100) {
        let solution = random_solution(neighbourhood, &mut rng);
        let (problem, grid) = (solution.problem(), solution.grid());
        let waste = wasted_edges(grid, neighbourhood);
        assert_eq!(solution.sum() + waste, problem.edge_bound(), "{grid:?}");

        let images = mirror_images(grid);
        let count = |symmetry, limit| admitted(Model::Whole(symmetry), problem, limit, &images);
        assert_eq!(count(Symmetry::Keep, waste), images.len(), "{grid:?}");
        let kept = count(Symmetry::Break, waste);
        assert!(kept > 0, "{grid:?}");
        images_refused += images.len() - kept;
        if let Some(less) = waste.checked_sub(1) {
            assert_eq!(count(Symmetry::Keep, less) + count(Symmetry::Break, less), 0, "{grid:?}");
        }
    }
    assert!(images_refused > 500, "{images_refused}");
}

#[test]
fn the_corners_share_out_no_more_than_the_waste() {
    let mut rng = seeded_rng(2);
    for neighbourhood in Neighbourhood::ALL.repeat(100) {
        let solution = random_solution(neighbourhood, &mut rng);
        let (problem, images) = (solution.problem(), mirror_images(solution.grid()));
        let [rows, columns] = [problem.rows(), problem.columns()].map(|side| (side / 2).max(1));
        let model = Model::Corner { rows, columns };
        let share = (problem.edge_bound() - solution.sum()) / model.copies(problem);
        assert!(admitted(model, problem, share, &images[..4]) > 0, "{solution:?}");
    }
}

#[test]
fn corners_do_not_overlap() {
    for (rows, columns) in [(1, 401), (12, 34), (13, 31), (21, 21), (23, 4096), (4096, 3)] {
        let problem = Problem::new(rows, columns, Neighbourhood::King).unwrap();
        let model @ Model::Corner { rows: height, columns: width } = Model::of(problem) else {
            panic!("{problem} is too large to take whole");
        };
        assert!(height * width <= CORNER_CELLS);
        assert!(height == rows || 2 * height <= rows);
        assert!(width == columns || 2 * width <= columns);
        assert_eq!(model.copies(problem), if height == rows || width == columns { 2 } else { 4 });
    }
}
