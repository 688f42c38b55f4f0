//! On `K[[x,y]]/(F)` with F of order at least 3, B wins exactly if F is irreducible.
//!
//! While the tangent cone is yᵉ, F is irreducible exactly if its strict transform F(x, xy)/xᵉ is. A germ of order 1 is
//! irreducible, and one with two tangents is not.

use std::slice;

use super::Conclusion;
use crate::Assumption;
use crate::algebra::context::Context;
use crate::algebra::polynomial::{Arithmetic, Monomial, Poly, Symbol};
use crate::algebra::presented::Ring;
use crate::algebra::substitution::{Substitution, has_order, variable};
use crate::algebra::vector::{Divisor, Vector};
use crate::failure::{Checked, reject, require};
use crate::format::{Germ, NearPoint, Outcome};

const X: Symbol = Symbol::Variable(0);
const Y: Symbol = Symbol::Variable(1);

pub fn conclude(context: &Context, ring: &Ring, rule: &Germ) -> Checked<Conclusion> {
    let (arithmetic, modulo) = (&context.arithmetic, context.divisors(&rule.modulo)?);
    require!(ring.power_series, "the ring must be one of power series");
    let mut relations = ring.reduced_relations(arithmetic)?;
    relations.retain(|relation| !relation.is_zero());
    let (Some(mut f), 0, 2) = (relations.pop(), relations.len(), ring.variables) else {
        reject!("a plane germ has two variables and one relation")
    };
    require!(rule.points.first().is_some_and(|point| point.multiplicity >= 3), "the order must be at least 3");
    // A blow-up lowers degrees by at most the multiplicity. So terms above the sum of those to come never matter.
    let mut precision = rule.points.iter().fold(0, |sum: usize, point| sum.saturating_add(point.multiplicity));
    for (index, point) in rule.points.iter().enumerate() {
        let jet = rewritten(arithmetic, &f, |i, j| (i + j <= precision).then_some((i, j)))?;
        let (germ, contact) = turned(context, &jet, point, &modulo).map_err(|why| why.at(format!("point {index}")))?;
        let e = point.multiplicity;
        if index + 1 == rule.points.len() {
            require!(e == 1 || (1..e).contains(&contact), "the last germ is not smooth, and may have one tangent");
        } else {
            require!(contact == e, "the tangent cone at point {index} is no power of the second variable");
            f = rewritten(arithmetic, &germ, |i, j| Some(((i + j).checked_sub(e)?, j)))?;
            precision -= e;
        }
    }
    let is_irreducible = rule.points.last().is_some_and(|point| point.multiplicity == 1);
    Ok(Conclusion::plain(Assumption::PlaneGerm, if is_irreducible { Outcome::Loss } else { Outcome::Win }))
}

/// The germ in the coordinates of the point, and the exact power of y that divides its tangent cone.
fn turned(context: &Context, f: &Poly, point: &NearPoint, modulo: &[Divisor]) -> Checked<(Poly, usize)> {
    let (arithmetic, scale, e) = (&context.arithmetic, context.read(&point.scale)?, point.multiplicity);
    context.require_nonzero(Some(&scale), &point.nonzero, "the scale")?;
    let mut sheared = variable(1);
    arithmetic.add_product(&mut sheared, &context.read(&point.shift)?, &variable(0))?;
    let scaled = arithmetic.product(&scale, &variable(0))?;
    let images = if point.swap { vec![sheared, scaled] } else { vec![scaled, sheared] };
    let mut germ = Vector::from([(0, Substitution { images, denominator: Poly::one() }.apply(arithmetic, f)?)]);
    modulo.iter().try_for_each(|divisor| arithmetic.pseudo_divide(slice::from_mut(&mut germ), divisor))?;
    let germ = germ.remove(&0).unwrap_or_default();
    require!(has_order(&germ, e), "{germ} has a term of degree below {e}");
    let Some((monomial, leading)) = arithmetic.terms(&germ)?.into_iter().find(|term| term.0.degree() == e) else {
        reject!("{germ} has no term of degree {e}")
    };
    context.require_nonzero(Some(&leading), &point.leading, "the coefficient in the tangent cone")?;
    Ok((germ, monomial.exponent(Y)))
}

/// Each term with xⁱ·yʲ gets new exponents, or is dropped.
fn rewritten(arithmetic: &Arithmetic, f: &Poly, new: impl Fn(usize, usize) -> Option<(usize, usize)>) -> Checked<Poly> {
    let mut sum = Poly::default();
    for (monomial, coefficient) in arithmetic.terms(f)? {
        if let Some((i, j)) = new(monomial.exponent(X), monomial.exponent(Y)) {
            let monomial = Poly::monomial(Monomial::power(X, i).times(&Monomial::power(Y, j))?);
            arithmetic.add_product(&mut sum, &monomial, &coefficient)?;
        }
    }
    Ok(sum)
}
