//! A ring while it is being read, and the presentation that it becomes.

use std::collections::BTreeSet;

use dashu_base::{Abs, Gcd, Signed};
use dashu_int::IBig;
use ideal_chomp_checker::format::Presentation;

use super::base::Base;
use super::fraction::Fraction;
use super::{limits, names};
use crate::algebra::{Coefficients, Monomial, Poly, Variable};
use crate::input::error::{Parsed, Span, fault, start, within};

const Z: Coefficients = Coefficients::INTEGERS;

#[derive(Clone)]
pub struct Draft {
    /// Unlike the base of a finished ring, Z/n may have variables over it.
    pub base: Base,
    /// The parameters, then the variables, as the relations number them.
    pub names: Vec<String>,
    pub parameters: usize,
    pub relations: Vec<Poly>,
    pub power_series: bool,
}

impl Draft {
    pub fn new(base: Base, parameters: &[String]) -> Self {
        let (names, parameters) = (parameters.to_vec(), parameters.len());
        Self { base, names, parameters, relations: Vec::new(), power_series: false }
    }

    fn variables(&self) -> std::ops::Range<Variable> {
        self.parameters as Variable..self.names.len() as Variable
    }

    pub fn adjoin(&mut self, variables: Vec<(String, Span)>, power_series: bool, base: Span) -> Parsed<()> {
        if let (Base::Residues(_), Some(field)) = (&self.base, Base::prime_field(&self.modulus())) {
            self.base = field;
        }
        if power_series != self.power_series && !self.variables().is_empty() {
            return fault(base, "the variables must be all of a polynomial ring or all of a power series ring");
        }
        self.power_series = power_series;
        for (name, span) in variables {
            match self.names.iter().position(|other| names::key(other) == names::key(&name)) {
                Some(index) if index < self.parameters => {
                    return fault(span, format!("`{}` is both a parameter and a variable", start(&name)));
                }
                Some(_) => return fault(span, format!("the variable `{}` is declared twice", start(&name))),
                None => self.names.push(name),
            }
            within(self.variables().len(), limits::VARIABLES, "variables", span)?;
        }
        Ok(())
    }

    pub fn divide(&mut self, generators: Vec<Fraction>, span: Span) -> Parsed<()> {
        self.relations.extend(generators.into_iter().map(|generator| generator.numerator));
        within(self.relations.len(), limits::GENERATORS, "generators of an ideal", span)?;
        let constants: Option<Vec<_>> = self.relations.iter().filter(|f| !f.is_zero()).map(Poly::as_constant).collect();
        if let (false, true, Some(constants)) = (self.base.is_field(), self.variables().is_empty(), constants) {
            let n = constants.into_iter().fold(self.modulus(), |n, c| n.gcd(c).into());
            (self.base, self.relations) = (Base::residues(&n), Vec::new());
        } else if self.base == Base::Integers {
            // With a prime among its relations, the ring is an algebra over GF(p).
            let mut constants = self.relations.iter().filter_map(Poly::as_constant);
            self.base = constants.find_map(|n| Base::prime_field(&n.abs())).unwrap_or(Base::Integers);
        }
        Ok(())
    }

    /// (Z/n)\[x\]/I as Z\[x\]/(n, I). Any other ring stays as it is.
    pub fn lifted(mut self) -> Parsed<Self> {
        if matches!(self.base, Base::Residues(_)) && !self.variables().is_empty() {
            self.relations.insert(0, Poly::constant(self.modulus()));
            self.base = Base::Integers;
            self.divide(Vec::new(), 0..0)?;
        }
        Ok(self)
    }

    fn modulus(&self) -> IBig {
        self.base.characteristic().unwrap_or_default()
    }

    /// What a copy costs.
    pub fn size(&self) -> usize {
        self.relations.iter().map(|f| 1 + f.terms().len()).sum::<usize>() + self.names.len()
    }

    /// Whether this comes from `other` by more variables and relations. Any ring may follow a bare base.
    pub fn extends(&self, other: &Self) -> bool {
        let has_variables = self.names.starts_with(&other.names) && self.relations.starts_with(&other.relations);
        other.variables().is_empty() && other.relations.is_empty() || has_variables
    }

    /// Whether the relations hold a power of each variable, so that power series are polynomials.
    fn is_plainly_local(&self) -> bool {
        self.variables().all(|v| {
            self.relations.iter().any(|f| matches!(f.terms(), [(_, c)] if c.abs().is_one() && f.variables() == [v]))
        })
    }

    /// R₁ × … × Rₙ has orthogonal idempotents e₁, …, eₙ with sum 1, of which all but the last are variables.
    /// A variable x of Rᵢ has x·eᵢ = x, and the constant terms of Rᵢ's relations are multiplied by eᵢ.
    pub fn product(mut factors: Vec<(Self, Span)>, span: Span) -> Parsed<Self> {
        if factors.len() == 1 {
            return Ok(factors.remove(0).0);
        }
        let first = &factors[0].0;
        let over_integers = factors.iter().any(|(factor, _)| factor.base != first.base || !factor.base.is_field());
        let base = if over_integers { Base::Integers } else { first.base.clone() };
        let mut product = Self::new(base, &first.names[..first.parameters]);
        let count = factors.iter().map(|(factor, _)| factor.variables().len() + 1).sum::<usize>() - 1;
        within(count, limits::VARIABLES, "variables, with one more for each × in a product,", span)?;
        let end = product.parameters + count;
        let mut idempotents: Vec<_> = (end + 1 - factors.len()..end).map(|v| Poly::variable(v as Variable)).collect();
        for (i, e) in idempotents.iter().enumerate() {
            product.relations.push(Z.sub(Z.mul(e, e), e));
            product.relations.extend(idempotents[..i].iter().map(|other| Z.mul(e, other)));
        }
        idempotents.push(idempotents.iter().fold(Poly::one(), |rest, e| Z.sub(rest, e)));
        for ((factor, span), e) in factors.iter().zip(&idempotents) {
            if over_integers && factor.base.is_field() && !matches!(factor.base, Base::Finite { degree: 1, .. }) {
                return fault(span.clone(), "the factors of a product must be algebras over one field");
            } else if factor.power_series && !factor.is_plainly_local() {
                return fault(
                    span.clone(),
                    "in a product, a power series ring needs a power of each variable as a relation",
                );
            }
            product.relations.extend(over_integers.then(|| Z.scale(e, &factor.modulus())));
            product.add_factor(factor, e);
        }
        for i in 1..factors.len() {
            let name = if factors.len() == 2 { "e".into() } else { format!("e{i}") };
            product.names.push(names::fresh(&name, &product.names));
        }
        Ok(product)
    }

    fn add_factor(&mut self, factor: &Self, e: &Poly) {
        let (first, shift) = (factor.variables().start, self.variables().len() as Variable);
        for v in factor.variables() {
            self.names.push(names::fresh(&factor.names[usize::from(v)], &self.names));
            let x = Poly::variable(v + shift);
            self.relations.push(Z.sub(Z.mul(&x, e), &x));
        }
        for relation in &factor.relations {
            let constant = relation.terms().iter().filter(|term| term.0.powers().all(|(v, _)| v < first));
            let constant = Z.collect(constant.cloned().collect());
            let rest = Z.sub(relation.clone(), &constant).renamed(|v| if v < first { v } else { v + shift });
            self.relations.push(Z.add(rest, Z.mul(&constant, e)));
        }
    }

    /// Relations keep their order, less zeros and repeats. Parameters that do not occur are left out.
    pub fn presentation(&self) -> Presentation {
        let mut seen = BTreeSet::new();
        let texts = self.relations.iter().filter(|f| !f.is_zero()).map(|f| self.canonical_text(f));
        let used: BTreeSet<_> = self.relations.iter().flat_map(Poly::variables).collect();
        let parameters = (0..).zip(&self.names[..self.parameters]).filter(|(v, _)| used.contains(v));
        Presentation {
            variables: self.names[self.parameters..].to_vec(),
            parameters: parameters.map(|(_, name)| name.clone()).collect(),
            relations: texts.filter(|text| seen.insert(text.clone())).collect(),
            power_series: self.power_series && !self.variables().is_empty(),
        }
    }

    /// Terms fall lexicographically, by the variables as declared and then the parameters. The first is positive.
    fn canonical_text(&self, f: &Poly) -> String {
        let mut terms = f.terms().to_vec();
        let rank =
            |v: Variable| Variable::MAX - if self.variables().contains(&v) { v } else { v + self.variables().end };
        terms.sort_by_cached_key(|(m, _)| {
            std::cmp::Reverse(Monomial::from_powers(m.powers().map(|(v, e)| (rank(v), e))))
        });
        let sign = terms[0].1.signum();
        let text = |(m, c): (Monomial, IBig)| {
            let c = c * &sign;
            let plus = if c.is_positive() { "+" } else { "" };
            format!("{plus}{}", Poly::term(m, c).text(|v| self.names[usize::from(v)].clone()))
        };
        terms.into_iter().map(text).collect::<String>().split_off(1)
    }
}
