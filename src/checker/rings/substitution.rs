//! Polynomials in the variables of a ring, with scalars for coefficients, and substitution into them.

use crate::prelude::*;

/// xᵢ ↦ imagesᵢ / denominator
pub struct Substitution {
    pub images: Vec<Poly>,
    pub denominator: Poly,
}

pub fn variable(index: usize) -> Poly {
    Poly::monomial(Monomial::variable(index))
}

/// The greatest degree of a term in the variables. It is 0 for a scalar.
pub fn degree(p: &Poly) -> usize {
    p.terms().keys().map(|monomial| monomial.in_variables().degree()).max().unwrap_or(0)
}

/// Whether each term has at least this degree in the variables.
pub fn has_order(p: &Poly, order: usize) -> bool {
    p.terms().keys().all(|monomial| monomial.in_variables().degree() >= order)
}

impl Substitution {
    /// The image of p, times the denominator to the degree of p.
    pub fn apply(&self, context: &Context, p: &Poly) -> Checked<Poly> {
        let (top, mut sum, mut powers) = (degree(p), Poly::default(), BTreeMap::new());
        for (monomial, coefficient) in context.terms(p)? {
            let padding = context.power(&self.denominator, top - monomial.degree())?;
            let mut value = context.product(&coefficient, &padding)?;
            for &(symbol, exponent) in monomial.powers() {
                let (Symbol::Variable(index) | Symbol::Parameter(index)) = symbol;
                let image = item(&self.images, index, "image of variable")?;
                let known: &mut Vec<Poly> = powers.entry(index).or_insert_with(|| vec![Poly::one()]);
                while let Some(last) = known.last().filter(|last| known.len() <= exponent && !last.is_zero()) {
                    known.push(context.product(last, image)?);
                }
                value = context.product(&value, item(known, exponent.min(known.len() - 1), "power")?)?;
            }
            context.add_product(&mut sum, &Poly::one(), &value)?;
        }
        Ok(sum)
    }
}
