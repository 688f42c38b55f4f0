//! Linear algebra over a [`Field`]: a subspace that grows, and coordinates in the vectors that made it grow.

use super::{Field, Scalar};

#[derive(Clone, Debug)]
struct Row {
    /// The first coordinate that is not zero. It is 1 here, and 0 in all later rows.
    pivot: usize,
    vector: Vec<Scalar>,
    /// The row, as a combination of the basis.
    combination: Vec<Scalar>,
}

/// Its basis is the vectors that [`Span::insert`] accepted, in order.
#[derive(Clone, Debug, Default)]
pub struct Span {
    rows: Vec<Row>,
}

impl Span {
    /// The vector is the remainder plus the combination of the basis.
    fn reduce(&self, field: &Field, vector: &[Scalar]) -> (Vec<Scalar>, Vec<Scalar>) {
        let (mut rest, mut combination) = (vector.to_vec(), vec![Scalar::zero(); self.rows.len()]);
        for row in &self.rows {
            let c = rest[row.pivot].clone();
            if !c.is_zero() {
                field.add_multiple(&mut rest, &field.neg(&c), &row.vector);
                field.add_multiple(&mut combination, &c, &row.combination);
            }
        }
        (rest, combination)
    }

    /// The coordinates of a vector of the subspace.
    pub fn express(&self, field: &Field, vector: &[Scalar]) -> Option<Vec<Scalar>> {
        let (rest, combination) = self.reduce(field, vector);
        rest.iter().all(Scalar::is_zero).then_some(combination)
    }

    /// The monic relation of a vector with the basis, if there is one. Otherwise the vector joins the basis.
    pub fn relation(&mut self, field: &Field, vector: &[Scalar]) -> Option<Vec<Scalar>> {
        let combination = if self.insert(field, vector) { None } else { self.express(field, vector) }?;
        Some(combination.iter().map(|c| field.neg(c)).chain([Scalar::one()]).collect())
    }

    /// Whether the vector was new.
    pub fn insert(&mut self, field: &Field, vector: &[Scalar]) -> bool {
        let (rest, combination) = self.reduce(field, vector);
        let Some(pivot) = rest.iter().position(|entry| !entry.is_zero()) else { return false };
        let inverse = field.inverse(&rest[pivot]);
        let mut combination = field.scaled(&field.neg(&inverse), &combination);
        let vector = field.scaled(&inverse, &rest);
        combination.push(inverse);
        self.rows.push(Row { pivot, vector, combination });
        true
    }
}
