//! The search: whether a table has a given Grundy value. It looks no further than that question needs.

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::moves::{Move, Moves};
use super::packing::Packing;
use super::table::{Mask, Table, has};
use super::{ANSWERS, MEMORY, MOVES};
use crate::host;
use crate::search::Undecided;

const SHARDS: usize = 64;
/// Threads share the moves of a position down to this depth, from this rank, in batches of this size.
const SHARED_DEPTH: usize = 1;
const SHARED_RANK: usize = 5;
const BATCH: usize = 256;

/// The values that a table is known to have, and known to lack.
#[derive(Clone, Copy, Default)]
struct Known {
    has: Mask,
    lacks: Mask,
}

type Memo<Row> = FxHashMap<Table<Row>, Known>;

/// Every answer depends on the table alone, so not on threads or on what was asked before.
pub(super) struct Search<'a, P: Packing> {
    pub packing: &'a P,
    memos: Vec<Mutex<Memo<P::Row>>>,
    bytes: AtomicUsize,
    moves: AtomicUsize,
    /// The moves of a quick search. It uses one thread, so that it always stops at the same place.
    few_moves: Option<usize>,
}

impl<'a, P: Packing> Search<'a, P> {
    pub fn new(packing: &'a P, few_moves: Option<usize>) -> Self {
        let memos = (0..SHARDS).map(|_| Mutex::default()).collect();
        Self { packing, memos, bytes: 0.into(), moves: 0.into(), few_moves }
    }

    /// Counts moves that were looked at, and stops at a limit.
    pub fn spend(&self, moves: usize) -> Result<(), Undecided> {
        let most = self.few_moves.unwrap_or(MOVES);
        if self.moves.fetch_add(moves, Relaxed) > most {
            return Err(Undecided::Limit(format!("the search needs more than {most} moves")));
        }
        if self.bytes.load(Relaxed) > MEMORY {
            return Err(Undecided::Limit(format!("the positions need more than {} MiB", MEMORY >> 20)));
        }
        Ok(host::check()?)
    }

    /// Counts a table that is kept.
    pub fn keep(&self, table: &Table<P::Row>) {
        self.bytes.fetch_add(table.bytes(self.packing) + 2 * size_of::<Known>(), Relaxed);
    }

    fn memo(&self, table: &Table<P::Row>) -> MutexGuard<'_, Memo<P::Row>> {
        let shard = (FxBuildHasher.hash_one(table) >> 32) as usize % SHARDS;
        self.memos[shard].lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The Grundy value of a ring other than 0.
    pub fn value(&self, table: &Table<P::Row>) -> Result<usize, Undecided> {
        let mut value = 0;
        while !self.has_value(table, value, 0)? {
            value += 1;
        }
        Ok(value)
    }

    /// The value is v if no move leaves v, and it is not lower.
    pub fn has_value(&self, table: &Table<P::Row>, value: usize, depth: usize) -> Result<bool, Undecided> {
        let known = self.memo(table).get(table).copied().unwrap_or_default();
        if known.has != 0 || has(known.lacks, value) {
            return Ok(has(known.has, value));
        }
        let mut answer = self.move_at(table, value, depth)?.is_none();
        for lower in 0..value {
            answer = answer && !self.has_value(table, lower, depth)?;
        }
        let mut memo = self.memo(table);
        let known = memo.entry(table.clone()).or_insert_with(|| {
            self.keep(table);
            Known::default()
        });
        *if answer { &mut known.has } else { &mut known.lacks } |= 1 << value;
        Ok(answer)
    }

    /// The first move that leaves this value.
    pub fn move_to(&self, table: &Table<P::Row>, value: usize) -> Result<Option<Move<P::Row>>, Undecided> {
        self.move_at(table, value, 0)
    }

    fn move_at(&self, table: &Table<P::Row>, value: usize, depth: usize) -> Result<Option<Move<P::Row>>, Undecided> {
        let judge = |f: &Move<P::Row>| match f.ideal.codimension() {
            rank if rank <= value => None,
            1 => Some(Ok(())),
            _ => {
                let found = self.has_value(&table.quotient(self.packing, &f.ideal), value, depth + 1);
                found.map(|found| found.then_some(())).transpose()
            }
        };
        if table.rank <= value + 1 {
            return Ok(None);
        }
        let moves = Moves::new(self.packing, table);
        let (mut moves, mut seen) = (moves.promising_first(), 0);
        loop {
            let mut count = 0;
            let mut batch = moves.by_ref().take(BATCH).inspect(|_| count += 1);
            let found = if seen > 0 && self.few_moves.is_none() && depth <= SHARED_DEPTH && table.rank >= SHARED_RANK {
                let mut batch: Vec<_> = batch.collect();
                host::find_map_first(&batch, judge)?.map(|(index, found)| found.map(|()| batch.swap_remove(index)))
            } else {
                batch.find_map(|f| Some(judge(&f)?.map(|()| f)))
            };
            self.spend(count)?;
            seen += count;
            if found.is_some() || count < BATCH {
                return found.transpose();
            }
            if seen > ANSWERS {
                return Err(Undecided::Limit(format!(
                    "a position of rank {} has more than {ANSWERS} moves",
                    table.rank
                )));
            }
        }
    }
}
