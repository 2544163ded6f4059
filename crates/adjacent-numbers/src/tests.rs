//! The kernel and everything on it, against a plain oracle.

use grid_core::sample::{ChaCha8Rng, below, seeded_rng};
use grid_core::simd::levels;

use crate::scan::Cells;
use crate::*;

fn oracle(grid: &Grid<u8>, neighbourhood: Neighbourhood) -> Vec<Violation> {
    let violation = |position: Position| {
        let around: Vec<u8> = grid.neighbours(position, neighbourhood).map(|at| grid[at]).collect();
        let value = grid[position];
        let missing: DigitSet = (1..value).filter(|lower| !around.contains(lower)).collect();
        (!missing.is_empty()).then_some(Violation { position, value, missing })
    };
    grid.positions().filter_map(violation).collect()
}

/// Mostly the 3 × 3 tiling, in which every neighbour matters, with some cells redrawn.
fn random_grid(rows: usize, columns: usize, rng: &mut ChaCha8Rng) -> Grid<u8> {
    let (noise, shift) = (2 + below(rng, 30), below(rng, 9) as usize);
    let cell = |index| {
        let Position { row, col } = Position::from_index(index, columns);
        let tile = (row % 3 * 3 + col % 3 + shift) % 9;
        1 + if below(rng, noise) == 0 { below(rng, 9) as u8 } else { tile as u8 }
    };
    Grid::from_vec((0..rows * columns).map(cell).collect(), columns).unwrap()
}

/// Lowers broken cells until there are none.
fn repaired(mut grid: Grid<u8>, neighbourhood: Neighbourhood) -> Grid<u8> {
    loop {
        let broken = oracle(&grid, neighbourhood);
        if broken.is_empty() {
            return grid;
        }
        broken.iter().for_each(|violation| grid[violation.position] -= 1);
    }
}

#[test]
fn the_kernel_equals_the_oracle_on_every_shape_at_every_level() {
    let mut rng = seeded_rng(1);
    for (rows, columns) in (1..=132).flat_map(|rows| (1..=132).map(move |columns| (rows, columns)))
    {
        let neighbourhood = Neighbourhood::ALL[below(&mut rng, 2) as usize];
        let grid = random_grid(rows, columns, &mut rng);
        let all = 0..rows * columns;
        let lacks_a_digit = |&index: &usize| {
            let at = Position::from_index(index, columns);
            let present = grid.neighbours(at, neighbourhood).fold(1, |set, n| set | 1 << grid[n]);
            u32::trailing_ones(present) < grid[at].into()
        };
        let expected: Vec<usize> = all.clone().filter(lacks_a_digit).collect();
        for (name, level) in levels() {
            let mut cells = Cells::grid(&grid, neighbourhood);
            cells.level = level;
            let (mut found, mut from) = (Vec::new(), 0);
            while let Some(mut faults) = cells.first_faults(from..all.end) {
                from = faults.end();
                found.extend((0..faults.len()).map(|_| faults.pop()));
            }
            assert_eq!(found, expected, "{rows} × {columns}, {neighbourhood}, {name}");
            assert_eq!(cells.count_faults(all.clone()), expected.len());
        }
    }
}

#[test]
fn one_changed_cell_in_a_valid_grid_is_judged_rightly() {
    let mut rng = seeded_rng(2);
    for _ in 0..500 {
        let (rows, columns) = (1 + below(&mut rng, 12) as usize, 1 + below(&mut rng, 70) as usize);
        for neighbourhood in Neighbourhood::ALL {
            let mut grid = repaired(random_grid(rows, columns, &mut rng), neighbourhood);
            assert_eq!(is_valid(&grid, neighbourhood), Ok(true));
            let index = below(&mut rng, (rows * columns) as u32) as usize;
            grid.cells_mut()[index] = 1 + below(&mut rng, 9) as u8;
            let expected = oracle(&grid, neighbourhood);
            assert_eq!(is_valid(&grid, neighbourhood), Ok(expected.is_empty()));
            assert_eq!(violations(&grid, neighbourhood).unwrap().collect::<Vec<_>>(), expected);
            let by_king = oracle(&grid, Neighbourhood::King).is_empty();
            assert_eq!(is_adjacent(&grid.to_digits().unwrap(), columns), Ok(by_king));
        }
    }
}

#[test]
fn every_stray_byte_is_a_fault_at_every_level() {
    for (name, level) in levels() {
        for stray in (0..=255).filter(|byte| !(b'1'..=b'9').contains(byte)) {
            let mut text = [b'1'; 150];
            text[usize::from(stray) % 150] = stray;
            let mut cells = Cells::text(&text, 10, Neighbourhood::King);
            cells.level = level;
            assert!(!cells.is_valid(), "{stray} at {name}");
        }
    }
}

#[test]
fn a_number_out_of_range_is_an_error_even_after_a_violation() {
    let grid = Grid::from_rows(&[[9, 9], [1, 10]]).unwrap();
    let error = Error::list(GridError::OutOfRange { position: Position::new(1, 1), value: 10 });
    assert_eq!(is_valid(&grid, Neighbourhood::King), Err(error.clone()));
    assert_eq!(violations(&grid, Neighbourhood::King).err(), Some(error.clone()));
    assert_eq!(neighbours(0, 0, &grid.to_list()), Err(error));
    let ragged = Error::list(GridError::Ragged { row: 1, found: 1, expected: 2 });
    assert_eq!(neighbours(0, 1, &[vec![1, 2], vec![3]]), Err(ragged));
}

#[test]
fn a_check_in_pieces_equals_the_oracle() {
    let mut rng = seeded_rng(3);
    for (rows, columns, piece) in
        [(1, 1, 1), (90_000, 3, 7), (300, 1001, 1001), (11, 40_000, 1 << 20)]
    {
        let grid = random_grid(rows, columns, &mut rng);
        let mut expected = oracle(&grid, Neighbourhood::King);
        let broken = expected.len() as u64;
        expected.truncate(expected.len() * 9 / 10);
        let mut check = Check::new(columns, Neighbourhood::King, expected.len());
        for digits in grid.to_digits().unwrap().as_bytes().chunks(piece) {
            check.push(digits).unwrap();
        }
        let sum = grid.cells().iter().map(|&digit| u64::from(digit)).sum();
        assert_eq!(check.finish(), Ok(Report { rows, columns, sum, broken, violations: expected }));
    }
}

#[test]
fn a_check_in_pieces_gives_the_errors_of_the_whole_string() {
    let ones = "1".repeat(400_000);
    for (digits, columns) in
        [(String::new(), 4), (format!("{ones}1"), 4), (format!("{ones}1x{ones}"), 2), (ones, 0)]
    {
        let mut check = Check::new(columns, Neighbourhood::King, 0);
        let error = check.push(digits.as_bytes()).and_then(|()| check.finish()).unwrap_err();
        assert_eq!(Err(error), is_adjacent(&digits, columns));
    }
}

#[test]
fn is_adjacent_does_not_allocate() {
    let digits = "1212121212".repeat(10);
    let counted = allocation_counter::measure(|| assert_eq!(is_adjacent(&digits, 10), Ok(true)));
    assert_eq!(counted.count_total, 0);
}
