//! What the commands that answer a file of Sudokus share.

use anyhow::Result;
use clap::Args;
use sudoku_sets::text::Sudoku;

use crate::args::{InputArgs, OutputArgs, ShapeArgs, ThreadArgs};
use crate::input::Lines;
use crate::input::sudoku::{Batch, Reader, Wanted};
use crate::output::{Layout, Origin, Output, Page};
use crate::pipeline;
use crate::status::Status;

#[derive(Args, Debug)]
pub struct PuzzleArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// The CSV column or JSON key that holds the puzzles [default: found by its name]
    #[arg(long, value_name = "NAME")]
    pub column: Option<String>,
    #[command(flatten)]
    pub shape: ShapeArgs,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub threads: ThreadArgs,
}

impl PuzzleArgs {
    /// A reader of `input` that follows these arguments.
    pub fn reader(&self, input: &InputArgs) -> Result<Reader> {
        Ok(Reader::new(
            Lines::open(input)?,
            self.shape.hints()?,
            Wanted::puzzles(self.column.clone()),
        ))
    }

    /// Answers every readable record, on all threads. Each thread makes one worker.
    pub fn answer_each<W: FnMut(Origin, &Sudoku, &mut Page)>(
        &self,
        layout: Layout,
        new_worker: impl Fn() -> W + Sync,
    ) -> Result<Status> {
        self.answer_batches(layout, || {
            let mut worker = new_worker();
            move |batch: &Batch, page: &mut Page| {
                for (index, cells) in batch.each().enumerate() {
                    let sudoku =
                        Sudoku { board: batch.board(cells), symbols: batch.notation().symbols() };
                    worker(batch.origin(index), &sudoku, page);
                }
                if let Some(record) = batch.odd()
                    && let Some(sudoku) = record.sudoku(page)
                {
                    worker(record.origin(), sudoku, page);
                }
            }
        })
    }

    /// Like [`answer_each`](Self::answer_each), for a worker that takes whole batches.
    pub fn answer_batches<W: FnMut(&Batch, &mut Page)>(
        &self,
        layout: Layout,
        new_worker: impl Fn() -> W + Sync,
    ) -> Result<Status> {
        let reader = self.reader(&self.input)?;
        let mut output = Output::open(&self.output, layout.answering(reader.name()))?;
        pipeline::run(reader, &mut output, &self.threads, new_worker)?;
        output.finish_keeping(&[&self.input])
    }
}
