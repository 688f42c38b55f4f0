//! Polynomials in one variable over a [`Field`]: their coefficients, the constant first, with no zero at the end.

use dashu_base::BitTest;
use dashu_int::UBig;

use super::words::Words;
use super::{Field, Scalar};

pub(super) type Univariate = Vec<Scalar>;

pub(super) fn trimmed(mut p: Univariate) -> Univariate {
    while p.pop_if(|c| c.is_zero()).is_some() {}
    p
}

impl Field {
    pub fn sum(&self, p: &[Scalar], q: &[Scalar]) -> Univariate {
        let mut sum = p.to_vec();
        self.add_multiple(&mut sum, &Scalar::one(), q);
        trimmed(sum)
    }

    pub fn value_at(&self, p: &[Scalar], x: &Scalar) -> Scalar {
        p.iter().rev().fold(Scalar::zero(), |sum, c| self.add(&self.mul(&sum, x), c))
    }

    pub fn difference(&self, p: &[Scalar], q: &[Scalar]) -> Univariate {
        self.sum(p, &q.iter().map(|c| self.neg(c)).collect::<Vec<_>>())
    }

    pub fn product(&self, p: &[Scalar], q: &[Scalar]) -> Univariate {
        if let Some((words, p, q)) = Words::of(self, p, q) {
            return words.scalars(words.product(&p, &q));
        }
        let mut product = Vec::new();
        for c in p.iter().rev() {
            product.insert(0, Scalar::zero());
            self.add_multiple(&mut product, c, q);
        }
        trimmed(product)
    }

    /// The quotient and the remainder. The divisor is not zero.
    pub fn divide(&self, p: &[Scalar], divisor: &[Scalar]) -> (Univariate, Univariate) {
        if let Some((words, p, divisor)) = Words::of(self, p, divisor) {
            let (quotient, rest) = words.divide(p, &divisor);
            return (words.scalars(quotient), words.scalars(rest));
        }
        let degree = divisor.len() - 1;
        let inverse = self.inverse(&divisor[degree]);
        let (mut quotient, mut rest) = (vec![Scalar::zero(); p.len().saturating_sub(degree)], p.to_vec());
        for shift in (0..quotient.len()).rev() {
            quotient[shift] = self.mul(&rest[shift + degree], &inverse);
            let mut top = rest.split_off(shift);
            self.add_multiple(&mut top, &self.neg(&quotient[shift]), divisor);
            rest.extend(top.into_iter().take(degree));
        }
        (quotient, trimmed(rest))
    }

    /// What is left of p ≠ 0 once it is divided by a prime as often as it can be.
    pub fn prime_to(&self, p: &[Scalar], prime: &[Scalar]) -> Univariate {
        let mut rest = p.to_vec();
        while let (quotient, remainder) = self.divide(&rest, prime)
            && remainder.is_empty()
        {
            rest = quotient;
        }
        rest
    }

    pub(super) fn monic(&self, p: &[Scalar]) -> Univariate {
        p.last().map(|leading| self.scaled(&self.inverse(leading), p)).unwrap_or_default()
    }

    pub(super) fn gcd(&self, p: &[Scalar], q: &[Scalar]) -> Univariate {
        if let Some((words, p, q)) = Words::of(self, p, q) {
            return self.monic(&words.scalars(words.gcd(p, q)));
        }
        let (mut p, mut q) = (p.to_vec(), q.to_vec());
        while !q.is_empty() {
            let rest = self.monic(&self.divide(&p, &q).1);
            p = std::mem::replace(&mut q, rest);
        }
        self.monic(&p)
    }

    /// The two must be coprime.
    pub fn inverse_modulo(&self, p: &[Scalar], modulus: &[Scalar]) -> Univariate {
        let (mut before, mut now) = ((modulus.to_vec(), vec![]), (p.to_vec(), vec![Scalar::one()]));
        while now.0.len() > 1 {
            let (quotient, rest) = self.divide(&before.0, &now.0);
            let cofactor = self.difference(&before.1, &self.product(&quotient, &now.1));
            before = std::mem::replace(&mut now, (rest, cofactor));
        }
        now.0.first().map(|unit| self.scaled(&self.inverse(unit), &now.1)).unwrap_or_default()
    }

    pub(super) fn power_modulo(&self, p: &[Scalar], exponent: &UBig, modulus: &[Scalar]) -> Univariate {
        let times = |p: &[Scalar], q: &[Scalar]| self.divide(&self.product(p, q), modulus).1;
        (0..exponent.bit_len()).rev().fold(vec![Scalar::one()], |power, bit| {
            let square = times(&power, &power);
            if exponent.bit(bit) { times(&square, p) } else { square }
        })
    }

    /// p(q), reduced.
    pub(super) fn compose_modulo(&self, p: &[Scalar], q: &[Scalar], modulus: &[Scalar]) -> Univariate {
        let step = |value: Univariate, c| self.sum(&self.product(&value, q), std::slice::from_ref(c));
        p.iter().rev().fold(vec![], |value, c| self.divide(&step(value, c), modulus).1)
    }

    pub(super) fn derivative(&self, p: &[Scalar]) -> Univariate {
        trimmed(p.iter().enumerate().skip(1).map(|(e, c)| self.mul(&self.integer(&e.into()), c)).collect())
    }
}
