//! The moves on a table, up to units, as `schema/finite.md` lists them. On a local ring whose residue field is
//! the base field, and on products of such rings and of fields, that is one move for each principal ideal.

use super::packing::Packing;
use super::table::{Mask, Subspace, Table, has};
use crate::algebra::power;

pub(crate) struct Move<Row> {
    pub element: Row,
    pub ideal: Subspace<Row>,
    /// The coordinates that a unit can clear.
    cleared: Mask,
}

pub(crate) struct Moves<'a, P: Packing> {
    packing: &'a P,
    table: &'a Table<P::Row>,
    /// The bᵢ such that bᵢ·bⱼ begins after j, for every j.
    raising: Mask,
    /// The first basis element of each factor of the ring.
    starts: Mask,
    /// The other basis elements of the factors that are fields.
    in_fields: Mask,
}

impl<'a, P: Packing> Moves<'a, P> {
    pub fn new(packing: &'a P, table: &'a Table<P::Row>) -> Self {
        let mut moves = Self { packing, table, raising: 0, starts: 0, in_fields: 0 };
        let first = |i, j| packing.next(table.product(i, j), 0);
        let (mut end, mut first_partner) = (table.rank, table.rank);
        for j in (0..table.rank).rev() {
            moves.raising |= Mask::from((0..table.rank).all(|i| first(i, j).is_none_or(|k| k > i))) << j;
            first_partner = (0..first_partner.min(j)).find(|&i| first(i, j).is_some()).unwrap_or(first_partner);
            if first_partner >= j {
                moves.starts |= 1 << j;
                if end > j + 1 && (j..end).all(|k| !has(moves.raising, k)) && moves.is_field(j, end) {
                    (j + 1..end).for_each(|k| moves.in_fields |= 1 << k);
                }
                end = j;
            }
        }
        moves
    }

    /// Berlekamp's test: x ↦ x^q is injective and fixes only a line.
    fn is_field(&self, start: usize, end: usize) -> bool {
        let Self { packing, table, .. } = *self;
        let (mut images, mut differences) = (Subspace::zero(packing, table.rank), Subspace::zero(packing, table.rank));
        (start..end).all(|k| {
            let element = packing.row(table.rank, [(k, 1)]);
            let mut image = raise(packing, table, &element, packing.field().order);
            let injective = images.insert(packing, image.clone());
            packing.add_scaled(&mut image, packing.field().neg(1), &element);
            differences.insert(packing, image);
            injective
        }) && differences.pivots.count_ones() as usize + 1 == end - start
    }

    fn of(&self, element: P::Row) -> Move<P::Row> {
        crate::host::pace(self.table.rank);
        let mut ideal = Subspace::zero(self.packing, self.table.rank);
        self.table.span(self.packing, &element, self.raising, &mut ideal);
        let cleared = ideal.pivots | self.in_fields;
        self.table.span(self.packing, &element, !self.raising, &mut ideal);
        Move { element, ideal, cleared }
    }

    /// The next in lexicographic order.
    fn after(&self, last: &Move<P::Row>) -> Option<Move<P::Row>> {
        let (packing, rank) = (self.packing, self.table.rank);
        let (mut place, mut begun) = (None, false);
        for j in 0..rank {
            begun &= !has(self.starts, j);
            let c = packing.get(&last.element, j);
            if !has(last.cleared, j) && c < if begun { packing.field().order - 1 } else { 1 } {
                place = Some((j, c + 1));
            }
            begun |= c != 0;
        }
        let place = place?;
        Some(self.of(packing.row(rank, packing.entries(&last.element).take_while(|e| e.0 < place.0).chain([place]))))
    }

    fn from(&self, first: P::Row) -> impl Iterator<Item = Move<P::Row>> {
        std::iter::successors(Some(self.of(first)), |last| self.after(last))
    }

    /// In the order of a certificate.
    pub fn listed(&self) -> impl Iterator<Item = Move<P::Row>> {
        self.from(self.packing.zero(self.table.rank)).skip(1)
    }

    /// All of them again, in a good order for a search: first a few that keep at most one factor of the ring and are a
    /// basis element there, and then those that begin early, as they leave small quotients.
    pub fn promising_first(&self) -> impl Iterator<Item = Move<P::Row>> {
        let Self { packing, table: &Table { rank, .. }, starts, in_fields, .. } = *self;
        let columns = move || (0..rank).filter(move |&k| !has(in_fields, k));
        let simple = columns().filter_map(move |k| {
            let own = (0..=k).rfind(|&start| has(starts, start))?;
            let support = (0..rank).filter(|&j| j != own && (j == k || has(starts, j)));
            let element = packing.row(rank, support.map(|j| (j, 1)));
            packing.next(&element, 0).map(|_| self.of(element))
        });
        simple.chain(columns().flat_map(move |k| {
            self.from(packing.row(rank, [(k, 1)])).take_while(move |f| packing.next(&f.element, 0) == Some(k))
        }))
    }
}

pub(crate) fn times<P: Packing>(packing: &P, table: &Table<P::Row>, f: &P::Row, g: &P::Row) -> P::Row {
    let mut product = packing.zero(table.rank);
    for (i, a) in packing.entries(f) {
        for (j, b) in packing.entries(g) {
            packing.add_scaled(&mut product, packing.field().mul(a, b), table.product(i, j));
        }
    }
    product
}

/// A positive power.
pub(crate) fn raise<P: Packing>(packing: &P, table: &Table<P::Row>, f: &P::Row, exponent: u32) -> P::Row {
    let multiply = |a: &Option<P::Row>, b: &Option<P::Row>| match (a, b) {
        (Some(a), Some(b)) => Some(times(packing, table, a, b)),
        _ => a.clone().or_else(|| b.clone()),
    };
    power(None, &Some(f.clone()), exponent.into(), multiply).unwrap_or_else(|| f.clone())
}
