//! Polynomials over a [`Field`] or over the integers, in the degree reverse lexicographic order.

use std::collections::BTreeMap;

use dashu_base::{BitTest, Gcd};
use dashu_int::{IBig, UBig};
use smallvec::{SmallVec, smallvec};

use super::{Coefficients, Field, Monomial, Poly, Scalar, Variable};

/// A monomial as `[degree, t, −eₙ, .., −e₁]`, so that the derived order is the term order. The exponent t is that
/// of a homogenising variable, which turns the order into a local one; it is 0 everywhere else.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Powers(SmallVec<[i32; 6]>);

impl Powers {
    pub fn one(variables: usize) -> Self {
        Self(smallvec![0; variables + 2])
    }

    pub fn variables(&self) -> usize {
        self.0.len() - 2
    }

    pub fn degree(&self) -> usize {
        self.0[0] as usize
    }

    pub fn exponent(&self, variable: usize) -> usize {
        -self.0[self.0.len() - 1 - variable] as usize
    }

    pub fn raised(mut self, variable: usize, by: usize) -> Self {
        let slot = self.0.len() - 1 - variable;
        self.0[slot] -= by as i32;
        self.0[0] += by as i32;
        self
    }

    /// Makes up the degree with the homogenising variable.
    pub fn homogenised(mut self, degree: usize) -> Self {
        (self.0[0], self.0[1]) = (degree as i32, degree as i32 - self.0[0]);
        self
    }

    pub fn dehomogenised(mut self) -> Self {
        (self.0[0], self.0[1]) = (self.0[0] - self.0[1], 0);
        self
    }

    pub fn times(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| a + b).collect())
    }

    pub fn divides(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a.abs() <= b.abs())
    }
}

impl super::buchberger::Head for Powers {
    fn degree(&self) -> usize {
        self.degree()
    }

    fn times(&self, other: &Self) -> Self {
        self.times(other)
    }

    fn over(&self, divisor: &Self) -> Self {
        Self(self.0.iter().zip(&divisor.0).map(|(a, b)| a - b).collect())
    }

    fn lcm(&self, other: &Self) -> Self {
        let larger = |(&a, &b): (&i32, &i32)| if a.abs() > b.abs() { a } else { b };
        let mut lcm = Self(self.0.iter().zip(&other.0).map(larger).collect());
        lcm.0[0] = lcm.0[1..].iter().map(|e| e.abs()).sum();
        lcm
    }

    fn divides(&self, other: &Self) -> bool {
        self.divides(other)
    }
}

/// Terms with distinct monomials and non-zero coefficients, the greatest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Element(pub(super) Vec<(Powers, Scalar)>);

impl Element {
    pub fn terms(&self) -> &[(Powers, Scalar)] {
        &self.0
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn degree(&self) -> usize {
        self.0.first().map_or(0, |term| term.0.degree())
    }

    /// Its value, if it is a constant in the integers.
    pub fn as_integer(&self) -> Option<IBig> {
        match self.terms() {
            [] => Some(IBig::ZERO),
            [(powers, Scalar::Number(n))] if powers.degree() == 0 && n.is_int() => Some(n.numerator().clone()),
            _ => None,
        }
    }

    /// Its coefficients, the constant first, if no other variable occurs.
    pub fn as_univariate(&self, variable: usize) -> Option<Vec<Scalar>> {
        let mut coefficients = vec![Scalar::zero(); self.degree() + 1];
        for (powers, c) in &self.0 {
            coefficients[Some(powers.degree()).filter(|&e| e == powers.exponent(variable))?] = c.clone();
        }
        Some(coefficients)
    }
}

/// The size of a coefficient, in units of work.
pub fn weight(c: &Scalar) -> usize {
    match c {
        Scalar::Number(n) => 1 + (n.numerator().bit_len() + n.denominator().bit_len()) / 128,
        Scalar::Algebraic(_, coefficients) => coefficients.iter().map(weight).sum(),
    }
}

/// A polynomial ring. Its field may grow; elements stay valid when it does.
#[derive(Clone, Debug)]
pub struct Polynomials {
    pub field: Field,
    /// The coefficients are only the integers among the rationals.
    pub over_integers: bool,
    pub names: Vec<String>,
}

impl Polynomials {
    /// Over a prime field, in variables that are never printed.
    pub fn unnamed(characteristic: &IBig, variables: usize) -> Self {
        Self { field: Field::prime(characteristic), over_integers: false, names: vec![String::new(); variables] }
    }

    pub fn term(&self, powers: Powers, c: Scalar) -> Element {
        Element(if c.is_zero() { vec![] } else { vec![(powers, c)] })
    }

    pub fn constant(&self, c: Scalar) -> Element {
        self.term(Powers::one(self.names.len()), c)
    }

    /// Σ c·f
    pub fn combination<'a>(&self, terms: impl IntoIterator<Item = (&'a Element, Scalar)>) -> Element {
        terms.into_iter().fold(Element::default(), |sum, (f, c)| self.add(&sum, &self.mul(&self.constant(c), f)))
    }

    pub fn integer(&self, n: impl Into<IBig>) -> Element {
        self.constant(self.field.integer(&n.into()))
    }

    pub fn power_of(&self, variable: usize, exponent: usize) -> Element {
        self.term(Powers::one(self.names.len()).raised(variable, exponent), Scalar::one())
    }

    /// The value of a polynomial whose symbols stand for these elements.
    pub fn evaluate(&self, p: &Poly, value: impl Fn(Variable) -> Element) -> Element {
        let term = |(m, c): &(Monomial, IBig)| {
            let factors = m.powers().flat_map(|(v, e)| std::iter::repeat_n(value(v), e.into()));
            factors.fold(self.integer(c.clone()), |product, factor| self.mul(&product, &factor)).0
        };
        self.collect(p.terms().iter().flat_map(term))
    }

    /// The polynomial with these coefficients, the constant first.
    pub fn univariate(&self, variable: usize, coefficients: &[Scalar]) -> Element {
        let one = Powers::one(self.names.len());
        self.collect(coefficients.iter().enumerate().map(|(e, c)| (one.clone().raised(variable, e), c.clone())))
    }

    pub fn collect(&self, terms: impl IntoIterator<Item = (Powers, Scalar)>) -> Element {
        let mut sum = BTreeMap::new();
        for (powers, c) in terms {
            let total = sum.entry(powers).or_insert_with(Scalar::zero);
            *total = self.field.add(total, &c);
        }
        Element(sum.into_iter().rev().filter(|term| !term.1.is_zero()).collect())
    }

    pub fn add(&self, f: &Element, g: &Element) -> Element {
        self.collect(f.0.iter().chain(&g.0).cloned())
    }

    pub fn sub(&self, f: &Element, g: &Element) -> Element {
        self.add(f, &self.mul(g, &self.integer(-1)))
    }

    pub fn mul(&self, f: &Element, g: &Element) -> Element {
        self.collect(f.0.iter().flat_map(|(m, c)| g.0.iter().map(|(n, d)| (m.times(n), self.field.mul(c, d)))))
    }

    /// The polynomial's variables beyond those of the ring are the roots of the field, in order.
    pub fn element(&self, p: &Poly) -> Element {
        self.collect(p.terms().iter().map(|(monomial, c)| {
            let (mut powers, mut c) = (Powers::one(self.names.len()), self.field.integer(c));
            for (v, e) in monomial.powers() {
                match usize::from(v).checked_sub(self.names.len()) {
                    Some(root) => c = self.field.mul(&c, &self.field.power(&self.field.generator(root), e.into())),
                    None => powers = powers.raised(v.into(), e.into()),
                }
            }
            (powers, c)
        }))
    }

    /// The least common denominator of the elements, and the elements times it. None if a root occurs.
    pub fn cleared(&self, elements: &[Element]) -> Option<(IBig, Vec<Poly>)> {
        let number = |c: &Scalar| if let Scalar::Number(n) = c { Some(n.clone()) } else { None };
        let mut lcm = UBig::ONE;
        for (_, c) in elements.iter().flat_map(Element::terms) {
            let denominator = number(c)?.denominator().clone();
            lcm *= &denominator / (&denominator).gcd(&lcm);
        }
        let term = |(powers, c): &(Powers, Scalar)| {
            let exponents = (0..self.names.len()).map(|v| Some((v as Variable, powers.exponent(v).try_into().ok()?)));
            let n = number(c)?;
            Some((
                Monomial::from_powers(exponents.collect::<Option<Vec<_>>>()?),
                n.numerator() * (&lcm / n.denominator()),
            ))
        };
        let poly = |f: &Element| Some(Coefficients::INTEGERS.collect(f.0.iter().map(term).collect::<Option<_>>()?));
        let polys = elements.iter().map(poly).collect::<Option<_>>()?;
        Some((lcm.into(), polys))
    }

    pub fn monomial_text(&self, powers: &Powers) -> String {
        let factors = self.names.iter().enumerate().filter_map(|(v, name)| match powers.exponent(v) {
            0 => None,
            1 => Some(name.clone()),
            e => Some(format!("{name}^{e}")),
        });
        factors.collect::<Vec<_>>().join("*")
    }

    /// Text that reads back.
    pub fn text(&self, f: &Element) -> String {
        self.field.text(f.0.iter().map(|(powers, c)| (c, self.monomial_text(powers))))
    }
}
