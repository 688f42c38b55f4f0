//! The outer sweep: every losing position inside a bar, in blocks that fit the cache, on several threads.
//!
//! Each length of the top row is one job. A job needs only the top row's reach from the job before it, and
//! needs it in the order in which that job writes it, so the jobs run as a pipeline.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex};

use super::bits::{Bits, windows};
use super::block::{Level, Tables, buffer};
use super::paths::Paths;
use crate::host::{self, Stopped};

/// The most tails in one block. It exceeds the longest row, so that a block has at least one row.
const BLOCK: usize = 1 << 19;
pub(super) const NO_PANIC: &str = "no thread of the sweep panics";

/// Told of each block: the length of its top row, and the numbers ([`Paths`]) of its positions and of the losing ones.
pub(super) type Sink<'a> = &'a (dyn Fn(usize, Range<usize>, &[usize]) + Sync);

/// The bytes that [`sweep`] allocates.
pub(super) fn memory(rows: usize, columns: usize, threads: usize) -> f64 {
    let paths = Paths::new(rows, columns);
    let own: f64 = (1..rows - 1).map(|r| (paths.count(r, columns) as f64) + 2.0 * BLOCK as f64).sum();
    (paths.count(rows - 1, columns) as f64 + threads.min(columns) as f64 * own) / 8.0
}

/// Solves every non-empty position inside a bar of two rows or more. The `settled` ones count as won.
pub(super) fn sweep(rows: usize, columns: usize, settled: Option<&Bits>, sink: Sink) -> Result<(), Stopped> {
    let tables = Tables::new(rows, columns);
    let mut finished = vec![0; columns + 1];
    finished[0] = usize::MAX;
    let top = Mutex::new(TopRow { reach: Bits::new(tables.paths.count(rows - 1, columns)), finished });
    let shared =
        Shared { tables, rows, columns, top, advanced: Condvar::new(), next: AtomicUsize::new(1), settled, sink };
    host::on_threads(host::threads().min(columns), || Worker::new(&shared).run())?;
    host::check()
}

struct TopRow {
    reach: Bits,
    /// For each length of the top row, how many of its tails are solved and entered in `reach`.
    finished: Vec<usize>,
}

struct Shared<'a> {
    tables: Tables,
    rows: usize,
    columns: usize,
    top: Mutex<TopRow>,
    advanced: Condvar,
    next: AtomicUsize,
    settled: Option<&'a Bits>,
    sink: Sink<'a>,
}

/// A row between the top one and the block.
struct UpperRow {
    reach: Bits,
    /// The number of the next tail under this row.
    cursor: usize,
}

struct Worker<'a> {
    shared: &'a Shared<'a>,
    /// The length of the top row, and the number of the next tail under it.
    width: usize,
    cursor: usize,
    /// Entry r is the row with r rows under it.
    upper: Vec<UpperRow>,
    levels: Vec<Level>,
    top_reach: Bits,
    won: Bits,
    losing: Vec<usize>,
}

impl<'a> Worker<'a> {
    fn new(shared: &'a Shared<'a>) -> Self {
        let tails = |rows| shared.tables.paths.count(rows, shared.columns);
        Self {
            shared,
            width: 0,
            cursor: 0,
            upper: (0..shared.rows - 1).map(|r| UpperRow { reach: Bits::new(tails(r)), cursor: 0 }).collect(),
            levels: (0..shared.rows - 1).rev().map(|r| Level::new(tails(r).min(BLOCK))).collect(),
            top_reach: buffer(BLOCK),
            won: buffer(BLOCK),
            losing: Vec::new(),
        }
    }

    fn run(&mut self) {
        loop {
            (self.width, self.cursor) = (self.shared.next.fetch_add(1, Ordering::Relaxed), 0);
            if self.width > self.shared.columns {
                return;
            }
            if self.descend(self.shared.rows - 1, self.width).is_err() {
                // The next job must not wait for this one.
                self.shared.top.lock().expect(NO_PANIC).finished[self.width] = usize::MAX;
                return self.shared.advanced.notify_all();
            }
        }
    }

    /// Solves the tails T(rows, longest) under the rows fixed so far.
    fn descend(&mut self, rows: usize, longest: usize) -> Result<(), Stopped> {
        let paths = &self.shared.tables.paths;
        if paths.count(rows, longest) <= BLOCK {
            return host::check().map(|()| self.block(rows, longest));
        }
        self.upper[rows - 1].reach.0[0] = 0;
        for length in 0..=longest {
            self.upper[rows - 1].cursor = 0;
            self.descend(rows - 1, length)?;
            if length < longest {
                for (from, to, len) in paths.widening(rows - 1, length) {
                    self.upper[rows - 1].reach.append_copy(from, to, len);
                }
            }
        }
        Ok(())
    }

    fn block(&mut self, rows: usize, longest: usize) {
        let Shared { tables, settled, sink, .. } = self.shared;
        let count = tables.paths.count(rows, longest);
        let words = count.div_ceil(64);
        let base = tables.paths.first(self.shared.rows, self.width) + self.cursor;
        self.read_top_reach(count);
        self.won.0[..words].copy_from_slice(&self.top_reach.0[..words]);
        let reaches = self.upper[rows..].iter().map(|row| (&row.reach, row.cursor));
        for (source, from) in reaches.chain(settled.map(|settled| (settled, base))) {
            self.won.add_run(0, source, from, count);
        }
        self.losing.clear();
        let unused = self.levels.len() - rows;
        tables.solve(&mut self.levels[unused..], longest, &self.won, 0, &mut self.losing);
        for row in &mut self.upper[rows..] {
            self.losing.iter().for_each(|tail| row.reach.insert(row.cursor + tail));
            row.cursor += count;
        }
        if self.width < self.shared.columns {
            self.write_top_reach(count);
        }
        self.losing.iter_mut().for_each(|tail| *tail += base);
        sink(self.width, base..base + count, &self.losing);
        self.cursor += count;
    }

    fn read_top_reach(&mut self, count: usize) {
        let top = self.shared.top.lock().expect(NO_PANIC);
        let behind = |top: &mut TopRow| top.finished[self.width - 1] < self.cursor + count;
        let top = self.shared.advanced.wait_while(top, behind).expect(NO_PANIC);
        for (own, reach) in self.top_reach.0.iter_mut().zip(windows(&top.reach.0, self.cursor, count.div_ceil(64))) {
            *own = reach;
        }
    }

    /// Widens block by block, since the next job overwrites this block before this job ends.
    fn write_top_reach(&mut self, count: usize) {
        let (paths, rows) = (&self.shared.tables.paths, self.shared.rows - 1);
        let (start, end) = (self.cursor, self.cursor + count);
        self.losing.iter().for_each(|&tail| self.top_reach.insert(tail));
        let mut top = self.shared.top.lock().expect(NO_PANIC);
        top.reach.add_run(start, &self.top_reach, 0, count);
        for (from, to, _) in paths.widening(rows, self.width).take_while(|&(from, ..)| from < end) {
            let first = from.max(start);
            top.reach.add_run(to + first - from, &self.top_reach, first - start, end - first);
        }
        top.finished[self.width] = if end == paths.count(rows, self.width) { usize::MAX } else { end };
        drop(top);
        self.shared.advanced.notify_all();
    }
}
