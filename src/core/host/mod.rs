//! What the core may not take for itself, and the one budget of work.
//!
//! [`run`] lends a [`Host`] to everything that a job calls, so arithmetic needs no parameter for it.

mod allowance;
mod budget;
#[cfg(test)]
pub(crate) mod tests;
mod threads;

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

pub use allowance::{Allowance, Passed, STEPS};
pub use budget::{Budget, Halt, apart, count_scan, count_work, pace};
pub use threads::{current, deep, find_map_first, on_threads, threads};

/// The machine that the core runs on. No answer of a host changes a certificate; it can only prevent one. Where
/// too little memory prevents a board's, that of a theorem may take its place.
pub trait Host: Send + Sync {
    /// Asked many times in a millisecond. Once it is true, it must stay true.
    fn should_stop(&self) -> bool {
        false
    }

    fn progress(&self, _: Progress) {}

    /// The steps after which a search on a ring is to stop. A host that stops it in time by itself needs no such limit.
    fn most_steps(&self) -> Option<u64> {
        Some(STEPS)
    }

    /// The bytes that the process holds, if that is known.
    fn used_memory(&self) -> Option<u64> {
        None
    }

    /// In bytes, if that is known.
    fn free_memory(&self) -> Option<u64> {
        None
    }

    /// How many jobs are worth running at once.
    fn threads(&self) -> usize {
        1
    }

    /// Calls `job` with each number below `count`, in any order or at once, and returns when all calls have.
    fn parallel(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        (0..count).for_each(job);
    }

    /// Calls `job` once, on a stack of about [`STACK_SIZE`] bytes, or not at all if there is no room for that.
    fn deep(&self, job: &mut (dyn FnMut() + Send)) {
        job();
    }
}

/// A search recurses as deep as its cases nest. Pages that it does not touch cost nothing.
pub const STACK_SIZE: usize = 128 << 20;

pub type Shared = Arc<dyn Host>;

/// One thread, and no clock.
pub struct Plain;

impl Host for Plain {}

impl Plain {
    pub fn shared() -> Shared {
        Arc::new(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// A search on a ring or a class begins. Its steps are units of work, and their number is not known.
    Searching,
    /// A pass over so many positions of a board begins: for one Grundy value, or else for the winner.
    Solving {
        positions: u64,
        value: Option<usize>,
    },
    Checking,
    /// So many more steps are done.
    Steps(u64),
}

/// The host said to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the time limit was reached")]
pub struct Stopped;

thread_local! {
    static CURRENT: RefCell<Option<Shared>> = const { RefCell::new(None) };
}

fn with<T>(ask: impl FnOnce(&dyn Host) -> T) -> T {
    let host = CURRENT.with_borrow(Clone::clone);
    ask(host.as_deref().unwrap_or(&Plain))
}

/// Runs a job on a host. If the host says to stop, arithmetic unwinds to here, so the job must not leave shared state
/// half changed while it computes. Where nothing unwinds, as in WebAssembly, it stops at its next [`check`].
pub fn run<T>(host: &Shared, job: impl FnOnce() -> T) -> Result<T, Stopped> {
    let outer = CURRENT.replace(Some(host.clone()));
    let result = catch_unwind(AssertUnwindSafe(job));
    CURRENT.set(outer);
    result.map_err(|cause| if cause.is::<Stopped>() { Stopped } else { resume_unwind(cause) })
}

/// Asks the host whether to go on.
pub fn check() -> Result<(), Stopped> {
    if with(|host| host.should_stop()) { Err(Stopped) } else { Ok(()) }
}

pub fn progress(progress: Progress) {
    with(|host| host.progress(progress));
}

pub fn free_memory() -> Option<u64> {
    with(|host| host.free_memory())
}
