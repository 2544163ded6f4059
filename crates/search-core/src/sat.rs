//! A SAT solver that honours a [`Budget`], and the encodings that both engines use.

use std::cell::Cell;

use batsat::{Callbacks, ClauseKind, SolverInterface, lbool};
pub use batsat::{Lit, SolverOpts, Var};

use crate::{Budget, Exhausted};

/// Somewhere to put a formula, so that one encoding serves both a solver and a file.
pub trait Clauses {
    /// The positive literal of a new variable.
    fn new_lit(&mut self) -> Lit;

    /// Requires one of `clause` to hold.
    fn add(&mut self, clause: &[Lit]);

    /// Forbids any two of `lits` to hold together.
    fn at_most_one(&mut self, lits: &[Lit]) {
        for (index, &later) in lits.iter().enumerate() {
            for &earlier in &lits[..index] {
                self.add(&[!earlier, !later]);
            }
        }
    }

    /// Requires just one of `lits` to hold.
    fn exactly_one(&mut self, lits: &[Lit]) {
        self.add(lits);
        self.at_most_one(lits);
    }
}

/// An incremental SAT solver. One conflict costs one unit of effort.
///
/// ```
/// use search_core::{Budget, sat::{Clauses, Sat}};
///
/// let mut sat = Sat::new();
/// let (a, b) = (sat.new_lit(), sat.new_lit());
/// sat.add(&[!a]);
/// assert_eq!(sat.solve(&[b, a], &mut Budget::unlimited()), Ok(false));
/// assert_eq!(sat.core(), [a]);
/// ```
pub struct Sat<'a> {
    solver: batsat::Solver<Meter<'a>>,
    clause: Vec<Lit>,
}

impl<'a> Sat<'a> {
    /// A solver with the library's default settings.
    pub fn new() -> Self {
        Self::with_options(SolverOpts::default())
    }

    /// A solver with settings tuned to one kind of formula.
    pub fn with_options(options: SolverOpts) -> Self {
        Self { solver: batsat::Solver::new(options, Meter::default()), clause: Vec::new() }
    }

    /// Whether the clauses and the `assumptions` can all hold.
    pub fn solve(
        &mut self,
        assumptions: &[Lit],
        budget: &mut Budget<'a>,
    ) -> Result<bool, Exhausted> {
        budget.spend(0)?;
        *self.solver.cb_mut() = Meter { budget: budget.clone(), ..Meter::default() };
        let answer = self.solver.solve_limited(assumptions);
        *budget = self.solver.cb().budget.clone();
        if answer == lbool::UNDEF { Err(Exhausted) } else { Ok(answer == lbool::TRUE) }
    }

    /// Whether `lit` holds in the model that the last call to [`solve`](Self::solve) found.
    pub fn holds(&self, lit: Lit) -> bool {
        self.solver.value_lit(lit) == lbool::TRUE
    }

    /// The assumptions that made the last call to [`solve`](Self::solve) answer false.
    pub fn core(&self) -> Vec<Lit> {
        self.solver.unsat_core().iter().map(|&lit| !lit).collect()
    }
}

impl Default for Sat<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl Clauses for Sat<'_> {
    fn new_lit(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn add(&mut self, clause: &[Lit]) {
        self.clause.clear();
        self.clause.extend_from_slice(clause);
        self.solver.add_clause_reuse(&mut self.clause);
    }
}

/// Charges the solver's conflicts to a budget.
#[derive(Default)]
struct Meter<'a> {
    budget: Budget<'a>,
    exhausted: Cell<bool>,
    decisions: Cell<u8>,
}

impl Callbacks for Meter<'_> {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if kind == ClauseKind::Learnt && self.budget.spend(1).is_err() {
            self.exhausted.set(true);
        }
    }

    fn stop(&self) -> bool {
        // A large formula can run long without a conflict, so ask the signal every 256 decisions too.
        self.decisions.set(self.decisions.get().wrapping_add(1));
        if self.decisions.get() == 0 && self.budget.is_stopped() {
            self.exhausted.set(true);
        }
        self.exhausted.get()
    }
}
