//! The readers without a process around them, and what must hold for any input at all. The seeded
//! tests and the fuzzer both check it.

use std::io::{self, Cursor, Read};
use std::iter;

use gridwise::input::sudoku::{Batch, Content, Reader, Record, Wanted};
use gridwise::input::{Lines, adjacent};
use gridwise::pipeline::Source;
use sudoku_sets::text::{Hints, Sudoku};

/// The records of an input, then the error that ended it, if one did.
pub type Records<R> = Vec<Result<R, String>>;

/// Gives its bytes a few at a time, as a slow pipe does.
struct Trickle(Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(1 + self.0.position() as usize % 7);
        self.0.read(&mut buffer[..most])
    }
}

fn at_once(input: &[u8]) -> Lines {
    Lines::from_bytes("input", input.into())
}

fn trickled(input: &[u8]) -> Lines {
    Lines::new("input", Trickle(Cursor::new(input.into())), None)
}

fn until_error<R>(mut next: impl FnMut() -> Result<Option<R>, String>) -> Records<R> {
    let mut has_failed = false;
    iter::from_fn(|| {
        (!has_failed).then(&mut next)?.transpose().inspect(|it| has_failed = it.is_err())
    })
    .collect()
}

fn one_by_one(mut reader: Reader) -> Records<Record> {
    until_error(|| reader.next_record().map_err(|error| format!("{error:#}")))
}

/// Only batches take the short cut for plain lines.
fn in_batches(mut reader: Reader) -> Records<Record> {
    let (mut batch, mut records) = (Batch::default(), Vec::new());
    while reader
        .fill(&mut batch, 5)
        .map_err(|error| records.push(Err(format!("{error:#}"))))
        .is_ok_and(|count| count > 0)
    {
        records.extend(batch.each().enumerate().map(|(index, cells)| {
            let (origin, symbols) = (batch.origin(index), batch.notation().symbols());
            let content = Content::Sudoku(Sudoku { board: batch.board(cells), symbols });
            Ok(Record { line: origin.line, id: origin.id.map(String::from), content })
        }));
        records.extend(batch.odd().cloned().map(Ok));
    }
    records
}

/// The Sudokus in `input`. Panics unless they are the same however the input arrives, and each
/// reads back from its line and its frame.
pub fn sudokus(input: &[u8], hints: Hints, wanted: &Wanted) -> Records<Record> {
    let reader = |lines| Reader::new(lines, hints, wanted.clone());
    let records = one_by_one(reader(at_once(input)));
    assert_eq!(in_batches(reader(at_once(input))), records, "in batches");
    // A slow pipe is answered up to the zero byte that shows it to be binary.
    if !input.contains(&0) {
        assert_eq!(in_batches(reader(trickled(input))), records, "from a slow pipe");
    }
    for record in records.iter().flatten() {
        if let Content::Sudoku(sudoku) = &record.content {
            assert_reads_back(sudoku);
        }
    }
    records
}

/// Panics unless the line form and the framed form both give the same board again.
pub fn assert_reads_back(sudoku: &Sudoku) {
    let (mut line, mut frame) = (Vec::new(), Vec::new());
    sudoku.notation().push_line(sudoku.board.cells(), &mut line);
    sudoku.notation().push_frame(sudoku.board.cells(), |_| None, &mut frame);
    for text in [line, frame] {
        let again = one_by_one(Reader::new(at_once(&text), Hints::default(), Wanted::default()));
        let is_same = matches!(&again[..], [Ok(Record { content: Content::Sudoku(it), .. })] if it.board == sudoku.board && it.notation() == sudoku.notation());
        assert!(is_same, "{}\nreads back as {again:?}", String::from_utf8_lossy(&text));
    }
}

/// The adjacent-numbers grids in `input`. Panics unless they are the same however it arrives.
pub fn grids(input: &[u8], columns: Option<usize>) -> Records<adjacent::Record> {
    let options = adjacent::Options {
        columns,
        most_cells: usize::MAX,
        most_violations: 3,
        ..Default::default()
    };
    let read = |lines| {
        let mut reader =
            adjacent::Reader::new(lines, options).expect("the size is within the limit");
        until_error(|| reader.next_record(|| Ok(())).map_err(|error| format!("{error:#}")))
    };
    let records = read(at_once(input));
    if !input.contains(&0) {
        assert_eq!(read(trickled(input)), records, "from a slow pipe");
    }
    records
}
