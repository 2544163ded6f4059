//! Removing the columns that are not part of a grid: row labels, and a sheet's empty margins.

use super::Problem;
use super::block::Row;
use super::cell::{Cell, are_labels, side_of};
use super::cells::Style;
use crate::Shape;

/// Trims the rows of a block. It fails if the grid could lie at several places in a sheet.
pub fn trim(rows: &mut Vec<Row>, side: Option<usize>) -> Result<(), Problem> {
    drop_labels(rows);
    let sure = || rows.iter().filter(|row| row.bare.is_none());
    let Some(width) = sure().next().map(Row::width) else { return Ok(()) };
    if !sure().all(|row| row.cells.style == Style::Table && row.width() == width) {
        return Ok(());
    }
    let is_empty = |&column: &usize| sure().all(|row| row.cells.cells[column] == Cell::Empty);
    let left = (0..width).take_while(is_empty).count();
    let right = (left..width).rev().take_while(is_empty).count();
    let used = width - left - right;
    let side = side.filter(|side| (used..=width).contains(side));
    let side = side.unwrap_or_else(|| likeliest_side(sure(), used, width));
    let start = match width - side {
        0 => return Ok(()),
        _ if left == 0 => 0,
        surplus if right == 0 || side == used => surplus - right,
        _ => return Err(Problem::BlankColumns),
    };
    for row in rows.iter_mut().filter(|row| row.width() == width) {
        row.cells.cells = row.cells.cells[start..start + side].into();
    }
    Ok(())
}

/// The side of a grid whose digits span `used` columns of a sheet: a square if one fits.
fn likeliest_side<'a>(rows: impl Iterator<Item = &'a Row>, used: usize, width: usize) -> usize {
    if side_of(width).is_some() {
        return width;
    }
    let least_side = |cell: &Cell| cell.number().or(cell.letter().map(|letter| letter + 9));
    let highest = rows.flat_map(|row| &row.cells.cells).filter_map(least_side).fold(4, u16::max);
    let mut sides = used.max(highest.into())..=width;
    let square = sides.clone().find(|&side| side_of(side).is_some());
    square.or_else(|| sides.find(|&side| Shape::for_side(side).is_ok())).unwrap_or(width)
}

/// Drops a first column that numbers the rows of each grid, and the headings of the other columns.
fn drop_labels(rows: &mut Vec<Row>) {
    let Some(width) = rows.iter().rfind(|row| row.bare.is_none()).map(Row::width) else { return };
    let side = width.saturating_sub(1);
    // At other widths these could be the first rows of a board that lacks its last.
    if side < 4 || side_of(side).is_none() && Shape::for_side(width).is_ok() {
        return;
    }
    let is_heading = |row: &Row| {
        let (corner, labels) = row.cells.cells.split_at(row.width().saturating_sub(side));
        corner.iter().all(|&cell| cell == Cell::Empty) && are_labels(labels.iter().copied())
    };
    let labelled: Vec<_> =
        rows.iter().filter(|row| row.bare.is_none() && !is_heading(row)).collect();
    let is_numbered = |grid: &[&Row]| {
        grid.len() == side
            && grid.iter().all(|row| row.width() == width)
            && are_labels(grid.iter().map(|row| row.cells.cells[0]))
    };
    if labelled.is_empty() || !labelled.chunks(side).all(is_numbered) {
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
