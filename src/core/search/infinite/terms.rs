//! Polynomials in the variables of a ring, whose coefficients are scalars: polynomials in the parameters.

use super::*;

pub fn symbol(index: usize) -> Variable {
    FIRST_VARIABLE + index as Variable
}

pub fn variable(index: usize) -> Poly {
    Poly::variable(symbol(index))
}

pub fn power(index: usize, exponent: u16) -> Poly {
    Poly::term(Monomial::power(symbol(index), exponent), 1)
}

pub fn in_variables(monomial: &Monomial) -> Monomial {
    monomial.restricted(|v| v >= FIRST_VARIABLE)
}

pub fn is_scalar(p: &Poly) -> bool {
    p.greatest_variable().is_none_or(|v| v < FIRST_VARIABLE)
}

pub fn monomials(p: &Poly) -> impl Iterator<Item = Monomial> + '_ {
    p.terms().iter().map(|term| in_variables(&term.0))
}

pub fn degree(p: &Poly) -> usize {
    monomials(p).map(|monomial| monomial.degree()).max().unwrap_or(0)
}

pub fn order(p: &Poly) -> usize {
    monomials(p).map(|monomial| monomial.degree()).min().unwrap_or(usize::MAX)
}

/// Each monomial in the variables, with its scalar.
pub fn terms(k: &Coefficients, p: &Poly) -> BTreeMap<Monomial, Poly> {
    let runs = p.terms().chunk_by(|a, b| in_variables(&a.0) == in_variables(&b.0));
    let scalar = |run: &[(Monomial, _)]| {
        k.collect(run.iter().map(|(m, c)| (m.restricted(|v| v < FIRST_VARIABLE), Clone::clone(c))).collect())
    };
    runs.map(|run| (in_variables(&run[0].0), scalar(run))).collect()
}

/// The terms whose monomial in the variables passes the test.
pub fn part(k: &Coefficients, p: &Poly, keep: impl Fn(&Monomial) -> bool) -> Poly {
    k.collect(p.terms().iter().filter(|term| keep(&in_variables(&term.0))).cloned().collect())
}

pub fn constant_term(k: &Coefficients, p: &Poly) -> Poly {
    part(k, p, Monomial::is_one)
}

/// The c, if p is c·x plus a polynomial in the other variables.
pub fn solved_for(p: &Poly, index: usize) -> Option<Poly> {
    (p.degree(symbol(index)) == 1).then(|| p.coefficient(symbol(index), 1)).filter(is_scalar)
}

/// The simplest multiple of p by a scalar, at the generic point. As a move is written, it begins with no minus sign.
pub fn simplest(context: &Context, p: &Poly) -> Poly {
    let (k, p) = (&context.k, context.reduce(p).remainder);
    let common = k.common_divisor(terms(k, &p).values());
    let p = k.primitive(&k.quotient(&p, &common).unwrap_or(p));
    let first =
        p.terms().iter().min_by_key(|(m, _)| (in_variables(m).is_one(), in_variables(m).degree(), in_variables(m)));
    let first = first.map(|term| term.1.clone()).unwrap_or_default();
    k.scale(&p, &k.inverse(&first).unwrap_or(first.signum()))
}

/// Those factors of p ≠ 0 that have a variable, each with its multiplicity.
pub fn counted(k: &Coefficients, p: &Poly, factors: Vec<Poly>) -> Vec<(Poly, usize)> {
    factors.into_iter().filter(|f| !is_scalar(f)).map(|f| (f.clone(), k.divide_out(p, &f).0)).collect()
}

pub fn factorisation(k: &Coefficients, p: &Poly) -> Vec<(Poly, usize)> {
    counted(k, p, k.factors(p))
}

/// xᵢ ↦ imagesᵢ / denominator
#[derive(Clone)]
pub struct Map {
    pub images: Vec<Poly>,
    pub denominator: Poly,
}

impl Map {
    pub fn of(images: impl IntoIterator<Item = Poly>) -> Self {
        Self { images: images.into_iter().collect(), denominator: Poly::one() }
    }

    pub fn identity(variables: usize) -> Self {
        Self::of((0..variables).map(variable))
    }

    /// This map, but with one variable sent to numerator / denominator. It must have had no denominator.
    pub fn sending(self, k: &Coefficients, index: usize, numerator: Poly, denominator: &Poly) -> Self {
        let mut images: Vec<Poly> = self.images.iter().map(|image| k.mul(image, denominator)).collect();
        images[index] = numerator;
        Self { images, denominator: denominator.clone() }
    }

    /// The image of p, times the denominator to the degree of p.
    pub fn apply(&self, k: &Coefficients, p: &Poly) -> Poly {
        let p = k.reduced(p);
        let (top, mut sum) = (degree(&p), Vec::new());
        let mut powers = vec![vec![Poly::one()]; self.images.len()];
        for (monomial, mut value) in terms(k, &p) {
            if !self.denominator.is_one() {
                value = k.mul(&value, &k.power(&self.denominator, top - monomial.degree()));
            }
            for (v, exponent) in monomial.powers() {
                let (index, exponent) = (usize::from(v - FIRST_VARIABLE), usize::from(exponent));
                let known = &mut powers[index];
                while known.len() <= exponent {
                    known.push(k.mul(&known[known.len() - 1], &self.images[index]));
                }
                value = k.mul(&value, &known[exponent]);
            }
            sum.extend_from_slice(value.terms());
        }
        k.collect(sum)
    }
}

/// In rising order.
pub fn monomials_of_degree(variables: usize, degree: usize) -> Vec<Poly> {
    let raised = |level: BTreeSet<Monomial>, _| next_degree(&level, FIRST_VARIABLE, variables);
    (0..degree).fold(BTreeSet::from([Monomial::default()]), raised).into_iter().map(|m| Poly::term(m, 1)).collect()
}

/// How many those are. A count past a machine word is only large.
pub fn count_of_monomials(variables: usize, degree: usize) -> usize {
    (1..variables).fold(1, |count: usize, v| count.saturating_mul(degree + v) / v)
}
