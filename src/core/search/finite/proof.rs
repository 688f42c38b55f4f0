//! Writes down the positions that a verdict needs, with an answer to each of their moves.

use ideal_chomp_checker::format::{Element, Link, Opening, ValuedPosition};
use rustc_hash::{FxHashMap, FxHashSet};

use super::ANSWERS;
use super::moves::{Move, Moves};
use super::packing::Packing;
use super::table::Table;
use super::values::Search;
use crate::search::Undecided;

pub(super) struct Writer<'a, P: Packing> {
    search: &'a Search<'a, P>,
    /// With their values, as they are met.
    tables: Vec<(Table<P::Row>, usize)>,
    numbers: FxHashMap<Table<P::Row>, usize>,
    refutations: FxHashMap<(Table<P::Row>, usize), Link>,
    answers: usize,
}

impl<'a, P: Packing> Writer<'a, P> {
    pub fn new(search: &'a Search<'a, P>) -> Self {
        Self { search, tables: vec![], numbers: FxHashMap::default(), refutations: FxHashMap::default(), answers: 0 }
    }

    /// Asks for a table's value to be shown. Its number holds until [`Writer::finish`].
    pub fn number(&mut self, table: Table<P::Row>, value: usize) -> usize {
        *self.numbers.entry(table).or_insert_with_key(|table| {
            self.search.keep(table);
            self.tables.push((table.clone(), value));
            self.tables.len() - 1
        })
    }

    /// The link by a move that leaves this value.
    pub fn link(&mut self, table: &Table<P::Row>, f: &Move<P::Row>, value: usize) -> Link {
        let packing = self.search.packing;
        (packing.entries(&f.element).collect(), self.number(table.quotient(packing, &f.ideal), value))
    }

    /// Why a table has not this value: a move leaves it, or the table has a lower one.
    fn refute(&mut self, table: &Table<P::Row>, value: usize) -> Result<Link, Undecided> {
        Ok(match self.search.move_to(table, value)? {
            Some(reply) => self.link(table, &reply, value),
            None => (vec![], self.number(table.clone(), self.search.value(table)?)),
        })
    }

    fn refutation(&mut self, table: Table<P::Row>, value: usize) -> Result<Link, Undecided> {
        let key = (table, value);
        if let Some(link) = self.refutations.get(&key) {
            return Ok(link.clone());
        }
        let link = self.refute(&key.0, value)?;
        self.search.keep(&key.0);
        self.refutations.insert(key, link.clone());
        Ok(link)
    }

    fn count_answer(&mut self) -> Result<(), Undecided> {
        self.answers += 1;
        if self.answers > ANSWERS {
            return Err(Undecided::Limit(format!("the certificate needs answers to more than {ANSWERS} moves")));
        }
        self.search.spend(1)
    }

    /// A generator of each ideal that leaves the value 0, and an answer to each other move.
    pub fn opening(&mut self, table: &Table<P::Row>) -> Result<(Vec<Element>, Opening), Undecided> {
        let (packing, mut ideals) = (self.search.packing, FxHashSet::default());
        let (mut moves, mut opening) = (Vec::new(), Opening { after: vec![], answers: vec![] });
        for f in Moves::new(packing, table).listed() {
            self.count_answer()?;
            let quotient = table.quotient(packing, &f.ideal);
            if quotient.rank == 0 {
                opening.answers.push(None);
            } else if self.search.has_value(&quotient, 0, 0)? {
                let images = (0..table.rank).map(|k| f.ideal.project(packing, &packing.row(table.rank, [(k, 1)])));
                if ideals.insert(images.collect::<Vec<_>>()) {
                    moves.push(packing.entries(&f.element).collect());
                    opening.after.push(self.number(quotient, 0));
                }
                opening.answers.push(None);
            } else {
                opening.answers.push(Some(self.refutation(quotient, 0)?));
            }
        }
        Ok((moves, opening))
    }

    fn position(&mut self, table: &Table<P::Row>, value: usize) -> Result<ValuedPosition, Undecided> {
        let packing = self.search.packing;
        let lower = (0..value).map(|lower| self.refute(table, lower)).collect::<Result<_, _>>()?;
        let mut answers = Vec::new();
        for f in Moves::new(packing, table).listed() {
            self.count_answer()?;
            let large = f.ideal.codimension() > value;
            answers.push(large.then(|| self.refutation(table.quotient(packing, &f.ideal), value)).transpose()?);
        }
        Ok(ValuedPosition { value, lower, answers })
    }

    /// The positions by falling rank, so that links lead forwards, and the index that each number has become.
    pub fn finish(mut self) -> Result<(Vec<ValuedPosition>, Vec<usize>), Undecided> {
        let mut positions = Vec::new();
        while let Some((table, value)) = self.tables.get(positions.len()).cloned() {
            positions.push((positions.len(), self.position(&table, value)?));
        }
        positions.sort_by_key(|&(number, _)| std::cmp::Reverse(self.tables[number].0.rank));
        let mut indices = vec![0; positions.len()];
        positions.iter().enumerate().for_each(|(index, &(number, _))| indices[number] = index);
        let mut positions: Vec<_> = positions.into_iter().map(|(_, position)| position).collect();
        for position in &mut positions {
            let links = position.lower.iter_mut().chain(position.answers.iter_mut().flatten());
            links.for_each(|link| link.1 = indices[link.1]);
        }
        Ok((positions, indices))
    }
}
