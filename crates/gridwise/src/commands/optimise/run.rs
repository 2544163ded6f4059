//! Sharing one search among threads, until the time is up, the bound is met or a signal comes.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::Instant;

use adjacent_engine::{Budget, Search};
use anyhow::Result;

use super::report::Report;
use crate::interrupt;

/// A search under way.
pub struct Run<'a> {
    shared: Mutex<(Search, Report<'a>)>,
    threads: usize,
    deadline: Option<Instant>,
    is_interrupted: &'static AtomicBool,
    is_optimal: AtomicBool,
}

impl<'a> Run<'a> {
    pub fn new(
        search: Search,
        report: Report<'a>,
        threads: usize,
        deadline: Option<Instant>,
    ) -> Self {
        report.show(&search);
        Self {
            is_optimal: search.is_optimal().into(),
            shared: Mutex::new((search, report)),
            threads,
            deadline,
            is_interrupted: interrupt::stop_flag(),
        }
    }

    /// Does what [`Search::run`] does, with the same result on any number of threads.
    pub fn rounds(&self, rounds: u64) {
        for round in (0..rounds).take_while(|_| !self.is_over()) {
            let (start, numbers) = (self.snapshot(), Search::attempts_of(round));
            let next = AtomicU64::new(numbers.start);
            let take =
                || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|it| numbers.contains(it));
            in_parallel(self.threads.min(numbers.clone().count()), |_| {
                // Meeting the bound must not cut a round short, or timing would pick the grid.
                let stop = || self.is_cut_short();
                while let Some(number) = take().filter(|_| !stop()) {
                    self.merge(start.attempt(number, &mut Budget::unlimited().with_stop(&stop)));
                }
            });
        }
    }

    /// Goes on from `round` with no thread waiting for another. One of them may prove first.
    pub fn until_stopped(&self, round: u64, prove: bool) {
        let next = AtomicU64::new(Search::attempts_of(round).start);
        in_parallel(self.threads, |thread| {
            if prove && thread == 0 {
                self.prove(u64::MAX);
            }
            let stop = || self.is_over();
            while !stop() {
                let number = next.fetch_add(1, Ordering::Relaxed);
                self.merge(
                    self.snapshot().attempt(number, &mut Budget::unlimited().with_stop(&stop)),
                );
            }
        });
    }

    /// Lowers the bound step by step, as far as it will go on this `effort`.
    pub fn prove(&self, effort: u64) {
        let (mut search, stop) = (self.snapshot(), || self.is_over());
        let mut budget = Budget::effort(effort).with_stop(&stop);
        while search.tighten(&mut budget) == Ok(true) {
            self.merge(search);
            search = self.snapshot();
        }
    }

    /// Writes the result, and says whether it is optimal.
    pub fn finish(self) -> Result<bool> {
        let (search, report) = self.shared.into_inner().expect("no thread has panicked");
        report.finish(&search)?;
        Ok(search.is_optimal())
    }

    fn merge(&self, other: Search) {
        let (search, report) = &mut *self.lock();
        let before = (search.best().sum(), search.upper_bound());
        search.merge(other).expect("all threads search the same problem");
        if before != (search.best().sum(), search.upper_bound()) {
            self.is_optimal.store(search.is_optimal(), Ordering::Relaxed);
            report.show(search);
            report.save(search);
        }
    }

    fn snapshot(&self) -> Search {
        self.lock().0.clone()
    }

    fn lock(&self) -> MutexGuard<'_, (Search, Report<'a>)> {
        self.shared.lock().expect("no thread has panicked")
    }

    fn is_cut_short(&self) -> bool {
        self.is_interrupted.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn is_over(&self) -> bool {
        self.is_optimal.load(Ordering::Relaxed) || self.is_cut_short()
    }
}

/// Runs `work` here, as number 0, and on as many of the other threads as the system will start.
fn in_parallel(threads: usize, work: impl Fn(usize) + Sync) {
    let work = &work;
    thread::scope(|scope| {
        for number in 1..threads {
            let _ = thread::Builder::new().spawn_scoped(scope, move || work(number));
        }
        work(0);
    });
}
