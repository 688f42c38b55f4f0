//! Factors of a polynomial in several variables over the prime field, by Kronecker's substitution.

use super::terms::factorisation;
use crate::algebra::{Coefficients, Field, Monomial, Poly, Polynomials, Scalar, Variable, primes};

/// The greatest degree of the polynomial in one variable that is factored.
const MOST_DEGREE: usize = 160;
/// Products of its factors that are tried.
const MOST_PRODUCTS: usize = 4_096;

/// The factors of p ≠ 0 that have a variable, each with its multiplicity. Those of a small polynomial are irreducible.
pub fn irreducible_factors(k: &Coefficients, p: &Poly) -> Vec<(Poly, usize)> {
    let (mut open, mut found) = (factorisation(k, p), Vec::new());
    open.reverse();
    while let Some((f, multiplicity)) = open.pop() {
        match proper_factor(k, &f).and_then(|factor| Some([k.quotient(&f, &factor)?, factor])) {
            Some(both) => open.extend(both.map(|factor| (k.primitive(&factor), multiplicity))),
            None => found.push((f, multiplicity)),
        }
    }
    found
}

/// With each variable a suitable power of t, the monomials of f and of its factors stay distinct.
fn proper_factor(k: &Coefficients, f: &Poly) -> Option<Poly> {
    let radices: Vec<(Variable, usize)> =
        f.variables().into_iter().map(|v| (v, usize::from(f.degree(v)) + 1)).collect();
    let length = radices.iter().try_fold(1, |length: usize, radix| length.checked_mul(radix.1))?;
    if length > MOST_DEGREE
        || radices.iter().any(|radix| radix.1 == 2)
        || !(k.is_integers() || primes::is_prime(&k.modulus))
    {
        return None;
    }
    let line = Polynomials { field: Field::prime(&k.modulus), over_integers: false, names: vec![String::new()] };
    let packed =
        |m: &Monomial| radices.iter().rev().fold(0, |sum, &(v, radix)| sum * radix + usize::from(m.exponent(v)));
    let image = k.collect(f.terms().iter().map(|(m, c)| (Monomial::power(0, packed(m) as u16), c.clone())).collect());
    let integral = |coefficients: &[Scalar]| line.cleared(&[line.univariate(0, coefficients)])?.1.pop();
    let factors = line.field.factors(&line.element(&image).as_univariate(0)?)?;
    let mut products = vec![Poly::one()];
    for factor in factors {
        let powers = std::iter::successors(integral(&factor.polynomial), |power| {
            Some(k.mul(power, &integral(&factor.polynomial)?))
        });
        let powers: Vec<Poly> = powers.take(factor.multiplicity).collect();
        let more: Vec<Poly> = products.iter().flat_map(|p| powers.iter().map(|power| k.mul(p, power))).collect();
        products.extend(more);
        products.truncate(MOST_PRODUCTS);
    }
    let unpacked = |m: &Monomial| {
        let digit = |rest: &mut usize, &(v, radix): &(Variable, usize)| {
            Some((v, (std::mem::replace(rest, *rest / radix) % radix) as u16))
        };
        Monomial::from_powers(radices.iter().scan(m.degree(), digit))
    };
    let candidates = products
        .iter()
        .map(|p| k.primitive(&k.collect(p.terms().iter().map(|(m, c)| (unpacked(m), c.clone())).collect())));
    candidates.filter(|g| (1..f.total_degree()).contains(&g.total_degree())).find(|g| k.quotient(f, g).is_some())
}
