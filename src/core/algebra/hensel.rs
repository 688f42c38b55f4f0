//! A factor of a rational polynomial, by Zassenhaus's method: factor modulo a small prime, lift, recombine.

use dashu_base::{Abs, Gcd};
use dashu_int::IBig;

use super::primes::is_prime;
use super::univariate::Univariate;
use super::{Field, Scalar};

/// Polynomials are factored up to this degree, once repeated factors are gone.
const MOST_DEGREE: usize = 1000;
/// Products of lifted factors that are tried.
const MOST_PRODUCTS: usize = 1_000_000;
/// Primes among which the one with the fewest factors is taken.
const PRIMES: usize = 5;

/// The least multiple with integer coefficients, of a monic polynomial. None if a root occurs.
fn integral(p: &[Scalar]) -> Option<Vec<IBig>> {
    let numbers = p.iter().map(|c| if let Scalar::Number(n) = c { Some(n) } else { None });
    let numbers = numbers.collect::<Option<Vec<_>>>()?;
    let leading = numbers.iter().fold(IBig::ONE, |lcm, n| (*n * &lcm).denominator() * lcm);
    Some(numbers.iter().map(|n| (*n * &leading).numerator().clone()).collect())
}

fn integer(c: &Scalar) -> IBig {
    c.terms().pop().unwrap_or_default().0.numerator().clone()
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

impl Field {
    fn image(&self, f: &[IBig]) -> Univariate {
        f.iter().map(|n| self.integer(n)).collect()
    }

    fn has_repeats(&self, f: &[IBig]) -> bool {
        self.gcd(&self.image(f), &self.derivative(&self.image(f))).len() > 1
    }

    /// Of a monic polynomial, in characteristic 0. Most have no repeated factor, which a prime shows quickly.
    pub(super) fn without_repeats(&self, p: &[Scalar]) -> Univariate {
        match integral(p) {
            Some(f) if primes(&f).take(20).any(|prime| !Self::prime(&prime).has_repeats(&f)) => p.to_vec(),
            _ => self.divide(p, &self.gcd(p, &self.derivative(p))).0,
        }
    }

    /// An irreducible factor of least degree, of a monic rational polynomial with no repeated factor.
    pub(super) fn rational_factor(&self, p: &[Scalar]) -> Option<Univariate> {
        let (f, degree) = (integral(p)?, p.len() - 1);
        if is_plainly_irreducible(&f) {
            return Some(p.to_vec());
        } else if degree > MOST_DEGREE {
            return None;
        }
        // Modulo each prime, a true factor has the degree of some product of the parts.
        let (mut degrees, mut factored): (Vec<_>, Vec<_>) = ((1..=degree / 2).collect(), Vec::new());
        for field in primes(&f).map(|prime| Self::prime(&prime)).filter(|field| !field.has_repeats(&f)).take(PRIMES) {
            let parts: Vec<_> = field.finite_factors(&field.image(&f), &field.order()?).collect();
            let sums = degrees_of_products(&parts);
            degrees.retain(|&d| sums[0][d]);
            if degrees.is_empty() {
                return Some(p.to_vec());
            }
            factored.push((parts, sums, field));
        }
        let (parts, sums, field) = factored.into_iter().min_by_key(|(parts, ..)| parts.len())?;
        let (mut lifted, mut effort) = (Lifted { modulus: IBig::ONE, parts: vec![] }, MOST_PRODUCTS);
        for d in degrees {
            // Beyond twice Mignotte's bound, a true factor times the leading coefficient is its own residue.
            let bound = (f.iter().map(|n| n.abs()).sum::<IBig>() * &f[degree]) << (d + 1);
            if lifted.modulus <= bound {
                lifted = Lifted::new(&f, &field, &parts, &bound);
            }
            let search = Recombination {
                residues: Self::prime(&lifted.modulus),
                constants: lifted.parts.iter().map(|part| integer(&part[0])).collect(),
                sums: &sums,
                parts: &lifted.parts,
                f: &f,
            };
            if let Some(factor) = search.extend(&mut vec![], d, &f[degree], &mut effort)? {
                return Some(self.monic(&factor));
            }
        }
        Some(p.to_vec())
    }
}

/// Entry d of row i says whether some of the parts from i on have degree d together.
fn degrees_of_products(parts: &[Univariate]) -> Vec<Vec<bool>> {
    let total: usize = parts.iter().map(|part| part.len() - 1).sum();
    let mut rows = vec![(0..=total).map(|d| d == 0).collect::<Vec<_>>()];
    for degree in parts.iter().rev().map(|part| part.len() - 1) {
        rows.insert(0, (0..=total).map(|d| rows[0][d] || d >= degree && rows[0][d - degree]).collect());
    }
    rows
}

/// Monic factors modulo a power of a prime.
struct Lifted {
    modulus: IBig,
    parts: Vec<Univariate>,
}

impl Lifted {
    /// Newton's iteration, which squares the modulus. For f = g·h + r and u·h = 1 modulo g, it adds u·r to g.
    fn new(f: &[IBig], field: &Field, parts: &[Univariate], bound: &IBig) -> Self {
        let moduli = std::iter::successors(Some(field.characteristic().clone()), |m| (m <= bound).then(|| m * m));
        let rings: Vec<_> = moduli.map(|modulus| Field::prime(&modulus)).collect();
        let lift = |part: &Univariate| {
            let mut u = field.inverse_modulo(&field.divide(&field.divide(&field.image(f), part).0, part).1, part);
            rings[1..].iter().fold(part.clone(), |g, ring| {
                let times = |p: &[Scalar], q: &[Scalar]| ring.divide(&ring.product(p, q), &g).1;
                let (h, r) = ring.divide(&ring.image(f), &g);
                let error = times(&u, &ring.divide(&h, &g).1);
                u = times(&u, &ring.difference(&[ring.integer(&2.into())], &error));
                ring.sum(&g, &times(&u, &r))
            })
        };
        Self { modulus: rings[rings.len() - 1].characteristic().clone(), parts: parts.iter().map(lift).collect() }
    }
}

/// The search for a product of lifted parts that divides f.
struct Recombination<'a> {
    f: &'a [IBig],
    residues: Field,
    parts: &'a [Univariate],
    constants: Vec<IBig>,
    sums: &'a [Vec<bool>],
}

impl Recombination<'_> {
    /// Adds later parts of the `missing` degree to those chosen, whose product has this constant term. None if the
    /// effort runs out.
    fn extend(
        &self,
        chosen: &mut Vec<usize>,
        missing: usize,
        constant: &IBig,
        effort: &mut usize,
    ) -> Option<Option<Univariate>> {
        if missing == 0 {
            *effort = effort.checked_sub(1)?;
            return Some(self.true_factor(chosen, constant));
        }
        for (i, part) in self.parts.iter().enumerate().skip(chosen.last().map_or(0, |last| last + 1)) {
            if let Some(rest) = missing.checked_sub(part.len() - 1).filter(|&rest| self.sums[i + 1][rest]) {
                chosen.push(i);
                let constant = integer(&self.residues.integer(&(constant * &self.constants[i])));
                if let Some(factor) = self.extend(chosen, rest, &constant, effort)? {
                    return Some(Some(factor));
                }
                chosen.pop();
            }
        }
        Some(None)
    }

    fn true_factor(&self, chosen: &[usize], constant: &IBig) -> Option<Univariate> {
        let (rationals, leading) = (Field::prime(&IBig::ZERO), &self.f[self.f.len() - 1]);
        let divides = |n: &IBig, m: &IBig| m.is_zero() || !n.is_zero() && (m * leading % n).is_zero();
        if !divides(constant, &self.f[0]) {
            return None;
        }
        let start = vec![self.residues.integer(leading)];
        let g = chosen.iter().fold(start, |g, &i| self.residues.product(&g, &self.parts[i]));
        let at_two = |f: &[IBig]| f.iter().rev().fold(IBig::ZERO, |value, c| value * 2 + c);
        let is_plausible = divides(&at_two(&g.iter().map(integer).collect::<Vec<_>>()), &at_two(self.f));
        (is_plausible && rationals.divide(&rationals.image(self.f), &g).1.is_empty()).then_some(g)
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
