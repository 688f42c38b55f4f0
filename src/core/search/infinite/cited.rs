//! The rings that Henson's theorem and the proposition on Weierstrass curves speak of, known by their relations.

use dashu_base::Abs;
use dashu_int::IBig;
use ideal_chomp_checker::format::{Argument, Winner};

use super::{Scope, Verdict};
use crate::algebra::{Monomial, Poly, Variable};

impl Scope<'_> {
    fn nonzero_relations(&self) -> Option<Vec<&Poly>> {
        (!self.ring.presentation.power_series).then(|| self.relations.iter().filter(|f| !f.is_zero()).collect())
    }

    pub(super) fn henson(&self) -> Option<Verdict> {
        let (names, over_field) = (&self.polynomials.names, self.ring.base.is_field());
        let relations = self.nonzero_relations().filter(|_| names.len() == if over_field { 2 } else { 1 })?;
        if relations.is_empty() {
            let verdict = Verdict::new(Winner::A, Argument::Henson(names[0].clone()), vec![]);
            return Some(Verdict { played: Some(format!("{}^2", names[0])), ..verdict });
        }
        (0..).zip(names).find_map(|(x, name)| {
            let multiples = relations.iter().flat_map(|f| f.terms()).all(|term| term.0.exponent(x) >= 2);
            let unit = relations.iter().find_map(|f| match f.terms() {
                [(m, c)] if *m == Monomial::power(x, 2) && (over_field || c.abs().is_one()) => Some(c.clone()),
                _ => None,
            })?;
            multiples.then(|| Verdict::new(Winner::B, Argument::Henson(name.clone()), vec![unit]))
        })
    }

    pub(super) fn weierstrass(&self) -> Option<Verdict> {
        let names = &self.polynomials.names;
        let [f] = self.nonzero_relations().filter(|_| self.ring.base.is_closed() && names.len() == 2)?[..] else {
            return None;
        };
        let (x, y) = weierstrass_variables(f)?;
        let units = leading_coefficients(f, x, y)?.into();
        let (x, y) = (names[usize::from(x)].clone(), names[usize::from(y)].clone());
        Some(Verdict::new(Winner::B, Argument::Weierstrass { x, y }, units))
    }
}

/// The order of the variables 0 and 1 in which f reads c·y² + a₁xy + a₃y + d·x³ + a₂x² + a₄x + a₆.
fn weierstrass_variables(f: &Poly) -> Option<(Variable, Variable)> {
    [(0, 1), (1, 0)].into_iter().find(|&(x, y)| {
        let is_light = |m: &Monomial| 2 * usize::from(m.exponent(x)) + 3 * usize::from(m.exponent(y)) <= 6;
        f.terms().iter().all(|term| is_light(&term.0)) && leading_coefficients(f, x, y).is_some()
    })
}

fn leading_coefficients(f: &Poly, x: Variable, y: Variable) -> Option<[IBig; 2]> {
    Some([f.coefficient(y, 2).as_constant()?.clone(), f.coefficient(x, 3).as_constant()?.clone()])
}
