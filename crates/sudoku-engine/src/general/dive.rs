//! A hunt for one solution that places the likeliest candidates, and proves nothing if it fails.

use grid_core::sample::{ChaCha8Rng, below, seeded_rng, shuffle};

use super::beliefs::Beliefs;
use super::bits::random_bit;
use super::cover::{Cover, Move};
use super::layout::Candidate;
use super::unmet::keep_best;

/// One estimate serves a placing for every so many open candidates.
const CANDIDATES_PER_PLACING: usize = 400;
/// Each placing is drawn from so many of the likeliest, so that no two descents are the same.
const POOL: usize = 3;
/// The fewest placings that a failure takes back.
const SHORTEST_RETREAT: usize = 32;
/// The sweeps that beliefs need after a jump, and after a few placings.
const SETTLING_SWEEPS: usize = 8;
const FOLLOWING_SWEEPS: usize = 2;
/// The doubts that descents use in turn.
const DOUBTS: [f32; 3] = [3.3, 3.8, 3.0];

/// A descent has met a dead end, and has gone back.
pub(super) struct Failure {
    pub placings: usize,
}

#[derive(Debug)]
pub(super) struct Dive {
    cover: Cover,
    beliefs: Beliefs,
    sweeps: usize,
    ranked: Vec<(f32, Candidate)>,
    /// The cover's mark before each placing.
    marks: Vec<usize>,
    failures: usize,
    rng: ChaCha8Rng,
}

impl Dive {
    pub fn new(cover: Cover) -> Self {
        let mut dive = Self {
            beliefs: Beliefs::new(&cover),
            cover,
            sweeps: SETTLING_SWEEPS,
            ranked: Vec::new(),
            marks: Vec::new(),
            failures: 0,
            rng: seeded_rng(0),
        };
        dive.scatter();
        dive
    }

    /// Works out the chances of the open candidates, and returns the effort.
    pub fn estimate(&mut self) -> u64 {
        let doubt = DOUBTS[self.failures % DOUBTS.len()];
        let effort = self.beliefs.estimate(&self.cover, self.sweeps, doubt);
        self.sweeps = FOLLOWING_SWEEPS;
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
    fn scatter(&mut self) {
        let mut cells: Vec<usize> = (0..self.cover.layout.cells).collect();
        shuffle(&mut self.rng, &mut cells);
        let plenty = self.cover.layout.side as u32 / 2 + 2;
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

    /// Takes back some placings: twice as many half as often, since the mistake may be of any age.
    fn retreat(&mut self) -> Failure {
        self.failures += 1;
        let placings = self.marks.len();
        let kept =
            placings.saturating_sub(SHORTEST_RETREAT << self.failures.trailing_zeros().min(16));
        self.cover.undo(self.marks[kept]);
        self.marks.truncate(kept);
        self.sweeps = SETTLING_SWEEPS;
        Failure { placings }
    }
}
