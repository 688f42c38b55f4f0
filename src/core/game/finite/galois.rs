//! GF(q) on machine integers. The digits of an element in base p are its coefficients in the generator.

use crate::algebra::{Coefficients, Field, Monomial, Poly, Scalar, Variable, power};

/// Fields up to this order have tables. Larger ones must be prime.
pub(crate) const TABULATED: u32 = 256;

#[derive(Clone)]
pub(crate) struct Galois {
    pub p: u32,
    pub degree: u32,
    pub order: u32,
    /// a^degree, for the generator a.
    pub overflow: u32,
    sums: Vec<u8>,
    products: Vec<u8>,
    inverses: Vec<u8>,
}

/// The number of an element of a finite field.
pub(crate) fn code(field: &Field, element: &Scalar) -> u32 {
    let p = i64::try_from(field.characteristic()).unwrap_or(1);
    let digit = |c: &Scalar| c.terms().first().and_then(|term| i64::try_from(term.0.numerator()).ok()).unwrap_or(0);
    field.coordinates(element).iter().rev().fold(0, |code, c| code * p + digit(c).rem_euclid(p)) as u32
}

impl Galois {
    pub fn new(p: u32, degree: u32) -> Self {
        let order = p.pow(degree);
        let mut galois = Self { p, degree, order, overflow: 0, sums: vec![], products: vec![], inverses: vec![] };
        if degree > 1 {
            let field = Field::finite(p, degree as usize, "a");
            galois.overflow = code(&field, &field.power(&field.generator(0), degree as usize));
        }
        if order <= TABULATED {
            galois.tabulate();
        }
        galois
    }

    /// Each entry follows from earlier ones: by the last digit, and by what is left without it.
    fn tabulate(&mut self) {
        let Self { p, order, overflow, .. } = *self;
        let pairs = || (0..order).flat_map(|a| (0..order).map(move |b| (a, b)));
        for (a, b) in pairs() {
            let higher = if (a, b) == (0, 0) { 0 } else { self.add(a / p, b / p) };
            self.sums.push((higher * p + (a + b) % p) as u8);
        }
        for (a, b) in pairs() {
            let product = match b {
                0 => 0,
                _ if b % p > 0 => self.add(self.mul(a, b - 1), a),
                _ => {
                    let shifted = self.mul(a, b / p) * p;
                    (0..shifted / order).fold(shifted % order, |sum, _| self.add(sum, overflow))
                }
            };
            self.products.push(product as u8);
        }
        self.inverses = (0..order).map(|a| (0..order).find(|&b| self.mul(a, b) == 1).unwrap_or(0) as u8).collect();
    }

    pub fn add(&self, a: u32, b: u32) -> u32 {
        if self.order > TABULATED { (a + b) % self.p } else { self.sums[(a * self.order + b) as usize].into() }
    }

    pub fn mul(&self, a: u32, b: u32) -> u32 {
        if self.order > TABULATED {
            return (u64::from(a) * u64::from(b) % u64::from(self.p)) as u32;
        }
        self.products[(a * self.order + b) as usize].into()
    }

    pub fn neg(&self, a: u32) -> u32 {
        self.mul(self.p - 1, a)
    }

    pub fn power(&self, a: u32, exponent: u32) -> u32 {
        power(1, &a, exponent.into(), |&a, &b| self.mul(a, b))
    }

    pub fn inverse(&self, a: u32) -> u32 {
        if self.order > TABULATED { self.power(a, self.p - 2) } else { self.inverses[a as usize].into() }
    }

    /// The element as a polynomial in the generator, with coefficients of least size.
    pub fn polynomial(&self, element: u32, generator: Variable) -> Poly {
        let term = |e: u32| (Monomial::power(generator, e as u16), (element / self.p.pow(e) % self.p).into());
        self.coefficients().collect((0..self.degree).map(term).collect())
    }

    pub fn coefficients(&self) -> Coefficients {
        Coefficients { modulus: self.p.into() }
    }
}
