//! A quotient of finite rank as a vector space, with its standard monomials as the basis.

use crate::algebra::{Element, Ideal, Polynomials, Powers, Scalar, Span};
use crate::host::pace;

/// The monomials that no head divides, the least first. They must be finitely many.
pub(super) fn staircase(heads: &[Powers], variables: usize) -> Vec<Powers> {
    let (mut open, mut staircase) = (vec![(Powers::one(variables), 0)], Vec::new());
    while let Some((monomial, first)) = open.pop() {
        pace(heads.len());
        if !heads.iter().any(|head| head.divides(&monomial)) {
            open.extend((first..variables).map(|v| (monomial.clone().raised(v, 1), v)));
            staircase.push(monomial);
        }
    }
    staircase.sort();
    staircase
}

/// What gives no value here has passed the limit on the work for a Gröbner basis.
pub(super) struct Quotient<'a> {
    pub ring: &'a Polynomials,
    ideal: &'a Ideal,
    /// The least first.
    pub staircase: Vec<Powers>,
}

impl<'a> Quotient<'a> {
    pub fn new(ring: &'a Polynomials, ideal: &'a Ideal) -> Self {
        Self { ring, ideal, staircase: staircase(&ideal.heads(), ring.names.len()) }
    }

    fn reduced(&self, f: &Element) -> Option<Element> {
        self.ideal.normal_form(self.ring, f, Ideal::budget()).ok()
    }

    pub fn product(&self, f: &Element, g: &Element) -> Option<Element> {
        self.reduced(&self.ring.mul(f, g))
    }

    pub fn vector(&self, f: &Element) -> Option<Vec<Scalar>> {
        let mut vector = vec![Scalar::zero(); self.staircase.len()];
        for (monomial, c) in self.reduced(f)?.terms() {
            vector[self.staircase.binary_search(monomial).ok()?] = c.clone();
        }
        Some(vector)
    }

    pub fn span(&self, elements: &[Element]) -> Option<Span> {
        let mut span = Span::default();
        for f in elements {
            span.insert(&self.ring.field, &self.vector(f)?);
        }
        Some(span)
    }

    /// The elements that are no combination of earlier ones and of those in `modulo`.
    pub fn independent(&self, elements: Vec<Element>, modulo: &[Element]) -> Option<Vec<Element>> {
        let (mut span, mut kept) = (self.span(modulo)?, Vec::new());
        for f in elements {
            if span.insert(&self.ring.field, &self.vector(&f)?) {
                kept.push(f);
            }
        }
        Some(kept)
    }

    pub fn coordinates(&self, basis: &[Element], f: &Element) -> Option<Vec<Scalar>> {
        self.span(basis)?.express(&self.ring.field, &self.vector(f)?)
    }
}
