//! Stealing: A wins on a Gorenstein algebra that is no field.
//!
//! If (a, b) ↦ λ(a·b) is not degenerate, the algebra is a proper product, or it is local and one element lies in
//! every ideal but 0. A plays that element, or else B's winning reply to it.

use super::Conclusion;
use super::independence::{require_independent, zero_divisor};
use crate::Assumption;
use crate::algebra::context::Context;
use crate::algebra::polynomial::Poly;
use crate::algebra::position::{Position, pairs};
use crate::algebra::vector::Vector;
use crate::failure::{Checked, require};
use crate::format::{Fields, Gorenstein, Outcome};

pub fn conclude(context: &Context, position: &Position, rule: &Gorenstein) -> Checked<Conclusion> {
    let (rank, modulo) = (position.rank()?, context.divisors(&rule.modulo)?);
    match &rule.zero_divisors {
        Some(pair) => drop(zero_divisor(context, position, pair, &modulo)?),
        // The residue fields are K, so only K itself is a field.
        None => require!(
            rank > 1 && (position.degrees.is_some() || context.fields == Fields::Closed),
            "the ring may be a field"
        ),
    }
    let gram = gram_matrix(context, position, &context.read_vector(&rule.form, rank)?)?;
    require_independent(context, &gram, &rule.independence, &modulo)
        .map_err(|failure| failure.at("the Gram matrix"))?;
    Ok(Conclusion::plain(Assumption::Stealing, Outcome::Win))
}

/// λ(bᵢ·bⱼ), up to the table's factor.
fn gram_matrix(context: &Context, position: &Position, form: &Vector) -> Checked<Vec<Vector>> {
    let mut rows = vec![Vector::new(); position.rank()?];
    for (i, j) in pairs(rows.len()) {
        let (product, mut value) = (position.product(i, j)?, Poly::default());
        context.arithmetic.meter.charge(1 + product.len())?;
        for (entry, weight) in product.iter().filter_map(|(k, entry)| Some((entry, form.get(k)?))) {
            context.arithmetic.add_product(&mut value, entry, weight)?;
        }
        for (row, column) in [(i, j), (j, i)].into_iter().filter(|_| !value.is_zero()) {
            rows.get_mut(row).map(|row| row.insert(column, value.clone()));
        }
    }
    Ok(rows)
}
