//! A commutative algebra over a finite field, as a multiplication table, and its quotients.

use crate::{finite::field::*, prelude::*};

/// The product bᵢ·bⱼ, with i ≤ j, has the coordinate `value` ≠ 0 at bₖ.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Constant {
    pub i: usize,
    pub j: usize,
    pub k: usize,
    pub value: u64,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Table {
    pub rank: usize,
    /// In order of j, i and k, so equal tables are equal lists.
    pub constants: Vec<Constant>,
}

/// A subspace in echelon form: for each column, perhaps a row that begins there, with 1. Such a column is a pivot.
pub struct Subspace(Vec<Option<Row>>);

pub fn unit_row(rank: usize, k: usize) -> Row {
    (0..rank).map(|column| u64::from(column == k)).collect()
}

impl Subspace {
    pub fn span(field: &Field, rank: usize, rows: impl IntoIterator<Item = Row>) -> Checked<Self> {
        let mut span = Self(vec![None; rank]);
        for mut row in rows {
            span.reduce(field, &mut row)?;
            if let Some((&first, place)) = row.iter().zip(&mut span.0).find(|pair| *pair.0 != 0) {
                let inverse = field.inverse(first)?;
                *place = Some(row.into_iter().map(|c| field.mul(inverse, c)).collect());
            }
        }
        Ok(span)
    }

    pub fn is_pivot(&self, column: usize) -> bool {
        self.0.get(column).is_some_and(Option::is_some)
    }

    pub fn codimension(&self) -> usize {
        self.0.iter().filter(|row| row.is_none()).count()
    }

    /// Subtracts the element of the subspace that agrees with the row at every pivot.
    fn reduce(&self, field: &Field, row: &mut [u64]) -> Checked {
        field.meter.charge(1 + row.len() / COORDINATES_PER_UNIT)?;
        for (column, pivot_row) in self.0.iter().enumerate() {
            if let (Some(pivot_row), Some(&c @ 1..)) = (pivot_row, row.get(column)) {
                field.add_scaled(row, field.negative(c), pivot_row)?;
            }
        }
        Ok(())
    }

    /// The remainders of the basis elements, which determine the subspace and depend on nothing else.
    pub fn reduced(&self, field: &Field) -> Checked<Vec<Row>> {
        (0..self.0.len()).map(|k| self.project(field, unit_row(self.0.len(), k))).collect()
    }

    /// The image in the quotient, whose basis is the columns that are no pivots.
    pub fn project(&self, field: &Field, mut row: Row) -> Checked<Row> {
        self.reduce(field, &mut row)?;
        let mut pivots = self.0.iter();
        row.retain(|_| pivots.next().is_some_and(Option::is_none));
        Ok(row)
    }
}

impl Table {
    /// The table with these products.
    pub fn new(rank: usize, product: impl Fn(usize, usize) -> Checked<Row>) -> Checked<Self> {
        let mut table = Self { rank, constants: vec![] };
        pairs(rank).try_for_each(|(i, j)| product(i, j).map(|row| table.push(i, j, &row))).map(|()| table)
    }

    fn push(&mut self, i: usize, j: usize, product: &[u64]) {
        let coordinates = product.iter().enumerate().filter(|pair| *pair.1 != 0);
        self.constants.extend(coordinates.map(|(k, &value)| Constant { i, j, k, value }));
    }

    /// f·b₀, f·b₁, ..
    pub fn multiples(&self, field: &Field, f: &[u64]) -> Checked<Vec<Row>> {
        field.meter.charge(self.rank + (self.rank * self.rank + self.constants.len()) / COORDINATES_PER_UNIT)?;
        let mut rows = vec![vec![0; self.rank]; self.rank];
        let mut add = |from: usize, to: usize, constant: &Constant| {
            if let (Some(&c @ 1..), Some(row)) = (f.get(from), rows.get_mut(to)) {
                field.add_at(row, constant.k, field.mul(c, constant.value));
            }
        };
        for constant in &self.constants {
            add(constant.i, constant.j, constant);
            if constant.i != constant.j {
                add(constant.j, constant.i, constant);
            }
        }
        Ok(rows)
    }

    /// The ring has a 1, so the multiples of f span the ideal (f).
    pub fn ideal(&self, field: &Field, f: &[u64]) -> Checked<Subspace> {
        Subspace::span(field, self.rank, self.multiples(field, f)?)
    }

    /// Whether the factor of the ring with this part of the basis is a field. The map x ↦ x^q is linear. It is
    /// injective on a product of fields only, and fixes a line in each of them.
    pub fn is_field(&self, field: &Field, basis: std::ops::Range<usize>) -> Checked<bool> {
        let (mut images, mut differences) = (Vec::new(), Vec::new());
        for k in basis.clone() {
            let times = |f: &Row, g: &Row| field.apply(&self.multiples(field, f)?, g);
            let mut image = power(&unit_row(self.rank, k), field.order, times)?;
            images.push(image.clone());
            field.add_at(&mut image, k, field.negative(1));
            differences.push(image);
        }
        let dimension = |rows| Subspace::span(field, self.rank, rows).map(|span| self.rank - span.codimension());
        Ok(dimension(images)? == basis.len() && dimension(differences)? + 1 == basis.len())
    }

    pub fn quotient(&self, field: &Field, ideal: &Subspace) -> Checked<Self> {
        let live: Vec<usize> = (0..self.rank).filter(|&k| !ideal.is_pivot(k)).collect();
        let mut quotient = Self { rank: live.len(), constants: vec![] };
        for product in self.constants.chunk_by(|a, b| (a.i, a.j) == (b.i, b.j)) {
            let Constant { i, j, .. } = item(product, 0, "constant")?;
            if !ideal.is_pivot(*i) && !ideal.is_pivot(*j) {
                let mut row = vec![0; self.rank];
                product.iter().for_each(|constant| field.add_at(&mut row, constant.k, constant.value % field.order));
                let renumbered = |k| live.partition_point(|other| other < k);
                quotient.push(renumbered(i), renumbered(j), &ideal.project(field, row)?);
            }
        }
        Ok(quotient)
    }
}
