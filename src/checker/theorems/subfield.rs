//! A ring that contains a field L = K[g] is an algebra over L, with the same ideals.
//!
//! If p(g) = 0 and p is irreducible, let L = K[a]/(p). Then (R ⊗ L)/(g − a) = R[a]/(p(a), g − a) = R. The table of R is
//! also that of R ⊗ L over L, so the multiples of g − a are the rows that turn it into a table of R over L.

use super::powers::Generator;
use crate::algebra::context::{Context, Ground};
use crate::algebra::polynomial::Poly;
use crate::algebra::position::Position;
use crate::algebra::vector::basis_vector;
use crate::factors::{self, X};
use crate::failure::{Checked, require};
use crate::format::Subfield;

/// K becomes L, of which only its kind and its characteristic stay known, and a is a new parameter.
pub fn enlarge(context: &mut Context, position: &mut Position, rule: &Subfield) -> Checked {
    let p = context.read_with_variables(&rule.polynomial, 1)?;
    require!(factors::count(context, &p, &rule.irreducible)? == 1, "{p} is reducible");
    let g = Generator::read(context, position, &rule.powers)?;
    require_scalar(context, position)?;
    g.require_root([&p], &g.powers(p.degree(X) + 1)?)?;
    let Generator { multiples: mut rows, denominator, .. } = g;

    let a = context.new_parameter()?;
    let arithmetic = &context.arithmetic;
    let shift = arithmetic.negative(&arithmetic.product(&denominator, &Poly::parameter(a))?)?;
    for (j, row) in rows.iter_mut().enumerate() {
        arithmetic.add_scaled(row, &shift, &basis_vector(j))?;
    }
    context.equations.push(factors::at_parameter(arithmetic, &p, a)?);
    context.ground = Ground::Fields;
    (position.rows, position.degrees) = (rows, None);
    Ok(())
}

/// If b₀ multiplies the whole basis by one scalar, it is that scalar, and not 0. So p(g)·b₀ = 0 gives p(g) = 0.
fn require_scalar(context: &Context, position: &Position) -> Checked {
    let scalar = position.product(0, 0)?.get(&0).cloned().unwrap_or_default();
    for j in 0..position.rank()? {
        let expected = context.arithmetic.scaled(&scalar, &basis_vector(j))?;
        require!(*position.product(0, j)? == expected, "⟦b0⟧ is not a scalar");
    }
    Ok(())
}
