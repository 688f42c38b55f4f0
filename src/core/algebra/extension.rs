//! Roots of polynomials over a [`Field`], which grows when it has none. That takes factoring: by Cantor and
//! Zassenhaus over finite fields, and by Trager's norm over number fields.

use dashu_int::{IBig, UBig};

use super::field::Root;
use super::primes::factor;
use super::univariate::{Univariate, trimmed};
use super::{Field, Reach, Scalar, Span};

/// Over a number field that has a root already, a polynomial is factored only if its degree, times that of the field,
/// is at most this.
const NUMBER_FIELD_DEGREE: usize = 100;

fn unknown() -> Univariate {
    vec![Scalar::zero(), Scalar::one()]
}

impl Field {
    /// GF(p^degree). Its generator is a root of the Conway polynomial, as in Singular, Sage and Macaulay2.
    pub fn finite(p: u32, degree: usize, name: &str) -> Self {
        let mut field = Self::prime(&p.into());
        if degree > 1 {
            field.roots.push(Root { name: name.into(), equation: field.conway(p.into(), degree as u32), floor: None });
        }
        field
    }

    /// GF(p^degree), by the first irreducible polynomial of a degree above 1. That is quick at any order.
    pub fn some_finite(p: u32, degree: usize, name: &str) -> Self {
        let (mut field, p) = (Self::prime(&p.into()), u64::from(p));
        let digits = |code: u64| (0..degree as u32).map(move |e| IBig::from(code / p.pow(e) % p));
        let candidates = (1..).map(|code| field.image(&digits(code).chain([IBig::ONE]).collect::<Vec<_>>()));
        let equation = candidates.into_iter().find(|f| field.finite_factors(f, &p.into()).next().as_ref() == Some(f));
        field.roots.extend(equation.map(|equation| Root { name: name.into(), equation, floor: None }));
        field
    }

    /// The first sⁿ − c₁sⁿ⁻¹ + c₂sⁿ⁻² − .., by (c₁, c₂, ..), whose root generates the group of units and has the
    /// roots of the smaller Conway polynomials as its norms.
    fn conway(&self, p: u64, n: u32) -> Univariate {
        let units = p.pow(n) - 1;
        let primes = factor(&units.into()).unwrap_or_default();
        let subfields: Vec<_> = (1..n).filter(|&d| n.is_multiple_of(d)).map(|d| (d, self.conway(p, d))).collect();
        let candidate = |code: u64| -> Univariate {
            let coefficient = |e: u32| IBig::from(code / p.pow(e) % p) * if (n - e) % 2 == 1 { -1 } else { 1 };
            (0..n).map(|e| self.integer(&coefficient(e))).chain([Scalar::one()]).collect()
        };
        let fits = |f: &Univariate| {
            let power = |exponent: u64| self.power_modulo(&unknown(), &exponent.into(), f);
            power(units) == [Scalar::one()]
                && primes.iter().flat_map(u64::try_from).all(|prime| power(units / prime) != [Scalar::one()])
                && subfields.iter().all(|(d, g)| self.compose_modulo(g, &power(units / (p.pow(*d) - 1)), f).is_empty())
        };
        // The last coefficient is the norm of the root, which is the root of the polynomial of degree 1.
        let norm = |(_, linear): &(u32, Univariate)| (0..p).find(|&c| self.integer(&-IBig::from(c)) == linear[0]);
        let (first, step) = subfields.first().and_then(norm).map_or((0, 1), |norm| (norm, p as usize));
        (first..=units).step_by(step).map(candidate).find(fits).expect("Conway polynomials exist")
    }

    /// A root of a polynomial, given by its coefficients with the constant first. If the field has none, it gains
    /// one under this name. There is none for a constant, beyond the field's [`Reach`], or past the limits on factoring.
    pub fn root(&mut self, polynomial: &[Scalar], name: &str) -> Option<Scalar> {
        let p = self.normalised(polynomial)?;
        let (equation, floor) = match self.reach {
            Reach::Reals => self.greatest_root(&p).map(|(equation, floor)| (equation, Some(floor)))?,
            Reach::Closure | Reach::Itself => (self.least_factor(&p)?, None),
        };
        if let [constant, _] = &equation[..] {
            return Some(self.neg(constant));
        } else if self.reach == Reach::Itself {
            return None;
        }
        self.roots.push(Root { name: name.into(), equation, floor });
        Some(self.generator(self.roots.len() - 1))
    }

    /// A monic factor that is irreducible over the field's whole [`Reach`]. The field gains the roots that it takes
    /// to write it, under the names that `name` gives. There is none for a constant, or past the limits on factoring.
    pub fn prime_factor(&mut self, polynomial: &[Scalar], name: &dyn Fn(&Self) -> String) -> Option<Univariate> {
        let p = self.normalised(polynomial)?;
        match self.reach {
            Reach::Closure => self.linear_factor(&p, name),
            Reach::Reals => self.real_factor(&p, name),
            Reach::Itself => self.least_factor(&p),
        }
    }

    /// The prime of the field's whole [`Reach`] of which a monic polynomial is a power, if there is one. It takes no
    /// new root. The outer value is missing past the limits on factoring.
    pub fn only_prime(&self, p: &[Scalar]) -> Option<Option<Univariate>> {
        let is_factored = self.reach == Reach::Itself || self.order().is_some();
        let factor = if is_factored { self.least_factor(p)? } else { self.without_repeats(p) };
        let is_prime = match self.reach {
            Reach::Closure => factor.len() == 2,
            Reach::Reals => factor.len() == 2 || factor.len() == 3 && self.real_roots(&factor) == 0,
            Reach::Itself => true,
        };
        Some((is_prime && self.prime_to(p, &factor).len() == 1).then_some(factor))
    }

    pub(super) fn linear_factor(&mut self, p: &[Scalar], name: &dyn Fn(&Self) -> String) -> Option<Univariate> {
        let root = self.root(p, &name(self))?;
        Some(vec![self.neg(&root), Scalar::one()])
    }

    /// Monic, unless it is constant.
    fn normalised(&self, polynomial: &[Scalar]) -> Option<Univariate> {
        Some(self.monic(&trimmed(polynomial.to_vec()))).filter(|p| p.len() > 1)
    }

    /// A factor of a monic polynomial that is irreducible over the roots so far, and linear if any is.
    pub(super) fn least_factor(&self, p: &[Scalar]) -> Option<Univariate> {
        let small = [0, 1, -1, 2, -2].map(|n| self.integer(&n.into()));
        let mut known = small.into_iter().chain((0..self.roots.len()).map(|root| self.generator(root)));
        if let Some(root) = known.find(|x| self.value_at(p, x).is_zero()) {
            return Some(vec![self.neg(&root), Scalar::one()]);
        }
        match self.order() {
            _ if p.len() == 2 => Some(p.to_vec()),
            Some(order) => self.finite_factors(p, &order).next(),
            None => self.number_field_factor(&self.without_repeats(p)),
        }
    }

    /// The distinct irreducible factors, by rising degree. Those of degree d divide s^(order^d) − s.
    pub(super) fn finite_factors(&self, p: &[Scalar], order: &UBig) -> impl Iterator<Item = Univariate> {
        let (mut rest, mut power, mut degree) = (self.monic(p), unknown(), 0);
        let of_next_degree = move || {
            degree += 1;
            if rest.len() <= 2 * degree {
                return (rest.len() > 1).then(|| vec![std::mem::take(&mut rest)]);
            }
            power = self.power_modulo(&power, order, &rest);
            let mut common = self.gcd(&self.difference(&power, &unknown()), &rest);
            let factors = self.equal_degree_factors(common.clone(), degree, &order.pow(degree));
            while common.len() > 1 {
                rest = self.divide(&rest, &common).0;
                common = self.gcd(&rest, &common);
            }
            Some(factors)
        };
        std::iter::from_fn(of_next_degree).flatten()
    }

    /// Each factor leaves a field of this order, where half of the elements are squares, or have trace 0.
    fn equal_degree_factors(&self, p: Univariate, degree: usize, order: &UBig) -> Vec<Univariate> {
        let mut random = fastrand::Rng::with_seed(0);
        let (mut open, mut factors) = (vec![p], Vec::new());
        while let Some(p) = open.pop() {
            if p.len() <= degree + 1 {
                factors.extend((p.len() > 1).then_some(p));
                continue;
            }
            let probe = trimmed((1..p.len()).map(|_| self.element(random.u64(..))).collect());
            let half = match order.trailing_zeros() {
                Some(bits @ 1..) => {
                    (0..bits).fold(vec![], |trace, _| self.sum(&self.power_modulo(&trace, &2u8.into(), &p), &probe))
                }
                _ => self.difference(&self.power_modulo(&probe, &(order >> 1), &p), &[Scalar::one()]),
            };
            let common = self.gcd(&half, &p);
            open.extend([self.divide(&p, &common).0, common]);
        }
        factors
    }

    /// An irreducible factor of a polynomial with no repeated one, and a linear factor if there is any. If θ generates
    /// F[s]/(p) over the rationals, the factors of its minimal polynomial cut out those of p.
    fn number_field_factor(&self, p: &[Scalar]) -> Option<Univariate> {
        let dimension = self.degree() * (p.len() - 1);
        if p.len() == 2 {
            return Some(p.to_vec());
        } else if self.roots.is_empty() {
            return self.rational_factor(p);
        } else if dimension > NUMBER_FIELD_DEGREE {
            return None;
        }
        let rationals = Self::prime(&IBig::ZERO);
        let (theta, minimal) = (0..).find_map(|k| {
            let shift = (0..self.roots.len())
                .fold(Scalar::zero(), |sum, root| self.mul(&self.add(&sum, &self.generator(root)), &self.element(k)));
            let theta = [shift, Scalar::one()];
            let (mut span, mut power) = (Span::default(), vec![Scalar::one()]);
            let minimal = loop {
                let mut coordinates: Vec<_> = power.iter().flat_map(|c| self.coordinates(c)).collect();
                coordinates.resize(dimension, Scalar::zero());
                if let Some(relation) = span.relation(&rationals, &coordinates) {
                    break relation;
                }
                power = self.divide(&self.product(&power, &theta), p).1;
            };
            (minimal.len() > dimension).then_some((theta, minimal))
        })?;
        Some(self.gcd(&self.compose_modulo(&rationals.rational_factor(&minimal)?, &theta, p), p))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes a root, sees that it is one, and gives the degree of the field afterwards.
    fn degree_after_root(field: &mut Field, coefficients: &[i64], name: &str) -> usize {
        let p: Vec<_> = coefficients.iter().map(|&c| field.integer(&c.into())).collect();
        let root = field.root(&p, name).unwrap();
        assert!(p.iter().rev().fold(Scalar::zero(), |sum, c| field.add(&field.mul(&sum, &root), c)).is_zero());
        assert_eq!(field.mul(&root, &field.inverse(&root)), Scalar::one());
        field.degree()
    }

    #[test]
    fn a_number_field_grows_only_when_it_lacks_the_root() {
        let field = &mut Field::prime(&IBig::ZERO);
        assert_eq!(degree_after_root(field, &[-3, 2, -3, 2], "a"), 1, "(2s − 3)(s² + 1)");
        assert_eq!(degree_after_root(field, &[4, 0, -4, 0, 1], "a"), 2, "(s² − 2)²");
        assert_eq!(degree_after_root(field, &[-1, 0, 18], "b"), 2);
        assert_eq!(degree_after_root(field, &[1, 0, -10, 0, 1], "b"), 4, "√2 + √3");
        assert_eq!(degree_after_root(field, &[-6, 0, 1], "c"), 4);
        assert_eq!(degree_after_root(field, &[1, 0, 1], "c"), 8);
        assert_eq!(field.equation_text(0), "a^2 - 2");
        assert_eq!(degree_after_root(field, &[-3, 0, 0, 0, 0, 1], "d"), 40);
    }

    #[test]
    fn a_finite_field_grows_only_when_it_lacks_the_root() {
        let field = &mut Field::prime(&2.into());
        assert_eq!(degree_after_root(field, &[1, 0, 1], "a"), 1);
        assert_eq!(degree_after_root(field, &[1, 0, 1, 0, 1], "a"), 2);
        assert_eq!(degree_after_root(field, &[1, 1, 0, 0, 1], "b"), 4);
        assert_eq!(degree_after_root(field, &[1, 1, 1, 1, 1], "c"), 4);
        assert_eq!(degree_after_root(&mut Field::prime(&13.into()), &[1, 0, 1], "a"), 1);
        assert_eq!(degree_after_root(&mut Field::prime(&7.into()), &[1, 0, 1], "a"), 2);
    }

    #[test]
    fn generators_have_the_equations_that_singular_gives_them() {
        let equation = |p, degree| Field::finite(p, degree, "a").equation_text(0);
        assert_eq!(equation(3, 2), "a^2 - a - 1");
        assert_eq!(equation(2, 6), "a^6 + a^4 + a^3 + a + 1");
        assert_eq!(equation(2, 8), "a^8 + a^4 + a^3 + a^2 + 1");
        assert_eq!(equation(5, 3), "a^3 - 2*a - 2");
    }
}
