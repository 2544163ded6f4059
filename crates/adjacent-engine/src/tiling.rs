//! A fair grid at once, from the tiling that wastes nothing away from the border.
//!
//! The tiling puts the cells into classes so that each has one neighbour in every other class.

use grid_core::{Grid, Neighbourhood, Position};

use crate::Problem;
use crate::stretch::{Growth, Stretch};

/// After how many rows, and how many columns, the tiling repeats.
pub const fn period(neighbourhood: Neighbourhood) -> usize {
    match neighbourhood {
        Neighbourhood::King => 3,
        Neighbourhood::Orthogonal => 5,
    }
}

fn class_of(cell: Position, neighbourhood: Neighbourhood) -> usize {
    match neighbourhood {
        Neighbourhood::King => cell.row % 3 * 3 + cell.col % 3,
        Neighbourhood::Orthogonal => (cell.row + 2 * cell.col) % 5,
    }
}

/// Fills class after class, giving each cell the lowest digit that is not yet beside it.
pub fn tiled(problem: Problem) -> Grid<u8> {
    let neighbourhood = problem.neighbourhood();
    let (classes, period) = (neighbourhood.offsets().len() + 1, period(neighbourhood));
    // The border's effect reaches one cell deeper with each class. Beyond that the grid repeats.
    let sides = [problem.rows(), problem.columns()];
    let growth = sides.map(|side| Growth::new(side, 2 * classes + period, period));
    let mut core = Grid::filled(growth[0].core, growth[1].core, 0).expect("a core has cells");
    for class in 0..classes {
        for cell in core.positions().filter(|&cell| class_of(cell, neighbourhood) == class) {
            let around = core.neighbours(cell, neighbourhood);
            let taken = around.fold(1u16, |taken, other| taken | 1 << core[other]);
            core[cell] = taken.trailing_ones() as u8;
        }
    }
    Stretch::best_valid([core].into_iter(), growth, neighbourhood).expect("the middle repeats")
}
