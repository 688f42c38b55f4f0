//! Finds the positions of Grundy value 0, 1, 2, .. in turn.
//!
//! Those of value v are the losing positions once every position of a smaller value counts as won, so one
//! routine serves winners and Grundy values.

use std::sync::Mutex;

use super::bits::Bits;
use super::lattice::Lattice;
use super::paths::Paths;
use super::{Request, sweep};
use crate::host::{self, Progress, Stopped};

/// How many positions of the surrounding bar the sweep solves in the time that marking takes for one.
const SWEEP_ADVANTAGE: usize = 32;

/// The bar to sweep, as rows and columns, if that is the quicker way.
fn swept_bar(lattice: &Lattice) -> Option<(usize, usize)> {
    let (rows, columns) = (lattice.rows.lengths.len(), lattice.rows.lengths[0]);
    let flat = rows >= 2 && lattice.rows.are_flat();
    (flat && Paths::new(rows, columns).count(rows, columns) / SWEEP_ADVANTAGE <= lattice.count)
        .then_some((rows, columns))
}

/// The bytes that [`Layers`] allocates, if the list of one whole layer takes `list`.
pub(super) fn memory(lattice: &Lattice, request: Request, list: f64) -> f64 {
    let settled = |positions: usize| if request.grundy { positions as f64 / 8.0 } else { 0.0 };
    let Some((rows, columns)) = swept_bar(lattice) else {
        return lattice.count as f64 / 8.0 + settled(lattice.count) + list;
    };
    let positions = Paths::new(rows, columns).count(rows, columns);
    let listing = request.certify || request.grundy || positions != lattice.count;
    let list = if listing { list * positions as f64 / lattice.count as f64 } else { 0.0 };
    sweep::memory(rows, columns, host::threads()) + settled(positions) + list
}

pub(super) struct Layers<'a> {
    lattice: &'a Lattice,
    /// How many positions a pass goes over.
    count: usize,
    bar: Option<(usize, usize)>,
    /// The positions of the layers so far, numbered as in the swept bar if there is one. Kept for Grundy values only.
    settled: Option<Bits>,
}

impl<'a> Layers<'a> {
    pub(super) fn new(lattice: &'a Lattice, grundy: bool) -> Self {
        let bar = swept_bar(lattice);
        let count = bar.map_or(lattice.count, |(rows, columns)| Paths::new(rows, columns).count(rows, columns));
        Self { lattice, count, bar, settled: grundy.then(|| Bits::new(count)) }
    }

    /// The numbers of the next layer's positions, in order. Those that are not among the sorted `wanted` may be left out.
    pub(super) fn next(&mut self, value: usize, wanted: Option<&[usize]>) -> Result<Vec<usize>, Stopped> {
        let value = self.settled.is_some().then_some(value);
        host::progress(Progress::Solving { positions: self.count as u64, value });
        let Some((rows, columns)) = self.bar else {
            let layer = self.mark()?;
            self.settle(&layer);
            return Ok(layer);
        };
        let paths = Paths::new(rows, columns);
        let whole = paths.count(rows, columns) == self.lattice.count;
        let mut layer = self.sweep(rows, columns, wanted.filter(|_| whole && self.settled.is_none()))?;
        self.settle(&layer);
        if !whole {
            let mut lengths = vec![0; rows];
            layer.retain_mut(|number| {
                host::pace(1);
                paths.decode(*number, &mut lengths);
                self.lattice.number(&lengths).map(|inside| *number = inside).is_some()
            });
        }
        Ok(layer)
    }

    fn settle(&mut self, layer: &[usize]) {
        if let Some(settled) = &mut self.settled {
            layer.iter().for_each(|&number| settled.insert(number));
        }
    }

    fn sweep(&self, rows: usize, columns: usize, wanted: Option<&[usize]>) -> Result<Vec<usize>, Stopped> {
        let by_width: Vec<Mutex<Vec<usize>>> = (0..=columns).map(|_| Mutex::default()).collect();
        sweep::sweep(rows, columns, self.settled.as_ref(), &|width, block, losing| {
            let mut found = by_width[width].lock().expect(sweep::NO_PANIC);
            match wanted {
                None => found.extend_from_slice(losing),
                Some(wanted) => {
                    let from = wanted.partition_point(|&number| number < block.start);
                    let inside = wanted[from..].iter().take_while(|number| block.contains(number));
                    found.extend(inside.filter(|number| losing.binary_search(number).is_ok()));
                }
            }
            host::progress(Progress::Steps(block.len() as u64));
        })?;
        Ok(by_width.into_iter().flat_map(|found| found.into_inner().expect(sweep::NO_PANIC)).collect())
    }

    /// For any shape: the first position not yet won is lost, and wins its sources; and so on.
    fn mark(&self) -> Result<Vec<usize>, Stopped> {
        let mut won = self.settled.clone().unwrap_or_else(|| Bits::new(self.lattice.count));
        let (mut layer, mut walk) = (Vec::new(), self.lattice.walk(0));
        let (mut number, mut told) = (won.first_absent(1), 0);
        while number < self.lattice.count {
            if layer.len() % 256 == 0 {
                host::check()?;
                host::progress(Progress::Steps((number - std::mem::replace(&mut told, number)) as u64));
            }
            layer.push(number);
            self.lattice.rewalk(number, &mut walk);
            self.lattice.for_each_source(&walk, &mut |source| won.insert(source));
            number = won.first_absent(number + 1);
        }
        Ok(layer)
    }
}
