//! Linear algebra at the generic point of a context. It guides the search and is no part of a proof.

use super::*;

/// A subspace, in echelon form.
#[derive(Clone, Default)]
pub struct Span {
    rows: Vec<(usize, Vector)>,
}

impl Span {
    pub fn of(context: &Context, vectors: impl IntoIterator<Item = Vector>) -> Searched<Self> {
        let mut span = Self::default();
        for vector in vectors {
            span.insert(context, vector)?;
        }
        Ok(span)
    }

    pub fn dimension(&self) -> usize {
        self.rows.len()
    }

    pub fn basis(&self) -> impl Iterator<Item = &Vector> {
        self.rows.iter().map(|row| &row.1)
    }

    /// A non-zero multiple of the vector, minus an element of the span.
    fn remainder(&self, context: &Context, vector: Vector) -> Searched<Vector> {
        let mut vector = context.in_lowest_terms(vector)?;
        for (column, row) in &self.rows {
            if entry(&vector, *column).is_some() {
                context.k.eliminate(&mut vector, row, *column);
                vector = context.in_lowest_terms(vector)?;
            }
        }
        Ok(vector)
    }

    /// Returns whether the span grew. A pivot that is a zero divisor stops the search with a factor of the chain.
    pub fn insert(&mut self, context: &Context, vector: Vector) -> Searched<bool> {
        let remainder = self.remainder(context, vector)?;
        let Some(&(column, _)) = remainder.first() else { return Ok(false) };
        self.rows.push((column, context.rationalised(remainder, column)?));
        Ok(true)
    }
}

impl Context {
    /// The multiple of a vector whose entry in a column is free of the inner roots. Unlike other multiples, it does
    /// not grow with the steps that led to it.
    pub fn rationalised(&self, mut vector: Vector, column: usize) -> Searched<Vector> {
        for link in self.chain.iter().rev().filter(|link| link.parameter >= self.outer) {
            if let Some(p) = entry(&vector, column).filter(|p| p.degree(link.parameter) > 0) {
                vector = self.simplified(self.k.scaled(&self.bezout(p, link)?.0, &vector));
            }
        }
        Ok(vector)
    }
}

/// The combinations Σ cᵢ·tagᵢ for which Σ cᵢ·vectorᵢ = 0, as they turn up. Vectors have fewer than `width` columns.
pub fn relations<'a>(
    context: &'a Context,
    width: usize,
    tagged: impl Iterator<Item = (Vector, Vector)> + 'a,
) -> impl Iterator<Item = Searched<Vector>> + 'a {
    let mut span = Span::default();
    tagged.filter_map(move |(mut vector, tag)| {
        vector.extend(tag.into_iter().map(|(i, p)| (i + width, p)));
        let remainder = match span.remainder(context, vector) {
            Ok(remainder) => remainder,
            Err(stop) => return Some(Err(stop)),
        };
        if remainder.first()?.0 < width {
            return span.insert(context, remainder).err().map(Err);
        }
        Some(Ok(remainder.into_iter().map(|(i, p)| (i - width, p)).collect()))
    })
}

/// (Q, d) with Q·P = d·1 as polynomials, by Bareiss's elimination.
pub fn inverse_of(k: &Coefficients, matrix: &[Vector], budget: Budget) -> Searched<(Vec<Vector>, Poly)> {
    let n = matrix.len();
    let mut rows: Vec<Vector> =
        matrix.iter().enumerate().map(|(i, row)| [row.clone(), basis_vector(n + i)].concat()).collect();
    let mut previous = Poly::one();
    for column in 0..n {
        let sizes = (column..n).filter_map(|i| Some((entry(&rows[i], column)?.terms().len(), i)));
        let Some((_, best)) = sizes.min() else { return stuck("a change of basis is singular") };
        rows.swap(column, best);
        let pivot_row = rows[column].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|(i, _)| *i != column) {
            budget.check()?;
            k.eliminate(row, &pivot_row, column);
            if !previous.is_one() {
                map_entries(std::slice::from_mut(row), |p| k.quotient(&p, &previous).unwrap_or_default());
            }
        }
        previous = entry(&pivot_row, column).cloned().unwrap_or_default();
    }
    k.make_primitive(&mut rows);
    let determinant = rows.first().and_then(|row| entry(row, 0)).cloned().unwrap_or_else(Poly::one);
    let right_half = |row: Vector| row.into_iter().filter_map(|(i, p)| Some((i.checked_sub(n)?, p))).collect();
    Ok((rows.into_iter().map(right_half).collect(), determinant))
}
