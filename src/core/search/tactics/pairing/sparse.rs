//! Gaussian elimination on vectors that have few of their many coordinates.

use std::collections::BTreeMap;

use crate::algebra::{Field, Scalar, count_work, weight};

/// The coordinates that are not zero, in the order of their places.
pub type Entries<Place> = Vec<(Place, Scalar)>;

/// A subspace that grows.
pub struct Sparse<'a, Place> {
    field: &'a Field,
    /// For each place at which a row begins, with 1, the later entries of that row.
    rows: BTreeMap<Place, Entries<Place>>,
}

impl<'a, Place: Ord + Clone> Sparse<'a, Place> {
    pub fn new(field: &'a Field) -> Self {
        Self { field, rows: BTreeMap::new() }
    }

    /// What the rows leave of a vector, in which no place comes twice.
    pub fn remainder(&self, vector: impl IntoIterator<Item = (Place, Scalar)>) -> Entries<Place> {
        let (field, mut open, mut rest) = (self.field, BTreeMap::from_iter(vector), Vec::new());
        while let Some((place, c)) = open.pop_first() {
            match self.rows.get(&place) {
                _ if c.is_zero() => {}
                None => rest.push((place, c)),
                Some(row) => {
                    let negated = field.neg(&c);
                    count_work(2 * row.len() * weight(&c));
                    for (later, entry) in row {
                        let total = open.entry(later.clone()).or_insert_with(Scalar::zero);
                        *total = field.add(total, &field.mul(&negated, entry));
                    }
                }
            }
        }
        rest
    }

    /// Adds a remainder.
    pub fn insert(&mut self, remainder: Entries<Place>) {
        let mut entries = remainder.into_iter();
        let Some((first, pivot)) = entries.next() else { return };
        let inverse = self.field.inverse(&pivot);
        self.rows.insert(first, entries.map(|(place, c)| (place, self.field.mul(&inverse, &c))).collect());
    }
}
