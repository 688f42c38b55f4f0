//! A wins on a table that is a proper product.

use super::Conclusion;
use super::independence::zero_divisor;
use crate::Assumption;
use crate::algebra::context::Context;
use crate::algebra::position::Position;
use crate::failure::{Checked, require};
use crate::format::{Idempotent, Outcome};

/// If u·u = s·u with s ≠ 0, then u/s is idempotent. It is not 0, and as a zero divisor it is not 1.
pub fn conclude(context: &Context, position: &Position, rule: &Idempotent) -> Checked<Conclusion> {
    let (arithmetic, modulo) = (&context.arithmetic, context.divisors(&rule.modulo)?);
    let (u, scale) = (zero_divisor(context, position, &rule.zero_divisors, &modulo)?, context.read(&rule.scale)?);
    context.require_nonzero(Some(&scale), &rule.nonzero, "the scale")?;
    let difference = arithmetic.difference(position.multiply(arithmetic, &u, &u)?, &arithmetic.scaled(&scale, &u)?)?;
    require!(arithmetic.vanishes(difference, &modulo)?, "the square of the element is not {scale} times it");
    Ok(Conclusion::plain(Assumption::ProperProduct, Outcome::Win))
}
