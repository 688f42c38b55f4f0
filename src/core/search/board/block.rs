//! The inner sweep: finds the losing positions among all tails under fixed upper rows, within the cache.
//!
//! A *tail* is what lies under a given row. For the row's current length, its *reach* is the set of tails over
//! which a bite in that row leaves a losing position. When the row grows by one square, the new reach is the old
//! one with the losing tails just found, widened by block copies ([`Paths::widening`]). No move is ever listed.

use super::bits::{Bits, windows};
use super::paths::Paths;

const LEAF_WORDS: usize = 8;
type Mask = [u64; LEAF_WORDS];

/// The move graph of the widest T(rows, width) that fits in a [`Mask`]. It knows nothing of who wins.
#[derive(Default)]
struct Leaf {
    width: usize,
    /// For each position: itself and the positions with a move to it.
    sources: Vec<Mask>,
    /// For each position: the tails under a top row of the full width that are it, or that a bite in that row takes to it.
    top_sources: Vec<Mask>,
}

impl Leaf {
    fn new(paths: &Paths, rows: usize, columns: usize) -> Self {
        let width = (0..=columns).take_while(|&c| paths.count(rows, c) <= 64 * LEAF_WORDS).last().unwrap_or(0);
        let mut sources = vec![[0; LEAF_WORDS]; paths.count(rows, width)];
        let mut top_sources = sources.clone();
        let insert = |mask: &mut Mask, bit: usize| mask[bit / 64] |= 1 << (bit % 64);
        let mut lengths = vec![0; rows];
        for source in 0..sources.len() {
            paths.decode(source, &mut lengths);
            for row in 0..rows {
                let mut target = source;
                for kept in (0..=lengths[row]).rev() {
                    for cut in (row..rows).take_while(|&cut| lengths[cut] > kept) {
                        target -= paths.count(rows - cut - 1, kept);
                    }
                    insert(&mut sources[target], source);
                    if row == 0 && lengths[0] == width {
                        insert(&mut top_sources[target], source - paths.first(rows, width));
                    }
                }
            }
        }
        Self { width, sources, top_sources }
    }

    /// The first position not yet won is lost, and wins its sources; and so on up to `count`.
    #[inline]
    fn solve(&self, won: &Bits, count: usize, mut lost: impl FnMut(usize)) {
        let mut won: Mask = *won.0.first_chunk().expect("buffers hold a whole mask");
        loop {
            let open = won.iter().rev().fold(0_u32, |open, &word| open << 1 | u32::from(word != u64::MAX));
            let word = open.trailing_zeros() as usize;
            let Some(bits) = won.get(word) else { return };
            let position = 64 * word + bits.trailing_ones() as usize;
            if position >= count {
                return;
            }
            lost(position);
            unite(&mut won, &self.sources[position]);
        }
    }
}

#[inline]
fn unite(mask: &mut Mask, other: &Mask) {
    mask.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
}

/// What all threads share.
pub(super) struct Tables {
    pub(super) paths: Paths,
    leaves: Vec<Leaf>,
}

impl Tables {
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        let paths = Paths::new(rows, columns);
        let leaves = (0..rows).map(|r| if r < 2 { Leaf::default() } else { Leaf::new(&paths, r, columns) }).collect();
        Self { paths, leaves }
    }

    /// Appends `base + t` to `losing` for each losing tail t in T(rows, longest), in order.
    /// `won` holds the tails that a bite in an upper row wins. `levels` has an entry for each of the rows.
    pub(super) fn solve(&self, levels: &mut [Level], longest: usize, won: &Bits, base: usize, losing: &mut Vec<usize>) {
        let rows = levels.len();
        let (paths, leaf) = (&self.paths, &self.leaves[rows]);
        if rows == 1 {
            let length = won.first_absent(0);
            return losing.extend((length <= longest).then_some(base + length));
        }
        if longest <= leaf.width {
            return leaf.solve(won, paths.count(rows, longest), |tail| losing.push(base + tail));
        }
        let (Level { reach, merged }, lower) = levels.split_first_mut().expect("there are two rows or more");
        let mut narrow = [0; LEAF_WORDS];
        leaf.solve(won, leaf.sources.len(), |tail| {
            losing.push(base + tail);
            unite(&mut narrow, &leaf.top_sources[tail]);
        });
        reach.0[..LEAF_WORDS].copy_from_slice(&narrow);
        for length in leaf.width + 1..=longest {
            for (from, to, len) in paths.widening(rows - 1, length - 1) {
                reach.append_copy(from, to, len);
            }
            let (first, words) = (paths.first(rows, length), paths.count(rows - 1, length).div_ceil(64));
            for ((merged, reach), won) in merged.0.iter_mut().zip(&reach.0).zip(windows(&won.0, first, words)) {
                *merged = reach | won;
            }
            let known = losing.len();
            self.solve(lower, length, merged, base + first, losing);
            if length < longest {
                losing[known..].iter().for_each(|position| reach.insert(position - base - first));
            }
        }
    }
}

/// One thread's working space for one row.
pub(super) struct Level {
    reach: Bits,
    /// The reach of this row and of all rows above it.
    merged: Bits,
}

impl Level {
    pub(super) fn new(tails: usize) -> Self {
        Self { reach: buffer(tails), merged: buffer(tails) }
    }
}

/// Room for this many tails, as [`Tables::solve`] reads them.
pub(super) fn buffer(tails: usize) -> Bits {
    Bits::new(tails + 64 * LEAF_WORDS)
}
