//! Which column of a table, or which key of an object, holds the boards.

use anyhow::{Result, bail};

/// The names of a puzzle, the likeliest first.
const PUZZLE: [&str; 18] = [
    "initial",
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "questions",
    "problem",
    "problems",
    "givens",
    "unsolved",
    "mission",
    "board",
    "boards",
    "grid",
    "grids",
    "sudoku",
    "sudokus",
];
const SOLUTION: [&str; 5] = ["solution", "solutions", "answer", "answers", "solved"];
const ID: [&str; 2] = ["id", "name"];

/// What to read from each record.
#[derive(Clone, Debug, Default)]
pub struct Wanted {
    /// The name of the boards' column, if the user gave it.
    pub(super) board: Option<String>,
    /// The name of a second column, whose boards follow the first's as records of their own.
    pub(super) answer: Option<String>,
    /// The boards are to be graded, so their column is never guessed.
    pub(super) is_graded: bool,
}

/// The places of the wanted columns.
#[derive(Clone, Copy, Debug)]
pub struct Chosen {
    pub board: usize,
    pub answer: Option<usize>,
    pub id: Option<usize>,
    /// Where a solver says why there is no board.
    pub status: Option<usize>,
}

impl Chosen {
    /// The column of each record that a row gives.
    pub fn places(&self) -> impl Iterator<Item = usize> + use<> {
        [self.board].into_iter().chain(self.answer)
    }
}

impl Wanted {
    /// The puzzles, from this column or else from the one whose name says so.
    pub fn puzzles(column: Option<String>) -> Self {
        Self { board: column, ..Self::default() }
    }

    /// Two records a row: a puzzle, and then the answer from `answer_column`.
    pub fn pairs(column: Option<String>, answer_column: String) -> Self {
        Self { board: column, answer: Some(answer_column), is_graded: false }
    }

    /// Answers, from this column or else from the only one with boards.
    pub fn answers(column: Option<String>) -> Self {
        Self { board: column, answer: None, is_graded: true }
    }

    /// A column that the user named, which only a table or an object can have.
    pub(super) fn named(&self) -> Option<&str> {
        self.answer.as_deref().or(self.board.as_deref())
    }

    /// Whether a header with this name is one of a table of Sudokus.
    pub(super) fn knows(&self, name: &str) -> bool {
        let known = PUZZLE.into_iter().chain(SOLUTION).chain(self.named());
        known.into_iter().any(|known| known.eq_ignore_ascii_case(name))
    }

    /// Picks among the `names`, given which of them hold a board in the record at hand.
    pub(super) fn choose(
        &self,
        names: &[&str],
        holds_board: impl Fn(usize) -> bool,
    ) -> Result<Option<Chosen>> {
        let find = |name: &str| {
            let exact = names.iter().position(|it| *it == name);
            exact.or_else(|| names.iter().position(|it| it.eq_ignore_ascii_case(name)))
        };
        let require = |name: &String| match find(name) {
            Some(place) => Ok(place),
            None => bail!("there is no column {name:?} among {}", names.join(", ")),
        };
        let answer = self.answer.as_ref().map(require).transpose()?;
        let board = match &self.board {
            Some(name) => Some(require(name)?),
            // The report of a fill stands for the board that it ends with.
            None if find("filled").and(find("final")).is_some() && !self.is_graded => find("final"),
            None => {
                let others = |place: &usize| Some(*place) != answer;
                let puzzles: Vec<_> = PUZZLE.into_iter().filter_map(find).filter(others).collect();
                let solutions = SOLUTION.into_iter().filter_map(find).filter(others).collect();
                let boards =
                    (0..names.len()).filter(|&place| holds_board(place)).filter(others).collect();
                self.infer(names, puzzles, solutions, boards)?
            }
        };
        let (id, status) = (ID.into_iter().find_map(find), find("status"));
        Ok(board.map(|board| Chosen { board, answer, id, status }))
    }

    fn infer(
        &self,
        names: &[&str],
        puzzles: Vec<usize>,
        solutions: Vec<usize>,
        boards: Vec<usize>,
    ) -> Result<Option<usize>> {
        let says_puzzle = |place: &&usize| {
            let name = names[**place].to_lowercase();
            ["puzzle", "quiz", "unsolved"].iter().any(|word| name.contains(word))
                && !["solution", "answer"].iter().any(|word| name.contains(word))
        };
        let unnamed = boards.iter().filter(|place| !solutions.contains(place));
        // A column called `puzzle` may hold only the puzzle's number, beside one with the board.
        let puzzle = (puzzles.iter().find(|place| boards.contains(place)))
            .or_else(|| boards.iter().find(says_puzzle))
            .or_else(|| puzzles.first().filter(|_| unnamed.count() == 0));
        let mut rivals =
            [boards.as_slice(), &solutions, puzzle.map_or(&[], std::slice::from_ref)].concat();
        rivals.sort_unstable();
        rivals.dedup();
        match (puzzle, &rivals[..]) {
            (Some(&puzzle), _) if !self.is_graded => Ok(Some(puzzle)),
            (_, []) => Ok(None),
            (_, &[only]) => Ok(Some(only)),
            _ => {
                let flag = if self.is_graded { "--answer-column" } else { "--column" };
                let rivals: Vec<_> = rivals.iter().map(|&place| names[place]).collect();
                bail!("several columns hold boards ({}); name one with {flag}", rivals.join(", "))
            }
        }
    }
}

/// Whether a field has the length and the characters of a board, or is what a spreadsheet made of
/// one.
pub fn looks_like_board(field: &str) -> bool {
    let field =
        field.find('=').and_then(|tag| field[..tag].rsplit_once(' ')).map_or(field, |it| it.0);
    let cells =
        field.bytes().filter(|byte| !matches!(byte, b' ' | b'\n' | b',' | b'[' | b']' | b'"'));
    let (count, side) = (cells.clone().count(), cells.clone().count().isqrt());
    // The letters are those of `null`.
    let is_blank = |byte: &u8| matches!(byte, b'.' | b'-' | b'_' | b'*' | b'n' | b'u' | b'l');
    let digits_up_to = |highest: usize| {
        cells
            .clone()
            .filter(|byte| is_blank(byte) | (usize::from(byte.wrapping_sub(b'0')) <= highest))
            .count()
    };
    match count {
        0..16 => field.contains("E+") || field.contains("e+"),
        16..=36 => side * side == count && digits_up_to(side) == count || field.contains("e+"),
        _ => {
            digits_up_to(9) * 8 >= count * 7
                || side * side == count && count >= 81 && !field.contains(' ')
        }
    }
}
