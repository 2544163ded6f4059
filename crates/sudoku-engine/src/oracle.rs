//! Plain backtracking, and random boards to try it on.

use grid_core::Position;
use grid_core::sample::{ChaCha8Rng, below, shuffle};

use crate::Shape;

/// The solutions of `givens`, up to `limit` of them.
pub(crate) fn solutions(shape: Shape, givens: &[u8], limit: usize) -> Vec<Vec<u8>> {
    let digits = (1..=shape.side() as u8).collect();
    let mut search = Backtracking::new(shape, digits, limit);
    if givens.iter().enumerate().all(|(cell, &digit)| digit == 0 || search.place(cell, digit)) {
        search.descend();
    }
    search.found
}

/// A solved board with all but `givens` cells blanked. With `spoil`, one given is then redrawn,
/// which mostly leaves no solution.
pub(crate) fn random_board(
    shape: Shape,
    givens: usize,
    spoil: bool,
    rng: &mut ChaCha8Rng,
) -> Vec<u8> {
    let mut cells: Vec<usize> = (0..shape.cells()).collect();
    let mut board = loop {
        let mut digits: Vec<u8> = (1..=shape.side() as u8).collect();
        shuffle(rng, &mut digits);
        shuffle(rng, &mut cells);
        let mut search = Backtracking::new(shape, digits, 1);
        for &cell in &cells[..shape.side() / 2] {
            search.place(cell, 1 + below(rng, shape.side() as u32) as u8);
        }
        search.descend();
        if let Some(solution) = search.found.pop() {
            break solution;
        }
    };
    shuffle(rng, &mut cells);
    cells[givens..].iter().for_each(|&cell| board[cell] = 0);
    if spoil {
        board[cells[0]] = 1 + below(rng, shape.side() as u32) as u8;
    }
    board
}

struct Backtracking {
    /// Each cell's row, column and region, as indices into `used`.
    units: Vec<[usize; 3]>,
    used: Vec<u64>,
    board: Vec<u8>,
    digits: Vec<u8>,
    limit: usize,
    found: Vec<Vec<u8>>,
}

impl Backtracking {
    fn new(shape: Shape, digits: Vec<u8>, limit: usize) -> Self {
        let side = shape.side();
        let positions = (0..shape.cells()).map(|cell| Position::from_index(cell, side));
        let units =
            positions.map(|at| [at.row, side + at.col, 2 * side + shape.region_of(at)]).collect();
        let (used, board) = (vec![0; 3 * side], vec![0; shape.cells()]);
        Self { units, used, board, digits, limit, found: Vec::new() }
    }

    fn taken(&self, cell: usize) -> u64 {
        self.units[cell].iter().fold(0, |taken, &unit| taken | self.used[unit])
    }

    fn toggle(&mut self, cell: usize, digit: u8) {
        self.board[cell] ^= digit;
        self.units[cell].into_iter().for_each(|unit| self.used[unit] ^= 1 << (digit - 1));
    }

    fn place(&mut self, cell: usize, digit: u8) -> bool {
        let is_free = self.taken(cell) >> (digit - 1) & 1 == 0;
        if is_free {
            self.toggle(cell, digit);
        }
        is_free
    }

    fn descend(&mut self) {
        let blanks = (0..self.board.len()).filter(|&cell| self.board[cell] == 0);
        let Some(cell) = blanks.min_by_key(|&cell| self.taken(cell).count_zeros()) else {
            return self.found.push(self.board.clone());
        };
        for index in 0..self.digits.len() {
            let digit = self.digits[index];
            if self.found.len() < self.limit && self.place(cell, digit) {
                self.descend();
                self.toggle(cell, digit);
            }
        }
    }
}

#[test]
fn the_empty_4x4_has_288_solutions_and_a_random_board_has_one() {
    let shape = Shape::square(4).unwrap();
    assert_eq!(solutions(shape, &[0; 16], 1000).len(), 288);
    let board = random_board(shape, 6, false, &mut grid_core::sample::seeded_rng(1));
    assert_eq!(solutions(shape, &board, 1).len(), 1);
}
