//! Runs of bits in slices of words, moved a word at a time whatever their alignment.
//!
//! Every buffer ends in spare words, so a run may be read or written a little past its end.

/// A set of position numbers.
#[derive(Clone)]
pub(super) struct Bits(pub(super) Vec<u64>);

impl Bits {
    pub(super) fn new(len: usize) -> Self {
        Self(vec![0; len / 64 + 3])
    }

    #[cfg(test)]
    fn contains(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn insert(&mut self, bit: usize) {
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    /// The least number from `start` on that is not in the set.
    pub(super) fn first_absent(&self, start: usize) -> usize {
        let mut word = start / 64;
        let mut absent = !self.0[word] & u64::MAX << (start % 64);
        while absent == 0 {
            word += 1;
            absent = !self.0[word];
        }
        word * 64 + absent.trailing_zeros() as usize
    }

    /// Overwrites `len` bits from `to` on, and spoils those after them, with the bits from `from` on.
    /// The source lies wholly before the target.
    #[inline]
    pub(super) fn append_copy(&mut self, from: usize, to: usize, len: usize) {
        let (word, shift) = (to / 64, to % 64);
        self.0[word] = self.0[word] & !(u64::MAX << shift) | window(&self.0, from) << shift;
        let head = 64 - shift;
        if len > head {
            let (from, whole) = (from + head, (len - head - 1) / 64);
            let (source, target) = self.0.split_at_mut(word + 1);
            for (target, bits) in target.iter_mut().zip(windows(source, from, whole)) {
                *target = bits;
            }
            self.0[word + 1 + whole] = window(&self.0, from + 64 * whole);
        }
    }

    /// Adds the `len` bits of `source` that begin at `from`, moved to begin at `to`.
    pub(super) fn add_run(&mut self, to: usize, source: &Self, from: usize, len: usize) {
        let head = len.min(to.wrapping_neg() % 64);
        self.0[to / 64] |= (window(&source.0, from) & !(u64::MAX << head)) << (to % 64);
        let (word, from, len) = (to.div_ceil(64), from + head, len - head);
        for (target, bits) in self.0[word..].iter_mut().zip(windows(&source.0, from, len / 64)) {
            *target |= bits;
        }
        self.0[word + len / 64] |= window(&source.0, from + len / 64 * 64) & !(u64::MAX << (len % 64));
    }
}

#[inline]
fn join(low: u64, high: u64, shift: usize) -> u64 {
    low >> shift | high << 1 << (63 - shift)
}

/// The 64 bits from `bit` on.
#[inline]
fn window(words: &[u64], bit: usize) -> u64 {
    join(words[bit / 64], words[bit / 64 + 1], bit % 64)
}

/// `count` consecutive windows from `bit` on, in a form that compiles to vector instructions.
#[inline]
pub(super) fn windows(words: &[u64], bit: usize, count: usize) -> impl Iterator<Item = u64> {
    let words = &words[bit / 64..][..=count];
    words.iter().zip(&words[1..]).map(move |(&low, &high)| join(low, high, bit % 64))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pattern(len: usize) -> Bits {
        let mut bits = Bits::new(1000);
        (0..len).filter(|i| i * i % 7 < 2 || i % 31 == 0).for_each(|i| bits.insert(i));
        bits
    }

    #[test]
    fn runs_move_correctly_at_every_alignment() {
        for to in 260..330 {
            let source = pattern(to);
            for len in 1..=260 {
                let from = to - len;
                let (mut appended, mut added) = (source.clone(), source.clone());
                appended.append_copy(from, to, len);
                added.add_run(to, &source, from / 2, len);
                for i in 0..to + len {
                    assert_eq!(appended.contains(i), source.contains(if i < to { i } else { i - len }));
                    assert_eq!(added.contains(i), source.contains(if i < to { i } else { i - to + from / 2 }));
                }
                assert!((to + len..1000).all(|i| !added.contains(i)));
            }
        }
    }
}
