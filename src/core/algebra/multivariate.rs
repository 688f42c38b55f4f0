//! Factors of polynomials in several variables. They aid the search, and are no part of a proof.

use dashu_base::UnsignedAbs;
use dashu_int::IBig;

use super::gcd::monomial_content;
use super::{Coefficients, Monomial, Poly, Polynomials, Scalar, Variable, count_work};

/// Roots are looked for among this many residues, numerators and denominators.
const MOST_CANDIDATES: u32 = 2_000;
/// The greatest degree that Kronecker's substitution may give, and the products of its factors that are tried.
const MOST_DEGREE: usize = 160;
const MOST_PRODUCTS: usize = 4_096;

impl Coefficients {
    /// The distinct primitive non-constant factors of p ≠ 0, smallest first. Powers of them make up p. This is quick, and
    /// they need not be irreducible.
    pub fn factors(&self, p: &Poly) -> Vec<Poly> {
        self.factors_by(p, |p| self.plain_factor(p))
    }

    /// The same, but those of a small polynomial are irreducible.
    pub fn irreducible_factors(&self, p: &Poly) -> Vec<Poly> {
        self.factors_by(p, |p| self.plain_factor(p).or_else(|| kronecker_factor(self, p)))
    }

    /// Of the plain factors that have this variable, one of least degree in it.
    pub fn least_factor(&self, p: &Poly, variable: Variable) -> Option<Poly> {
        let factors = if p.is_zero() { vec![] } else { self.factors(p) };
        factors.into_iter().filter(|f| f.degree(variable) > 0).min_by_key(|f| f.degree(variable))
    }

    /// How often a factor divides p ≠ 0, and what is left of p.
    pub fn divide_out(&self, p: &Poly, factor: &Poly) -> (usize, Poly) {
        let quotients = std::iter::successors(Some(p.clone()), |rest| self.quotient(rest, factor));
        quotients.enumerate().last().unwrap_or_default()
    }

    fn factors_by(&self, p: &Poly, proper_factor: impl Fn(&Poly) -> Option<Poly>) -> Vec<Poly> {
        let (mut open, mut found) = (vec![p.clone()], Vec::new());
        while let Some(p) = open.pop() {
            if p.as_constant().is_none() {
                let p = self.primitive(&p);
                let divisor = proper_factor(&p).filter(|d| (1..p.total_degree()).contains(&d.total_degree()));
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

    /// A content, a repeated factor or a linear one.
    fn plain_factor(&self, p: &Poly) -> Option<Poly> {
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

/// Kronecker's substitution: with each variable a suitable power of t, the monomials of f and of its factors stay
/// distinct.
fn kronecker_factor(k: &Coefficients, f: &Poly) -> Option<Poly> {
    let radices: Vec<(Variable, usize)> =
        f.variables().into_iter().map(|v| (v, usize::from(f.degree(v)) + 1)).collect();
    let length = radices.iter().try_fold(1, |length: usize, radix| length.checked_mul(radix.1))?;
    if length > MOST_DEGREE || radices.iter().any(|radix| radix.1 == 2) || !k.is_domain() {
        return None;
    }
    let line = Polynomials::unnamed(&k.modulus, 1);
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
