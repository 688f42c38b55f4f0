//! Evidence of linear algebra that several theorems share.

use std::collections::BTreeSet;
use std::slice;

use crate::algebra::context::Context;
use crate::algebra::notation;
use crate::algebra::position::Position;
use crate::algebra::vector::{Divisor, Vector};
use crate::failure::{Checked, paired, require};
use crate::format::{Independence, Witnessed};

/// n vectors are independent if n combinations of them are triangular with no zero on the diagonal.
pub fn require_independent(context: &Context, rows: &[Vector], by: &Independence, modulo: &[Divisor]) -> Checked {
    let Some(modulus) = &by.modulus else { return require_triangular(context, rows, by, modulo) };
    // A minor that is a unit modulo N is an integer other than 0.
    require!(context.characteristic_zero, "the characteristic is not known to be 0");
    let integers = rows.iter().flat_map(Vector::values).all(|entry| entry.as_constant().is_some());
    require!(integers, "only vectors of integers can be reduced modulo {}", notation::excerpt(modulus));
    let residues = context.residues(modulus)?;
    let mut rows = rows.to_vec();
    residues.arithmetic.map_entries(&mut rows, |entry| residues.arithmetic.reduced(entry))?;
    require_triangular(&residues, &rows, by, &[])
}

fn require_triangular(context: &Context, rows: &[Vector], by: &Independence, modulo: &[Divisor]) -> Checked {
    let mut columns = BTreeSet::new();
    for (index, (_, Witnessed { vector, column, entry })) in paired(rows, &by.combinations, "combinations")?.enumerate()
    {
        let mut combination = context.arithmetic.apply(rows, &context.read_vector(vector, rows.len())?)?;
        for divisor in modulo {
            context.arithmetic.pseudo_divide(slice::from_mut(&mut combination), divisor)?;
        }
        require!(combination.keys().all(|k| !columns.contains(k)), "combination {index} has an earlier column");
        context.require_nonzero(combination.get(column), entry, "the diagonal entry")?;
        columns.insert(*column);
    }
    Ok(())
}

/// Reads u, v ≠ 0 with u·v = 0, and gives u.
pub fn zero_divisor(
    context: &Context,
    position: &Position,
    [u, v]: &[Witnessed; 2],
    modulo: &[Divisor],
) -> Checked<Vector> {
    let read = |Witnessed { vector, column, entry }: &Witnessed| {
        let vector = context.read_vector(vector, position.rank()?)?;
        context.require_nonzero(vector.get(column), entry, "the named coordinate of a zero divisor")?;
        Ok(vector)
    };
    let (u, v) = (read(u)?, read(v)?);
    let product = position.multiply(&context.arithmetic, &u, &v)?;
    require!(context.arithmetic.vanishes(product, modulo)?, "the product of the zero divisors is not 0");
    Ok(u)
}
