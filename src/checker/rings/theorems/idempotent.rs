//! A wins on a table that is a proper product.

use crate::prelude::*;

file_types! {
    /// u·v = 0, and u·u = scale·u in the table.
    pub struct Idempotent {
        pub zero_divisors: [Witnessed; 2],
        pub scale: Polynomial,
        pub nonzero: Factors,
        pub modulo: Vec<Division>,
    }
}

impl Idempotent {
    /// If u·u = s·u with s ≠ 0, then u/s is idempotent. It is not 0, and as a zero divisor it is not 1.
    pub(super) fn conclude(&self, context: &Context, state: &State) -> Checked<Conclusion> {
        let (position, modulo) = (state.case.position()?, context.divisors(&self.modulo)?);
        let u = zero_divisor(context, position, &self.zero_divisors, &modulo)?;
        let scale = context.read_nonzero(&self.scale, &self.nonzero, "the scale")?;
        let difference = context.difference(multiply(context, position, &u, &u)?, &context.scaled(&scale, &u)?)?;
        let rest = context.remainder(difference, &modulo)?;
        require!(rest.is_empty(), "the square of the element is not {scale} times it");
        Ok(Conclusion::plain(Assumption::ProperProduct, Outcome::Win))
    }
}
