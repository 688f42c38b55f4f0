//! The one rule: among the non-empty positions not listed under a smaller value, a position is listed exactly
//! if it has no move to a listed one.
//!
//! It is checked a *window* at a time: a block small enough for the cache. A move lowers the number, so a window
//! needs only the list up to its own end, and the first fault ends the pass.

#![expect(clippy::indexing_slicing, reason = "the indices come from the board's tables, not from a file")]

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{ops::Range, sync::OnceLock};

use super::bits::{add_run, contains, fill, first_absent, insert, reset};
use super::list::List;
use super::positions::{Block, Positions};
use super::reach::{Marks, Reach};
use crate::prelude::*;

/// The most positions in a window, unless it is a single row.
const WINDOW: usize = 1 << 17;

/// The list of the positions of one value, and what it is checked against.
pub(super) struct Layer<'a> {
    pub positions: &'a Positions,
    pub text: &'a str,
    /// The positions of smaller values.
    pub earlier: Option<&'a [u64]>,
    /// Positions to look out for, in rising order.
    pub watched: &'a [usize],
}

impl Layer<'_> {
    /// Checks it in a share for each of the caller's threads, and gives the watched positions that it lists.
    pub fn verify(&self, meter: &Meter, caller: &dyn Caller) -> Checked<Vec<usize>> {
        let (count, limits) = (self.positions.count(), meter.limits);
        // Each share keeps up to two bits for each tail.
        let affordable = limits.memory / (1 + self.positions.tails() / 4);
        let shares = caller.threads().min(affordable.max(2)).min(count / WINDOW / 8).max(1);
        let (size, failed) = (count.div_ceil(shares), AtomicUsize::new(usize::MAX));
        let outcomes = vec![OnceLock::new(); shares];
        caller.parallel(shares, &|share| {
            let stop = || failed.load(Relaxed) < share || caller.should_stop();
            let work = Meter::new(limits, 0, &stop);
            let outcome = self.check(share * size..(share + 1) * size, &work);
            if outcome.is_err() {
                failed.fetch_min(share, Relaxed);
            }
            outcomes[share].get_or_init(|| outcome.map(|found| (found, work.used.get())));
        });
        let mut listed = Vec::new();
        for outcome in outcomes {
            let (found, used) =
                outcome.into_inner().ok_or_else(|| Failure::Limit("the caller left work out".into()))??;
            meter.charge(used)?;
            listed.extend(found);
        }
        Ok(listed)
    }

    /// Checks every window that meets the `share`.
    fn check(&self, share: Range<usize>, work: &Meter) -> Checked<Vec<usize>> {
        let &Self { positions, text, earlier, watched } = self;
        let (list, rows) = (List::new(text, positions.count())?, vec![Row::default(); positions.starts.len()]);
        let (reach, found, explained, origin) = (Reach::new(positions, work), vec![], vec![], 0);
        let mut pass = Pass { positions, work, list, earlier, watched, found, share, rows, reach, origin, explained };
        pass.descend(0, positions.all, 0).map(|()| pass.found)
    }
}

#[derive(Clone, Default)]
struct Row {
    /// The number of the first position with the current lengths of this row and the rows before it.
    start: usize,
    /// R(n), with as much of L(n) as has been read.
    reach: Vec<u64>,
}

struct Pass<'a> {
    positions: &'a Positions,
    /// Its work is earned by the part of the list that has been read, so padding buys none.
    work: &'a Meter<'a>,
    list: List<'a>,
    earlier: Option<&'a [u64]>,
    /// The watched positions that are still to come, and those that were listed.
    watched: &'a [usize],
    found: Vec<usize>,
    share: Range<usize>,
    rows: Vec<Row>,
    reach: Reach<'a>,
    /// The number at which the window begins.
    origin: usize,
    /// Its positions that are found to be empty, listed, or one move from a position of this list.
    explained: Vec<u64>,
}

impl Pass<'_> {
    /// Goes through a block that begins at `base`, and in which the rows before row `k` are fixed.
    fn descend(&mut self, k: usize, block: Block, base: usize) -> Checked {
        self.work.bytes.set(self.list.bytes_read());
        if base + block.size <= self.share.start {
            while let Some(number) = self.list.below(base + block.size) {
                self.work.charge(1)?;
                self.enter(k, number)?;
            }
            return Ok(());
        } else if block.size <= WINDOW || k + 1 == self.rows.len() {
            return self.window(k, block, base);
        }
        let (mut shorter, end) = (None, self.share.end);
        for &part in self.positions.parts(block).iter().take_while(|part| base + part.offset < end) {
            self.lengthen(k, shorter.replace(part), part, base)?;
            self.descend(k + 1, part, base + part.offset)?;
        }
        Ok(())
    }

    /// Gives row `k` the length of this part. Without a `shorter` one, its reach is empty.
    fn lengthen(&mut self, k: usize, shorter: Option<Block>, part: Block, base: usize) -> Checked {
        let row = &mut self.rows[k];
        row.start = base + part.offset;
        match shorter {
            Some(shorter) => self.reach.widen(shorter, part, &mut row.reach),
            None => self.work.charge(part.size / 64).and_then(|()| reset(&mut row.reach, 0, part.size)),
        }
    }

    fn window(&mut self, k: usize, block: Block, base: usize) -> Checked {
        self.work.charge((k + 1) * (1 + block.size / 64))?;
        self.origin = base;
        reset(&mut self.explained, 0, block.size)?;
        let reaches = self.rows[..k].iter().map(|row| (row.reach.as_slice(), base - row.start));
        for (source, from) in reaches.chain(self.earlier.map(|earlier| (earlier, base))) {
            add_run(&mut self.explained, 0, source, from, block.size);
        }
        if base == 0 {
            insert(&mut self.explained, 0);
        }
        self.mark(k, block, base)?;
        if let Some(open) = first_absent(&self.explained, block.size) {
            let lengths = self.positions.lengths(base + open);
            reject!("the position with rows {lengths:?} is not listed, but has no move to a listed one");
        }
        Ok(())
    }

    /// Reads the listed positions of a block inside the window, and marks all that have a move to one of them by a
    /// bite in row `k` or later.
    fn mark(&mut self, k: usize, block: Block, base: usize) -> Checked {
        if k + 1 == self.rows.len() {
            while let Some(number) = self.list.below(base + block.size) {
                self.accept(k, number, false)?;
                fill(&mut self.explained, number - self.origin, base + block.size - self.origin);
            }
            return Ok(());
        }
        let (head, rest) = self.positions.parts(block).split_at(self.positions.head(block).1.len());
        let size = rest.first().map_or(block.size, |part| part.offset);
        // The part of the previous length. Until a listed position is met, R is empty and there is no work.
        let (mut marks, mut shorter) = (Marks::default(), None);
        while let Some(number) = self.list.below(base + size) {
            self.accept(k, number, contains(&marks.sources, number - base))?;
            self.reach.add(&mut marks, block, number - base)?;
            shorter = head.last().copied();
        }
        add_run(&mut self.explained, base - self.origin, &marks.sources, 0, size);
        self.rows[k].reach.clear();
        self.rows[k].reach.extend_from_slice(&marks.reach);
        for &part in rest {
            let start = base + part.offset;
            let has_listed = self.list.below(start + part.size).is_some();
            if shorter.is_some() || has_listed {
                self.lengthen(k, shorter.replace(part), part, base)?;
                add_run(&mut self.explained, start - self.origin, &self.rows[k].reach, 0, part.size);
            }
            if has_listed {
                self.mark(k + 1, part, start)?;
            }
        }
        Ok(())
    }

    /// All marks on a position have been made when it is read: those of the rows before row `k` in the window, and
    /// those of the others in `is_marked`.
    #[inline]
    fn accept(&mut self, k: usize, number: usize, is_marked: bool) -> Checked {
        require!(
            !is_marked && !contains(&self.explained, number - self.origin),
            "the position with rows {:?} is listed, but has a move to a listed one or has a smaller value",
            self.positions.lengths(number)
        );
        while let Some(&watched) = self.watched.first().filter(|&&watched| watched <= number) {
            self.found.extend((watched == number).then_some(number));
            self.watched = &self.watched[1..];
        }
        self.enter(k, number)
    }

    /// Adds a listed position to L(n) in each row before row `k`, and passes it.
    #[inline]
    fn enter(&mut self, k: usize, number: usize) -> Checked {
        self.rows[..k].iter_mut().for_each(|row| insert(&mut row.reach, number - row.start));
        self.list.advance()
    }
}
