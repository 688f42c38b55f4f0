//! B wins on a complete intersection curve with one place at infinity, and on one with a single branch.
//!
//! In the plane the relation is c·yᵃ + d·xᵇ + lighter terms, where x weighs a and y weighs b, and a, b ≥ 2 are coprime.
//! The rank of R/(g) is the weight of g, which is never 1, so each move leaves zero or a Gorenstein ring that is no
//! field. In a power series ring the other terms are heavier.

use num_integer::Integer;

use super::Conclusion;
use crate::Assumption;
use crate::algebra::context::Context;
use crate::algebra::polynomial::{Monomial, Symbol};
use crate::algebra::presented::Ring;
use crate::failure::{Checked, item, paired, reject, require};
use crate::format::{Curve, Fields, Outcome};
use crate::limits::within;

pub fn conclude(context: &Context, ring: &Ring, rule: &Curve) -> Checked<Conclusion> {
    require!(
        ring.power_series || context.fields == Fields::Closed,
        "affine curves are decided over closed fields only"
    );
    let weights = &rule.weights;
    require!(weights.len() == ring.variables, "{} weights needed, {} given", ring.variables, weights.len());
    require!(weights.iter().all(|&weight| weight >= 2), "each weight must be at least 2");
    weights.iter().try_for_each(|&weight| within(weight, context.arithmetic.meter.limits.exponent, "weights"))?;
    let mut relations = ring.reduced_relations(&context.arithmetic)?;
    relations.retain(|relation| !relation.is_zero());
    require!(relations.len() + 1 == ring.variables, "a curve has one relation less than it has variables");
    let mut divisor = *item(weights, 0, "weight")?;
    for (index, (relation, [first, second])) in (1..).zip(paired(&relations, &rule.leading, "pairs of coefficients")?) {
        let (own, weight) = (Symbol::Variable(index), *item(weights, index, "weight")?);
        let exponent = divisor / divisor.gcd(&weight);
        divisor /= exponent;
        let (power, top) = (Monomial::power(own, exponent), exponent.saturating_mul(weight));
        let mut terms = context.arithmetic.terms(relation)?;
        context.require_nonzero(terms.remove(&power).as_ref(), second, "the coefficient of the power")?;
        terms.retain(|m, _| if ring.power_series { weigh(m, weights) <= top } else { weigh(m, weights) >= top });
        let (Some((monomial, coefficient)), 1) = (terms.first_key_value(), terms.len()) else {
            reject!("{relation} must lead with two terms, of weight {top}")
        };
        require!(weigh(monomial, weights) == top, "{relation} leads with a weight other than {top}");
        require!(!monomial.powers().iter().any(|power| power.0 >= own), "{relation} leads with a later variable");
        context.require_nonzero(Some(coefficient), first, "the coefficient of the monomial")?;
    }
    require!(divisor == 1, "the weights have the common divisor {divisor}");
    let theorem = if ring.power_series { Assumption::OneBranch } else { Assumption::OnePlaceAtInfinity };
    Ok(Conclusion::plain(theorem, Outcome::Loss))
}

fn weigh(monomial: &Monomial, weights: &[usize]) -> usize {
    let weight = |&(symbol, exponent): &(Symbol, usize)| match symbol {
        Symbol::Variable(index) => weights.get(index).map(|weight| weight.saturating_mul(exponent)),
        Symbol::Parameter(_) => None,
    };
    monomial.powers().iter().filter_map(weight).fold(0, usize::saturating_add)
}
