//! Work is counted in operations on terms, so that what a search finds does not depend on the clock.

use std::cell::Cell;

use super::{Progress, Stopped};

/// Units between two questions to the host.
const INTERVAL: usize = 1024;

thread_local! {
    static WORK: Cell<u64> = const { Cell::new(0) };
    /// Units since the host was last asked.
    static UNASKED: Cell<usize> = const { Cell::new(0) };
}

/// Charges every [`Budget`] of this thread, and lets the host stop the job. The amounts steer the searches, so to
/// change one changes certificates.
#[inline]
pub fn count_work(units: usize) {
    WORK.set(WORK.get() + units as u64);
    pace(units);
}

/// The same for a scan of monomials, whose units take an eighth of the usual time. The host's steps stand for time.
#[inline]
pub fn count_scan(units: usize) {
    WORK.set(WORK.get() + units as u64);
    pace(units.div_ceil(8));
}

/// Lets the host stop the job, for work that steers no search.
#[inline]
pub fn pace(units: usize) {
    UNASKED.set(UNASKED.get().saturating_add(units));
    if UNASKED.get() >= INTERVAL {
        ask();
    }
}

#[cold]
fn ask() {
    super::progress(Progress::Steps(UNASKED.take() as u64));
    if cfg!(panic = "unwind") && super::check().is_err() {
        std::panic::resume_unwind(Box::new(Stopped));
    }
}

/// Runs a job whose work is not charged to the caller's budgets.
pub fn apart<T>(job: impl FnOnce() -> T) -> T {
    struct Restore(u64);
    impl Drop for Restore {
        fn drop(&mut self) {
            WORK.set(self.0);
        }
    }
    let _restore = Restore(WORK.get());
    job()
}

/// Why a [`Budget`] allows no more work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Spent,
    Stopped,
}

/// The count of this thread's work at which to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(u64);

impl Budget {
    pub const UNLIMITED: Self = Self(u64::MAX);

    /// This budget, cut down to so much further work.
    pub fn at_most(self, work: u64) -> Self {
        Self(self.0.min(WORK.get().saturating_add(work)))
    }

    /// So much work from now on.
    pub fn of(work: u64) -> Self {
        Self::UNLIMITED.at_most(work)
    }

    /// The work that was done past its end. So [`Budget::of`] 0 counts the work from then on.
    pub fn overrun(self) -> u64 {
        WORK.get().saturating_sub(self.0)
    }

    pub fn check(self) -> Result<(), Halt> {
        self.afford(0)
    }

    /// Stops now if work of this size would pass the budget.
    pub fn afford(self, work: u64) -> Result<(), Halt> {
        super::check().or(Err(Halt::Stopped))?;
        if WORK.get().saturating_add(work) > self.0 { Err(Halt::Spent) } else { Ok(()) }
    }
}
