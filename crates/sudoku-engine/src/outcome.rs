use crate::Board;

/// How much a solver has to find out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// Whether the solution is unique. The solution given depends on the puzzle alone.
    #[default]
    Unique,
    /// Any solution. Which of several it is may depend on the CPU and on the rest of the batch.
    Any,
}

/// What solving found. A solution is a [`Board`], or in a batch its cells.
///
/// ```
/// use sudoku_engine::{Board, Budget, Outcome, Shape, solve};
///
/// let outcome = solve(&Board::empty(Shape::CLASSIC), &mut Budget::unlimited())?;
/// assert!(matches!(outcome, Outcome::Multiple(_)));
/// assert_eq!(outcome.solution().unwrap().filled(), 81);
/// # Ok::<(), sudoku_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome<Solution = Board> {
    /// There is no solution.
    None,
    /// This is the only solution.
    Unique(Solution),
    /// This is one of several solutions.
    Multiple(Solution),
    /// This is a solution, and with [`Goal::Any`] no other was looked for.
    Any(Solution),
    /// The budget ran out first.
    Exhausted,
}

impl<Solution> Outcome<Solution> {
    /// The solution, if one was found.
    pub fn solution(self) -> Option<Solution> {
        match self {
            Self::Unique(solution) | Self::Multiple(solution) | Self::Any(solution) => {
                Some(solution)
            }
            Self::None | Self::Exhausted => None,
        }
    }

    /// The same outcome with its solution converted.
    pub fn map<Other>(self, convert: impl FnOnce(Solution) -> Other) -> Outcome<Other> {
        match self {
            Self::None => Outcome::None,
            Self::Unique(solution) => Outcome::Unique(convert(solution)),
            Self::Multiple(solution) => Outcome::Multiple(convert(solution)),
            Self::Any(solution) => Outcome::Any(convert(solution)),
            Self::Exhausted => Outcome::Exhausted,
        }
    }
}

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// This many, which is below the limit.
    Exactly(u64),
    /// Counting stopped at this limit.
    AtLeast(u64),
    /// The budget ran out first.
    Exhausted,
}
