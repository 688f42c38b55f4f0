//! What a file may cost, and the meter that counts the work done on it. A limit can only stop a check.

use std::cell::Cell;

use crate::{Checked, Failure};

macro_rules! limits {
    ($($name:ident = $default:expr, $doc:literal;)*) => {
        /// Bounds on a certificate. Past one, checking stops with [`Failure::Limit`].
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Limits { $(#[doc = $doc] pub $name: usize,)* }

        impl Default for Limits {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl Limits {
            /// Every limit multiplied by `factor`.
            pub fn times(&self, factor: usize) -> Self {
                Self { $($name: self.$name.saturating_mul(factor),)* }
            }
        }
    };
}

limits! {
    file_size = 256 << 20, "Bytes in a file.";
    values = 8_000_000, "Numbers, strings, lists and objects in a file.";
    nodes = 2_000_000, "Nodes in a proof.";
    rank = 1_000, "Rank of a table.";
    parameters = 10_000, "Parameters in one case.";
    exponent = 10_000, "An exponent in a polynomial of the file.";
    digits = 20_000, "Decimal digits in an integer of the file.";
    memory = 1 << 30, "Bytes taken at one time by the checker's polynomials and tables, by its own estimate.";
    squares = 4_096, "Squares in a board.";
    positions = usize::try_from(1_u64 << 36).unwrap_or(usize::MAX), "Positions inside a board.";
    work = 20_000_000, "Units of work that any file may use. A unit is about one operation on one term.";
    work_per_byte = 1_000, "Further units of work for each byte of the certificate.";
}

/// Stops at a value past its limit.
#[inline]
pub fn within(value: usize, limit: usize, name: &str) -> Checked {
    if value > limit { Err(Failure::Limit(format!("the limit on {name} ({limit}) is passed"))) } else { Ok(()) }
}

/// Counts the work done on one certificate.
pub struct Meter<'a> {
    pub limits: &'a Limits,
    /// Those that have earned work.
    pub bytes: Cell<usize>,
    pub used: Cell<usize>,
    /// Asked after every 4,096 units.
    pub stop: &'a dyn Fn() -> bool,
}

impl<'a> Meter<'a> {
    pub fn new(limits: &'a Limits, bytes: usize, stop: &'a dyn Fn() -> bool) -> Self {
        Self { limits, bytes: bytes.into(), used: 0.into(), stop }
    }

    /// Pays for work before it is done, and looks at the memory in use.
    #[inline]
    pub fn charge(&self, units: usize) -> Checked {
        let used = self.used.get().saturating_add(units);
        if used / 4096 != self.used.replace(used) / 4096 && (self.stop)() {
            return Err(Failure::Limit("the caller stopped the check".into()));
        }
        let earned = self.limits.work_per_byte.saturating_mul(self.bytes.get());
        within(used, earned.saturating_add(self.limits.work), "work")?;
        within(HELD.get(), self.limits.memory, "memory")
    }
}

thread_local! {
    /// The sum of this thread's footprints. It is 0 between certificates.
    static HELD: Cell<usize> = const { Cell::new(0) };
}

/// Bytes that count towards the limit on memory for as long as this value lives.
#[derive(Default)]
pub struct Footprint(pub(crate) usize);

impl Footprint {
    pub fn of<T>(count: usize) -> Self {
        let mut footprint = Self::default();
        footprint.grow(count.saturating_mul(size_of::<T>()));
        footprint
    }

    pub(crate) fn resize(&mut self, bytes: usize) {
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
