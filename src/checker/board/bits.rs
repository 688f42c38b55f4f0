//! A set of position numbers, as one bit each.

#![expect(clippy::indexing_slicing, reason = "callers pass only numbers below the length of the set")]

use crate::failure::{Checked, Failure};

pub(super) struct Bits(Vec<u64>);

/// A word whose low `len` bits are set, for `len` from 1 to 64.
fn low_bits(len: usize) -> u64 {
    u64::MAX >> (64 - len)
}

impl Bits {
    /// An empty set of numbers below `len`, if memory allows.
    pub(super) fn new(len: usize) -> Checked<Self> {
        // `add_run` reads one word past the last that it needs.
        let (mut words, count) = (Vec::new(), len / 64 + 2);
        words.try_reserve_exact(count).map_err(|_| Failure::FixedLimit("there is not enough memory".into()))?;
        words.resize(count, 0);
        Ok(Self(words))
    }

    pub(super) fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    pub(super) fn insert(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    /// Removes at least the numbers below `len`.
    pub(super) fn clear(&mut self, len: usize) {
        self.0[..=len / 64].fill(0);
    }

    pub(super) fn first_absent(&self) -> usize {
        let mut number = 64 * self.0.iter().take_while(|&&word| word == u64::MAX).count();
        while self.contains(number) {
            number += 1;
        }
        number
    }

    /// For each i below `len`, inserts `to + i` if `source` contains `from + i`.
    pub(super) fn add_run(&mut self, to: usize, source: &Self, from: usize, len: usize) {
        let mut done = 0;
        while done < len {
            let (to, from) = (to + done, from + done);
            let step = (len - done).min(64 - to % 64);
            let (low, high) = (source.0[from / 64], source.0[from / 64 + 1]);
            let window = low >> (from % 64) | high << 1 << (63 - from % 64);
            self.0[to / 64] |= (window & low_bits(step)) << (to % 64);
            done += step;
        }
    }
}
