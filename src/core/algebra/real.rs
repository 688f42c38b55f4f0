//! Real algebraic numbers. A root that a field gains within the reals is the greatest real root of its equation, so
//! the equations alone say which numbers are meant, and every element has a sign.

use dashu_int::IBig;
use dashu_ratio::RBig;

use super::univariate::Univariate;
use super::{Element, Field, Ideal, Polynomials, Powers, Scalar};

/// A quadratic factor is sought among so many pairs of roots, counted over the rationals, and in a field of this degree.
const MOST_PAIRS: usize = 200;
const MOST_DEGREE: usize = 50;

/// f, g, and then each time the negative of the remainder of the last two, up to a positive factor.
struct Remainders<'a> {
    field: &'a Field,
    sequence: Vec<Univariate>,
}

impl<'a> Remainders<'a> {
    fn of(field: &'a Field, f: &[Scalar], g: Univariate) -> Self {
        let (mut sequence, mut next) = (vec![f.to_vec()], g);
        while let Some(leading) = next.last() {
            let scale = field.mul(&field.integer(&field.sign(leading).into()), &field.inverse(leading));
            let scaled = field.scaled(&scale, &next);
            next = field.difference(&[], &field.divide(&sequence[sequence.len() - 1], &scaled).1);
            sequence.push(scaled);
        }
        Self { field, sequence }
    }

    /// Sturm's sequence, in which [`Remainders::lost_above`] counts the distinct roots of f.
    fn sturm(field: &'a Field, f: &[Scalar]) -> Self {
        Self::of(field, f, field.derivative(f))
    }

    /// How many changes of sign are lost on the way to +∞, from a number or else from −∞.
    fn lost_above(&self, floor: Option<&Scalar>) -> isize {
        let changes = |sign: &dyn Fn(&Univariate) -> isize| {
            let signs: Vec<_> = self.sequence.iter().map(sign).filter(|&sign| sign != 0).collect();
            signs.windows(2).map(|pair| isize::from(pair[0] != pair[1])).sum::<isize>()
        };
        let far_right = |p: &Univariate| self.field.sign(&p[p.len() - 1]);
        let at_floor = |p: &Univariate| match floor {
            Some(x) => self.field.sign(&self.field.value_at(p, x)),
            None if p.len().is_multiple_of(2) => -far_right(p),
            None => far_right(p),
        };
        changes(&at_floor) - changes(&far_right)
    }
}

impl Field {
    /// −1, 0 or 1. By Tarski's theorem, the remainders of f and f′·q add up the signs of q at the roots of f.
    fn sign(&self, a: &Scalar) -> isize {
        match a {
            Scalar::Number(n) => n.cmp(&RBig::ZERO) as isize,
            Scalar::Algebraic(root, q) => {
                let f = self.equation(*root);
                let weighted = self.divide(&self.product(&self.derivative(f), q), f).1;
                Remainders::of(self, f, weighted).lost_above(self.roots[*root].floor.as_ref())
            }
        }
    }

    /// The number of distinct real roots of a polynomial other than 0, over a field within the reals.
    pub fn real_roots(&self, p: &[Scalar]) -> usize {
        Remainders::sturm(self, p).lost_above(None).unsigned_abs()
    }

    /// The number of factors of a monic polynomial over the reals, with repetition. Roots that are not real pair up.
    pub fn real_length(&self, p: &[Scalar]) -> usize {
        let (mut rest, mut length) = (p.to_vec(), 0);
        while rest.len() > 1 {
            let simple = self.without_repeats(&rest);
            length += (simple.len() - 1 + self.real_roots(&simple)) / 2;
            rest = self.divide(&rest, &simple).0;
        }
        length
    }

    /// The irreducible equation of the greatest real root of a monic polynomial, and a number with no other above it.
    pub(super) fn greatest_root(&self, p: &[Scalar]) -> Option<(Univariate, Scalar)> {
        let mut rest = self.without_repeats(p);
        let sturm = Remainders::sturm(self, &rest);
        let (all, above) = (sturm.lost_above(None), |x: &RBig| sturm.lost_above(Some(&Scalar::Number(x.clone()))));
        if all == 0 {
            return None;
        }
        let mut radii = std::iter::successors(Some(RBig::ONE), |radius| Some(radius * IBig::from(2)));
        let mut high = radii.find(|radius| above(radius) == 0 && above(&-radius) == all)?;
        let mut low = -&high;
        while above(&low) > 1 {
            let middle = (&low + &high) / IBig::from(2);
            (low, high) = if above(&middle) == 0 { (low, middle) } else { (middle, high) };
        }
        let floor = Scalar::Number(low);
        loop {
            let factor = self.least_factor(&rest)?;
            if Remainders::sturm(self, &factor).lost_above(Some(&floor)) == 1 {
                return Some((factor, floor));
            }
            rest = self.divide(&rest, &factor).0;
        }
    }

    /// A linear factor of a monic polynomial, or a quadratic one with no real root.
    pub(super) fn real_factor(&mut self, p: &[Scalar], name: &dyn Fn(&Self) -> String) -> Option<Univariate> {
        let simple = self.without_repeats(p);
        let factor = if simple.len() <= 3 { simple } else { self.least_factor(&simple)? };
        if self.real_roots(&factor) > 0 {
            self.linear_factor(&factor, name)
        } else if factor.len() == 3 {
            Some(factor)
        } else {
            self.conjugate_pair(&factor, name)
        }
    }

    /// A factor x² − s·x + t of a polynomial with no real or repeated root. Two roots with the greatest real sum s
    /// both have the greatest real part, so they are conjugate, and their product t is real too.
    fn conjugate_pair(&mut self, p: &[Scalar], name: &dyn Fn(&Self) -> String) -> Option<Univariate> {
        let pairs = (p.len() - 1) * (p.len() - 2) / 2;
        (self.degree() * pairs <= MOST_PAIRS).then_some(())?;
        let mut ring = Polynomials { field: self.clone(), over_integers: false, names: vec![String::new(); 2] };
        let (s, t, budget) = (ring.power_of(0, 1), ring.power_of(1, 1), Ideal::budget());
        // Horner's rule on the remainder u·x + v of p, in which x² is s·x − t.
        let remainder = p.iter().rev().fold([Element::default(), Element::default()], |[u, v], c| {
            [ring.add(&ring.mul(&u, &s), &v), ring.sub(&ring.constant(c.clone()), &ring.mul(&u, &t))]
        });
        let sums = Ideal::default().with(&ring, &remainder, budget).ok()?.minimal_polynomial(&ring, &s, budget)?;
        let sum = ring.field.root(&sums, &name(&ring.field)).filter(|_| ring.field.degree() <= MOST_DEGREE)?;
        let at_sum = |f: &Element| {
            let term = |(m, c): &(Powers, Scalar)| {
                let c = ring.field.mul(c, &ring.field.power(&sum, m.exponent(0)));
                [vec![Scalar::zero(); m.exponent(1)], vec![c]].concat()
            };
            f.terms().iter().map(term).fold(vec![], |total, term| ring.field.sum(&total, &term))
        };
        let products = ring.field.gcd(&at_sum(&remainder[0]), &at_sum(&remainder[1]));
        let product = ring.field.root(&products, &name(&ring.field))?;
        *self = ring.field;
        Some(vec![product, self.neg(&sum), Scalar::one()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algebra::Reach;

    fn reals() -> Field {
        Field::prime(&IBig::ZERO).within(Reach::Reals)
    }

    fn polynomial(field: &Field, coefficients: &[i32]) -> Univariate {
        coefficients.iter().map(|&c| field.integer(&c.into())).collect()
    }

    fn name(field: &Field) -> String {
        ["a", "b", "c", "d"][field.roots.len()].into()
    }

    #[test]
    fn a_real_root_is_the_greatest_and_has_a_sign() {
        let field = &mut reals();
        assert_eq!(field.root(&polynomial(field, &[1, 0, 1]), "a"), None);
        let a = field.root(&polynomial(field, &[1, -3, 0, 1]), "a").unwrap();
        let minus = |field: &Field, x: &Scalar, thousandths: i32| {
            field.add(x, &Scalar::Number(RBig::from(-thousandths) / IBig::from(1000)))
        };
        assert_eq!([1532, 1533].map(|n| field.sign(&minus(field, &a, n))), [1, -1], "2·cos 40°");
        assert_eq!(field.root(&[a.clone(), Scalar::zero(), Scalar::one()], "b"), None);
        let b = field.root(&[field.neg(&a), Scalar::zero(), Scalar::one()], "b").unwrap();
        assert_eq!([1237, 1238].map(|n| field.sign(&minus(field, &b, n))), [1, -1]);
        assert_eq!(field.root(&polynomial(field, &[-6, 1, 1]), "c"), Some(field.integer(&2.into())));
    }

    #[test]
    fn a_prime_factor_over_the_reals_is_linear_or_has_a_negative_discriminant() {
        let mut random = fastrand::Rng::with_seed(4);
        let seeded = (0..30).map(|_| (0..4).map(|_| random.i32(-4..=4)).chain([1]).collect());
        let chosen = [&[1, 0, 0, 0, 1][..], &[1, 0, 3, 0, 1], &[2, 0, 0, 0, 0, 0, 1], &[1, 1, 0, 0, 0, 0, 1]];
        let mut quadratics = 0;
        for coefficients in chosen.map(Vec::from).into_iter().chain(seeded) {
            let field = &mut reals();
            let p = polynomial(field, &coefficients);
            let factor = field.prime_factor(&p, &name).unwrap();
            assert!(field.divide(&p, &factor).1.is_empty(), "{coefficients:?}");
            if let [t, s, _] = &factor[..] {
                let discriminant = field.add(&field.mul(s, s), &field.mul(t, &field.integer(&(-4).into())));
                assert_eq!(field.sign(&discriminant), -1, "{coefficients:?}");
                quadratics += 1;
            }
            assert!(factor.len() <= 3, "{coefficients:?}");
        }
        assert!(quadratics >= 10, "{quadratics}");
    }

    #[test]
    fn real_factors_are_counted_with_repetition() {
        let field = &reals();
        let [quartic, cubic] = [&[1, 0, 0, 0, 1][..], &[-2, 0, 0, 1]].map(|p| polynomial(field, p));
        assert_eq!(field.real_length(&field.product(&quartic, &field.product(&cubic, &cubic))), 6);
    }

    #[test]
    fn a_field_that_stands_for_itself_gains_no_root() {
        let field = &mut Field::prime(&IBig::ZERO).within(Reach::Itself);
        let p = polynomial(field, &[-2, 0, 1]);
        assert_eq!((field.root(&p, "a"), field.prime_factor(&p, &name)), (None, Some(p)));
    }
}
