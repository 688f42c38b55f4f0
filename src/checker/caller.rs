//! What the checker asks of its caller. It has no clock and no thread of its own.

/// Says when to stop, and may lend threads. Nothing that it does can make a false claim verify.
///
/// A closure that says whether to stop is a caller with one thread.
pub trait Caller: Sync {
    /// Asked now and then. If it is true, the check ends with [`Failure::Limit`](crate::Failure::Limit).
    fn should_stop(&self) -> bool;

    /// How many jobs are worth running at once.
    fn threads(&self) -> usize {
        1
    }

    /// Calls `job` with each number below `count`, in order or at once, and returns when all calls have.
    fn parallel(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        (0..count).for_each(job);
    }
}

impl<F: Fn() -> bool + Sync> Caller for F {
    fn should_stop(&self) -> bool {
        self()
    }
}
