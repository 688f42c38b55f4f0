//! A wins on a presented ring that is a proper product.

use crate::prelude::*;

file_types! {
    /// a + b is a scalar other than 0, scale·a·b lies in the ideal, and neither R/(a) nor R/(b) is zero.
    pub struct ProperProduct {
        pub sides: [Polynomial; 2],
        /// Shows a + b ≠ 0.
        pub unit: Factors,
        pub scale: Polynomial,
        pub nonzero: Factors,
        pub ideal: Members,
        /// Gives scale·a·b.
        pub sum: Combination,
        /// The nodes that show R/(a) ≠ 0 and R/(b) ≠ 0.
        pub nodes: [usize; 2],
    }
}

assumption! { ProperProduct, 4, in_lean = true, "A wins on a proper product of Noetherian rings" }

impl ProperProduct {
    /// a + b is a unit and a·b = 0, so a/(a + b) is idempotent. R/(a) and R/(b) are not zero, so it is not 1 or 0.
    pub(super) fn conclude(&self, context: &Context, state: &State) -> Checked<Conclusion> {
        let ring = state.ring()?;
        let [a, b] = self.sides.each_ref().map(|side| context.read_with_variables(side, ring.variables));
        let (mut sum, a, b) = (a.clone()?, a?, b?);
        context.add_product(&mut sum, &Poly::one(), &b)?;
        require!(degree(&sum) == 0, "the sum of the two sides, {sum}, is no scalar");
        context.require_nonzero(Some(&sum), &self.unit, "the sum of the two sides")?;
        let scale = context.read_nonzero(&self.scale, &self.nonzero, "the scale")?;
        self.ideal.of(context, ring)?.require_member(&scale, &context.product(&a, &b)?, &self.sum)?;
        let not_zero = |side| divided(context, ring, [side]).map(|left| state.measuring(left, at_least(1)));
        let provided = self.nodes.into_iter().zip([not_zero(a)?, not_zero(b)?]).collect();
        Ok(Conclusion { provided, ..Conclusion::plain(Assumption::ProperProduct, Outcome::Win) })
    }
}
