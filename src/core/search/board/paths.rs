//! Positions inside a bar as lattice paths, numbered in the lexicographic order of their row lengths.
//!
//! Write T(r, c) for the positions with r rows of length at most c. Then T(r, c) is T(r, c − 1) followed by
//! a copy of T(r − 1, c) under a row of length c, so a position has the same number in every wider bar.

pub(super) struct Paths {
    counts: Vec<Vec<usize>>,
}

impl Paths {
    /// Counts too large for a `usize` saturate.
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        let mut counts = vec![vec![1_usize; columns + 1]; rows + 1];
        for r in 1..=rows {
            for c in 1..=columns {
                counts[r][c] = counts[r][c - 1].saturating_add(counts[r - 1][c]);
            }
        }
        Self { counts }
    }

    /// |T(rows, longest)|
    #[inline]
    pub(super) fn count(&self, rows: usize, longest: usize) -> usize {
        self.counts[rows][longest]
    }

    /// The number of the first position with this many rows whose top row has this length.
    #[inline]
    pub(super) fn first(&self, rows: usize, length: usize) -> usize {
        if length == 0 { 0 } else { self.counts[rows][length - 1] }
    }

    pub(super) fn decode(&self, mut number: usize, lengths: &mut [usize]) {
        for (rows, length) in (1..=lengths.len()).rev().zip(lengths) {
            *length = self.counts[rows].partition_point(|&count| count <= number);
            number -= self.first(rows, *length);
        }
    }

    /// Where the members of T(rows, length) reappear when each member of T(rows, length + 1) is cut down to
    /// `length` columns. The new members with k rows of the full width are a copy of the last
    /// |T(rows − k, length)| old ones. Each copy is given as (from, to, len).
    #[inline]
    pub(super) fn widening(&self, rows: usize, length: usize) -> impl Iterator<Item = (usize, usize, usize)> {
        let old = self.count(rows, length);
        self.counts[..rows].iter().rev().scan(old, move |end, counts| {
            let len = counts[length];
            *end += len;
            Some((old - len, *end - len, len))
        })
    }
}
