//! Growing a small grid by repeating a band of its rows and a band of its columns.
//!
//! Each extra copy of a band sees the band itself on both sides, as if it were rolled into a
//! cylinder, and the copies of the block where the bands cross see a torus. So the score of the
//! stretched grid follows from the small one, however large it is.

use grid_core::{Grid, Neighbourhood, Position};

use crate::anneal::{Score, offer_of};

/// A penalty for a lacking digit that no sum makes up for.
const FORBIDDING_PENALTY: i64 = 1 << 30;

/// How one side of a small grid grows: a band of `period` lines is repeated `copies` more times.
#[derive(Clone, Copy, Debug)]
pub struct Growth {
    /// The number of lines before growing: at least `period`, if there are copies.
    pub core: usize,
    pub period: usize,
    pub copies: usize,
}

/// Consecutive rows or columns, whose ends meet if they are `rolled`.
#[derive(Clone, Copy)]
struct Band {
    start: usize,
    length: usize,
    rolled: bool,
}

impl Growth {
    /// Reaches `side` from the shortest core that has at least `least` lines, or all of them.
    pub fn new(side: usize, least: usize, period: usize) -> Self {
        let copies = side.saturating_sub(least) / period;
        Self { core: side - copies * period, period, copies }
    }

    fn whole(self) -> Band {
        Band { start: 0, length: self.core, rolled: false }
    }

    /// The bands that could be repeated; a single empty one if nothing is.
    fn bands(self) -> impl Iterator<Item = Band> {
        let (length, last) =
            if self.copies == 0 { (0, 0) } else { (self.period, self.core - self.period) };
        (0..=last).map(move |start| Band { start, length, rolled: true })
    }

    /// For each line of the grown side, the line of the core that it copies.
    fn lines(self, band: Band) -> impl Iterator<Item = usize> {
        let repeated = (band.start..band.start + band.length).cycle();
        (0..band.start).chain(repeated.take(band.length * self.copies)).chain(band.start..self.core)
    }
}

impl Band {
    /// The line that is `step` from the band's line number `offset`.
    fn line(self, offset: usize, step: isize) -> Option<usize> {
        let moved = offset.wrapping_add_signed(step);
        let wrapped = if step < 0 { self.length - 1 } else { 0 };
        let offset = if moved < self.length { Some(moved) } else { self.rolled.then_some(wrapped) };
        offset.map(|offset| self.start + offset)
    }
}

/// A small grid with the bands that it is best to repeat.
pub struct Stretch {
    core: Grid<u8>,
    growth: [Growth; 2],
    bands: [Band; 2],
    /// The score of the stretched grid.
    score: Score,
}

impl Stretch {
    /// Picks the bands that give the highest merit under `penalty`.
    pub fn best(
        core: Grid<u8>,
        growth @ [down, across]: [Growth; 2],
        neighbourhood: Neighbourhood,
        penalty: i64,
    ) -> Self {
        let part = |rows, columns, copies| score(&core, [rows, columns], neighbourhood, copies);
        let whole = part(down.whole(), across.whole(), 1);
        let column_bands: Vec<_> =
            across.bands().map(|band| (band, part(down.whole(), band, across.copies))).collect();
        let choices = down.bands().flat_map(|rows| {
            let taller = whole + part(rows, across.whole(), down.copies);
            column_bands.iter().map(move |&(columns, wider)| {
                let crossing = part(rows, columns, down.copies * across.copies);
                ([rows, columns], taller + wider + crossing)
            })
        });
        let best = choices.max_by_key(|(_, score)| score.merit(penalty));
        let (bands, score) = best.expect("each side has a band");
        Self { core, growth, bands, score }
    }

    /// The best valid grid that any of `cores` stretches to.
    pub fn best_valid(
        cores: impl Iterator<Item = Grid<u8>>,
        growth: [Growth; 2],
        neighbourhood: Neighbourhood,
    ) -> Option<Grid<u8>> {
        let stretches =
            cores.map(|core| Self::best(core, growth, neighbourhood, FORBIDDING_PENALTY));
        let valid = stretches.filter(|stretch| stretch.score.lacking == 0);
        valid.max_by_key(|stretch| stretch.score.sum).map(|best| best.to_grid())
    }

    /// The stretched grid.
    pub fn to_grid(&self) -> Grid<u8> {
        let columns: Vec<usize> = self.growth[1].lines(self.bands[1]).collect();
        let widen = |row: &[u8]| columns.iter().map(|&col| row[col]).collect();
        let wide: Vec<Vec<u8>> = self.core.iter_rows().map(widen).collect();
        let rows: Vec<&[u8]> =
            self.growth[0].lines(self.bands[0]).map(|row| &wide[row][..]).collect();
        Grid::from_vec(rows.concat(), columns.len()).expect("the rows are equally long")
    }
}

/// The score of so many copies of the cells where two bands cross.
fn score(
    grid: &Grid<u8>,
    [rows, columns]: [Band; 2],
    neighbourhood: Neighbourhood,
    copies: usize,
) -> Score {
    let mut total = Score::default();
    for row in 0..rows.length {
        for col in 0..columns.length {
            let neighbours = neighbourhood.offsets().iter().filter_map(|&(down, right)| {
                Some(grid[Position::new(rows.line(row, down)?, columns.line(col, right)?)])
            });
            let offered = neighbours.fold(0, |offered, digit| offered | offer_of(digit));
            let digit = grid[Position::new(rows.start + row, columns.start + col)];
            total.sum += i64::from(digit);
            total.lacking += i64::from((offer_of(digit).wrapping_sub(1) & !offered).count_ones());
        }
    }
    Score { sum: total.sum * copies as i64, lacking: total.lacking * copies as i64 }
}

#[cfg(test)]
mod tests {
    use grid_core::sample::{below, seeded_rng};

    use super::*;

    #[test]
    fn the_predicted_score_is_that_of_the_stretched_grid() {
        let mut rng = seeded_rng(1);
        let mut draw = |bound| below(&mut rng, bound) as usize;
        for neighbourhood in Neighbourhood::ALL.repeat(200) {
            let sides = [1 + draw(20), 1 + draw(20)];
            let growth = sides.map(|side| {
                let period = 2 + draw(4);
                Growth::new(side, period + draw(3), period)
            });
            let core = Grid::filled(growth[0].core, growth[1].core, 0).unwrap();
            let stretch = Stretch::best(core.map(|_| 1 + draw(9) as u8), growth, neighbourhood, 4);
            let grid = stretch.to_grid();
            assert_eq!([grid.rows(), grid.columns()], sides);
            assert_eq!(stretch.score, Score::of(&grid, neighbourhood));
        }
    }
}
