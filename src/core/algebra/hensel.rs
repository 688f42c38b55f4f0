//! The factors of a rational polynomial: factor modulo a small prime, lift, and recombine by a lattice. The same
//! lattice gives the evidence that each factor is irreducible.

use dashu_base::{Abs, BitTest, Gcd};
use dashu_int::IBig;

use super::integral::{self, Integral, beyond_roots, cleared, derivative, exact_quotient, primitive, value};
use super::knapsack::Knapsack;
use super::primes::is_prime;
use super::univariate::Univariate;
use super::{Coefficients, Field, Scalar};

/// Polynomials are factored up to this degree, once repeated factors are gone.
const MOST_DEGREE: usize = 1000;
/// Factors modulo the prime that are recombined.
const MOST_PARTS: usize = 150;
/// Primes among which the one with the fewest factors is taken, unless one has at most `FEW_PARTS`.
const PRIMES: usize = 8;
const FEW_PARTS: usize = 8;
/// Lattices that are tried, each with another point and more digits.
const ATTEMPTS: usize = 4;

/// A primitive polynomial, and the evidence that it is irreducible.
#[derive(Clone)]
pub struct Irreducible {
    pub polynomial: Integral,
    pub prime: u32,
    pub exponent: usize,
    /// Its monic factors modulo that power of the prime.
    pub parts: Vec<Integral>,
    pub point: IBig,
    pub multipliers: Vec<IBig>,
}

/// The primes that do not divide the leading coefficient.
fn primes(f: &[IBig]) -> impl Iterator<Item = IBig> {
    (2..).map(IBig::from).filter(|n| is_prime(n) && !(&f[f.len() - 1] % n).is_zero())
}

/// Eisenstein's criterion, for the small primes.
fn is_plainly_irreducible(f: &[IBig]) -> bool {
    let common = f[..f.len() - 1].iter().filter(|c| !c.is_zero()).fold(IBig::ZERO, |gcd, c| gcd.gcd(c).into());
    primes(f).take(100).any(|p| (&common % &p).is_zero() && !(&f[0] % p.pow(2)).is_zero())
}

/// Most polynomials have no repeated factor, which a prime shows quickly.
pub fn without_repeats(f: &[IBig]) -> Integral {
    if primes(f).take(20).any(|prime| !Field::prime(&prime).has_repeats(f)) {
        return f.to_vec();
    }
    integral::without_repeats(f)
}

/// The factors of a primitive polynomial with no repeated one, by rising degree. None past a limit.
pub fn irreducible_factors(f: &[IBig]) -> Option<Vec<Irreducible>> {
    (f.len() <= MOST_DEGREE + 1).then_some(())?;
    let (mut open, mut factors) = (vec![Modular::of(f)?], Vec::new());
    while let Some(modular) = open.pop() {
        match (0..ATTEMPTS).find_map(|attempt| modular.recombine(attempt))? {
            Ok(irreducible) => factors.push(irreducible),
            Err(pieces) => open.extend(pieces),
        }
    }
    factors.sort_by_key(|factor| (factor.polynomial.len(), factor.polynomial.iter().map(Abs::abs).sum::<IBig>()));
    Some(factors)
}

impl Field {
    pub fn image(&self, f: &[IBig]) -> Univariate {
        f.iter().map(|n| self.integer(n)).collect()
    }

    fn has_repeats(&self, f: &[IBig]) -> bool {
        self.gcd(&self.image(f), &self.derivative(&self.image(f))).len() > 1
    }

    /// Of a monic polynomial, in characteristic 0.
    pub(super) fn without_repeats(&self, p: &[Scalar]) -> Univariate {
        match cleared(p) {
            Some(f) => self.monic(&self.image(&without_repeats(&f))),
            None => self.divide(p, &self.gcd(p, &self.derivative(p))).0,
        }
    }

    /// An irreducible factor of least degree, of a monic rational polynomial with no repeated factor.
    pub(super) fn rational_factor(&self, p: &[Scalar]) -> Option<Univariate> {
        let f = cleared(p)?;
        if is_plainly_irreducible(&f) {
            return Some(p.to_vec());
        } else if let Some(root) = [IBig::ONE, IBig::NEG_ONE].into_iter().find(|z| value(&f, z).is_zero()) {
            return Some(self.image(&[-root, IBig::ONE]));
        }
        Some(self.monic(&self.image(&irreducible_factors(&f)?.first()?.polynomial)))
    }
}

/// A polynomial with its monic factors modulo a prime, which are distinct.
struct Modular {
    f: Integral,
    field: Field,
    parts: Vec<Univariate>,
}

impl Modular {
    fn of(f: &[IBig]) -> Option<Self> {
        let mut best: Option<Self> = None;
        for field in primes(f).map(|prime| Field::prime(&prime)).filter(|field| !field.has_repeats(f)).take(PRIMES) {
            let parts: Vec<_> = field.finite_factors(&field.image(f), &field.order()?).collect();
            if parts.len() <= FEW_PARTS {
                return Some(Self { f: f.to_vec(), field, parts });
            } else if best.as_ref().is_none_or(|best| parts.len() < best.parts.len()) {
                best = Some(Self { f: f.to_vec(), field, parts });
            }
        }
        best.filter(|best| best.parts.len() <= MOST_PARTS)
    }

    /// The evidence that the polynomial is irreducible, or proper factors of it. None if the lattice shows neither.
    fn recombine(&self, attempt: usize) -> Option<Result<Irreducible, Vec<Self>>> {
        let (f, prime, count) = (&self.f, self.field.characteristic(), self.parts.len());
        let (leading, point) = (&f[f.len() - 1], beyond_roots(f) + attempt);
        let bound = value(f, &point).abs() * (f.len() - 1);
        // A factor, times the leading coefficient of its cofactor, has no coefficient above Mignotte's bound.
        let mignotte = f.iter().map(Abs::abs).sum::<IBig>().bit_len() + f.len();
        let margin = 8 + count / 6 + 3 * attempt;
        let digits = (bound.bit_len() + count * (margin + count / 16 + 2)).max(mignotte);
        let exponent = if count == 1 { 1 } else { (digits as f64 / prime.to_f64().value().log2()) as usize + 1 };
        let ring = Coefficients { modulus: prime.pow(exponent) };
        let parts = self.parts.iter().map(|part| self.lift(part, exponent)).collect::<Option<Vec<_>>>()?;
        let values: Vec<IBig> = parts.iter().map(|part| ring.residue(value(part, &point))).collect();
        let weight = |(i, part): (usize, &Integral)| {
            let own = ring.residue(leading * value(&derivative(part), &point));
            values[..i].iter().chain(&values[i + 1..]).fold(own, |product, value| ring.residue(product * value))
        };
        let weights = parts.iter().enumerate().map(weight).collect();
        let knapsack = Knapsack { weights, modulus: ring.modulus.clone(), bound, margin };
        let reduced = knapsack.reduced()?;
        if let Some(multipliers) = reduced.multipliers() {
            let prime = prime.try_into().ok()?;
            return Some(Ok(Irreducible { polynomial: f.clone(), prime, exponent, parts, point, multipliers }));
        }
        let piece = |class: &Vec<usize>| {
            let product = class.iter().fold(vec![leading.clone()], |g, &i| ring.dense_sum(&[], &g, &parts[i]));
            let factor = Some(primitive(product)).filter(|g| g.len() < f.len() && exact_quotient(f, g).is_some())?;
            let parts = class.iter().map(|&i| self.parts[i].clone()).collect();
            Some(Self { f: factor, field: self.field.clone(), parts })
        };
        reduced.classes().iter().map(piece).collect::<Option<_>>().map(Err)
    }

    /// Newton's iteration, which doubles the exponent. For f = g·h + r and u·h = 1 modulo g, it adds u·r to g.
    fn lift(&self, part: &[Scalar], exponent: usize) -> Option<Integral> {
        let (field, mut g) = (&self.field, cleared(part)?);
        let cofactor = field.divide(&field.divide(&field.image(&self.f), part).0, part).1;
        let mut u = cleared(&field.inverse_modulo(&cofactor, part))?;
        let exponents: Vec<usize> =
            std::iter::successors(Some(exponent), |&e| (e > 1).then(|| e.div_ceil(2))).collect();
        for pair in exponents.windows(2).rev() {
            let [fine, coarse] = [0, 1].map(|i| Coefficients { modulus: field.characteristic().pow(pair[i]) });
            let times = |p: &[IBig], q: &[IBig]| coarse.dense_division(coarse.dense_sum(&[], p, q), &g).1;
            let (h, r) = fine.dense_division(self.f.clone(), &g);
            let error = times(&u, &coarse.dense_division(h, &g).1);
            u = times(&u, &coarse.dense_sum(&[2.into()], &[IBig::NEG_ONE], &error));
            let step = times(&u, &r.iter().map(|c| c / &coarse.modulus).collect::<Integral>());
            g = fine.dense_sum(&g, std::slice::from_ref(&coarse.modulus), &step);
        }
        Some(g)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The degree of the field that gains a root of the product of these sparse polynomials.
    fn degree_of_a_root(factors: &[&[(usize, i32)]]) -> usize {
        let field = &mut Field::prime(&IBig::ZERO);
        let p = factors.iter().fold(vec![Scalar::one()], |product, terms| {
            let mut factor = vec![Scalar::zero(); terms[0].0 + 1];
            terms.iter().for_each(|&(e, c)| factor[e] = field.integer(&c.into()));
            field.product(&product, &factor)
        });
        let root = field.root(&p, "a").unwrap();
        assert!(p.iter().rev().fold(Scalar::zero(), |sum, c| field.add(&field.mul(&sum, &root), c)).is_zero());
        field.degree()
    }

    #[test]
    fn a_root_has_the_degree_of_an_irreducible_factor() {
        assert_eq!(degree_of_a_root(&[&[(30, 1), (0, -2)]]), 30);
        assert_eq!(degree_of_a_root(&[&[(4, 1), (2, -10), (0, 1)]]), 4, "it splits modulo every prime");
        assert_eq!(degree_of_a_root(&[&[(15, 3), (0, -2)], &[(15, 5), (1, 7), (0, 14)]]), 15);
        assert_eq!(degree_of_a_root(&[&[(1, 7), (0, -1000)], &[(1, 3), (0, 11)], &[(1, 3), (0, 11)]]), 1);
        assert_eq!(degree_of_a_root(&[&[(1000, 1), (0, -1)]]), 1);
        assert_eq!(degree_of_a_root(&[&[(1000, 1), (0, -2)]]), 1000, "Eisenstein");
        assert_eq!(degree_of_a_root(&[&[(4, 1), (0, 4)]]), 2, "not Eisenstein: (s² + 2)² − (2s)²");
        assert_eq!(degree_of_a_root(&[&[(200, 1), (1, 1), (0, 1)]]), 2, "s² + s + 1 divides it");
        assert_eq!(degree_of_a_root(&[&[(120, 1), (1, -1), (0, -1)]]), 120, "Selmer");
        assert_eq!(degree_of_a_root(&[&[(40, 1), (1, 3), (0, 7)], &[(41, 1), (2, -5), (0, 11)]]), 40);
    }
}
