//! Depth-first search in every lane.
//!
//! Each lane has a job and a stack of its own, and meets that job's solutions in a fixed order. Once
//! the jobs run out, idle lanes take over branches of the others, so one hard puzzle fills a vector.

use fearless_simd::{Level, dispatch, prelude::*};

use super::deduce::Matching;
use super::lanes::{LANES, Lanes};
use super::stacks::Stacks;
use super::state::{CELLS, State};
use crate::bits::bits;
use crate::{Budget, Exhausted};

/// The stop signal is asked once in so many sweeps, which take some microseconds.
const SWEEPS_PER_POLL: u32 = 32;

/// Work for the lanes. A job is a search from one state, known by a number of the source's choice.
pub trait Jobs {
    /// The next job. After `None` it is asked again for as long as any lane is busy.
    fn next<S: Simd>(&mut self, simd: S) -> Option<(u32, State)>;

    /// Which of a cell's `digits` (bit 0 for 1) to try first, or `None` to drop the job.
    #[inline(always)]
    fn guess(&mut self, _job: u32, digits: u32) -> Option<u32> {
        Some(digits.trailing_zeros())
    }

    /// Takes a solution, and says whether to look for another.
    fn solved<S: Simd>(&mut self, simd: S, job: u32, solution: Solution<'_>) -> bool;

    /// The job has no further solution.
    fn completed(&mut self, job: u32);
}

/// A solution, left in its lane unless somebody wants its digits.
pub struct Solution<'a> {
    lanes: &'a Lanes,
    lane: usize,
    /// How it was met.
    pub order: Order,
}

impl Solution<'_> {
    #[inline(always)]
    pub fn write<S: Simd>(&self, simd: S, cells: &mut [u8; CELLS]) {
        self.lanes.get(self.lane).write_solution(simd, cells);
    }
}

/// The order in which a job's solutions are met.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// One lane works alone, so the order is the same on every CPU and in every batch.
    Fixed,
    /// Lanes may help each other.
    Any,
}

pub(crate) struct Search {
    level: Level,
    lanes: Lanes,
    stacks: Stacks,
    job: [u32; LANES],
    busy: u64,
    /// [`Order::Fixed`] until a lane has helped another.
    order: Order,
}

impl Search {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            lanes: Lanes::EMPTY,
            stacks: Stacks::new(),
            job: [0; LANES],
            busy: 0,
            order: Order::Fixed,
        }
    }

    /// Runs all jobs. One sweep of one lane is a unit of effort.
    pub(super) fn run(
        &mut self,
        jobs: &mut impl Jobs,
        order: Order,
        budget: &mut Budget<'_>,
    ) -> Result<(), Exhausted> {
        self.release(self.busy);
        self.order = Order::Fixed;
        budget.spend(0)?;
        dispatch!(self.level, simd => self.run_with(simd, jobs, order, budget))
    }

    #[inline(always)]
    fn run_with<S: Simd>(
        &mut self,
        simd: S,
        jobs: &mut impl Jobs,
        order: Order,
        budget: &mut Budget<'_>,
    ) -> Result<(), Exhausted> {
        let matching = Matching::new(simd);
        // A second vector of helpers would seldom be full enough to pay for its sweep.
        let helpers = if order == Order::Any { (1 << S::u32s::LEN) - 1 } else { 0 };
        loop {
            let mut effort = 0;
            for _ in 0..SWEEPS_PER_POLL {
                self.take_jobs(simd, jobs);
                if self.busy == 0 {
                    // The work is done, so an overdraft changes nothing.
                    return budget.spend(effort).or(Ok(()));
                }
                self.close_ranks(S::u32s::LEN);
                self.help(helpers & !self.busy);
                effort += u64::from(self.busy.count_ones());

                // Once lanes help each other, an early guess costs only a lane that would stand idle.
                let has_room = (helpers & !self.busy).count_ones() >= self.busy.count_ones();
                let is_hasty = self.order == Order::Any && has_room;
                let verdicts = self.lanes.sweep(simd, &matching, self.busy, is_hasty);
                self.report(simd, jobs, verdicts.solved);
                self.guess(simd, jobs, verdicts.stuck);
                self.backtrack(simd, jobs, verdicts.dead | verdicts.solved);
            }
            budget.spend(effort)?;
        }
    }

    #[inline(always)]
    fn take_jobs<S: Simd>(&mut self, simd: S, jobs: &mut impl Jobs) {
        for lane in bits(!self.busy) {
            let Some((job, state)) = jobs.next(simd) else { break };
            self.job[lane] = job;
            self.busy |= 1 << lane;
            self.lanes.set(lane, &state);
        }
    }

    /// Moves the last searches into idle lanes of earlier vectors, so that fewer need sweeping.
    #[inline(always)]
    fn close_ranks(&mut self, width: usize) {
        loop {
            let (idle, last) = (self.busy.trailing_ones() as usize, self.busy.ilog2() as usize);
            if idle / width >= last / width {
                return;
            }
            self.lanes.set(idle, &self.lanes.get(last));
            self.stacks.hand_over(last, idle);
            self.job[idle] = self.job[last];
            self.busy ^= 1 << idle | 1 << last;
        }
    }

    #[inline(always)]
    fn help(&mut self, idle: u64) {
        for lane in bits(idle) {
            let Some(helped) = bits(self.stacks.stocked()).next() else { break };
            self.job[lane] = self.job[helped];
            self.busy |= 1 << lane;
            self.lanes.set(lane, self.stacks.pop(helped));
            self.order = Order::Any;
        }
    }

    #[inline(always)]
    fn report<S: Simd>(&mut self, simd: S, jobs: &mut impl Jobs, mut solved: u64) {
        while let Some(lane) = self.take_busy(&mut solved) {
            let solution = Solution { lanes: &self.lanes, lane, order: self.order };
            if !jobs.solved(simd, self.job[lane], solution) {
                self.release(self.lanes_of(simd, self.job[lane]));
            }
        }
    }

    #[inline(always)]
    fn guess<S: Simd>(&mut self, simd: S, jobs: &mut impl Jobs, mut stuck: u64) {
        while let Some(lane) = self.take_busy(&mut stuck) {
            match jobs.guess(self.job[lane], self.lanes.guess_digits[lane]) {
                Some(digit) => self.lanes.split(lane, digit, self.stacks.push(lane)),
                None => self.release(self.lanes_of(simd, self.job[lane])),
            }
        }
    }

    #[inline(always)]
    fn backtrack<S: Simd>(&mut self, simd: S, jobs: &mut impl Jobs, ended: u64) {
        let spent = ended & self.busy & !self.stacks.stocked();
        for lane in bits(ended & self.stacks.stocked()) {
            self.lanes.set(lane, self.stacks.pop(lane));
        }
        for lane in bits(spent) {
            self.busy ^= 1 << lane;
            if self.order == Order::Fixed || self.lanes_of(simd, self.job[lane]) == 0 {
                jobs.completed(self.job[lane]);
            }
        }
    }

    /// Takes from `lanes` the first whose job has not ended meanwhile.
    #[inline(always)]
    fn take_busy(&self, lanes: &mut u64) -> Option<usize> {
        let busy = *lanes & self.busy;
        *lanes = busy & busy.wrapping_sub(1);
        bits(busy).next()
    }

    #[inline(always)]
    fn lanes_of<S: Simd>(&self, simd: S, job: u32) -> u64 {
        let mut lanes = 0;
        for (index, jobs) in self.job.chunks_exact(S::u32s::LEN).enumerate() {
            lanes |=
                S::u32s::from_slice(simd, jobs).simd_eq(job).to_bitmask() << (index * S::u32s::LEN);
        }
        lanes & self.busy
    }

    #[inline(always)]
    fn release(&mut self, lanes: u64) {
        self.busy &= !lanes;
        self.stacks.clear(lanes);
    }
}
