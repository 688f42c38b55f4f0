//! Bars of many windows, in one share or several, against a sieve that marks every move to a loss.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use ideal_chomp_checker::format::{BoardClaim, BoardProof, Claim, Proof, Winner};
use ideal_chomp_checker::{Caller, Failure, Limits, Sealed};

use crate::boards::{assert_limit, assert_rejected, encode};

struct Sieve {
    /// What each length of each row adds to the number of a position.
    offsets: Vec<Vec<usize>>,
    lengths: Vec<usize>,
    won: Vec<bool>,
}

impl Sieve {
    fn number(&self, lengths: impl Iterator<Item = usize>) -> usize {
        self.offsets.iter().zip(lengths).map(|(offsets, length)| offsets[length]).sum()
    }

    /// Marks the positions that a bite cuts to `lengths`, where it leaves `level` squares in each row that it meets.
    fn mark(&mut self, row: usize, level: usize, (least, most): (usize, usize), number: usize) {
        if self.lengths.get(row) != Some(&level) {
            return self.won[number] = true;
        }
        for length in least..=most {
            self.mark(row + 1, level, (level, length), number + self.offsets[row][length] - self.offsets[row][level]);
        }
    }
}

struct Bar {
    claim: BoardClaim,
    losses: Vec<usize>,
}

impl Bar {
    fn new(rows: usize, width: usize) -> Self {
        let mut offsets: Vec<Vec<usize>> = vec![(0..=width).collect()];
        for _ in 1..rows {
            let sums = offsets[0].iter().scan(0, |sum, size| Some(std::mem::replace(sum, *sum + size) + size));
            offsets.insert(0, sums.collect());
        }
        let count = 1 + offsets.iter().map(|offsets| offsets[width]).sum::<usize>();
        let (mut sieve, mut losses) = (Sieve { offsets, lengths: vec![0; rows], won: vec![false; count] }, vec![]);
        for number in 1..count {
            let row = (1..rows).rfind(|&row| sieve.lengths[row] < sieve.lengths[row - 1]).unwrap_or(0);
            sieve.lengths[row] += 1;
            sieve.lengths[row + 1..].fill(0);
            if !sieve.won[number] {
                losses.push(number);
                let mut above = width;
                for (row, level) in sieve.lengths.clone().into_iter().enumerate() {
                    sieve.mark(row, level, (level + 1, std::mem::replace(&mut above, level)), number);
                }
            }
        }
        let left = |i, j| sieve.number((1..=rows).map(|row| if row < i { width } else { j - 1 }));
        let squares = (1..=rows).flat_map(|i| (1..=width).map(move |j| vec![i, j]));
        let moves = Some(squares.filter(|bite| losses.binary_search(&left(bite[0], bite[1])).is_ok()).collect());
        let corners = vec![vec![Some(rows), Some(width)]];
        Self { claim: BoardClaim { corners, winner: Winner::A, moves, grundy: None, grundy_after: None }, losses }
    }

    fn check(&self, losses: &[usize], caller: &dyn Caller, limits: &Limits) -> Result<(), Failure> {
        let proof = Proof::Board(BoardProof { axis: 1, layers: vec![encode(losses)] });
        Sealed::new(Claim::Board(self.claim.clone()), proof)?.verify_unless(caller, limits, &[]).map(drop)
    }

    /// The list verifies. It does not without one of a few losses, or with the next win too.
    fn is_decided(&self, caller: &dyn Caller, limits: &Limits) {
        assert_eq!(self.check(&self.losses, caller, limits), Ok(()), "{:?}", self.claim);
        for place in [2, 3, 4].map(|quarters| (self.losses.len() - 1) * quarters / 4) {
            let (mut fewer, mut more) = (self.losses.clone(), self.losses.clone());
            more.extend((fewer.remove(place)..=usize::MAX).find(|number| !self.losses.contains(number)));
            more.sort_unstable();
            assert_rejected(self.check(&fewer, caller, limits), "is not listed, but has no move");
            assert_rejected(self.check(&more, caller, limits), "is listed, but has a move");
        }
    }
}

/// It runs the shares in order, and notes how many there were.
#[derive(Default)]
struct Lender {
    threads: usize,
    shares: AtomicUsize,
    stops_a_share: bool,
    is_in_a_share: AtomicBool,
}

impl Caller for Lender {
    fn should_stop(&self) -> bool {
        self.stops_a_share && self.is_in_a_share.load(Relaxed)
    }

    fn threads(&self) -> usize {
        self.threads
    }

    fn parallel(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        self.shares.store(count, Relaxed);
        self.is_in_a_share.store(true, Relaxed);
        (0..count).for_each(job);
        self.is_in_a_share.store(false, Relaxed);
    }
}

#[test]
fn exactly_the_losses_verify_on_a_bar_of_many_windows() {
    for (rows, width) in [(2, 600), (3, 100), (5, 30), (10, 11)] {
        let lender = Lender { threads: 3, ..Lender::default() };
        Bar::new(rows, width).is_decided(&lender, &Limits::default());
        assert_eq!(lender.shares.into_inner(), 1, "{rows} × {width} is too small to split");
    }
}

#[test]
fn a_row_may_be_longer_than_a_window() {
    let bar = Bar::new(1, 132_000);
    assert_eq!(bar.check(&bar.losses, &|| false, &Limits::default().times(40)), Ok(()));
}

#[test]
fn a_bar_is_covered_by_as_many_shares_as_threads_and_memory_allow() {
    let (bar, lender) = (Bar::new(8, 21), Lender { threads: 3, ..Lender::default() });
    let mut limits = Limits::default();
    limits.memory = 4 << 20;
    bar.is_decided(&lender, &limits);
    assert_eq!(lender.shares.load(Relaxed), 3);
    limits.memory = 1 << 19;
    assert_eq!(bar.check(&bar.losses, &lender, &limits), Ok(()));
    assert_eq!(lender.shares.load(Relaxed), 2);
}

#[test]
fn the_caller_can_stop_a_share() {
    let (bar, lender) = (Bar::new(10, 10), Lender { threads: 1, stops_a_share: true, ..Lender::default() });
    assert_limit(bar.check(&bar.losses, &lender, &Limits::default()), "the caller stopped");
}

#[test]
fn a_list_earns_the_work_of_checking_it() {
    let (bar, mut limits) = (Bar::new(8, 18), Limits::default());
    limits.work = 50_000;
    assert_eq!(bar.check(&bar.losses, &|| false, &limits), Ok(()));
    limits.work_per_byte = 0;
    assert_limit(bar.check(&bar.losses, &|| false, &limits), "the limit on work (");
}
