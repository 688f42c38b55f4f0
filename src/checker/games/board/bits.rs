//! Sets of position numbers, as one bit each in a slice of words.

#![expect(clippy::indexing_slicing, reason = "callers pass only numbers below the length of the set")]

use crate::prelude::*;

/// A word whose low `len` bits are set, for `len` from 1 to 64.
fn low_bits(len: usize) -> u64 {
    u64::MAX >> (64 - len)
}

/// Makes room for the numbers below `len`, if memory allows, and keeps only the members below `kept`.
pub(super) fn reset(set: &mut Vec<u64>, kept: usize, len: usize) -> Checked {
    set.truncate(kept.div_ceil(64));
    if let Some(last) = set.get_mut(kept / 64) {
        *last &= low_bits(kept % 64);
    }
    let words = len.div_ceil(64);
    set.try_reserve_exact(words - set.len()).map_err(|_| Failure::FixedLimit("there is not enough memory".into()))?;
    set.resize(words, 0);
    Ok(())
}

pub(super) fn contains(set: &[u64], number: usize) -> bool {
    set[number / 64] >> (number % 64) & 1 == 1
}

pub(super) fn insert(set: &mut [u64], number: usize) {
    set[number / 64] |= 1 << (number % 64);
}

/// Inserts the numbers from `start` up to `end`.
pub(super) fn fill(set: &mut [u64], mut start: usize, end: usize) {
    while start < end {
        let step = (end - start).min(64 - start % 64);
        set[start / 64] |= low_bits(step) << (start % 64);
        start += step;
    }
}

/// The least number below `len` that is not in the set.
pub(super) fn first_absent(set: &[u64], len: usize) -> Option<usize> {
    let full = set.iter().take_while(|&&word| word == u64::MAX).count();
    (64 * full..len).find(|&number| !contains(set, number))
}

fn join(low: u64, high: u64, shift: usize) -> u64 {
    low >> shift | high << 1 << (63 - shift)
}

/// The `len` bits from `from` on, for `len` from 1 to 64.
fn read(set: &[u64], from: usize, len: usize) -> u64 {
    join(set[from / 64], set[(from + len - 1) / 64], from % 64) & low_bits(len)
}

/// Whether none of the `len` numbers from `from` on is in the set.
pub(super) fn has_none(set: &[u64], from: usize, len: usize) -> bool {
    (0..len).step_by(64).all(|done| read(set, from + done, (len - done).min(64)) == 0)
}

/// For each i below `len`, inserts `to + i` if `source` contains `from + i`.
pub(super) fn add_run(target: &mut [u64], to: usize, source: &[u64], from: usize, len: usize) {
    let first = len.min(64 - to % 64);
    if first > 0 {
        target[to / 64] |= read(source, from, first) << (to % 64);
    }
    if len > first {
        let (target, from, len) = (&mut target[to / 64 + 1..], from + first, len - first);
        let whole = (len - 1) / 64;
        let words = &source[from / 64..][..=whole];
        for (word, (&low, &high)) in target.iter_mut().zip(words.iter().zip(&words[1..])) {
            *word |= join(low, high, from % 64);
        }
        target[whole] |= read(source, from + 64 * whole, len - 64 * whole);
    }
}
