//! The outer sweep: every losing position inside a bar, in blocks that fit the cache, on several threads.
//!
//! Each choice of lengths for the first few rows is one job. For each of those rows, a job needs only the row's
//! reach from the job in which it is one shorter, and needs it in the order in which that job writes it. So the
//! jobs run as a pipeline.

use std::sync::{Arc, Condvar, Mutex};

use super::bits::{Bits, windows};
use super::block::{Level, Tables, buffer};
use super::paths::Paths;
use crate::host::{self, Stopped};

/// The most tails in one block. It exceeds the longest row, so that a block has at least one row.
const BLOCK: usize = 1 << 19;
/// The last job is the largest, and much of it runs alone. So it should be this small a part of a thread's work.
const JOBS_PER_THREAD: usize = 8;
const NO_PANIC: &str = "no thread of the sweep panics";

/// Told of each block of a job: how many positions it has, and the numbers ([`Paths`]) of the losing ones.
pub(super) type Sink<'a, T> = &'a (dyn Fn(&mut T, usize, &[usize]) + Sync);

/// The bytes that [`sweep`] allocates.
pub(super) fn memory(rows: usize, columns: usize, threads: usize) -> f64 {
    let paths = Paths::new(rows, columns);
    let own: f64 = (1..rows - 1).map(|r| (paths.count(r, columns) as f64) + 2.0 * BLOCK as f64).sum();
    (paths.count(rows - 1, columns) as f64 + (threads + 2) as f64 * own) / 8.0
}

/// Solves every non-empty position inside a bar of two rows or more. The `settled` ones count as won.
/// Gives what the sink made of each job, in order.
pub(super) fn sweep<T: Default + Send>(
    rows: usize,
    columns: usize,
    settled: Option<&Bits>,
    sink: Sink<T>,
) -> Result<Vec<T>, Stopped> {
    let tables = Tables::new(rows, columns);
    let paths = &tables.paths;
    let threads = host::threads().min(paths.count(rows, columns).div_ceil(BLOCK));
    let largest = (paths.count(rows, columns) / (JOBS_PER_THREAD * threads)).max(4 * BLOCK);
    let depth = (1..rows).find(|depth| threads == 1 || paths.count(rows - depth, columns) <= largest).unwrap_or(1);
    // Job 0 is the empty position.
    let mut finished = vec![0; paths.count(depth, columns)];
    finished[0] = usize::MAX;
    let found = Mutex::new(finished.iter().map(|_| T::default()).collect::<Vec<_>>());
    let reaches: Vec<Reach> = (0..depth).map(|row| reach(paths, rows - 1 - row, columns)).collect();
    let pools = reaches.iter().map(|reach| vec![reach.clone()]).collect();
    let last = Mutex::new((Job { lengths: vec![0; depth], reaches }, pools));
    let shared = Shared { tables, rows, columns, last, finished: finished.into(), advanced: Condvar::new(), settled };
    host::on_threads(threads, || {
        let mut worker = Worker::new(&shared, depth);
        while let Some(job) = shared.next_job() {
            let (number, mut own) = (shared.number(job.lengths.iter().copied()), T::default());
            worker.cursor = 0;
            let outcome = worker.descend(&job, rows - depth, job.lengths[depth - 1], &mut |count, losing| {
                sink(&mut own, count, losing);
            });
            // After a stop too, as the next job must not wait for this one.
            shared.advance(number, usize::MAX);
            found.lock().expect(NO_PANIC)[number] = own;
            if outcome.is_err() {
                return;
            }
        }
    })?;
    host::check().map(|()| found.into_inner().expect(NO_PANIC))
}

/// The reach of one of the first rows, which all jobs that agree in the rows above it share.
type Reach = Arc<Mutex<Bits>>;

fn reach(paths: &Paths, rows_under: usize, longest: usize) -> Reach {
    Arc::new(Mutex::new(Bits::new(paths.count(rows_under, longest))))
}

#[derive(Clone)]
struct Job {
    lengths: Vec<usize>,
    reaches: Vec<Reach>,
}

struct Shared<'a> {
    tables: Tables,
    rows: usize,
    columns: usize,
    /// The job that was taken last, and all reaches of each row. They are used again, as fresh pages are slow.
    last: Mutex<(Job, Vec<Vec<Reach>>)>,
    /// For each job, how many of its tails are solved and entered in its reaches.
    finished: Mutex<Vec<usize>>,
    advanced: Condvar,
    settled: Option<&'a Bits>,
}

impl Shared<'_> {
    /// The most that a row may have under the rows above it.
    fn bound(&self, job: &Job, row: usize) -> usize {
        if row == 0 { self.columns } else { job.lengths[row - 1] }
    }

    /// Jobs are taken in lexicographic order, so none waits for one that no thread has.
    fn next_job(&self) -> Option<Job> {
        let (job, pools) = &mut *self.last.lock().expect(NO_PANIC);
        let row = (0..job.lengths.len()).rfind(|&row| job.lengths[row] < self.bound(job, row))?;
        job.lengths[row] += 1;
        for (lower, pool) in pools.iter_mut().enumerate().skip(row + 1) {
            job.lengths[lower] = 0;
            let (paths, rows_under) = (&self.tables.paths, self.rows - 1 - lower);
            let free = pool.iter().position(|reach| Arc::strong_count(reach) == 1).unwrap_or_else(|| {
                pool.push(reach(paths, rows_under, self.columns));
                pool.len() - 1
            });
            pool[free].lock().expect(NO_PANIC).0[..=paths.count(rows_under, job.lengths[lower - 1]) / 64].fill(0);
            job.reaches[lower] = pool[free].clone();
        }
        Some(job.clone())
    }

    fn number(&self, lengths: impl DoubleEndedIterator<Item = usize>) -> usize {
        lengths.rev().zip(1..).map(|(length, rows)| self.tables.paths.first(rows, length)).sum()
    }

    /// The number of the job's first position among the arrangements of the rows from this one on.
    fn start(&self, job: &Job, row: usize) -> usize {
        (row..job.lengths.len()).map(|row| self.tables.paths.first(self.rows - row, job.lengths[row])).sum()
    }

    fn advance(&self, job: usize, tails: usize) {
        self.finished.lock().expect(NO_PANIC)[job] = tails;
        self.advanced.notify_all();
    }

    /// Waits until so many tails are done in each job that a bite at the end of one of the first rows leads to.
    fn wait(&self, job: &Job, tails: usize) {
        for (row, &length) in job.lengths.iter().enumerate().filter(|&(_, &length)| length > 0) {
            let cut = |(other, &own): (usize, &usize)| if other < row { own } else { own.min(length - 1) };
            let before = self.number(job.lengths.iter().enumerate().map(cut));
            let finished = self.finished.lock().expect(NO_PANIC);
            drop(self.advanced.wait_while(finished, |finished| finished[before] < tails).expect(NO_PANIC));
        }
    }
}

/// A row between the first ones and the block.
struct UpperRow {
    reach: Bits,
    /// The number of the next tail under this row.
    cursor: usize,
}

struct Worker<'a> {
    shared: &'a Shared<'a>,
    /// The number of the next tail in the job.
    cursor: usize,
    /// Entry r is the row with r rows under it.
    upper: Vec<UpperRow>,
    levels: Vec<Level>,
    /// The reach of each of the first rows, within the block.
    first_reaches: Vec<Bits>,
    won: Bits,
    losing: Vec<usize>,
}

impl<'a> Worker<'a> {
    fn new(shared: &'a Shared<'a>, depth: usize) -> Self {
        let tails = |rows| shared.tables.paths.count(rows, shared.columns);
        Self {
            shared,
            cursor: 0,
            upper: (0..shared.rows - depth).map(|r| UpperRow { reach: Bits::new(tails(r)), cursor: 0 }).collect(),
            levels: (0..shared.rows - depth).rev().map(|r| Level::new(tails(r).min(BLOCK))).collect(),
            first_reaches: vec![buffer(BLOCK); depth],
            won: buffer(BLOCK),
            losing: Vec::new(),
        }
    }

    /// Solves the tails T(rows, longest) under the rows fixed so far.
    fn descend(
        &mut self,
        job: &Job,
        rows: usize,
        longest: usize,
        sink: &mut dyn FnMut(usize, &[usize]),
    ) -> Result<(), Stopped> {
        let paths = &self.shared.tables.paths;
        if paths.count(rows, longest) <= BLOCK {
            host::check()?;
            self.block(job, rows, longest);
            sink(paths.count(rows, longest), &self.losing);
            return Ok(());
        }
        self.upper[rows - 1].reach.0[0] = 0;
        for length in 0..=longest {
            self.upper[rows - 1].cursor = 0;
            self.descend(job, rows - 1, length, sink)?;
            if length < longest {
                for (from, to, len) in paths.widening(rows - 1, length) {
                    self.upper[rows - 1].reach.append_copy(from, to, len);
                }
            }
        }
        Ok(())
    }

    fn block(&mut self, job: &Job, rows: usize, longest: usize) {
        let shared @ Shared { tables, settled, .. } = self.shared;
        let count = tables.paths.count(rows, longest);
        let base = shared.start(job, 0) + self.cursor;
        shared.wait(job, self.cursor + count);
        self.won.0[..count.div_ceil(64)].fill(0);
        for (row, own) in self.first_reaches.iter_mut().enumerate() {
            let reach = job.reaches[row].lock().expect(NO_PANIC);
            let words = windows(&reach.0, shared.start(job, row + 1) + self.cursor, count.div_ceil(64));
            for ((own, won), word) in own.0.iter_mut().zip(&mut self.won.0).zip(words) {
                (*own, *won) = (word, *won | word);
            }
        }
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
        for row in (0..job.lengths.len()).filter(|&row| job.lengths[row] < shared.bound(job, row)) {
            self.write_reach(job, row, count);
        }
        self.losing.iter_mut().for_each(|tail| *tail += base);
        self.cursor += count;
        shared.advance(shared.number(job.lengths.iter().copied()), self.cursor);
    }

    /// Widens block by block, since the next job overwrites this block before this job ends.
    fn write_reach(&mut self, job: &Job, row: usize, count: usize) {
        let (own, start) = (&mut self.first_reaches[row], self.shared.start(job, row + 1) + self.cursor);
        self.losing.iter().for_each(|&tail| own.insert(tail));
        let copies = self.shared.tables.paths.widening(self.shared.rows - 1 - row, job.lengths[row]);
        let (mut reach, end) = (job.reaches[row].lock().expect(NO_PANIC), start + count);
        reach.add_run(start, own, 0, count);
        for (from, to, _) in copies.take_while(|&(from, ..)| from < end) {
            let first = from.max(start);
            reach.add_run(to + first - from, own, first - start, end - first);
        }
    }
}
