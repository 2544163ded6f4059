//! One variable for each way to waste an edge.
//!
//! An edge is wasted if its ends are equal, or if it gives its higher end a digit that an earlier
//! neighbour gave already. Each other edge gives a cell one of the k−1 digits that it needs, so in
//! a valid grid `sum = cells + edges − wasted edges`.

use grid_core::{Grid, Position};
use search_core::sat::{Clauses, Lit};

use super::digits::Digit;
use crate::Problem;

/// A variable that must hold if a certain edge is wasted.
#[derive(Clone, Copy)]
pub struct Waste {
    pub lit: Lit,
    /// Where it counts, in half cells down and right of the grid's centre: equal ends midway
    /// between them, a repeat at the cell that receives it. How many repeats a cell receives does
    /// not depend on the order of its neighbours, so mirroring a grid mirrors its counts.
    pub place: [isize; 2],
}

/// States the rule for the top left `rows` × `columns` cells, and lists what they can waste.
pub fn constrain(
    problem: Problem,
    (rows, columns): (usize, usize),
    digits: &Grid<Digit>,
    clauses: &mut impl Clauses,
) -> Vec<Waste> {
    let midway = |a: Position, b: Position| {
        [(a.row + b.row, problem.rows()), (a.col + b.col, problem.columns())]
            .map(|(doubled, side)| doubled as isize + 1 - side as isize)
    };
    let is_inside = |cell: &Position| cell.row < rows && cell.col < columns;
    let mut wastes = Vec::new();
    for cell in digits.positions().filter(is_inside) {
        let mut around: Vec<Position> = digits.neighbours(cell, problem.neighbourhood()).collect();
        // Any order is sound. From the centre outwards makes proofs about a third shorter.
        around.sort_by_key(|&other| {
            midway(other, other).map(|half| half * half).iter().sum::<isize>()
        });
        let neighbours: Vec<&Digit> = around.iter().map(|&other| &digits[other]).collect();
        digits[cell].obey_rule(&neighbours, clauses);
        for index in 1..neighbours.len() {
            let lit = repeats(&digits[cell], neighbours[index], &neighbours[..index], clauses);
            wastes.push(Waste { lit, place: midway(cell, cell) });
        }
        for other in around.into_iter().filter(|other| *other > cell && is_inside(other)) {
            let lit = equals(&digits[cell], &digits[other], clauses);
            wastes.push(Waste { lit, place: midway(cell, other) });
        }
    }
    wastes
}

/// Holds if `giver` is lower than `cell` and equal to one of the `earlier` neighbours.
fn repeats(cell: &Digit, giver: &Digit, earlier: &[&Digit], clauses: &mut impl Clauses) -> Lit {
    let wasted = clauses.new_lit();
    for other in earlier {
        for ((&above, &given), &given_before) in cell.above.iter().zip(&giver.is).zip(&other.is) {
            clauses.add(&[!above, !given, !given_before, wasted]);
        }
    }
    wasted
}

/// Holds if the two digits are equal.
fn equals(one: &Digit, other: &Digit, clauses: &mut impl Clauses) -> Lit {
    let wasted = clauses.new_lit();
    for (&first, &second) in one.is.iter().zip(&other.is) {
        clauses.add(&[!first, !second, wasted]);
    }
    wasted
}
