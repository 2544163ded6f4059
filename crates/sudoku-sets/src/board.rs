use grid_core::{Grid, Position};

use crate::{Error, Shape};

/// Digits on the squares of a shape, 0 for an empty one. Unlike a [`Puzzle`](crate::Puzzle) it may
/// break the rules.
///
/// ```
/// use sudoku_sets::{Board, Position, Status};
///
/// let mut board = Board::from_rows(&[[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 0]])?;
/// assert_eq!(board.status(), Status::Incomplete);
/// board.set(Position::new(3, 3), 1)?;
/// assert_eq!(board.status(), Status::Solved);
/// # Ok::<(), sudoku_sets::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    grid: Grid<u16>,
}

impl Board {
    /// A board with no digits.
    pub fn empty(shape: Shape) -> Self {
        let grid = Grid::from_vec(vec![0; shape.cells()], shape.side());
        Self { shape, grid: grid.expect("a shape has at least one square") }
    }

    /// A board from its squares, row by row.
    pub fn new(shape: Shape, cells: Vec<u16>) -> Result<Self, Error> {
        Self::from_grid(shape, Grid::from_vec(cells, shape.side())?)
    }

    /// A board of the usual shape for its side, from a list of rows.
    pub fn from_rows(rows: &[impl AsRef<[u16]>]) -> Result<Self, Error> {
        Self::from_grid(Shape::for_side(rows.len())?, Grid::from_rows(rows)?)
    }

    /// A board from a grid of the shape's size.
    pub fn from_grid(shape: Shape, grid: Grid<u16>) -> Result<Self, Error> {
        let (rows, columns, side) = (grid.rows(), grid.columns(), shape.side());
        if (rows, columns) != (side, side) {
            return Err(Error::Size { rows, columns, side });
        }
        let board = Self { shape, grid };
        // The maximum vectorises; the search for the culprit does not.
        if usize::from(board.cells().iter().copied().fold(0, u16::max)) > side {
            board.digits().try_for_each(|(position, value)| board.check_value(position, value))?;
        }
        Ok(board)
    }

    /// The shape of its regions.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The squares as a grid.
    #[inline]
    pub fn grid(&self) -> &Grid<u16> {
        &self.grid
    }

    /// The squares, row by row.
    #[inline]
    pub fn cells(&self) -> &[u16] {
        self.grid.cells()
    }

    /// The squares that hold a digit, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Position, u16)> {
        self.grid.positions().zip(self.cells().iter().copied()).filter(|&(_, value)| value != 0)
    }

    /// How many squares hold a digit.
    pub fn filled(&self) -> usize {
        self.cells().iter().filter(|&&value| value != 0).count()
    }

    /// Writes a digit, or 0, whatever the rules say.
    pub fn set(&mut self, position: Position, value: u16) -> Result<(), Error> {
        let index = self.grid.index_of(position)?;
        self.check_value(position, value)?;
        self.cells_mut()[index] = value;
        Ok(())
    }

    #[inline]
    pub(crate) fn cells_mut(&mut self) -> &mut [u16] {
        self.grid.cells_mut()
    }

    fn check_value(&self, position: Position, value: u16) -> Result<(), Error> {
        let side = self.shape.side();
        if usize::from(value) <= side {
            Ok(())
        } else {
            Err(Error::Value { position, value, side })
        }
    }
}
