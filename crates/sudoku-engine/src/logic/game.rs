use std::collections::BTreeSet;
use std::sync::OnceLock;

use grid_core::Position;

use super::error::unique_solution;
use super::{Candidate, IllegalMove, Step, Unsolved, ladder, mistakes};
use crate::{Board, Budget, Error, cells};

/// A puzzle in play: its givens, the player's entries, which may clash, and pencil marks.
///
/// An empty cell is marked with every digit that its row, column and box allow, less those that
/// were erased. So taking an entry back also brings back the marks that it hid.
///
/// ```
/// use sudoku_engine::logic::{Candidate, Game, Technique};
/// use sudoku_engine::{Board, Budget};
///
/// let givens = Board::from_rows(&[[1, 0, 0, 4], [0, 0, 1, 2], [2, 0, 0, 3], [0, 3, 0, 0]])?;
/// let mut game = Game::new(givens)?;
/// game.enter(Candidate::new(0, 1, 3))?;
///
/// let step = game.next_step(&mut Budget::unlimited())?.unwrap();
/// assert_eq!(step.technique, Technique::WrongEntry);
/// game.apply(&step)?;
/// while let Some(step) = game.next_step(&mut Budget::unlimited())? {
///     game.apply(&step)?;
/// }
/// assert!(game.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "saved::Saved", try_from = "saved::Saved")
)]
pub struct Game {
    givens: Board,
    /// The givens and the entries.
    board: Board,
    erased: BTreeSet<Candidate>,
    solution: OnceLock<Board>,
}

impl Game {
    /// A game with nothing entered or erased. The givens are first judged when a step is asked for.
    pub fn new(givens: Board) -> Result<Self, Error> {
        cells::check_shape(givens.shape())?;
        Ok(Self {
            board: givens.clone(),
            givens,
            erased: BTreeSet::new(),
            solution: OnceLock::new(),
        })
    }

    /// The puzzle as it was set.
    pub fn givens(&self) -> &Board {
        &self.givens
    }

    /// The givens and the entries together.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The player's entries in reading order.
    pub fn entries(&self) -> impl Iterator<Item = Candidate> {
        let is_entry =
            |&(position, _): &(Position, u16)| self.givens.grid().get(position) == Some(&0);
        self.board.digits().filter(is_entry).map(|(position, digit)| Candidate { position, digit })
    }

    /// The pencil marks of a cell, ascending. A filled cell has none, nor has one off the board.
    pub fn marks(&self, position: Position) -> impl Iterator<Item = u16> {
        let (shape, grid) = (self.board.shape(), self.board.grid());
        let side = if grid.get(position) == Some(&0) { shape.side() } else { 0 };
        let peers = shape.units_of(position).into_iter().flat_map(|unit| shape.squares_of(unit));
        let taken =
            peers.filter_map(|peer| grid.get(peer)).fold(0u128, |taken, digit| taken | 1 << digit);
        (1..=side as u16).filter(move |&digit| {
            taken >> digit & 1 == 0 && !self.erased.contains(&Candidate { position, digit })
        })
    }

    /// Whether the board is full and breaks no rule.
    pub fn is_solved(&self) -> bool {
        self.board.status() == sudoku_sets::Status::Solved
    }

    /// Writes a digit, right or wrong, over any earlier entry.
    pub fn enter(&mut self, entry: Candidate) -> Result<(), IllegalMove> {
        self.check(entry)?;
        self.write(entry.position, entry.digit)
    }

    /// Takes back a cell's entry, if it has one.
    pub fn clear(&mut self, position: Position) -> Result<(), IllegalMove> {
        self.check_cell(position)?;
        self.write(position, 0)
    }

    /// Erases a pencil mark.
    pub fn erase_mark(&mut self, mark: Candidate) -> Result<(), IllegalMove> {
        self.check(mark).map(|()| _ = self.erased.insert(mark))
    }

    /// Undoes the erasing of a pencil mark.
    pub fn restore_mark(&mut self, mark: Candidate) -> Result<(), IllegalMove> {
        self.check(mark).map(|()| _ = self.erased.remove(&mark))
    }

    /// Erases all of a cell's marks but `digits`, for a player who pencils them in one by one.
    pub fn set_marks(&mut self, position: Position, digits: &[u16]) -> Result<(), IllegalMove> {
        let mark = |digit| Candidate { position, digit };
        digits.iter().try_for_each(|&digit| self.check(mark(digit)))?;
        (1..=self.board.shape().side() as u16).try_for_each(|digit| {
            if digits.contains(&digit) {
                self.restore_mark(mark(digit))
            } else {
                self.erase_mark(mark(digit))
            }
        })
    }

    /// Carries out a step, or mends the mistake that it points out. After an error nothing has
    /// changed.
    pub fn apply(&mut self, step: &Step) -> Result<(), IllegalMove> {
        let mut changes = step.placements.iter().chain(&step.eliminations).chain(&step.mistakes);
        changes.try_for_each(|&candidate| self.check(candidate))?;
        for &mistake in &step.mistakes {
            match step.technique {
                super::Technique::WrongEntry => self.clear(mistake.position)?,
                _ => self.restore_mark(mistake)?,
            }
        }
        self.erased.extend(&step.eliminations);
        step.placements.iter().try_for_each(|&entry| self.enter(entry))
    }

    /// The first mistake or else the easiest deduction, or `None` once the puzzle is solved.
    pub fn next_step(&self, budget: &mut Budget<'_>) -> Result<Option<Step>, Unsolved> {
        self.steps(budget)?.next().transpose()
    }

    /// Any mistakes, then the easiest steps up to and including the next placement.
    pub fn hint(&self, budget: &mut Budget<'_>) -> Result<Vec<Step>, Unsolved> {
        let mut hint: Vec<Step> = Vec::new();
        let mut steps = self.steps(budget)?;
        while hint.last().is_none_or(|step| step.placements.is_empty())
            && let Some(step) = steps.next()
        {
            hint.push(step?);
        }
        Ok(hint)
    }

    /// Any mistakes, then the whole way to the solution. Each step is found when it is asked for,
    /// and follows from the one before. If the budget runs out, that error is the last item.
    pub fn steps<'b, 's>(
        &self,
        budget: &'b mut Budget<'s>,
    ) -> Result<impl Iterator<Item = Result<Step, Unsolved>> + use<'b, 's>, Unsolved> {
        let solution = match self.solution.get() {
            Some(solution) => solution,
            None => {
                let solution = unique_solution(&mut crate::Solver::new(), &self.givens, budget)?;
                self.solution.get_or_init(|| solution)
            }
        };
        let is_right = |candidate: &Candidate| {
            solution.grid().get(candidate.position) == Some(&candidate.digit)
        };
        let mut mistakes = Vec::new();
        let mut board = self.board.clone();
        for entry in self.entries().filter(|entry| !is_right(entry)) {
            mistakes.push(mistakes::wrong_entry(&board, entry));
            board.set(entry.position, 0).expect("an entry is on the board");
        }
        let mut solver = ladder::solver_for(board.shape());
        solver.load(&cells::from_board(&board)?);
        for &mark in self.erased.iter().filter(|mark| board.grid().get(mark.position) == Some(&0)) {
            if is_right(&mark) {
                mistakes.push(mistakes::erased_mark(mark));
            } else {
                solver.eliminate(mark);
            }
        }
        let mut solver = Some(solver);
        let deductions = std::iter::from_fn(move || {
            let step = solver.as_mut()?.step(budget);
            solver.take_if(|_| step.is_err());
            step.map_err(Unsolved::from).transpose()
        });
        Ok(mistakes.into_iter().map(Ok).chain(deductions))
    }

    fn write(&mut self, position: Position, value: u16) -> Result<(), IllegalMove> {
        self.board.set(position, value).map_err(|_| IllegalMove::OffBoard { position })
    }

    fn check(&self, Candidate { position, digit }: Candidate) -> Result<(), IllegalMove> {
        self.check_cell(position)?;
        let side = self.board.shape().side();
        if (1..=side).contains(&digit.into()) {
            Ok(())
        } else {
            Err(IllegalMove::Digit { digit, side })
        }
    }

    fn check_cell(&self, position: Position) -> Result<(), IllegalMove> {
        match self.givens.grid().get(position) {
            Some(0) => Ok(()),
            Some(_) => Err(IllegalMove::Given { position }),
            None => Err(IllegalMove::OffBoard { position }),
        }
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.givens, &self.board, &self.erased) == (&other.givens, &other.board, &other.erased)
    }
}

impl Eq for Game {}

#[cfg(feature = "serde")]
mod saved {
    use super::{Board, Candidate, Game};

    /// A game as data. Loading replays it, and so refuses what could not have been played.
    #[derive(serde::Serialize, serde::Deserialize)]
    pub struct Saved {
        givens: Board,
        entries: Vec<Candidate>,
        erased: Vec<Candidate>,
    }

    impl From<Game> for Saved {
        fn from(game: Game) -> Self {
            let entries = game.entries().collect();
            Self { entries, givens: game.givens, erased: game.erased.into_iter().collect() }
        }
    }

    impl TryFrom<Saved> for Game {
        type Error = Box<dyn std::error::Error>;

        fn try_from(saved: Saved) -> Result<Self, Self::Error> {
            let mut game = Self::new(saved.givens)?;
            saved.entries.into_iter().try_for_each(|entry| game.enter(entry))?;
            saved.erased.into_iter().try_for_each(|mark| game.erase_mark(mark))?;
            Ok(game)
        }
    }
}
