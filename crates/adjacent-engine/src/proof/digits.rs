//! The variables for the cells' digits, and the puzzle's rule.

use grid_core::{Grid, Position};
use search_core::sat::{Clauses, Lit, Sat};

use crate::Problem;

/// One cell's digit, told in two ways. Both lists start at the digit 1.
pub struct Digit {
    /// Whether the cell holds each digit that its number of neighbours allows.
    pub is: Vec<Lit>,
    /// Whether it holds more than each of those digits but the last.
    pub above: Vec<Lit>,
}

impl Digit {
    fn new(highest: usize, clauses: &mut impl Clauses) -> Self {
        let is: Vec<Lit> = (0..highest).map(|_| clauses.new_lit()).collect();
        // "Above the last but one" is "the last", and each "above k" is "k + 1, or above that".
        let mut above = vec![is[highest - 1]];
        for &digit in is[..highest - 1].iter().rev() {
            let higher = above[above.len() - 1];
            let at_least = clauses.new_lit();
            clauses.add(&[!digit, !higher]);
            clauses.add(&[!digit, at_least]);
            clauses.add(&[!higher, at_least]);
            clauses.add(&[!at_least, digit, higher]);
            above.push(at_least);
        }
        clauses.add(&[above.pop().expect("every digit is above 0")]);
        above.reverse();
        Self { is, above }
    }

    /// Requires the digits below this one to be among `neighbours`.
    pub fn obey_rule(&self, neighbours: &[&Self], clauses: &mut impl Clauses) {
        for (lower, &above) in self.above.iter().enumerate() {
            let holders =
                neighbours.iter().filter_map(|neighbour| neighbour.is.get(lower).copied());
            clauses.add(&holders.chain([!above]).collect::<Vec<_>>());
        }
    }

    /// The digit in the solver's model.
    pub fn read(&self, sat: &Sat) -> u8 {
        1 + self.above.iter().filter(|&&above| sat.holds(above)).count() as u8
    }
}

/// Variables for the top left `rows` × `columns` of the problem's grid.
pub fn new_digits(
    problem: Problem,
    (rows, columns): (usize, usize),
    clauses: &mut impl Clauses,
) -> Grid<Digit> {
    let digits = (0..rows * columns).map(|index| {
        let cell = Position::from_index(index, columns);
        let neighbours = problem.neighbourhood().around(cell, problem.rows(), problem.columns());
        Digit::new(neighbours.count() + 1, clauses)
    });
    Grid::from_vec(digits.collect(), columns).expect("a problem has cells")
}
