//! Writes the rules on principal rings and larger fields.

use dashu_int::IBig;
use ideal_chomp_checker::format;

use super::super::binding::FIRST_VARIABLE;
use super::super::effort::Searched;
use super::super::powers::Generator;
use super::super::principal::{Factor, Irreducible, Principal};
use super::super::proof::Step;
use super::super::residue::Subfield;
use super::super::rootless::Rootless;
use super::super::shape::has_real_root;
use super::{Scope, text, vector};
use crate::algebra::{self, Coefficients, Monomial};

fn lifting(evidence: &algebra::Irreducible) -> format::Lifting {
    let part = |part: &Vec<IBig>| {
        let terms = (0..).map(|e| Monomial::power(FIRST_VARIABLE, e)).zip(part.iter().cloned());
        text(&Coefficients::INTEGERS.collect(terms.collect()))
    };
    format::Lifting {
        prime: evidence.prime,
        exponent: evidence.exponent,
        parts: evidence.parts.iter().map(part).collect(),
        point: evidence.point.to_string(),
        multipliers: evidence.multipliers.iter().map(IBig::to_string).collect(),
    }
}

pub fn is_real_root(step: &Step) -> bool {
    matches!(step, Step::Root(p, _) if p.greatest_variable().is_some_and(|s| p.degree(s) > 1 && has_real_root(p, s)))
}

impl Scope {
    fn powers(&mut self, generator: &Generator) -> Searched<format::Powers> {
        Ok(format::Powers {
            element: vector(&generator.element),
            start: text(&generator.start),
            denominator: text(&generator.denominator),
            nonzero: self.unit(&generator.unit)?,
            modulo: self.divisions(&generator.modulo)?,
        })
    }

    fn factor(&mut self, factor: &Factor) -> Searched<format::Factor> {
        let irreducible = match &factor.irreducible {
            Irreducible::Linear(leading) => format::Irreducible::Linear(self.unit(leading)?),
            Irreducible::Sturm => format::Irreducible::Sturm,
            Irreducible::Frobenius => format::Irreducible::Frobenius,
            Irreducible::Lifting(evidence) => format::Irreducible::Lifting(lifting(evidence)),
        };
        Ok(format::Factor { polynomial: text(&factor.polynomial), multiplicity: factor.multiplicity, irreducible })
    }

    pub(super) fn principal(&mut self, rule: &Principal) -> Searched<format::End> {
        Ok(format::End::Principal(Box::new(format::Principal {
            powers: self.powers(&rule.generator)?,
            independence: rule.independence.as_ref().map(|by| self.independence(by)).transpose()?,
            factors: rule.factors.iter().map(|factor| self.factor(factor)).collect::<Searched<_>>()?,
        })))
    }

    pub(super) fn rootless(&mut self, rule: &Rootless) -> Searched<format::Step> {
        let format::Factor { polynomial, irreducible, .. } = self.factor(&rule.factor)?;
        Ok(format::Step::Rootless(
            format::Rootless { polynomial, irreducible, parameter: rule.parameter.into() }.into(),
        ))
    }

    pub(super) fn subfield(&mut self, rule: &Subfield) -> Searched<format::Step> {
        let (powers, factor) = (self.powers(&rule.generator)?, self.factor(&rule.factor)?);
        let format::Factor { polynomial, irreducible, .. } = factor;
        Ok(format::Step::Subfield(Box::new(format::Subfield { powers, polynomial, irreducible })))
    }
}
