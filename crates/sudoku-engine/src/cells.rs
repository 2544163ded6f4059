//! The engine's view of boards: one byte a cell, row by row, 0 for a blank.

use crate::{Board, Error, MAX_SIDE, Shape};

pub(crate) fn check_shape(shape: Shape) -> Result<(), Error> {
    if shape.side() <= MAX_SIDE { Ok(()) } else { Err(Error::TooLarge { side: shape.side() }) }
}

/// Checks that `cells` are whole boards of `shape`.
pub(crate) fn check_batch(shape: Shape, cells: &[u8]) -> Result<(), Error> {
    check_shape(shape)?;
    let per_board = shape.cells();
    if !cells.len().is_multiple_of(per_board) {
        return Err(Error::PartBoard { cells: cells.len(), per_board });
    }
    // The maximum vectorises; the search for the culprit does not.
    let value = cells.iter().copied().fold(0, u8::max);
    if usize::from(value) <= shape.side() {
        return Ok(());
    }
    let index = cells.iter().take_while(|&&other| other != value).count();
    Err(Error::Value { board: index / per_board, cell: index % per_board, value })
}

pub(crate) fn from_board(board: &Board) -> Result<Vec<u8>, Error> {
    check_shape(board.shape())?;
    Ok(bytes(board).collect())
}

/// The cells of a board whose shape has been checked.
pub(crate) fn bytes(board: &Board) -> impl Iterator<Item = u8> {
    board.cells().iter().map(|&value| value as u8)
}

pub(crate) fn to_board(shape: Shape, cells: &[u8]) -> Board {
    let cells = cells.iter().map(|&value| value.into()).collect();
    Board::new(shape, cells).expect("the engine keeps to the shape")
}
