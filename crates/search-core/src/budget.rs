use std::fmt;

/// A search ran out of effort or was told to stop. It says nothing about the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search ran out of time or effort")]
pub struct Exhausted;

/// How long a search may run: an amount of effort, a stop signal, both or neither.
///
/// Each search says what it counts as one unit of effort.
///
/// ```
/// use search_core::{Budget, Exhausted};
///
/// let mut budget = Budget::effort(10);
/// assert_eq!(budget.spend(10), Ok(()));
/// assert_eq!(budget.spend(1), Err(Exhausted));
///
/// let cancelled = || true;
/// assert_eq!(Budget::unlimited().with_stop(&cancelled).spend(1), Err(Exhausted));
/// ```
#[derive(Clone)]
pub struct Budget<'a> {
    remaining: u64,
    stop: Option<&'a dyn Fn() -> bool>,
}

impl<'a> Budget<'a> {
    /// A budget that never runs out.
    pub const fn unlimited() -> Self {
        Self::effort(u64::MAX)
    }

    /// A budget of so many units of effort.
    pub const fn effort(units: u64) -> Self {
        Self { remaining: units, stop: None }
    }

    /// Also ends the search once `stop` returns true. Searches ask it often, so keep it cheap.
    #[must_use]
    pub fn with_stop<'b>(self, stop: &'b dyn Fn() -> bool) -> Budget<'b> {
        Budget { remaining: self.remaining, stop: Some(stop) }
    }

    /// The effort left.
    pub const fn remaining(&self) -> u64 {
        self.remaining
    }

    /// Whether the stop signal is raised.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop())
    }

    /// Pays for `units` of effort and asks the stop signal.
    #[inline]
    pub fn spend(&mut self, units: u64) -> Result<(), Exhausted> {
        let affordable = units <= self.remaining;
        self.remaining = self.remaining.saturating_sub(units);
        if affordable && !self.is_stopped() { Ok(()) } else { Err(Exhausted) }
    }

    /// Runs one stage of a search on at most `units` of this budget, and pays for what it used.
    ///
    /// ```
    /// let mut budget = search_core::Budget::effort(100);
    /// assert!(budget.share(10, |stage| stage.spend(50)).is_err());
    /// assert_eq!(budget.remaining(), 90);
    /// ```
    pub fn share<T>(&mut self, units: u64, stage: impl FnOnce(&mut Budget<'a>) -> T) -> T {
        let lent = units.min(self.remaining);
        let mut part = Self { remaining: lent, stop: self.stop };
        let result = stage(&mut part);
        self.remaining -= lent.saturating_sub(part.remaining);
        result
    }
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::unlimited()
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("remaining", &self.remaining)
            .field("has_stop", &self.stop.is_some())
            .finish()
    }
}
