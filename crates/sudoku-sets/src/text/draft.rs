//! From the cells as written to a board.

use super::alphabet::Census;
use super::block::Row;
use super::cell::{Cell, side_of};
use super::cells::{Cells, Style};
use super::one_line::WIDEST_PACKED;
use super::{Hints, Problem, ReadError, Sudoku, Symbols, pencil};
use crate::{Board, Shape};

/// The right number of cells for a shape, still without values.
#[derive(Debug)]
pub struct Draft {
    cells: Vec<Cell>,
    shape: Shape,
    is_packed: bool,
    /// The line of each row, or the one line of all.
    lines: Vec<u64>,
    /// The alphabet that a tag or the user names.
    named: Option<Symbols>,
}

impl Draft {
    pub fn of_line(line: u64, cells: Cells, tags: &Hints, hints: &Hints) -> Result<Self, Problem> {
        cells.check_parts()?;
        let (found, known) = (cells.len(), hints.known_side().or(tags.known_side()));
        let is_allowed = |&side: &usize| known.map_or(side >= 4, |known| known == side);
        let Some(side) = side_of(found).filter(is_allowed) else {
            let likeliest = known.unwrap_or_else(|| nearest_side(found));
            return Err(Problem::Length { found, expected: likeliest * likeliest });
        };
        Ok(Self {
            is_packed: cells.style == Style::Packed,
            cells: cells.cells,
            shape: shape_for(side, None, tags, hints)?,
            lines: vec![line],
            named: tags.or(hints).symbols,
        })
    }

    pub fn of_rows(rows: &[&Row], tags: &Hints, hints: &Hints) -> Result<Self, ReadError> {
        let (side, top) = (rows.len(), rows[0].line);
        let is_packed =
            rows.iter().any(|row| row.cells.style == Style::Packed && row.bare.is_none());
        let cells = rows.iter().map(|row| row.cells.cells.as_slice()).collect::<Vec<_>>().concat();
        let has_marks = rows.iter().any(|row| row.cells.style == Style::PencilMarks);
        if has_marks || pencil::is_magnified(&cells) {
            return Err(Problem::PencilMarks.at(top));
        }
        if let Some(row) = rows.iter().find(|row| row.width() != side) {
            return Err(Problem::Width { found: row.width(), expected: side }.at(row.line));
        }
        let mut parts = rows.iter().filter(|row| row.bare.is_none()).map(|row| row.cells.part());
        let part = parts.next().flatten().filter(|&part| parts.all(|other| other == Some(part)));
        let shape = shape_for(side, part, tags, hints).map_err(|problem| problem.at(top))?;
        let lines = rows.iter().map(|row| row.line).collect();
        Ok(Self { cells, shape, is_packed, lines, named: tags.or(hints).symbols })
    }

    /// The symbols that the cells may be in; more than one if it cannot be told.
    pub fn readings(&self) -> Vec<Symbols> {
        let side = self.shape.side();
        let is_plain = self.cells.iter().all(|cell| cell.number().is_some());
        if is_plain && self.named.is_none() && (side <= 9 || !self.is_packed) {
            return vec![Symbols::NUMBERS];
        }
        let written = || self.cells.iter().filter(|cell| !cell.is_blank());
        let has_numbers = || written().any(|cell| matches!(cell, Cell::Number(_)));
        if let Some(named) = self.named.filter(|named| named.side() == Some(side)) {
            let is_used = written().any(|cell| named.digit(cell.shown() as u8).is_some());
            let is_empty = written().next().is_none();
            if (is_used || is_empty) && !has_numbers() {
                return vec![named];
            }
        }
        // Packed digits above 9 × 9 are part of an alphabet whose letters happen to be missing.
        let needs_alphabet =
            side > 9 && self.is_packed && self.named.is_none() && written().next().is_some();
        let has_letters = || written().any(|cell| cell.letter().is_some());
        if side > WIDEST_PACKED || !(needs_alphabet || has_letters()) || has_numbers() {
            return vec![Symbols::NUMBERS];
        }
        Census::of(self.cells.iter().map(|cell| cell.shown() as u8)).readings(side)
    }

    pub fn read(&self, symbols: Symbols) -> Result<Sudoku, ReadError> {
        let side = self.shape.side();
        let values = self.cells.iter().map(|&cell| match cell {
            Cell::Character(character) if symbols.side().is_some() => {
                symbols.digit(character).or(cell.is_blank().then_some(0))
            }
            _ => cell.number(),
        });
        let values: Vec<_> = values.map(|value| value.unwrap_or(u16::MAX)).collect();
        let Some(place) = values.iter().position(|&value| usize::from(value) > side) else {
            let board = Board::new(self.shape, values).expect("the values fit the shape");
            return Ok(Sudoku { board, symbols });
        };
        let culprit = self.cells[place];
        let problem = match (culprit.number(), symbols.side()) {
            (_, Some(_)) => {
                Problem::NotInAlphabet { found: culprit.shown(), symbols: symbols.to_string() }
            }
            (Some(found), None) => Problem::TooLarge { found, side },
            (None, None) => Problem::Stray { found: culprit.shown() },
        };
        Err(problem.at(*self.lines.get(place / side).unwrap_or(&self.lines[0])))
    }
}

/// The shape that is named, or else drawn with bars every `part` cells, or else usual.
fn shape_for(
    side: usize,
    part: Option<usize>,
    tags: &Hints,
    hints: &Hints,
) -> Result<Shape, Problem> {
    let drawn =
        part.filter(|&part| part > 1 && side.is_multiple_of(part) && side_of(side).is_none());
    match (tags.shape, hints.shape, drawn) {
        (Some(found), Some(expected), _) if found != expected => {
            Err(Problem::OtherShape { found, expected })
        }
        (Some(shape), ..) | (_, Some(shape), _) if shape.side() == side => Ok(shape),
        (Some(shape), ..) | (_, Some(shape), _) => {
            Err(Problem::Length { found: side * side, expected: shape.cells() })
        }
        (.., Some(width)) => Ok(Shape::new(side / width, width)?),
        _ => Ok(Shape::for_side(side)?),
    }
}

/// The side of the common board that a line of so many cells comes nearest to.
fn nearest_side(cells: usize) -> usize {
    let root = cells.isqrt();
    let is_near = |side: &usize| Shape::for_side(*side).is_ok() && cells.abs_diff(side * side) <= 2;
    let common =
        [9usize, 16, 25].into_iter().min_by_key(|side| side.abs_diff(root)).filter(|_| root < 30);
    [root.max(4), root.max(3) + 1]
        .into_iter()
        .find(is_near)
        .or(common)
        .unwrap_or(root.min(Shape::MAX_SIDE))
}
