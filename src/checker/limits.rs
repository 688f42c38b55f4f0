//! What a file may cost, and the meter that counts the work done on it.

use std::cell::Cell;

use crate::caller::Caller;
use crate::failure::{Checked, Failure};

/// Bounds on a certificate. Past one, checking stops with [`Failure::Limit`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Bytes in a file.
    pub file_size: usize,
    /// Numbers, strings, lists and objects in a file.
    pub values: usize,
    /// Nodes in a proof.
    pub nodes: usize,
    /// Rank of a table.
    pub rank: usize,
    /// Parameters in one case.
    pub parameters: usize,
    /// An exponent in a polynomial of the file.
    pub exponent: usize,
    /// Decimal digits in an integer of the file.
    pub digits: usize,
    /// Bytes taken at one time by the polynomials and tables that the checker computes, by its own estimate.
    pub memory: usize,
    /// Squares in a board.
    pub squares: usize,
    /// Positions inside a board. Each takes up to two bits of memory.
    pub positions: usize,
    /// Units of work that any file may use. A unit is about one operation on one term.
    pub work: usize,
    /// Further units of work for each byte of the certificate.
    pub work_per_byte: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            file_size: 256 << 20,
            values: 8_000_000,
            nodes: 2_000_000,
            rank: 1_000,
            parameters: 10_000,
            exponent: 10_000,
            digits: 20_000,
            memory: 1 << 30,
            squares: 4_096,
            positions: usize::try_from(1_u64 << 36).unwrap_or(usize::MAX),
            work: 20_000_000,
            work_per_byte: 1_000,
        }
    }
}

impl Limits {
    /// Every limit multiplied by `factor`.
    #[must_use]
    pub fn times(&self, factor: usize) -> Self {
        Self {
            file_size: self.file_size.saturating_mul(factor),
            values: self.values.saturating_mul(factor),
            nodes: self.nodes.saturating_mul(factor),
            rank: self.rank.saturating_mul(factor),
            parameters: self.parameters.saturating_mul(factor),
            exponent: self.exponent.saturating_mul(factor),
            digits: self.digits.saturating_mul(factor),
            memory: self.memory.saturating_mul(factor),
            squares: self.squares.saturating_mul(factor),
            positions: self.positions.saturating_mul(factor),
            work: self.work.saturating_mul(factor),
            work_per_byte: self.work_per_byte.saturating_mul(factor),
        }
    }
}

/// Stops at a value past its limit.
pub(crate) fn within(value: usize, limit: usize, name: &str) -> Checked {
    if value > limit { Err(Failure::Limit(passed(limit, name))) } else { Ok(()) }
}

/// The same for a limit that is not one of the [`Limits`].
pub(crate) fn within_fixed(value: usize, limit: usize, name: &str) -> Checked {
    if value > limit { Err(Failure::FixedLimit(passed(limit, name))) } else { Ok(()) }
}

#[cold]
fn passed(limit: usize, name: &str) -> String {
    format!("the limit on {name} ({limit}) is passed")
}

pub(crate) fn stopped() -> Failure {
    Failure::Limit("the caller stopped the check".into())
}

/// Units of work between two questions to the caller whether to stop.
pub(crate) const STOP_INTERVAL: usize = 1 << 12;

/// Counts the work done on one certificate.
pub(crate) struct Meter<'a> {
    pub limits: &'a Limits,
    allowed: usize,
    used: Cell<usize>,
    pub caller: &'a dyn Caller,
    /// Units since the caller was last asked.
    unasked: Cell<usize>,
}

impl<'a> Meter<'a> {
    pub fn new(limits: &'a Limits, bytes: usize) -> Self {
        let allowed = limits.work_per_byte.saturating_mul(bytes).saturating_add(limits.work);
        Self { limits, allowed, used: Cell::new(0), caller: &|| false, unasked: Cell::new(0) }
    }

    pub fn stopped_by(self, caller: &'a dyn Caller) -> Self {
        Self { caller, ..self }
    }

    /// Lets the caller stop the check, during work that is paid for already.
    pub fn pace(&self, units: usize) -> Checked {
        self.unasked.set(self.unasked.get().saturating_add(units));
        if self.unasked.get() >= STOP_INTERVAL {
            self.unasked.set(0);
            if self.caller.should_stop() {
                return Err(stopped());
            }
        }
        Ok(())
    }

    /// Pays for work before it is done, and looks at the memory in use.
    pub fn charge(&self, units: usize) -> Checked {
        self.pace(units)?;
        self.used.set(self.used.get().saturating_add(units));
        within(self.used.get(), self.allowed, "work")?;
        within(HELD.get(), self.limits.memory, "memory")
    }
}

thread_local! {
    /// The sum of this thread's footprints. It is 0 between certificates, and can only stop a check.
    static HELD: Cell<usize> = const { Cell::new(0) };
}

/// Bytes that count towards the limit on memory for as long as this value lives.
#[derive(Default)]
pub(crate) struct Footprint(usize);

impl Footprint {
    pub fn of<T>(count: usize) -> Self {
        let mut footprint = Self::default();
        footprint.grow(count.saturating_mul(size_of::<T>()));
        footprint
    }

    pub fn bytes(&self) -> usize {
        self.0
    }

    pub fn resize(&mut self, bytes: usize) {
        HELD.set(HELD.get().saturating_sub(self.0).saturating_add(bytes));
        self.0 = bytes;
    }

    pub fn grow(&mut self, bytes: usize) {
        self.resize(self.0.saturating_add(bytes));
    }
}

impl Clone for Footprint {
    fn clone(&self) -> Self {
        Self::of::<u8>(self.0)
    }
}

impl Drop for Footprint {
    fn drop(&mut self) {
        self.resize(0);
    }
}
