use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};
use grid_core::sample::seeded_rng;
use grid_core::simd::levels;
use grid_core::{Neighbourhood, Position};

use super::lanes::{Patch, Step};
use super::*;

const ROWS: usize = 5;
const COLUMNS: usize = 6;

fn random_population(neighbourhood: Neighbourhood, rng: &mut ChaCha8Rng) -> Population {
    let mut population = Population::new(ROWS, COLUMNS, neighbourhood);
    for lane in 0..LANES {
        let grid = population.grid(lane).map(|_| 1 + below(rng, 9) as u8);
        population.set_grid(lane, &grid);
    }
    population
}

fn check_moves<S: Simd, const KING: bool>(simd: S, population: &Population, rng: &mut ChaCha8Rng) {
    let neighbourhood = population.neighbourhood;
    let lacking = |grid: &Grid<u8>| Score::of(grid, neighbourhood).lacking;
    let expect = |found: u8x64<S>, change: &dyn Fn(&mut Grid<u8>)| {
        for lane in 0..LANES {
            let (before, mut after) = (population.grid(lane), population.grid(lane));
            change(&mut after);
            assert_eq!(i64::from(found[lane] as i8), lacking(&after) - lacking(&before));
        }
    };
    let shape = population.grid(0);
    for cell in shape.positions() {
        let centre = population.index(cell.row, cell.col);
        let patch = Patch::<S, KING>::new(simd, &population.cells, population.stride(), centre);
        let digit = 1 + below(rng, 9) as u8;
        let new = u8x64::splat(simd, offer_of(digit));
        expect(patch.lacking_after_change(new), &|grid| grid[cell] = digit);
        for other in shape.neighbours(cell, neighbourhood).filter(|&other| other > cell) {
            let step: Step =
                ((other.row - cell.row) as isize, other.col as isize - cell.col as isize);
            let swap = |grid: &mut Grid<u8>| (grid[cell], grid[other]) = (grid[other], grid[cell]);
            expect(patch.lacking_after_swap(step), &swap);
        }
    }
}

#[test]
fn moves_predict_what_the_validator_finds() {
    let mut rng = seeded_rng(1);
    for (_, level) in levels() {
        let [king, orthogonal] = Neighbourhood::ALL.map(|it| random_population(it, &mut rng));
        dispatch!(level, simd => check_moves::<_, true>(simd, &king, &mut rng));
        dispatch!(level, simd => check_moves::<_, false>(simd, &orthogonal, &mut rng));
    }
}

#[test]
fn every_vector_level_anneals_alike_and_scores_rightly() {
    let cooling = Cooling { temperature: 1.0, penalty: 12.0, sweeps: 30, culled: 8 };
    for neighbourhood in Neighbourhood::ALL {
        let anneal = |(_, level)| {
            let mut rng = seeded_rng(2);
            let mut population = Population { level, ..random_population(neighbourhood, &mut rng) };
            let best = cooling.run(&mut population, &mut rng, &mut Budget::unlimited());
            for (lane, score) in population.scores().into_iter().enumerate() {
                let ones = Score { sum: (ROWS * COLUMNS) as i64, lacking: 0 };
                assert_eq!(score + ones, Score::of(&population.grid(lane), neighbourhood));
            }
            (best.unwrap(), population.cells)
        };
        let results: Vec<_> = levels().into_iter().map(anneal).collect();
        assert!(results.iter().all(|result| *result == results[0]));
    }
}

#[test]
fn a_window_keeps_the_digits_that_its_frame_needs() {
    // Every other cell needs the 1 in the middle.
    let whole = Grid::from_digits("424313424", 3).unwrap();
    let mut window = Population::new(1, 1, Neighbourhood::King);
    window.copy_window(&whole, Position::new(1, 1));
    let cooling = Cooling { temperature: 9.0, penalty: 1.0, sweeps: 100, culled: 0 };
    let best = cooling.run(&mut window, &mut seeded_rng(3), &mut Budget::unlimited());
    assert_eq!(best.unwrap().cells(), [1]);
}
