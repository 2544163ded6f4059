use std::ops::{Index, IndexMut};
use std::slice::ChunksExact;

use crate::{GridError, Neighbourhood, Position};

/// A rectangle of at least one cell, stored row by row in one allocation.
///
/// Indexing with a [`Position`] off the grid panics; [`get`](Self::get) does not.
///
/// ```
/// use grid_core::{Grid, Position};
///
/// let mut grid = Grid::from_rows(&[['a', 'b'], ['c', 'd']])?;
/// grid[Position::new(1, 0)] = 'x';
/// assert_eq!(grid.row(1), Some(&['x', 'd'][..]));
/// assert_eq!(grid.column(0).unwrap().collect::<String>(), "ax");
/// assert_eq!(grid.get(Position::new(0, 2)), None);
/// # Ok::<(), grid_core::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    cells: Vec<T>,
    rows: usize,
    columns: usize,
}

/// How many rows of `columns` there are in `cells` cells, if they make a grid.
///
/// ```
/// assert_eq!(grid_core::row_count(12, 4), Ok(3));
/// assert!(grid_core::row_count(12, 5).is_err());
/// ```
#[inline]
pub fn row_count(cells: usize, columns: usize) -> Result<usize, GridError> {
    if cells == 0 {
        Err(GridError::Empty)
    } else if columns == 0 {
        Err(GridError::NoColumns)
    } else if !cells.is_multiple_of(columns) {
        Err(GridError::Indivisible { cells, columns })
    } else {
        Ok(cells / columns)
    }
}

impl<T> Grid<T> {
    /// Cuts `cells` into rows of `columns`.
    pub fn from_vec(cells: Vec<T>, columns: usize) -> Result<Self, GridError> {
        let rows = row_count(cells.len(), columns)?;
        Ok(Self { cells, rows, columns })
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// All cells, row by row.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// All cells, row by row, for writing.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Where `position` lies in [`cells`](Self::cells).
    #[inline]
    pub fn index_of(&self, position: Position) -> Result<usize, GridError> {
        let (rows, columns) = (self.rows, self.columns);
        if position.row < rows && position.col < columns {
            Ok(position.row * columns + position.col)
        } else {
            Err(GridError::Outside { position, rows, columns })
        }
    }

    /// The cell at `position`, if that is on the grid.
    #[inline]
    pub fn get(&self, position: Position) -> Option<&T> {
        self.index_of(position).ok().map(|index| &self.cells[index])
    }

    /// The cell at `position` for writing, if that is on the grid.
    #[inline]
    pub fn get_mut(&mut self, position: Position) -> Option<&mut T> {
        self.index_of(position).ok().map(|index| &mut self.cells[index])
    }

    /// One row, if the grid has it.
    pub fn row(&self, row: usize) -> Option<&[T]> {
        self.iter_rows().nth(row)
    }

    /// One column from the top down, if the grid has it.
    pub fn column(&self, col: usize) -> Option<impl ExactSizeIterator<Item = &T>> {
        (col < self.columns).then(|| self.cells[col..].iter().step_by(self.columns))
    }

    /// The rows from the top down.
    #[inline]
    pub fn iter_rows(&self) -> ChunksExact<'_, T> {
        self.cells.chunks_exact(self.columns)
    }

    /// Every position in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + Clone + use<T> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |col| Position { row, col }))
    }

    /// The positions on the grid next to `centre`, in reading order.
    #[inline]
    pub fn neighbours(
        &self,
        centre: Position,
        neighbourhood: Neighbourhood,
    ) -> impl Iterator<Item = Position> + Clone + use<T> {
        neighbourhood.around(centre, self.rows, self.columns)
    }

    /// A grid of the same size with `convert` applied to each cell.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(convert).collect();
        Grid { cells, rows: self.rows, columns: self.columns }
    }
}

impl<T: Clone> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(rows: usize, columns: usize, value: T) -> Result<Self, GridError> {
        let too_large = || GridError::TooLarge { rows, columns };
        let count = rows.checked_mul(columns).ok_or_else(too_large)?;
        let mut cells = Vec::new();
        cells.try_reserve_exact(count).map_err(|_| too_large())?;
        cells.resize(count, value);
        Self::from_vec(cells, columns)
    }

    /// Reads the list representation: a list of equally long rows.
    pub fn from_rows(rows: &[impl AsRef<[T]>]) -> Result<Self, GridError> {
        let expected = rows.first().map_or(0, |first| first.as_ref().len());
        let mut cells = Vec::new();
        for (row, values) in rows.iter().map(AsRef::as_ref).enumerate() {
            if values.len() != expected {
                return Err(GridError::Ragged { row, found: values.len(), expected });
            }
            cells.extend_from_slice(values);
        }
        Self::from_vec(cells, expected)
    }

    /// The list representation.
    pub fn to_list(&self) -> Vec<Vec<T>> {
        self.iter_rows().map(<[T]>::to_vec).collect()
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, position: Position) -> &T {
        self.get(position).expect("the position is on the grid")
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, position: Position) -> &mut T {
        self.get_mut(position).expect("the position is on the grid")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_what_is_no_rectangle() {
        assert_eq!(Grid::<u8>::from_vec(vec![], 3), Err(GridError::Empty));
        assert_eq!(Grid::from_vec(vec![1], 0), Err(GridError::NoColumns));
        assert_eq!(Grid::filled(0, 3, 1), Err(GridError::Empty));
        assert_eq!(
            Grid::from_rows(&[vec![1, 2], vec![3]]),
            Err(GridError::Ragged { row: 1, found: 1, expected: 2 })
        );
        for rows in [usize::MAX, usize::MAX / 4] {
            assert_eq!(Grid::filled(rows, 2, 0u64), Err(GridError::TooLarge { rows, columns: 2 }));
        }
    }

    #[test]
    fn positions_off_the_grid_give_nothing() {
        let grid = Grid::filled(2, 3, 0).unwrap();
        for far in [Position::new(2, 0), Position::new(0, 3), Position::new(usize::MAX, usize::MAX)]
        {
            assert_eq!(grid.get(far), None);
        }
        assert_eq!(grid.row(usize::MAX), None);
        assert!(grid.column(3).is_none());
    }
}
