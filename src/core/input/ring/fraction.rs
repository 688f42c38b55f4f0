//! Polynomials with rational coefficients, multiplied out within the limits.

use dashu_base::{Abs, BitTest, Gcd};
use dashu_int::IBig;

use super::limits;
use crate::algebra::{Coefficients, Poly};
use crate::input::error::{Parsed, Span, within};

const Z: Coefficients = Coefficients::INTEGERS;

/// An integer polynomial over a positive integer, in lowest terms.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fraction {
    pub numerator: Poly,
    pub denominator: IBig,
}

impl From<Poly> for Fraction {
    fn from(numerator: Poly) -> Self {
        Self { numerator, denominator: IBig::ONE }
    }
}

impl Fraction {
    /// The denominator must not be zero.
    pub(super) fn new(numerator: Poly, denominator: IBig) -> Self {
        if denominator.is_one() || numerator.is_zero() {
            return numerator.into();
        }
        let common = IBig::from(Z.content([&numerator]).gcd(&denominator)) * denominator.signum();
        let numerator = Z.quotient(&numerator, &Poly::constant(common.clone())).unwrap_or(numerator);
        Self { numerator, denominator: denominator / common }
    }

    pub(super) fn negative(&self) -> Self {
        Self { numerator: Z.negative(&self.numerator), denominator: self.denominator.clone() }
    }

    /// The integer that this is, or else 0.
    pub(super) fn whole(&self) -> IBig {
        self.numerator.as_constant().filter(|_| self.denominator.is_one()).cloned().unwrap_or_default()
    }

    fn bits(&self) -> usize {
        let sizes = self.numerator.terms().iter().map(|term| (&term.1).abs().bit_len());
        sizes.fold(self.denominator.bit_len(), usize::max)
    }
}

/// Arithmetic that holds a ring to the limit on its size, before each operation is done.
#[derive(Default)]
pub(super) struct Budget {
    spent: usize,
}

impl Budget {
    pub fn spend(&mut self, operations: usize, span: &Span) -> Parsed<()> {
        crate::host::pace(operations);
        self.spent = self.spent.saturating_add(operations);
        within(self.spent, limits::WORK, "operations to multiply a ring out", span.clone())
    }

    pub fn sum(&mut self, terms: &[Fraction], span: &Span) -> Parsed<Fraction> {
        let mut denominator = IBig::ONE;
        for term in terms {
            denominator *= &term.denominator / IBig::from((&term.denominator).gcd(&denominator));
            require_digits(denominator.bit_len(), span)?;
        }
        let mut all = Vec::new();
        for term in terms {
            self.spend(term.numerator.terms().len() * (1 + denominator.bit_len() / 256), span)?;
            all.extend_from_slice(Z.scale(&term.numerator, &(&denominator / &term.denominator)).terms());
        }
        Ok(Fraction::new(Z.collect(all), denominator))
    }

    pub fn product(&mut self, a: &Fraction, b: &Fraction, span: &Span) -> Parsed<Fraction> {
        let degree = a.numerator.total_degree() + b.numerator.total_degree();
        within(degree, limits::DEGREE, "the degree", span.clone())?;
        let bits = a.bits() + b.bits();
        require_digits(bits, span)?;
        let pairs = a.numerator.terms().len().saturating_mul(b.numerator.terms().len());
        // Lowest terms take a gcd, which costs far more than a product.
        let gcd = if a.denominator.is_one() && b.denominator.is_one() { 0 } else { bits / 8 };
        self.spend(pairs.saturating_mul(1 + bits / 512).saturating_add(3 + gcd), span)?;
        Ok(Fraction::new(Z.mul(&a.numerator, &b.numerator), &a.denominator * &b.denominator))
    }

    pub fn power(&mut self, base: &Fraction, exponent: usize, span: &Span) -> Parsed<Fraction> {
        within(base.numerator.total_degree().saturating_mul(exponent), limits::DEGREE, "the degree", span.clone())?;
        if exponent == 0 {
            return Ok(Poly::one().into());
        }
        let half = self.power(base, exponent / 2, span)?;
        let square = self.product(&half, &half, span)?;
        if exponent % 2 == 1 { self.product(&square, base, span) } else { Ok(square) }
    }

    pub fn ideal_power(&mut self, ideal: &[Fraction], exponent: usize, span: &Span) -> Parsed<Vec<Fraction>> {
        (0..exponent).try_fold(vec![Poly::one().into()], |power, _| self.ideal_product(&power, ideal, span))
    }

    /// The distinct products of a generator of each ideal.
    pub fn ideal_product(&mut self, a: &[Fraction], b: &[Fraction], span: &Span) -> Parsed<Vec<Fraction>> {
        let (mut seen, mut products) = (std::collections::BTreeSet::new(), Vec::new());
        for f in a {
            for g in b {
                let product = self.product(f, g, span)?;
                if seen.insert(product.clone()) {
                    products.push(product);
                }
                within(products.len(), limits::GENERATORS, "generators of an ideal", span.clone())?;
            }
        }
        Ok(products)
    }
}

fn require_digits(bits: usize, span: &Span) -> Parsed<()> {
    within(bits * 3 / 10, limits::DIGITS, "digits", span.clone())
}
