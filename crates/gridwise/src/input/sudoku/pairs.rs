//! Puzzles side by side with their answers.

use anyhow::{Result, bail};

use super::batch::MOST_CELLS;
use super::{Content, Reader, Record};
use crate::pipeline::Source;

/// Each puzzle with its answer, which comes from a second input or follows it in the first.
pub struct Pairs {
    puzzles: Reader,
    answers: Option<Reader>,
}

impl Pairs {
    /// Without `answers`, the reader of `puzzles` has to give both in turn.
    pub fn new(puzzles: Reader, answers: Option<Reader>) -> Self {
        Self { puzzles, answers }
    }

    /// What to call the puzzles' input in a message.
    pub fn name(&self) -> &str {
        self.puzzles.name()
    }

    fn answer_to(&mut self, puzzle: &Record) -> Result<Record> {
        let answers = self.answers.as_mut().unwrap_or(&mut self.puzzles);
        Ok(answers.next_or_end()?.unwrap_or_else(|| {
            let message = format!(
                "{}: the answer to the puzzle on line {} is missing",
                answers.name(),
                puzzle.line
            );
            Record { line: puzzle.line, id: None, content: Content::Unreadable(message) }
        }))
    }

    /// An answer left over means that the two inputs are out of step, or not a pair at all.
    fn check_end(&mut self) -> Result<()> {
        if let Some(answers) = &mut self.answers
            && let Some(surplus) = answers.next_or_end()?
        {
            bail!("{}: line {}: there are more answers than puzzles", answers.name(), surplus.line);
        }
        Ok(())
    }
}

impl Source for Pairs {
    type Batch = Vec<[Record; 2]>;

    fn fill(&mut self, batch: &mut Self::Batch, most: usize) -> Result<usize> {
        batch.clear();
        let mut next = self.puzzles.next_record()?;
        if next.is_none() {
            self.check_end()?;
        }
        let mut cells = 0;
        while let Some(puzzle) = next {
            if let Content::Sudoku(sudoku) = &puzzle.content {
                cells += sudoku.board.cells().len();
            }
            let answer = self.answer_to(&puzzle)?;
            batch.push([puzzle, answer]);
            let may_wait = self
                .answers
                .as_ref()
                .is_some_and(|answers| answers.lines.may_wait() && !answers.has_more());
            let has_room = batch.len() < most && cells < MOST_CELLS && !may_wait;
            next = has_room.then(|| self.puzzles.next_buffered()).flatten().transpose()?;
        }
        Ok(batch.len())
    }

    fn has_more(&self) -> bool {
        self.puzzles.has_more()
    }

    fn remaining(&self) -> Option<u64> {
        self.puzzles.remaining()
    }
}
