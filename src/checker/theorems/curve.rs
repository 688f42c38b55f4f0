//! B wins on a plane curve with one place at infinity, over a closed field.

use num_integer::Integer;

use super::Conclusion;
use crate::Assumption;
use crate::algebra::context::Context;
use crate::algebra::polynomial::{Monomial, Symbol};
use crate::algebra::presented::Ring;
use crate::failure::{Checked, reject, require};
use crate::format::{Curve, Fields, Outcome};

/// F = c·yᵃ + d·xᵇ + terms of lower weight, where x weighs a and y weighs b, and a, b ≥ 2 are coprime. The rank of
/// R/(g) is the weight of g, which is never 1, so each move leaves zero or a Gorenstein ring that is no field.
pub fn conclude(context: &Context, ring: &Ring, rule: &Curve) -> Checked<Conclusion> {
    require!(context.fields == Fields::Closed, "curves are decided over closed fields only");
    let mut relations = ring.reduced_relations(&context.arithmetic)?;
    relations.retain(|relation| !relation.is_zero());
    let ([f], 2, false) = (relations.as_slice(), ring.variables, ring.power_series) else {
        reject!("a plane curve is a polynomial ring in two variables with one relation")
    };
    let (x, y) = (Symbol::Variable(0), Symbol::Variable(1));
    let (a, b) = (f.degree(y), f.degree(x));
    require!(a >= 2 && b >= 2 && a.gcd(&b) == 1, "the degrees {a} and {b} must be coprime and at least 2");
    let weight = |m: &Monomial| a.saturating_mul(m.exponent(x)).saturating_add(b.saturating_mul(m.exponent(y)));
    let top = a.saturating_mul(b);
    require!(top < usize::MAX && f.terms().keys().all(|m| weight(m) <= top), "a term weighs more than {top}");
    let [first, second] = &rule.leading;
    context.require_nonzero(Some(&f.coefficient(x, b)), first, "the leading coefficient in ⟦x0⟧")?;
    context.require_nonzero(Some(&f.coefficient(y, a)), second, "the leading coefficient in ⟦x1⟧")?;
    Ok(Conclusion::plain(Assumption::OnePlaceAtInfinity, Outcome::Loss))
}
