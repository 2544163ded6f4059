//! A hunt for one solution that places the likeliest candidates, and proves nothing if it fails.

use grid_core::sample::{ChaCha8Rng, below, seeded_rng, shuffle};

use super::beliefs::Beliefs;
use super::cover::{Cover, Move};
use super::layout::Candidate;
use super::unmet::keep_best;
use crate::bits::random_bit;

/// One estimate serves a placing for every so many open candidates.
const CANDIDATES_PER_PLACING: usize = 400;
/// Each placing is drawn from so many of the likeliest, so that no two descents are the same.
const POOL: usize = 3;
/// The fewest placings that a failure takes back.
const SHORTEST_RETREAT: usize = 64;
/// The sweeps that beliefs need after a jump, and after a few placings.
const SETTLING_SWEEPS: usize = 8;
const FOLLOWING_SWEEPS: usize = 2;

/// No one setting suits every board, so descents take these in turn.
const STYLES: [Style; 3] = [
    Style { doubt: 3.3, room: 45 },
    Style { doubt: 3.8, room: 30 },
    Style { doubt: 3.0, room: 20 },
];

#[derive(Clone, Copy)]
struct Style {
    doubt: f32,
    /// A need has room to spare with five candidates more than this percentage of the side.
    room: u32,
}

/// A descent has met a dead end, and has gone back.
pub(super) struct Failure {
    pub placings: usize,
}

#[derive(Debug)]
pub(super) struct Dive {
    cover: Cover,
    beliefs: Beliefs,
    /// Whether a descent is about to begin.
    has_jumped: bool,
    ranked: Vec<(f32, Candidate)>,
    /// The cover's mark before each placing.
    marks: Vec<usize>,
    failures: usize,
    rng: ChaCha8Rng,
}

impl Dive {
    pub fn new(cover: Cover) -> Self {
        Self {
            beliefs: Beliefs::new(&cover),
            cover,
            has_jumped: true,
            ranked: Vec::new(),
            marks: Vec::new(),
            failures: 0,
            rng: seeded_rng(0),
        }
    }

    /// Works out the chances of the open candidates, after scattering if a descent begins.
    /// Returns the effort.
    pub fn estimate(&mut self) -> u64 {
        let Style { doubt, room } = STYLES[self.failures % STYLES.len()];
        let mut sweeps = FOLLOWING_SWEEPS;
        if std::mem::take(&mut self.has_jumped) {
            self.scatter(5 + self.cover.layout.side as u32 * room / 100);
            sweeps = SETTLING_SWEEPS;
        }
        let effort = self.beliefs.estimate(&self.cover, sweeps, doubt);
        self.ranked.clear();
        self.ranked.extend(self.beliefs.chances());
        effort
    }

    /// The solved board, if the estimate found no candidate open.
    pub fn solution(&self) -> Option<&Cover> {
        self.ranked.is_empty().then_some(&self.cover)
    }

    /// Places a few of the candidates that the estimate favours.
    pub fn place_likeliest(&mut self) -> Result<(), Failure> {
        let placings = 1 + self.ranked.len() / CANDIDATES_PER_PLACING;
        keep_best(&mut self.ranked, placings + POOL - 1);
        for _ in 0..placings {
            let pick = below(&mut self.rng, self.ranked.len().min(POOL) as u32);
            let (_, candidate) = self.ranked.remove(pick as usize);
            if self.cover.is_open(candidate) {
                self.place(candidate)?;
            }
        }
        Ok(())
    }

    /// Places digits at random where there is room to spare. Beliefs say least there and cost most,
    /// and would fill one part after another, which leaves the last part no freedom.
    fn scatter(&mut self, plenty: u32) {
        let mut cells: Vec<usize> = (0..self.cover.layout.cells).collect();
        shuffle(&mut self.rng, &mut cells);
        for cell in cells {
            let candidate =
                Candidate::new(cell, random_bit(self.cover.words()[cell], &mut self.rng));
            let has_plenty =
                |(need, _): (usize, u64)| self.cover.words()[need].count_ones() >= plenty;
            if self.cover.layout.needs_of(candidate).into_iter().all(has_plenty)
                && self.place(candidate).is_err()
            {
                return;
            }
        }
    }

    /// Places `candidate` or, failing that, strikes it out.
    fn place(&mut self, candidate: Candidate) -> Result<(), Failure> {
        let mark = self.cover.mark();
        self.marks.push(mark);
        let one_way_works =
            [Move::Place(candidate), Move::Strike(candidate)].into_iter().any(|step| {
                self.cover.undo(mark);
                self.cover.play(step);
                self.cover.propagate().is_ok()
            });
        if one_way_works { Ok(()) } else { Err(self.retreat()) }
    }

    /// Takes back some placings. Most mistakes are recent, but one may be of any age, so it takes
    /// back twice as many a quarter as often.
    fn retreat(&mut self) -> Failure {
        self.failures += 1;
        let placings = self.marks.len();
        let doublings = self.failures.trailing_zeros() / 2;
        let kept = placings.saturating_sub(SHORTEST_RETREAT << doublings);
        self.cover.undo(self.marks[kept]);
        self.marks.truncate(kept);
        self.has_jumped = true;
        Failure { placings }
    }
}
