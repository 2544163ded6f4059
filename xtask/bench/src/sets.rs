//! Generated sets, and shuffled copies of any board.

use anyhow::Result;
use grid_core::sample::{ChaCha8Rng, below, shuffle};
use sudoku_engine::Budget;
use sudoku_engine::generate::{Generator, Kind, Options};
use sudoku_sets::{Board, Shape};

pub fn generated(side: usize, kind: impl Into<Kind>, count: u64) -> Result<Vec<Board>> {
    let options =
        Options { shape: Shape::for_side(side)?, kind: kind.into(), ..Options::default() };
    let mut generator = Generator::new(&options, 1)?;
    generator.puzzles(0..count, &mut Budget::unlimited()).map(|made| Ok(made?.puzzle)).collect()
}

/// The same puzzle with other digits, and with its bands, stacks, rows and columns in another order.
pub fn shuffled(board: &Board, rng: &mut ChaCha8Rng) -> Board {
    let shape = board.shape();
    let (side, height, width) = (shape.side(), shape.box_height(), shape.box_width());
    let mut order = |groups: usize, size: usize| -> Vec<usize> {
        let mut groups: Vec<Vec<_>> =
            (0..groups).map(|group| (group * size..).take(size).collect()).collect();
        shuffle(rng, &mut groups);
        groups.iter_mut().for_each(|group| shuffle(rng, group));
        groups.concat()
    };
    let (rows, columns, digits) = (order(width, height), order(height, width), order(1, side));
    let is_turned = height == width && below(rng, 2) == 1;
    let cell = |index: usize| {
        let (row, col) = (rows[index / side], columns[index % side]);
        let value = board.cells()[if is_turned { col * side + row } else { row * side + col }];
        value.checked_sub(1).map_or(0, |digit| digits[usize::from(digit)] as u16 + 1)
    };
    Board::new(shape, (0..shape.cells()).map(cell).collect()).expect("a copy fits its shape")
}

/// One puzzle a line.
pub fn lines(boards: &[Board]) -> String {
    boards.iter().map(|board| board.to_line() + "\n").collect()
}
