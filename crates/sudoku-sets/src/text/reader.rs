//! Turns lines into records.

use super::block::{self, EMPTY_LINE, Piece, RULE, Row};
use super::cells::{Cells, Style};
use super::draft::Draft;
use super::line::{Line, Whole, classify};
use super::one_line::OneLine;
use super::parse::only_record;
use super::queue::Queue;
use super::{Content, Hints, Problem, ReadError, Record, margins};

/// Rows are held until their block ends, or up to this many cells or three grids.
const HELD_CELLS: usize = 1 << 17;
/// A row that belongs to no grid is a title only if it is shorter than this.
const SHORTEST_PUZZLE: usize = 12;

/// Finds the Sudokus in a text that arrives line by line, in bounded memory.
///
/// A puzzle on one line is ready at once, and a grid when the line after it has come.
///
/// ```
/// use sudoku_sets::text::{Content, Hints, Reader};
///
/// let mut reader = Reader::new(Hints::default());
/// for (number, line) in (1..).zip(["# Two for today", "a7 1..4..1..1..4..1 easy", "none"]) {
///     reader.push(number, line);
/// }
/// reader.flush();
/// let first = reader.pop().unwrap();
/// assert_eq!((first.line, first.id.as_deref()), (2, Some("a7")));
/// assert!(matches!(reader.pop().unwrap().content, Content::Placeholder(_)));
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    hints: Hints,
    queue: Queue,
    block: Vec<Row>,
    block_cells: usize,
    /// The rules and empty lines since the last row.
    gap: u32,
    /// The tags above the block.
    tags: Option<Hints>,
    previous: Previous,
    /// Whether any puzzle has had a title. Until then, text between two puzzles is a bad record.
    has_titles: bool,
    /// The side of the last grid, by which a single row of the next is known.
    last_side: usize,
    /// Whether this is the section of an `.sdk` file that repeats the puzzle with a player's moves.
    is_saved_game: bool,
}

/// What the lines just above were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Previous {
    /// A record on one line.
    Puzzle,
    /// Such a record, and then this one line of text.
    Interruption(u64),
    #[default]
    Other,
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new(hints: Hints) -> Self {
        Self { hints, ..Self::default() }
    }

    /// Takes the next line of the text, and its number.
    pub fn push(&mut self, line: u64, text: &str) {
        let (kind, tags) = classify(text, &self.hints());
        match kind {
            Line::Empty | Line::Title if tags.is_some() => {
                self.end_block();
                self.tags = tags;
            }
            Line::Empty => self.widen_gap(EMPTY_LINE),
            Line::Rule => self.widen_gap(RULE),
            Line::Row(cells, Whole::Likely) if self.block.is_empty() => {
                self.push_puzzle(line, OneLine::without_id(Ok(cells)), tags);
            }
            Line::Row(cells, _) if self.is_too_short(&cells) => {
                self.end_block();
                self.push_title(line, cells.cells.iter().any(|cell| cell.shown() == '.'));
            }
            Line::Row(cells, whole) => self.push_row(line, cells, whole),
            Line::Title => {
                self.end_block();
                self.is_saved_game = ["[State]", "[PencilMarks]"].contains(&text.trim());
                // Generators write `Difficulty: Easy` or a sentence on solutions under each puzzle.
                self.has_titles |=
                    !self.hints.are_answers && (text.contains(':') || text.contains("solution"));
                self.push_title(line, false);
            }
            Line::Puzzle(puzzle) => {
                self.end_block();
                self.push_puzzle(line, puzzle, tags);
            }
            Line::Placeholder(word) => {
                self.end_block();
                self.start_one_line_record();
                self.queue.push(Record { line, id: None, content: Content::Placeholder(word) });
            }
        }
    }

    /// Takes a text that has to be exactly one record, such as a field of a table.
    pub fn push_field(&mut self, line: u64, id: Option<String>, text: &str) {
        self.end_block();
        if text.trim().contains('\n') {
            let refusal = |error: ReadError| Content::Unreadable(error.problem.at(line));
            let content = only_record(text, self.hints).map_or_else(refusal, |it| it.content);
            return self.queue.push(Record { line, id, content });
        }
        let (cells, tags) = match classify(text, &self.hints) {
            (Line::Placeholder(word), _) => {
                return self.queue.push(Record { line, id, content: Content::Placeholder(word) });
            }
            (Line::Puzzle(puzzle), tags) => (puzzle.cells, tags),
            (Line::Row(cells, _), tags) => (Ok(cells), tags),
            _ => (Err(Problem::NoPuzzle), None),
        };
        self.queue_line(line, OneLine { id, cells }, tags);
    }

    /// Decides all that waits for later lines. Call it at the end of the text.
    pub fn flush(&mut self) {
        self.end_block();
        self.queue.flush();
    }

    /// The next record that is ready.
    pub fn pop(&mut self) -> Option<Record> {
        self.queue.pop()
    }

    /// Whether no rows or records are held.
    pub fn is_empty(&self) -> bool {
        self.block.is_empty() && self.queue.is_empty()
    }

    /// Whether the last line was a record by itself. Further such lines that a caller reads on its
    /// own then make no difference to this reader.
    pub fn is_after_puzzle(&self) -> bool {
        self.previous == Previous::Puzzle && self.block.is_empty() && self.tags.is_none()
    }

    /// The user's hints, with the tags above the block.
    fn hints(&self) -> Hints {
        self.tags.map_or(self.hints, |tags| tags.or(&self.hints))
    }

    /// Whether some cells are too few for a row, like the number of a puzzle, and continue no small
    /// grid.
    fn is_too_short(&self, cells: &Cells) -> bool {
        cells.len() < 4
            && self.hints().known_side().is_none_or(|side| side >= 4)
            && self.block.last().is_none_or(|row| row.width() > 6 || self.gap > 0)
    }

    fn push_puzzle(&mut self, line: u64, puzzle: OneLine, tags: Option<Hints>) {
        self.start_one_line_record();
        let above = self.tags.take();
        self.queue_line(line, puzzle, tags.or(above));
    }

    fn queue_line(&mut self, line: u64, puzzle: OneLine, tags: Option<Hints>) {
        let draft = |cells| Draft::of_line(line, cells, &tags.unwrap_or_default(), &self.hints);
        let draft = puzzle.cells.and_then(draft).map_err(|problem| problem.at(line));
        self.queue.push_draft(line, puzzle.id, draft, &self.hints);
    }

    fn start_one_line_record(&mut self) {
        if let Previous::Interruption(line) =
            std::mem::replace(&mut self.previous, Previous::Puzzle)
        {
            self.push_fault(line, Problem::Interruption);
        }
    }

    /// A title that `is_fragment` looks like the start of a puzzle.
    fn push_title(&mut self, line: u64, is_fragment: bool) {
        let is_record = is_fragment || self.hints.are_answers;
        match self.previous {
            Previous::Puzzle if is_record && !self.has_titles => {
                self.push_fault(line, Problem::Interruption)
            }
            Previous::Puzzle if !self.has_titles => self.previous = Previous::Interruption(line),
            _ => (self.previous, self.has_titles) = (Previous::Other, true),
        }
    }

    fn push_fault(&mut self, line: u64, problem: Problem) {
        self.queue.push_draft(line, None, Err(problem.at(line)), &self.hints);
    }

    fn push_row(&mut self, line: u64, cells: Cells, whole: Whole) {
        let row = Row::new(line, cells, whole, std::mem::take(&mut self.gap));
        self.block_cells += row.width().max(8);
        let enough = HELD_CELLS.max(3 * row.width().pow(2));
        self.block.push(row);
        if self.block_cells > enough {
            self.cut_block(true);
        }
    }

    fn widen_gap(&mut self, width: u32) {
        let is_first_empty_line = width == EMPTY_LINE && self.gap < 2 * EMPTY_LINE;
        self.gap = self.gap.saturating_add(width);
        if self.block.is_empty() {
            self.previous = Previous::Other;
        } else if is_first_empty_line && self.holds_one_grid() {
            self.end_block();
        }
    }

    /// Whether an empty line can only mean the end of the block's grid.
    fn holds_one_grid(&self) -> bool {
        let sure = self.block.iter().filter(|row| row.bare.is_none());
        let side = sure.clone().take(1).map(Row::width).sum();
        self.block.len() <= 3 * side
            && self.block[1..].iter().all(|row| row.gap < EMPTY_LINE)
            && sure.map(Row::width).eq(std::iter::repeat_n(side, side))
    }

    fn end_block(&mut self) {
        if !self.block.is_empty() {
            self.cut_block(false);
            if self.gap > 0 {
                self.previous = Previous::Other;
            }
            self.tags = None;
        }
        self.gap = 0;
    }

    /// Turns the block into records; if it `goes_on`, only its first half.
    fn cut_block(&mut self, goes_on: bool) {
        let mut rows = std::mem::take(&mut self.block);
        let side = self.hints().known_side();
        if self.is_saved_game {
            rows.clear();
        } else if let Err(problem) = margins::trim(&mut rows, side) {
            self.push_fault(rows[0].line, problem);
            rows.clear();
        }
        let mut done = 0;
        while done < if goes_on { rows.len() / 2 } else { rows.len() } {
            let side = self.hints().known_side();
            let (pieces, taken) = block::cut(&rows[done..], side, goes_on);
            pieces.into_iter().for_each(|piece| self.push_piece(piece, &rows[done..]));
            done += taken;
        }
        rows.drain(..done);
        self.block_cells = rows.iter().map(|row| row.width().max(8)).sum();
        self.block = rows;
    }

    fn push_piece(&mut self, piece: Piece, rows: &[Row]) {
        match piece {
            Piece::Grid(places) => {
                let grid: Vec<_> = places.iter().map(|&place| &rows[place]).collect();
                let draft =
                    Draft::of_rows(&grid, &self.tags.take().unwrap_or_default(), &self.hints);
                self.queue.push_draft(grid[0].line, None, draft, &self.hints);
                (self.previous, self.last_side) = (Previous::Other, grid.len());
            }
            Piece::Fault { row, problem } => {
                self.push_fault(rows[row].line, problem);
                self.previous = Previous::Other;
            }
            Piece::Alone(row) => self.push_single_row(&rows[row]),
        }
    }

    fn push_single_row(&mut self, row: &Row) {
        if row.gap > 0 {
            self.previous = Previous::Other;
        }
        if row.width() >= SHORTEST_PUZZLE && !is_serial_number(&row.cells) {
            self.push_puzzle(row.line, OneLine::without_id(Ok(row.cells.clone())), None);
        } else if [9, self.last_side].contains(&row.width()) {
            self.push_fault(row.line, Problem::of_height(1, row.width()));
        } else {
            self.push_title(row.line, true);
        }
    }
}

/// Whether a line is a hash or an ISBN: no dots for blanks, and digits too high for a board so
/// small.
fn is_serial_number(line: &Cells) -> bool {
    line.style == Style::Packed
        && line.cells.iter().all(|cell| cell.shown().is_ascii_alphanumeric())
        && line.misfits(6, &Hints::default()) * 4 > line.len()
}
