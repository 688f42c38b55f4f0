//! Finds the positions of Grundy value 0, 1, 2, .. in turn.
//!
//! Those of value v are the losing positions once every position of a smaller value counts as won, so one
//! routine serves winners and Grundy values.

use super::bits::Bits;
use super::gaps::{self, Stretch};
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
    let listing = request.certify || request.grundy;
    let list = if listing { list * positions as f64 / lattice.count as f64 } else { 0.0 };
    sweep::memory(rows, columns, host::threads()) + settled(positions) + list
}

/// What to keep of a layer.
struct Wanted<'a> {
    watched: &'a [usize],
    text: bool,
    all: bool,
}

/// What is kept of a stretch of a layer.
#[derive(Default)]
struct Found {
    watched: Vec<usize>,
    text: Stretch,
    /// Numbered as the settled positions are.
    all: Vec<usize>,
}

impl Found {
    /// Takes the next losing positions, in the board's own numbers.
    fn add(&mut self, losing: &[usize], wanted: &Wanted) {
        let (Some(first), Some(last)) = (losing.first(), losing.last()) else { return };
        let near = wanted.watched[wanted.watched.partition_point(|number| number < first)..].iter();
        self.watched.extend(near.take_while(|&number| number <= last).filter(|n| losing.binary_search(n).is_ok()));
        if wanted.text {
            losing.iter().for_each(|&number| self.text.push(number));
        }
    }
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

    /// The next layer: which of the sorted `watched` positions it has, and its text if that is wanted.
    pub(super) fn next(
        &mut self,
        value: usize,
        watched: &[usize],
        certify: bool,
    ) -> Result<(Vec<usize>, String), Stopped> {
        let value = self.settled.is_some().then_some(value);
        host::progress(Progress::Solving { positions: self.count as u64, value });
        let wanted = Wanted { watched, text: certify, all: self.settled.is_some() };
        let found = match self.bar {
            Some((rows, columns)) => self.sweep(rows, columns, &wanted)?,
            None => vec![self.mark(&wanted)?],
        };
        if let Some(settled) = &mut self.settled {
            found.iter().flat_map(|found| &found.all).for_each(|&number| settled.insert(number));
        }
        let watched = found.iter().flat_map(|found| &found.watched).copied().collect();
        Ok((watched, gaps::join(found.into_iter().map(|found| found.text).collect())))
    }

    fn sweep(&self, rows: usize, columns: usize, wanted: &Wanted) -> Result<Vec<Found>, Stopped> {
        let paths = Paths::new(rows, columns);
        sweep::sweep(rows, columns, self.settled.as_ref(), &|found: &mut Found, count, losing| {
            host::progress(Progress::Steps(count as u64));
            if wanted.all {
                found.all.extend_from_slice(losing);
            }
            if self.count == self.lattice.count {
                return found.add(losing, wanted);
            }
            let mut lengths = vec![0; rows];
            let inside = |&number: &usize| {
                paths.decode(number, &mut lengths);
                self.lattice.number(&lengths)
            };
            found.add(&losing.iter().filter_map(inside).collect::<Vec<_>>(), wanted);
        })
    }

    /// For any shape: the first position not yet won is lost, and wins its sources; and so on.
    fn mark(&self, wanted: &Wanted) -> Result<Found, Stopped> {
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
        let mut found = Found::default();
        found.add(&layer, wanted);
        Ok(Found { all: layer, ..found })
    }
}
