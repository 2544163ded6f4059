//! A progress bar that appears only on a terminal, and only once a run is slow.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// How long a run goes on before it shows its progress.
const QUIET: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(200);

/// A bar on standard error, drawn by an indicatif template and cleared when dropped.
#[derive(Default)]
pub struct Progress {
    bar: Option<ProgressBar>,
}

impl Progress {
    /// A bar that is full at `length`, if that is known.
    pub fn new(template: &str, length: Option<u64>) -> Self {
        if !io::stderr().is_terminal() {
            return Self::default();
        }
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> "))
            .with_finish(ProgressFinish::AndClear);
        let later = bar.downgrade();
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(QUIET);
            if let Some(bar) = later.upgrade() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(TICK);
            }
        });
        Self { bar: Some(bar) }
    }

    /// Moves the bar to `position` and sets the template's `{msg}`.
    pub fn show(&self, position: u64, message: impl FnOnce() -> String) {
        if let Some(bar) = &self.bar {
            bar.set_position(position);
            bar.set_message(message());
        }
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}
