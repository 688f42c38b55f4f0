//! Jobs on the host's other threads. They keep the host, and no budget of the caller pays for them.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::{CURRENT, Plain, Shared, Stopped, apart, run};

/// The host of the job that is running.
pub fn current() -> Shared {
    CURRENT.with_borrow(Clone::clone).unwrap_or_else(Plain::shared)
}

pub fn threads() -> usize {
    current().threads().max(1)
}

/// Runs a job on a deep stack. There is no result if the host has none, or if the job panics.
pub fn deep<T: Send>(job: impl FnOnce() -> T + Send) -> Option<Result<T, Stopped>> {
    let (host, mut job, mut result) = (current(), Some(job), None);
    host.deep(&mut || {
        result = job.take().and_then(|job| catch_unwind(AssertUnwindSafe(|| apart(|| run(&host, job)))).ok());
    });
    result
}

/// Calls `worker` so many times, at once if the host can.
pub fn on_threads(count: usize, worker: impl Fn() + Sync) -> Result<(), Stopped> {
    let (host, stopped) = (current(), AtomicBool::new(false));
    host.parallel(count, &|_| _ = stopped.fetch_or(apart(|| run(&host, &worker)).is_err(), Relaxed));
    if stopped.into_inner() { Err(Stopped) } else { Ok(()) }
}

/// The first item that `judge` gives a result for, with that result. Later items may have been judged too.
pub fn find_map_first<T: Sync, R: Send>(
    items: &[T],
    judge: impl Fn(&T) -> Option<R> + Sync,
) -> Result<Option<(usize, R)>, Stopped> {
    let (next, found) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    on_threads(threads().min(items.len()), || {
        let mut taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < items.len());
        if let Some(result) = taken.find_map(|index| Some((index, judge(&items[index])?))) {
            next.fetch_max(items.len(), Relaxed);
            found.lock().unwrap_or_else(PoisonError::into_inner).push(result);
        }
    })?;
    Ok(found.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().min_by_key(|result| result.0))
}
