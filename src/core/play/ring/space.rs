//! A quotient of finite rank as a vector space, with its standard monomials as the basis.

use crate::algebra::{Element, Ideal, Polynomials, Powers, Scalar, Span};
use crate::game::quotient::staircase;

/// What gives no value here has passed the limit on the work for a Gröbner basis.
pub(super) struct Space<'a> {
    pub ring: &'a Polynomials,
    ideal: &'a Ideal,
    /// The least first.
    pub staircase: Vec<Powers>,
}

impl<'a> Space<'a> {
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

    /// Some aⱼ with f + Σ aⱼ·gⱼ = 0, if there are any. The gⱼ need not be independent.
    pub fn relation(&self, f: &Element, others: &[Element]) -> Option<Option<Vec<Scalar>>> {
        let (field, mut span, mut places) = (&self.ring.field, Span::default(), Vec::new());
        for (place, g) in others.iter().enumerate() {
            if span.insert(field, &self.vector(g)?) {
                places.push(place);
            }
        }
        Some(span.express(field, &self.vector(f)?).map(|found| {
            let mut coefficients = vec![Scalar::zero(); others.len()];
            places.into_iter().zip(found).for_each(|(place, c)| coefficients[place] = field.neg(&c));
            coefficients
        }))
    }

    pub fn coordinates(&self, basis: &[Element], f: &Element) -> Option<Vec<Scalar>> {
        self.span(basis)?.express(&self.ring.field, &self.vector(f)?)
    }
}
