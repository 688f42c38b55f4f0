//! Threads for one call. Rayon's global pool is never used: a forked child would inherit it without its threads.

use std::sync::Mutex;

use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// A pool that no call is using. It is locked only under the interpreter's lock, so never during a fork.
static IDLE: Mutex<Option<Pool>> = Mutex::new(None);

/// Calls that run at once have a pool each, so that none waits for another's search.
pub struct Pool {
    pub threads: ThreadPool,
    /// The process that has the threads.
    process: u32,
}

impl Pool {
    pub fn take(py: Python) -> PyResult<Self> {
        let process = std::process::id();
        match Self::swap_idle(py, None) {
            Some(pool) if pool.process == process => return Ok(pool),
            // To drop an inherited pool would take locks that its lost threads may hold.
            inherited => std::mem::forget(inherited),
        }
        Ok(Self { threads: ThreadPoolBuilder::new().build().map_err(std::io::Error::other)?, process })
    }

    pub fn keep(self, py: Python) {
        Self::swap_idle(py, Some(self));
    }

    fn swap_idle(py: Python, pool: Option<Self>) -> Option<Self> {
        std::mem::replace(&mut IDLE.lock_py_attached(py).expect("nothing panics under this lock"), pool)
    }
}
