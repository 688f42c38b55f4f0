//! Common divisors and factors of polynomials.
//!
//! Both are aids to the search, not parts of a proof. What they return always divides, but they give up on a
//! greatest divisor, or on an irreducible factor, where that would be costly.

use dashu_base::{RemEuclid, UnsignedAbs};
use dashu_int::IBig;

use super::polynomial::{Monomial, Poly, Variable};
use super::{Coefficients, count_work};

/// Remainder sequences are abandoned past this many terms.
const MOST_TERMS: usize = 3_000;
/// Roots are looked for among this many residues, numerators and denominators.
const MOST_CANDIDATES: u32 = 2_000;
/// Integer polynomials are sampled modulo this prime.
const SAMPLE_PRIME: u64 = (1 << 31) - 1;

fn monomial_content(p: &Poly) -> Monomial {
    p.terms().iter().map(|term| term.0.clone()).reduce(|a, b| a.gcd(&b)).unwrap_or_default()
}

impl Coefficients {
    /// A primitive common divisor.
    pub fn common_divisor<'a>(&self, polys: impl IntoIterator<Item = &'a Poly>) -> Poly {
        let mut polys: Vec<&Poly> = polys.into_iter().filter(|p| !p.is_zero()).collect();
        polys.sort_by_key(|p| p.terms().len());
        let Some((first, others)) = polys.split_first() else { return Poly::one() };
        others.iter().fold(self.primitive(first), |gcd, p| self.gcd(&gcd, p))
    }

    fn gcd(&self, a: &Poly, b: &Poly) -> Poly {
        if a.as_constant().is_some() {
            return Poly::one();
        }
        if a.terms().len() == 1 || b.terms().len() == 1 {
            return Poly::term(monomial_content(a).gcd(&monomial_content(b)), 1);
        }
        if self.quotient(b, &self.primitive(a)).is_some() {
            return self.primitive(a);
        }
        let variables = [a.variables(), b.variables()].concat();
        let Some(v) = variables.into_iter().min_by_key(|&v| a.degree(v).min(b.degree(v))) else { return Poly::one() };
        let content = self.common_divisor(&[a.coefficients(v), b.coefficients(v)].concat());
        if a.degree(v) == 0 || b.degree(v) == 0 || self.samples_are_coprime(a, b, v) {
            return content;
        }
        let (mut high, mut low) = (self.primitive_in(a, v), self.primitive_in(b, v));
        while !low.is_zero() {
            if low.degree(v) == 0 || low.terms().len() * high.terms().len() > MOST_TERMS * 30 {
                return content;
            }
            let rest = self.pseudo_divide(&high, &low, v).2;
            if rest.terms().len() > MOST_TERMS {
                return content;
            }
            high = std::mem::replace(&mut low, self.primitive_in(&rest, v));
        }
        let gcd = self.primitive(&self.mul(&high, &content));
        if self.quotient(a, &gcd).and(self.quotient(b, &gcd)).is_some() { gcd } else { content }
    }

    fn primitive_in(&self, p: &Poly, variable: Variable) -> Poly {
        let content = self.common_divisor(&p.coefficients(variable));
        self.primitive(&self.quotient(p, &content).unwrap_or_else(|| p.clone()))
    }

    /// Whether a and b keep their degrees and are coprime at some sample point of the other variables.
    fn samples_are_coprime(&self, a: &Poly, b: &Poly, variable: Variable) -> bool {
        let prime =
            if self.is_integers() { Some(SAMPLE_PRIME) } else { u32::try_from(&self.modulus).ok().map(u64::from) };
        let Some(prime) = prime else { return false };
        (1..if prime < 100 { 7 } else { 2 }).any(|seed| {
            let (Some(mut a), Some(mut b)) = (sample(a, variable, prime, seed), sample(b, variable, prime, seed))
            else {
                return false;
            };
            while let Some(&leading) = b.last() {
                while let Some(shift) = a.len().checked_sub(b.len()) {
                    crate::host::pace(a.len() / 8);
                    let top = prime - a[a.len() - 1];
                    for (i, c) in a.iter_mut().enumerate() {
                        *c = (*c * leading % prime + i.checked_sub(shift).map_or(0, |j| b[j] * top % prime)) % prime;
                    }
                    a.truncate(a.iter().rposition(|&c| c != 0).map_or(0, |last| last + 1));
                }
                std::mem::swap(&mut a, &mut b);
            }
            a.len() == 1
        })
    }

    /// The distinct primitive non-constant factors of p ≠ 0, smallest first. Powers of them make up p.
    pub fn factors(&self, p: &Poly) -> Vec<Poly> {
        let (mut open, mut found) = (vec![p.clone()], Vec::new());
        while let Some(p) = open.pop() {
            if p.as_constant().is_none() {
                let p = self.primitive(&p);
                let divisor = self.proper_factor(&p).filter(|d| (1..p.total_degree()).contains(&d.total_degree()));
                match divisor.and_then(|divisor| Some([self.quotient(&p, &divisor)?, divisor])) {
                    Some(both) => open.extend(both),
                    None => found.push(p),
                }
            }
        }
        found.sort_by_cached_key(|p| (p.total_degree(), p.terms().len(), p.clone()));
        found.dedup();
        found
    }

    fn proper_factor(&self, p: &Poly) -> Option<Poly> {
        if p.total_degree() == 1 {
            return None;
        }
        if let Some((variable, _)) = monomial_content(p).powers().next() {
            return Some(Poly::variable(variable));
        }
        let mut variables = p.variables();
        variables.sort_by_cached_key(|&v| p.degree(v));
        for &v in &variables {
            let content = self.common_divisor(&p.coefficients(v));
            if !content.is_one() {
                return Some(content);
            } else if p.degree(v) == 1 {
                return None;
            }
        }
        let Some(derivative) = variables.iter().map(|&v| self.derivative(p, v)).find(|d| !d.is_zero()) else {
            return self.frobenius_root(p);
        };
        let repeated = self.gcd(&derivative, p);
        if repeated.is_one() { self.linear_factor(p, &variables) } else { Some(repeated) }
    }

    /// In characteristic q, a polynomial in the q-th powers is a q-th power.
    fn frobenius_root(&self, p: &Poly) -> Option<Poly> {
        let q = u16::try_from(&self.modulus).ok()?;
        let root = |m: &Monomial| Monomial::from_powers(m.powers().map(|(v, e)| (v, e / q)));
        Some(self.collect(p.terms().iter().map(|(m, c)| (root(m), c.clone())).collect()))
    }

    /// A factor of degree 1 in the first variable: from a small root if there is no other variable, and
    /// otherwise from the discriminant of a quadratic.
    fn linear_factor(&self, p: &Poly, variables: &[Variable]) -> Option<Poly> {
        let v = variables[0];
        let c = p.coefficients(v);
        let linear = |a: &Poly, b: Poly| self.primitive_in(&self.add(self.mul(a, &Poly::variable(v)), b), v);
        if variables.len() > 1 {
            let [c, b, a] = &c[..] else { return None };
            let twice = self.scale(a, &2.into());
            let root = self.square_root(&self.cross(b, b, &self.scale(&twice, &2.into()), c))?;
            return Some(linear(&twice, self.add(b.clone(), root)));
        }
        let c: Vec<IBig> = c.iter().map(|c| c.as_constant().cloned().unwrap_or_default()).collect();
        let is_root = |top: &IBig, bottom: &IBig| {
            count_work(c.len() / 2);
            let horner = |(sum, scale): (IBig, IBig), c| (self.residue(sum * top + c * &scale), scale * bottom);
            c.iter().rev().fold((IBig::ZERO, IBig::ONE), horner).0.is_zero()
        };
        let (tops, bottoms) = if self.is_integers() {
            (small_divisors(&c[0]), small_divisors(&c[c.len() - 1]))
        } else {
            let most = u32::try_from(&self.modulus).map_or(100, |q| (q / 2).min(100));
            ((1..=most).map(IBig::from).collect(), vec![IBig::ONE])
        };
        let signed = || tops.iter().flat_map(|top| [top.clone(), -top]);
        let mut fractions = bottoms.iter().flat_map(|bottom| signed().map(move |top| (top, bottom)));
        let (top, bottom) =
            fractions.by_ref().take(MOST_CANDIDATES as usize).find(|(top, bottom)| is_root(top, bottom))?;
        Some(linear(&Poly::constant(bottom.clone()), Poly::constant(self.residue(-top))))
    }

    /// Term by term from the top.
    fn square_root(&self, p: &Poly) -> Option<Poly> {
        let (monomial, coefficient) = p.terms().first()?;
        let head = Monomial::from_powers(monomial.powers().map(|(v, e)| (v, e / 2)));
        let leading = (1..=100).map(IBig::from).find(|c| self.residue(c * c) == *coefficient)?;
        let mut root = self.reduced(&Poly::term(head, leading));
        let twice = self.scale(&root, &2.into());
        for _ in 0..p.terms().len().min(50) {
            let rest = self.sub(p.clone(), &self.mul(&root, &root));
            let Some((m, c)) = rest.terms().first() else { return Some(root) };
            root = self.add(root, self.quotient(&Poly::term(m.clone(), c.clone()), &twice)?);
        }
        None
    }
}

/// Those below a bound, and their cofactors.
fn small_divisors(n: &IBig) -> Vec<IBig> {
    let n = n.unsigned_abs();
    let small = (1..MOST_CANDIDATES).take_while(|&d| n >= (d * d).into()).filter(|&d| &n % d == 0);
    small.flat_map(|d| [d.into(), (&n / d).into()]).collect()
}

/// The coefficients in one variable at a pseudo-random point of the others, unless the degree drops there.
fn sample(p: &Poly, variable: Variable, prime: u64, seed: u64) -> Option<Vec<u64>> {
    count_work(p.terms().len());
    let value = |v: Variable| ((u64::from(v) + (seed << 16)).pow(3).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 29) % prime;
    let mut coefficients = vec![0; usize::from(p.degree(variable)) + 1];
    for (monomial, coefficient) in p.terms() {
        let mut term = u64::try_from(coefficient.rem_euclid(IBig::from(prime))).ok()?;
        for (v, e) in monomial.powers().filter(|power| power.0 != variable) {
            term = (0..e).fold(term, |term, _| term * value(v) % prime);
        }
        let sum = &mut coefficients[usize::from(monomial.exponent(variable))];
        *sum = (*sum + term) % prime;
    }
    (coefficients.last() != Some(&0)).then_some(coefficients)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn factors(text: &str, modulus: u8) -> Vec<String> {
        let k = Coefficients { modulus: modulus.into() };
        let p = Poly::read(text, |name| "xyz".find(name).map(|v| v as Variable)).unwrap();
        k.factors(&k.reduced(&p)).iter().map(|p| p.text(|v| ["x", "y", "z"][usize::from(v)].into())).collect()
    }

    #[test]
    fn finds_contents_repeated_factors_and_roots() {
        assert_eq!(factors("2*x*y*z+2*x*z+2*y*z+2*z", 0), ["z", "x+1", "y+1"]);
        assert_eq!(factors("x^2+2*x*y+y^2", 0), ["y+x"]);
        assert_eq!(factors("x^2-4*y^2", 0), ["2*y-x", "2*y+x"]);
        assert_eq!(factors("2*x^3-3*x^2+2*x-3", 0), ["2*x-3", "x^2+1"]);
        assert_eq!(factors("x^2+y^2+1", 2), ["y+x+1"]);
        assert_eq!(factors("x^2+y^2+1", 0), ["y^2+x^2+1"]);
    }
}
