//! A local ring through the powers of its maximal ideal m, with any residue field and over any base.
//!
//! It is thin if its Hilbert function h has h₂ ≤ 2, and is then lost exactly if h₁ is even and no later hᵢ is 1. If h₁
//! is even, the first power of m with hᵢ = 1 is principal, and its generator wins. If h₁ is odd, an f of order 1 with
//! f·m = m² wins. Such f are where some quadratic form is not zero, so a generator of m or a sum of two is one.

use crate::algebra::{Element, Ideal, Powers};
use crate::game::Quotient;

/// On a ring that is not thin, so many generators of m and of m² are tried as moves.
const TRIED: usize = 8;

/// What gives no value here has passed the limit on the work for a Gröbner basis.
pub(super) struct Local<'a> {
    pub position: &'a Quotient,
    /// They generate m.
    pub maximal: &'a [Element],
}

#[derive(Clone)]
pub(super) enum Thin {
    Lost,
    /// By one of these moves.
    Won(Vec<Element>),
    /// One of these moves may leave a thin ring.
    Not(Vec<Element>),
}

impl Local<'_> {
    pub fn thin(&self) -> Option<Thin> {
        let linear = self.layer(self.maximal.into(), self.maximal, 1)?;
        let next = |layer: &[Element], degree| self.layer(self.products(layer, &linear)?, &linear, degree);
        let mut layer = next(&linear, 2)?;
        if layer.len() > 2 {
            let moves = [&linear, &layer].map(|generators| self.with_sums(&generators[..generators.len().min(TRIED)]));
            return Some(Thin::Not(moves.concat()));
        } else if !linear.len().is_multiple_of(2) {
            return Some(Thin::Won(self.with_sums(&linear)));
        }
        // By Gotzmann's theorem, a value 2 that lasts one degree past every head of the power series lasts for ever.
        let top = self.position.heads().iter().map(Powers::degree).max().unwrap_or(0);
        let mut degrees = 3..if self.position.is_power_series() { top + 4 } else { usize::MAX };
        while layer.len() == 2
            && let Some(degree) = degrees.next()
        {
            layer = next(&layer, degree)?;
        }
        Some(if layer.len() == 1 { Thin::Won(layer) } else { Thin::Lost })
    }

    /// An element other than 0 that m kills. The ring must have finite length.
    pub fn socle_element(&self) -> Option<Element> {
        let mut f = self.position.polynomials.integer(1);
        while let Some(deeper) = self.products(std::slice::from_ref(&f), self.maximal)?.pop() {
            f = deeper;
        }
        Some(f)
    }

    /// A basis of mᵈ/mᵈ⁺¹ over the residue field, from among elements that generate mᵈ. The `generators` are those of m.
    fn layer(&self, spanning: Vec<Element>, generators: &[Element], degree: usize) -> Option<Vec<Element>> {
        let (ring, budget) = (&self.position.polynomials, Ideal::budget());
        let mut deeper = self.products(&spanning, generators)?;
        // The polynomials of a ring of power series may have other zeros than the origin, which these powers remove.
        if self.position.is_power_series() {
            deeper.extend((0..ring.names.len()).map(|v| ring.power_of(v, degree + 1)));
        }
        let (mut ideal, mut basis) = (self.position.ideal.with(ring, &deeper, budget).ok()?, Vec::new());
        for f in spanning {
            if !ideal.contains(ring, &f, budget).ok()? {
                ideal = ideal.with(ring, std::slice::from_ref(&f), budget).ok()?;
                basis.push(f);
            }
        }
        Some(basis)
    }

    /// Those that are not zero.
    fn products(&self, left: &[Element], right: &[Element]) -> Option<Vec<Element>> {
        let Quotient { polynomials: ring, ideal, .. } = self.position;
        let products = left.iter().flat_map(|f| right.iter().map(move |g| ring.mul(f, g)));
        let reduced = products.map(|f| ideal.normal_form(ring, &f, Ideal::budget()).ok());
        reduced.filter(|f| !f.as_ref().is_some_and(Element::is_zero)).collect()
    }

    /// The elements, and the sums of two.
    fn with_sums(&self, elements: &[Element]) -> Vec<Element> {
        let pairs = (0..elements.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
        let sums = pairs.map(|(i, j)| self.position.polynomials.add(&elements[i], &elements[j]));
        elements.iter().cloned().chain(sums).collect()
    }
}
