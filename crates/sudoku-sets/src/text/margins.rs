//! Removing the columns that are not part of a grid: row labels, and a sheet's empty margins.

use super::Problem;
use super::block::Row;
use super::cell::{Cell, are_labels, side_of};
use super::cells::Style;
use crate::Shape;

/// Trims the rows of a block. It fails if the grid could lie at several places in a sheet.
pub fn trim(rows: &mut Vec<Row>, side: Option<usize>) -> Result<(), Problem> {
    drop_labels(rows);
    let Some(width) = rows.iter().find(|row| row.bare.is_none()).map(Row::width) else {
        return Ok(());
    };
    if !rows
        .iter()
        .all(|row| row.bare.is_some() || row.cells.style == Style::Table && row.width() == width)
    {
        return Ok(());
    }
    let sure = || rows.iter().filter(|row| row.bare.is_none());
    let is_empty = |&column: &usize| sure().all(|row| row.cells.cells[column] == Cell::Empty);
    let left = (0..width).take_while(is_empty).count();
    let right = (left..width).rev().take_while(is_empty).count();
    let rank = |cell: &Cell| cell.number().or(cell.letter().map(|letter| letter + 9));
    let highest = sure().flat_map(|row| &row.cells.cells).filter_map(rank).max().unwrap_or(0);
    let mut sides = (width - left - right).max(highest.into()).max(4)..=width;
    let usual = sides.clone().find(|&side| side_of(side).is_some());
    let side = side.filter(|side| (width - left - right..=width).contains(side));
    let is_whole_board = side_of(width).is_some();
    let side = side
        .or(usual.filter(|_| !is_whole_board))
        .or_else(|| sides.find(|&side| Shape::for_side(side).is_ok()).filter(|_| !is_whole_board));
    let surplus = width - side.unwrap_or(width);
    let start = match surplus {
        0 => return Ok(()),
        // A sheet starts at its first column or has a margin; it does not end in one unasked.
        _ if left == 0 => 0,
        _ if right == 0 || surplus == left + right => surplus - right,
        _ => return Err(Problem::BlankColumns),
    };
    for row in rows.iter_mut().filter(|row| row.width() == width) {
        row.cells.cells = row.cells.cells[start..start + width - surplus].into();
    }
    Ok(())
}

/// Drops a first column that numbers the rows of each grid, and the headings of the other columns.
fn drop_labels(rows: &mut Vec<Row>) {
    let Some(width) = rows.iter().rfind(|row| row.bare.is_none()).map(Row::width) else { return };
    let is_heading = |row: &Row| {
        let (corner, labels) = row.cells.cells.split_at(row.width().saturating_sub(width - 1));
        corner.iter().all(|&cell| cell == Cell::Empty) && are_labels(labels.iter().copied())
    };
    let labelled = || rows.iter().filter(|row| row.bare.is_none() && !is_heading(row));
    let labels: Vec<_> = labelled().map(|row| row.cells.cells[0]).collect();
    let numbers_a_grid =
        |labels: &[Cell]| labels.len() == width - 1 && are_labels(labels.iter().copied());
    if width < 5
        || labels.is_empty()
        || !labels.chunks(width - 1).all(numbers_a_grid)
        || labelled().any(|row| row.width() != width)
    {
        return;
    }
    // Otherwise this is a board of the usual size that lacks its last row.
    if side_of(width).is_some() || side_of(width - 1).is_none() && Shape::for_side(width).is_ok() {
        return;
    }
    rows.retain(|row| row.bare.is_some() || !is_heading(row));
    for row in rows.iter_mut().filter(|row| row.width() == width) {
        row.cells.cells.remove(0);
        if row.cells.parts.first() == Some(&1) {
            row.cells.parts.remove(0);
        }
    }
}
