//! Multiplication tables over GF(q), their subspaces and their quotients.

use smallvec::{SmallVec, smallvec};

use super::packing::Packing;

/// A set of basis elements, so no rank passes 128.
pub(crate) type Mask = u128;

/// Two quotients with the same table are one position of the game.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Table<Row> {
    pub rank: usize,
    /// bᵢ·bⱼ for i ≤ j, by j and then i.
    products: Box<[Row]>,
}

/// In echelon form: the row at each pivot begins there, with 1.
#[derive(Clone)]
pub(crate) struct Subspace<Row> {
    pub pivots: Mask,
    rows: SmallVec<[Row; 12]>,
}

pub(crate) fn has(mask: Mask, index: usize) -> bool {
    mask >> index & 1 == 1
}

impl<Row: Clone> Subspace<Row> {
    pub fn zero(packing: &impl Packing<Row = Row>, rank: usize) -> Self {
        Self { pivots: 0, rows: smallvec![packing.zero(0); rank] }
    }

    pub fn codimension(&self) -> usize {
        self.rows.len() - self.pivots.count_ones() as usize
    }

    /// The basis elements that a quotient keeps.
    pub fn live(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.rows.len()).filter(|&k| !has(self.pivots, k))
    }

    pub fn basis(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().enumerate().filter(|(k, _)| has(self.pivots, *k)).map(|(_, row)| row)
    }

    /// Whether the row was new.
    pub fn insert(&mut self, packing: &impl Packing<Row = Row>, mut row: Row) -> bool {
        let mut start = 0;
        while let Some(k) = packing.next(&row, start) {
            let c = packing.get(&row, k);
            if !has(self.pivots, k) {
                self.rows[k] =
                    if c == 1 { row } else { packing.scaled(self.rows.len(), packing.field().inverse(c), &row) };
                self.pivots |= 1 << k;
                return true;
            }
            packing.add_scaled(&mut row, packing.field().neg(c), &self.rows[k]);
            start = k + 1;
        }
        false
    }

    /// The image in the quotient.
    pub fn project(&self, packing: &impl Packing<Row = Row>, row: &Row) -> Row {
        let (mut image, mut rest, mut start) = (packing.zero(self.codimension()), row.clone(), 0);
        while let Some(k) = packing.next(&rest, start) {
            let c = packing.get(&rest, k);
            if has(self.pivots, k) {
                packing.add_scaled(&mut rest, packing.field().neg(c), &self.rows[k]);
            } else {
                packing.set(&mut image, k - (self.pivots & ((1 << k) - 1)).count_ones() as usize, c);
            }
            start = k + 1;
        }
        image
    }
}

impl<Row: Clone> Table<Row> {
    pub fn new(rank: usize, mut product: impl FnMut(usize, usize) -> Row) -> Self {
        crate::host::pace(rank * rank / 16);
        let mut products = Vec::with_capacity(rank * (rank + 1) / 2);
        (0..rank).for_each(|j| products.extend((0..=j).map(|i| product(i, j))));
        Self { rank, products: products.into() }
    }

    pub fn product(&self, i: usize, j: usize) -> &Row {
        let (i, j) = (i.min(j), i.max(j));
        &self.products[j * (j + 1) / 2 + i]
    }

    pub fn bytes(&self, packing: &impl Packing<Row = Row>) -> usize {
        size_of::<Self>() + self.products.len() * packing.bytes(self.rank)
    }

    /// f·bⱼ for the j in the mask.
    pub fn multiples<'a, P: Packing<Row = Row>>(
        &'a self,
        packing: &'a P,
        f: &Row,
        mask: Mask,
    ) -> impl Iterator<Item = Row> + use<'a, P, Row> {
        let entries: SmallVec<[_; 16]> = packing.entries(f).collect();
        (0..self.rank).filter(move |&j| has(mask, j)).map(move |j| {
            let mut sum = packing.zero(self.rank);
            entries.iter().for_each(|&(i, c)| packing.add_scaled(&mut sum, c, self.product(i, j)));
            sum
        })
    }

    /// Adds f·bⱼ to a subspace, for the j in the mask.
    pub fn span(&self, packing: &impl Packing<Row = Row>, f: &Row, mask: Mask, span: &mut Subspace<Row>) {
        for row in self.multiples(packing, f, mask) {
            span.insert(packing, row);
        }
    }

    pub fn ideal(&self, packing: &impl Packing<Row = Row>, f: &Row) -> Subspace<Row> {
        let mut ideal = Subspace::zero(packing, self.rank);
        self.span(packing, f, Mask::MAX, &mut ideal);
        ideal
    }

    pub fn quotient(&self, packing: &impl Packing<Row = Row>, ideal: &Subspace<Row>) -> Self {
        let live: SmallVec<[_; 16]> = ideal.live().collect();
        Self::new(live.len(), |i, j| ideal.project(packing, self.product(live[i], live[j])))
    }
}
