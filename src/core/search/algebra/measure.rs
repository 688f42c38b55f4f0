//! From a presentation to a table with degrees.

use super::*;

impl Search<'_> {
    /// Binds the ring, and gives it degrees if it is local with a rational point.
    pub fn measure(&self, state: &mut State, ring: &Ring) -> Searched<()> {
        state.bind(ring, self.budget)?;
        if !state.grade(true)? && state.position.rank() > 0 && state.may_be_local() && self.may_be_rational(state)? {
            let (mut trial, budget) = (state.clone(), self.budget.at_most(budgets::MEASURING));
            if let Ok(factor) = trial.local_factor(state.whole_ring()?, &Factors::default(), budget)
                && factor.basis.len() == state.position.rank()
                && trial.context.parameters == state.context.parameters
            {
                let mut rebased = state.clone();
                if rebased.rebase(factor.basis, budget).is_ok() && rebased.grade(true)? {
                    *state = rebased;
                }
            }
            self.budget.check()?;
        }
        state.steps.push(Step::Measure);
        Ok(())
    }

    /// Traces say little in a characteristic that divides the rank, or of a polynomial such as x⁵¹ − 2.
    fn may_be_rational(&self, state: &State) -> Searched<bool> {
        self.field_of(state).map_or(Ok(true), |field| state.may_have_one_point(field))
    }
}

impl State {
    /// With one rational point each element has one eigenvalue, so n·tr(b²) = tr(b)² for each b.
    fn may_be_local(&self) -> bool {
        let (k, position, n) = (self.k(), &self.position, self.position.rank());
        let diagonal = |i: usize| (0..n).filter_map(move |j| entry(position.product(i, j), j).cloned());
        let traces: Vec<_> = (0..n).map(|i| diagonal(i).fold(Poly::ZERO, |sum, p| k.add(sum, p))).collect();
        (0..n).all(|i| {
            let terms = position.product(i, i).iter().map(|(l, c)| k.scale(&k.mul(c, &traces[*l]), &n.into()));
            let difference = terms.fold(k.negative(&k.mul(&traces[i], &traces[i])), |sum, term| k.add(sum, term));
            self.context.reduce(&difference).remainder.is_zero()
        })
    }
}
