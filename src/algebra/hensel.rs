//! Roots of rational polynomials of high degree, by Zassenhaus's method: factor modulo a small prime, lift, recombine.

use dashu_base::Abs;
use dashu_int::IBig;

use super::field::Root;
use super::primes::is_prime;
use super::univariate::Univariate;
use super::{Field, Scalar};

/// Polynomials are factored up to this degree, once repeated factors are gone.
const MOST_DEGREE: usize = 200;
/// Products of lifted factors that are tried.
const MOST_PRODUCTS: usize = 100_000;
/// Primes among which the one with the fewest factors is taken.
const PRIMES: usize = 3;

impl Field {
    /// Like [`Field::root`], and over the rationals also for high degrees. Any root will do.
    pub fn some_root(&mut self, polynomial: &[Scalar], name: &str) -> Option<Scalar> {
        let value = |x: &Scalar| polynomial.iter().rev().fold(Scalar::zero(), |sum, c| self.add(&self.mul(&sum, x), c));
        let small = [0, 1, -1, 2, -2].map(|n| self.integer(&n.into()));
        let mut known = small.into_iter().chain((0..self.roots.len()).map(|root| self.generator(root)));
        if let Some(root) = known.find(|x| value(x).is_zero()) {
            return Some(root);
        } else if !self.characteristic().is_zero() {
            return self.root(polynomial, name);
        }
        let simple = self.monic(&self.divide(polynomial, &self.gcd(polynomial, &self.derivative(polynomial))).0);
        if !self.roots.is_empty() || simple.len() <= 2 {
            return self.root(&simple, name);
        }
        let equation = self.irreducible_factor(&simple)?;
        if equation.len() == 2 {
            return self.root(&equation, name);
        }
        self.roots.push(Root { name: name.into(), equation });
        Some(self.generator(0))
    }

    /// Of a monic rational polynomial with no repeated factor.
    fn irreducible_factor(&self, p: &[Scalar]) -> Option<Univariate> {
        if p.len() > MOST_DEGREE + 1 {
            return None;
        }
        let number = |c: &Scalar| c.terms().pop().unwrap_or_default().0;
        let leading = p.iter().fold(IBig::ONE, |lcm, c| (number(c) * &lcm).denominator() * lcm);
        let integers: Vec<IBig> = p.iter().map(|c| (number(c) * &leading).numerator().clone()).collect();
        let image = |ring: &Self| integers.iter().map(|n| ring.integer(n)).collect::<Vec<_>>();
        let factored = (3..).map(IBig::from).filter(|n| is_prime(n) && !(&leading % n).is_zero()).filter_map(|prime| {
            let field = Self::prime(&prime);
            let (f, order) = (image(&field), field.order()?);
            (field.gcd(&f, &field.derivative(&f)).len() == 1).then(|| (field.finite_factors(&f, &order), field))
        });
        let (parts, field) = factored.take(PRIMES).min_by_key(|(parts, _)| parts.len())?;
        if parts.len() == 1 {
            return Some(p.to_vec());
        }
        // Beyond twice Mignotte's bound, a true factor times the leading coefficient is its own residue.
        let bound = (integers.iter().map(|n| n.abs()).sum::<IBig>() * &leading) << p.len();
        let steps = (1..).find(|&k| field.characteristic().pow(k) > bound)?;
        let residues = Self::prime(&field.characteristic().pow(steps));
        let (f, low) = (image(&residues), image(&field));
        let lift = |part: &Univariate| {
            let inverse = field.inverse_modulo(&field.divide(&field.divide(&low, part).0, part).1, part);
            (1..steps).fold(part.clone(), |g, _| {
                let correction = residues.product(&residues.divide(&f, &g).1, &inverse);
                residues.sum(&g, &residues.divide(&correction, &g).1)
            })
        };
        let parts: Vec<_> = parts.iter().map(lift).collect();
        // The first product that divides has the fewest parts, so it is irreducible.
        let (mut subsets, mut tried) = (vec![vec![]], 0);
        for _ in 0..parts.len() / 2 {
            let extended = |subset: &Vec<usize>| {
                (subset.last().map_or(0, |last| last + 1)..parts.len())
                    .map(|i| [subset, &[i][..]].concat())
                    .collect::<Vec<_>>()
            };
            subsets = subsets.iter().flat_map(extended).take(MOST_PRODUCTS + 1).collect();
            for subset in &subsets {
                tried += 1;
                if tried > MOST_PRODUCTS {
                    return None;
                }
                let constant = subset.iter().fold(residues.integer(&leading), |c, &i| residues.mul(&c, &parts[i][0]));
                if !constant.is_zero() && (&integers[0] * &leading % number(&constant).numerator()).is_zero() {
                    let product =
                        subset.iter().fold(vec![residues.integer(&leading)], |g, &i| residues.product(&g, &parts[i]));
                    if self.divide(p, &product).1.is_empty() {
                        return Some(self.monic(&product));
                    }
                }
            }
        }
        Some(p.to_vec())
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
        let root = field.some_root(&p, "a").unwrap();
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
    }
}
