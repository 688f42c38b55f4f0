//! What a file may cost, and the meter that counts the work done on it.

use std::cell::Cell;

use crate::failure::{Checked, Failure};

/// Bounds on a certificate. Past one, checking stops with [`Failure::Limit`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Bytes in a file.
    pub file_size: usize,
    /// Nodes in a proof.
    pub nodes: usize,
    /// Rank of a table, and size of a heap.
    pub rank: usize,
    /// Parameters in one case.
    pub parameters: usize,
    /// An exponent in a polynomial of the file.
    pub exponent: usize,
    /// Decimal digits in an integer of the file.
    pub digits: usize,
    /// Terms in one polynomial.
    pub terms: usize,
    /// Squares in a board.
    pub squares: usize,
    /// Positions inside a board. Each takes one or two bits of memory.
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
            nodes: 5_000_000,
            rank: 1_000,
            parameters: 10_000,
            exponent: 10_000,
            digits: 20_000,
            terms: 500_000,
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
            nodes: self.nodes.saturating_mul(factor),
            rank: self.rank.saturating_mul(factor),
            parameters: self.parameters.saturating_mul(factor),
            exponent: self.exponent.saturating_mul(factor),
            digits: self.digits.saturating_mul(factor),
            terms: self.terms.saturating_mul(factor),
            squares: self.squares.saturating_mul(factor),
            positions: self.positions.saturating_mul(factor),
            work: self.work.saturating_mul(factor),
            work_per_byte: self.work_per_byte.saturating_mul(factor),
        }
    }
}

/// Stops at a value past its limit.
pub(crate) fn within(value: usize, limit: usize, name: &str) -> Checked {
    if value > limit {
        return Err(Failure::Limit(format!("the limit on {name} ({limit}) is passed")));
    }
    Ok(())
}

/// Counts the work done on one certificate.
pub(crate) struct Meter<'a> {
    pub limits: &'a Limits,
    allowed: usize,
    used: Cell<usize>,
}

impl<'a> Meter<'a> {
    pub fn new(limits: &'a Limits, bytes: usize) -> Self {
        let allowed = limits.work_per_byte.saturating_mul(bytes).saturating_add(limits.work);
        Self { limits, allowed, used: Cell::new(0) }
    }

    /// Pays for work before it is done.
    pub fn charge(&self, units: usize) -> Checked {
        self.used.set(self.used.get().saturating_add(units));
        within(self.used.get(), self.allowed, "work")
    }
}
