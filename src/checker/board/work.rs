//! The work of one pass. It is earned by the part of the list that has been read, so padding buys none.

use std::cell::Cell;

use crate::failure::Checked;
use crate::limits::{Limits, STOP_INTERVAL, stopped, within};

pub(super) struct Work<'a> {
    limits: &'a Limits,
    stop: &'a dyn Fn() -> bool,
    /// Bytes of the list.
    pub read: Cell<usize>,
    /// A unit is a word, or a run of bits, that is written.
    pub used: Cell<usize>,
    asked_at: Cell<usize>,
}

impl<'a> Work<'a> {
    pub fn new(limits: &'a Limits, stop: &'a dyn Fn() -> bool) -> Self {
        Self { limits, stop, read: Cell::new(0), used: Cell::new(0), asked_at: Cell::new(0) }
    }

    /// Pays for work before it is done.
    #[inline]
    pub fn spend(&self, units: usize) -> Checked {
        self.used.set(self.used.get().saturating_add(units));
        if self.used.get() - self.asked_at.get() < STOP_INTERVAL { Ok(()) } else { self.review() }
    }

    #[cold]
    fn review(&self) -> Checked {
        self.asked_at.set(self.used.get());
        if (self.stop)() {
            return Err(stopped());
        }
        let earned = self.limits.work_per_byte.saturating_mul(self.read.get());
        within(self.used.get(), earned.saturating_add(self.limits.work), "work")
    }
}
