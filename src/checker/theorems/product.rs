//! A wins on a presented ring that is a proper product.

use super::Conclusion;
use crate::Assumption;
use crate::algebra::context::Context;
use crate::algebra::game::Branch;
use crate::algebra::goal::Measure;
use crate::algebra::polynomial::Poly;
use crate::algebra::presented::{Ideal, Ring, is_scalar};
use crate::failure::{Checked, require};
use crate::format::{Outcome, ProperProduct};

/// a + b is a unit and a·b = 0, so a/(a + b) is idempotent. R/(a) and R/(b) are not zero, so it is not 1 or 0.
pub fn conclude(context: &Context, ring: &Ring, rule: &ProperProduct) -> Checked<Conclusion> {
    let arithmetic = &context.arithmetic;
    let [a, b] = rule.sides.each_ref().map(|side| context.read_with_variables(side, ring.variables));
    let (a, b, scale) = (a?, b?, context.read(&rule.scale)?);
    let mut sum = a.clone();
    arithmetic.add_product(&mut sum, &Poly::one(), &b)?;
    require!(is_scalar(&sum), "the sum of the two sides, {sum}, is no scalar");
    context.require_nonzero(Some(&sum), &rule.unit, "the sum of the two sides")?;
    context.require_nonzero(Some(&scale), &rule.nonzero, "the scale")?;
    let product = arithmetic.product(&scale, &arithmetic.product(&a, &b)?)?;
    Ideal::of(context, ring, &rule.ideal)?.require_member(&product, &rule.sum)?;
    let not_zero = |side| Ok(Branch::Measure(ring.quotient(arithmetic, [side])?.into(), Measure::at_least(1)));
    let [first, second] = rule.nodes;
    let provided = vec![(first, not_zero(a)?), (second, not_zero(b)?)];
    Ok(Conclusion { provided, ..Conclusion::plain(Assumption::ProperProduct, Outcome::Win) })
}
