//! B wins on a complete intersection curve with one place at infinity, and on one with a single branch.

use crate::prelude::*;

file_types! {
    /// Each variable but the first has a relation, which leads with a power of it and a monomial in the earlier ones.
    pub struct Curve {
        pub weights: Vec<usize>,
        /// For each relation, they show that the coefficients of the monomial and of the power are not zero.
        pub leading: Vec<[Factors; 2]>,
    }
}

assumption! { OnePlaceAtInfinity, 15, in_lean = true, "over a closed field, B wins on a curve with one place at \
infinity of this form: its variables have coprime weights above 1, and each y but the first has one equation yᵃ \
= c·M + lighter terms, with c ≠ 0, M a monomial in the earlier ones, and a least such that the gcd of their \
weights divides that of yᵃ" }
assumption! { OneBranch, 16, in_lean = false, "a complete intersection is Gorenstein (textbook)" }

impl Curve {
    pub(super) fn conclude(&self, context: &Context, state: &State) -> Checked<Conclusion> {
        let (ring, weights) = (state.ring()?, &self.weights);
        let is_covered = ring.power_series || context.fields == Fields::Closed;
        require!(is_covered, "affine curves are decided over closed fields only");
        require!(weights.len() == ring.variables, "{} weights needed, {} given", ring.variables, weights.len());
        require!(weights.iter().all(|&weight| weight >= 2), "each weight must be at least 2");
        weights.iter().try_for_each(|&weight| within(weight, context.meter.limits.exponent, "weights"))?;
        let mut relations = ring.reduced_relations(context)?;
        relations.retain(|relation| !relation.is_zero());
        require!(relations.len() + 1 == ring.variables, "a curve has one relation less than it has variables");
        let mut divisor = *item(weights, 0, "weight")?;
        for (index, (relation, [first, second])) in (1..).zip(paired(&relations, &self.leading, "pairs")?) {
            let (own, weight) = (Symbol::Variable(index), *item(weights, index, "weight")?);
            let exponent = divisor / divisor.gcd(&weight);
            divisor /= exponent;
            let (power, top) = (Monomial::power(own, exponent), exponent.saturating_mul(weight));
            let mut terms = context.terms(relation)?;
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
}

fn weigh(monomial: &Monomial, weights: &[usize]) -> usize {
    let weight = |&(symbol, exponent): &(Symbol, usize)| match symbol {
        Symbol::Variable(index) => weights.get(index).map(|weight| weight.saturating_mul(exponent)),
        Symbol::Parameter(_) => None,
    };
    monomial.powers().iter().filter_map(weight).fold(0, usize::saturating_add)
}
