//! Batches in, all cores at work, pages out in the order of the input.
//!
//! Every thread runs the same loop: take the next batch, answer it on a page, hand the page in.
//! There is no reader or writer thread, so one thread is really one, and data stays in one cache.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::HumanCount;
use rayon_core::ThreadPoolBuilder;

use crate::args::ThreadArgs;
use crate::output::{Output, Page};
use crate::progress::Progress;

/// The most items in one batch.
const LARGEST_BATCH: usize = 512;
/// The time to aim for in a batch: worth its locks and its system call, and soon on the screen.
const SHORTEST: Duration = Duration::from_micros(200);
const LONGEST: Duration = Duration::from_millis(50);
/// How many bytes of pages may wait behind a slow batch before the threads wait too.
const BACKLOG: usize = 16 << 20;

/// Where work comes from.
pub trait Source: Send {
    /// Some items of work. Each thread reuses one batch.
    type Batch: Default;

    /// Replaces `batch` with up to `most` items, and says how many; none means the end. It waits
    /// for more input only while it has nothing to give.
    fn fill(&mut self, batch: &mut Self::Batch, most: usize) -> Result<usize>;

    /// Whether more work is at hand. Until it is, no other thread is started.
    fn has_more(&self) -> bool;

    /// How much is left, in any unit, if that is known.
    fn remaining(&self) -> Option<u64>;
}

impl Source for Range<u64> {
    type Batch = Self;

    fn fill(&mut self, batch: &mut Self, most: usize) -> Result<usize> {
        *batch = self.start..self.end.clamp(self.start, self.start.saturating_add(most as u64));
        self.start = batch.end;
        Ok(batch.clone().count())
    }

    fn has_more(&self) -> bool {
        !self.is_empty()
    }

    fn remaining(&self) -> Option<u64> {
        Some(self.end.saturating_sub(self.start))
    }
}

/// Answers all of `source` into `output`. Each thread calls `new_worker` once, and then the worker
/// for each of its batches.
pub fn run<S: Source, W: FnMut(&S::Batch, &mut Page)>(
    source: S,
    output: &mut Output,
    threads: &ThreadArgs,
    new_worker: impl Fn() -> W + Sync,
) -> Result<()> {
    let length = source.remaining();
    let template = length.map_or("{spinner} {msg}, {elapsed}", |_| "[{bar:30}] {msg}, {eta} left");
    let pipeline = Pipeline {
        blank: output.page(),
        intake: Mutex::new(Intake { source, batches: 0, open: true }),
        outlet: Mutex::new(Outlet::new(output, Progress::new(template, length))),
        room: Condvar::new(),
        length: length.unwrap_or(0),
        started: Instant::now(),
    };
    let mut desk = Desk::new(&pipeline, new_worker());
    if let Some(ticket) = desk.work_until(|ticket| ticket.more_to_come) {
        match threads.count() - 1 {
            0 => {
                desk.shortest = LONGEST;
                desk.finish(ticket);
            }
            helpers => {
                ThreadPoolBuilder::new().num_threads(helpers).build()?.in_place_scope(|pool| {
                    pool.spawn_broadcast(|_, _| {
                        Desk::new(&pipeline, new_worker()).work_until(|_| false);
                    });
                    desk.finish(ticket);
                })
            }
        }
    }
    lock(&pipeline.outlet).ended.take().unwrap_or(Ok(()))
}

/// What one thread works with.
struct Desk<'p, 'o, S: Source, W> {
    pipeline: &'p Pipeline<'o, S>,
    worker: W,
    batch: S::Batch,
    page: Page,
    batch_size: usize,
    /// The least time that a batch should take.
    shortest: Duration,
}

impl<'p, 'o, S: Source, W: FnMut(&S::Batch, &mut Page)> Desk<'p, 'o, S, W> {
    fn new(pipeline: &'p Pipeline<'o, S>, worker: W) -> Self {
        let page = pipeline.blank.clone();
        Self {
            pipeline,
            worker,
            batch: S::Batch::default(),
            page,
            batch_size: 1,
            shortest: SHORTEST,
        }
    }

    /// Answers batches until the run ends, or returns the first that `pause` picks, unanswered.
    fn work_until(&mut self, pause: impl Fn(&Ticket) -> bool) -> Option<Ticket> {
        loop {
            let ticket = self.pipeline.take(&mut self.batch, self.batch_size)?;
            if pause(&ticket) {
                return Some(ticket);
            }
            self.answer(ticket).then_some(())?;
        }
    }

    fn finish(&mut self, paused: Ticket) {
        if self.answer(paused) {
            self.work_until(|_| false);
        }
    }

    /// Says whether the run goes on.
    fn answer(&mut self, ticket: Ticket) -> bool {
        let _guard = EndOnPanic(self.pipeline);
        let started = Instant::now();
        if ticket.failure.is_none() {
            (self.worker)(&self.batch, &mut self.page);
        }
        self.batch_size = self.next_size(ticket.items, started.elapsed());
        self.pipeline.hand_in(ticket, &mut self.page)
    }

    /// Large batches are cheaper, but the last one keeps the other threads idle. So a batch should
    /// take a small part of the time that the run has taken so far.
    fn next_size(&self, items: usize, took: Duration) -> usize {
        let aim = (self.pipeline.started.elapsed() / 16).clamp(self.shortest, LONGEST);
        let growth = aim.div_duration_f64(took).min(32.0);
        ((items as f64 * growth) as usize).clamp(1, LARGEST_BATCH)
    }
}

struct Pipeline<'a, S> {
    blank: Page,
    intake: Mutex<Intake<S>>,
    outlet: Mutex<Outlet<'a>>,
    /// Signals that the backlog has shrunk.
    room: Condvar,
    length: u64,
    started: Instant,
}

struct Intake<S> {
    source: S,
    batches: u64,
    open: bool,
}

/// A batch's place in the run.
struct Ticket {
    number: u64,
    items: usize,
    position: u64,
    more_to_come: bool,
    /// Why the source gave no batch. It is reported after the batches before it.
    failure: Option<anyhow::Error>,
}

impl<S: Source> Pipeline<'_, S> {
    fn take(&self, batch: &mut S::Batch, most: usize) -> Option<Ticket> {
        let mut intake = lock(&self.intake);
        let filled = if intake.open { intake.source.fill(batch, most) } else { Ok(0) };
        let (items, failure) = filled.map_or_else(|error| (0, Some(error)), |items| (items, None));
        intake.open = items > 0;
        if items == 0 && failure.is_none() {
            return None;
        }
        let position = self.length.saturating_sub(intake.source.remaining().unwrap_or(0));
        intake.batches += 1;
        let more_to_come = intake.open && intake.source.has_more();
        Some(Ticket { number: intake.batches - 1, items, position, more_to_come, failure })
    }

    /// Leaves `page` blank, and says whether the run goes on.
    fn hand_in(&self, ticket: Ticket, page: &mut Page) -> bool {
        let mut outlet = lock(&self.outlet);
        if ticket.number == outlet.next {
            outlet.write(ticket, page);
            if outlet.write_backlog() {
                self.room.notify_all();
            }
        } else {
            let spare = outlet.spares.pop().unwrap_or_else(|| self.blank.clone());
            let page = std::mem::replace(page, spare);
            outlet.backlog_bytes += page.footprint();
            outlet.backlog.insert(ticket.number, (ticket, page));
            let crowded = |it: &mut Outlet| it.backlog_bytes > BACKLOG && it.ended.is_none();
            outlet = self.room.wait_while(outlet, crowded).unwrap_or_else(PoisonError::into_inner);
        }
        outlet.ended.is_none()
    }
}

/// A page that a panic lost would keep the other threads waiting for ever.
struct EndOnPanic<'p, 'a, S>(&'p Pipeline<'a, S>);

impl<S> Drop for EndOnPanic<'_, '_, S> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            lock(&self.0.outlet).ended = Some(Ok(()));
            self.0.room.notify_all();
        }
    }
}

struct Outlet<'a> {
    output: &'a mut Output,
    progress: Progress,
    /// The number of the batch to write next.
    next: u64,
    items: u64,
    backlog: BTreeMap<u64, (Ticket, Page)>,
    backlog_bytes: usize,
    /// Pages that have been written. New ones would cost a page fault every fifty puzzles.
    spares: Vec<Page>,
    /// Why the run ended early.
    ended: Option<Result<()>>,
}

impl<'a> Outlet<'a> {
    fn new(output: &'a mut Output, progress: Progress) -> Self {
        let backlog = BTreeMap::new();
        Self {
            output,
            progress,
            next: 0,
            items: 0,
            backlog,
            backlog_bytes: 0,
            spares: Vec::new(),
            ended: None,
        }
    }

    fn write(&mut self, ticket: Ticket, page: &mut Page) {
        self.next += 1;
        if self.ended.is_some() {
            return;
        }
        let last = page.is_last();
        let written = if self.output.is_terminal() || page.has_messages() {
            self.progress.aside(|| self.output.write(page))
        } else {
            self.output.write(page)
        };
        let result = ticket.failure.map_or(written, Err);
        if last || result.is_err() {
            self.ended = Some(result);
        }
        self.items += ticket.items as u64;
        self.progress.show(ticket.position, || format!("{} done", HumanCount(self.items)));
    }

    /// Writes the pages whose turn has come, and says whether waiting threads should look again.
    fn write_backlog(&mut self) -> bool {
        let crowded = self.backlog_bytes > BACKLOG;
        while let Some((ticket, mut page)) = self.backlog.remove(&self.next) {
            self.backlog_bytes -= page.footprint();
            self.write(ticket, &mut page);
            self.spares.push(page);
        }
        crowded
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
