//! Polynomials in the variables of a ring, with scalars for coefficients, and substitution into them.

use std::collections::BTreeMap;

use super::polynomial::{Arithmetic, Monomial, Poly, Symbol};
use crate::failure::{Checked, item};

/// Each monomial in the variables that occurs, with its coefficient in the parameters.
pub type Terms = BTreeMap<Monomial, Poly>;

/// xᵢ ↦ imagesᵢ / denominator
pub struct Substitution {
    pub images: Vec<Poly>,
    pub denominator: Poly,
}

pub fn variable(index: usize) -> Poly {
    Poly::monomial(Monomial::power(Symbol::Variable(index), 1))
}

fn in_variables(monomial: &Monomial) -> Monomial {
    monomial.restricted(|symbol| matches!(symbol, Symbol::Variable(_)))
}

/// The greatest degree of a term in the variables.
pub fn degree(p: &Poly) -> usize {
    p.terms().keys().map(|monomial| in_variables(monomial).degree()).max().unwrap_or(0)
}

/// Whether each term has at least this degree in the variables.
pub fn has_order(p: &Poly, order: usize) -> bool {
    p.terms().keys().all(|monomial| in_variables(monomial).degree() >= order)
}

impl Arithmetic<'_> {
    pub fn terms(&self, p: &Poly) -> Checked<Terms> {
        let mut terms = Terms::new();
        for (monomial, coefficient) in p.terms() {
            let scalar = monomial.restricted(|symbol| matches!(symbol, Symbol::Parameter(_)));
            self.add_term(terms.entry(in_variables(monomial)).or_default(), scalar, coefficient.clone())?;
        }
        terms.retain(|_, coefficient| !coefficient.is_zero());
        Ok(terms)
    }
}

impl Substitution {
    /// The image of p, times the denominator to the degree of p.
    pub fn apply(&self, arithmetic: &Arithmetic, p: &Poly) -> Checked<Poly> {
        let (top, mut sum) = (degree(p), Poly::default());
        let mut powers = BTreeMap::new();
        for (monomial, coefficient) in arithmetic.terms(p)? {
            let padding = arithmetic.power(&self.denominator, top - monomial.degree())?;
            let mut value = arithmetic.product(&coefficient, &padding)?;
            for &(symbol, exponent) in monomial.powers() {
                let (Symbol::Variable(index) | Symbol::Parameter(index)) = symbol;
                let image = item(&self.images, index, "image of variable")?;
                let known: &mut Vec<Poly> = powers.entry(index).or_insert_with(|| vec![Poly::one()]);
                // The list ends at a power that is 0, as more of those would cost no work.
                while let Some(last) = known.last().filter(|last| known.len() <= exponent && !last.is_zero()) {
                    known.push(arithmetic.product(last, image)?);
                }
                value = arithmetic.product(&value, item(known, exponent.min(known.len() - 1), "power")?)?;
            }
            arithmetic.add_product(&mut sum, &Poly::one(), &value)?;
        }
        Ok(sum)
    }
}
