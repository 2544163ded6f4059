//! Upper bounds from a SAT solver, which shows that every valid grid wastes so many edges.

mod counter;
mod digits;
mod dimacs;
#[cfg(test)]
mod tests;
mod waste;

use grid_core::Grid;
use search_core::sat::{Clauses, Sat, SolverOpts};
use search_core::{Budget, Exhausted};

use crate::{Problem, Solution};
use counter::Counter;
use digits::Digit;
pub use dimacs::Formula;

/// A grid of more cells than this is bounded by its corners alone.
const WHOLE_CELLS: usize = 400;

/// The most cells in such a corner.
const CORNER_CELLS: usize = 144;

/// Whether a formula admits all the mirror images of a grid. The answer is the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    /// Admit at least one image of each grid, which makes proofs several times shorter.
    #[default]
    Break,
    /// Admit them all, which leaves a sceptic one argument fewer to trust.
    Keep,
}

/// The part of the grid that a formula describes.
#[derive(Clone, Copy)]
enum Model {
    Whole(Symmetry),
    /// The top left corner. The cells just beyond it may hold anything.
    Corner {
        rows: usize,
        columns: usize,
    },
}

/// What one call to the solver showed.
pub enum Finding {
    /// A lower upper bound.
    Bound(u64),
    /// A grid that meets the bound.
    Optimum(Solution),
    /// The corners have nothing more to give.
    Nothing,
}

impl Model {
    fn of(problem: Problem) -> Self {
        if problem.cells() <= WHOLE_CELLS {
            return Self::Whole(Symmetry::Break);
        }
        // A short side is taken whole. Of a long one, both ends must fit without overlapping.
        let side = CORNER_CELLS.isqrt();
        let cut =
            |length: usize, most: usize| if length <= side { length } else { most.min(length / 2) };
        let most = CORNER_CELLS / problem.rows().min(problem.columns()).min(side);
        Self::Corner { rows: cut(problem.rows(), most), columns: cut(problem.columns(), most) }
    }

    /// How many mirror images of the part fit in the grid without sharing a cell.
    fn copies(self, problem: Problem) -> u64 {
        let Self::Corner { rows, columns } = self else { return 1 };
        ((problem.rows() / rows).min(2) * (problem.columns() / columns).min(2)) as u64
    }

    /// States that the part obeys the rule and wastes at most `limit` edges.
    fn encode(self, problem: Problem, limit: u64, clauses: &mut impl Clauses) -> Grid<Digit> {
        let size @ (rows, columns) = match self {
            Self::Whole(_) => (problem.rows(), problem.columns()),
            Self::Corner { rows, columns } => (rows, columns),
        };
        let with_rim = (problem.rows().min(rows + 1), problem.columns().min(columns + 1));
        let digits = digits::new_digits(problem, with_rim, clauses);
        let mut wastes = waste::constrain(problem, size, &digits, clauses);
        let mut counter = Counter { clauses, limit: limit as usize };
        if let Self::Whole(Symmetry::Break) = self {
            counter.count_one_image(&wastes, rows == columns);
        } else {
            counter.count(&mut wastes);
        }
        digits
    }
}

/// Asks whether a grid can reach `upper_bound`, which must be a proved bound.
pub fn tighten(
    problem: Problem,
    upper_bound: u64,
    budget: &mut Budget,
) -> Result<Finding, Exhausted> {
    // Writing the formula down is charged too, or easy questions would be free.
    budget.spend(problem.cells().min(WHOLE_CELLS) as u64 / 4)?;
    let model = Model::of(problem);
    let copies = model.copies(problem);
    // The least wasteful copy has at most its share of the waste.
    let limit = (problem.edge_bound() - upper_bound) / copies;
    let mut sat = Sat::with_options(SolverOpts { var_decay: 0.9, ..SolverOpts::default() });
    let digits = model.encode(problem, limit, &mut sat);
    Ok(match (sat.solve(&[], budget)?, model) {
        (false, _) => Finding::Bound(problem.edge_bound() - copies * (limit + 1)),
        (true, Model::Whole(_)) => {
            Finding::Optimum(Solution::found(digits.map(|digit| digit.read(&sat)), problem))
        }
        (true, Model::Corner { .. }) => Finding::Nothing,
    })
}
