//! The formula as text that any SAT solver reads.

use std::fmt::{self, Write};

use grid_core::Grid;
use search_core::sat::{Clauses, Lit, Var};

use super::digits::Digit;
use super::{Model, Symmetry};
use crate::{Error, Problem};

/// The most that cells × wasted edges may be. The formula has 10 to 25 clauses for each.
const SIZE_LIMIT: u64 = 1 << 19;

/// The rule's clauses weigh as much as counting this many wasted edges.
const RULE_WEIGHT: u64 = 16;

/// The claim "a valid grid with a sum above S exists". It displays as DIMACS CNF, with comments
/// that say which variables hold the digits.
///
/// ```
/// use adjacent_engine::{Formula, Neighbourhood, Problem, Symmetry};
///
/// let problem = Problem::new(4, 4, Neighbourhood::King)?;
/// let dimacs = Formula::sum_above(problem, 53, Symmetry::Break)?.to_string();
/// assert!(dimacs.starts_with("c satisfiable if and only if a valid 4 x 4 grid (king) has a sum above 53"));
/// # Ok::<(), adjacent_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Formula {
    comments: String,
    clauses: Text,
}

impl Formula {
    /// Builds the formula that [`Search::tighten`](crate::Search::tighten) solves.
    pub fn sum_above(problem: Problem, sum: u64, symmetry: Symmetry) -> Result<Self, Error> {
        let gap = problem.edge_bound().saturating_sub(sum);
        let (cells, waste) = (problem.cells() as u64, gap.max(RULE_WEIGHT));
        if cells * waste > SIZE_LIMIT {
            return Err(Error::FormulaTooLarge { cells, waste, limit: SIZE_LIMIT });
        }
        let mut clauses = Text::default();
        let digits = Model::Whole(symmetry).encode(problem, gap.saturating_sub(1), &mut clauses);
        if gap == 0 {
            // The edge bound itself refutes the claim.
            let impossible = clauses.new_lit();
            clauses.add(&[impossible]);
            clauses.add(&[!impossible]);
        }
        Ok(Self { comments: comments(problem, sum, &digits), clauses })
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Text { variables, clauses, lines } = &self.clauses;
        write!(f, "{}p cnf {variables} {clauses}\n{lines}", self.comments)
    }
}

fn comments(problem: Problem, sum: u64, digits: &Grid<Digit>) -> String {
    let (rows, columns) = (problem.rows(), problem.columns());
    let claim = format!(
        "c satisfiable if and only if a valid {rows} x {columns} grid ({}) has a sum above {sum}\n\
         c each cell line gives a row, a column, and the variables for its digits from 1 up\n",
        problem.neighbourhood()
    );
    digits.positions().fold(claim, |text, cell| {
        let numbers: Vec<String> =
            digits[cell].is.iter().map(|&lit| number(lit).to_string()).collect();
        text + &format!("c cell {} {} {}\n", cell.row, cell.col, numbers.join(" "))
    })
}

/// Clauses as lines of numbers.
#[derive(Clone, Debug, Default)]
struct Text {
    variables: u32,
    clauses: u64,
    lines: String,
}

impl Clauses for Text {
    fn new_lit(&mut self) -> Lit {
        self.variables += 1;
        Lit::new(Var::unsafe_from_idx(self.variables - 1), true)
    }

    fn add(&mut self, clause: &[Lit]) {
        self.clauses += 1;
        for &lit in clause {
            write!(self.lines, "{} ", number(lit)).expect("a string takes any text");
        }
        self.lines.push_str("0\n");
    }
}

fn number(lit: Lit) -> i64 {
    let variable = i64::from(lit.var().idx()) + 1;
    if lit.sign() { variable } else { -variable }
}
