//! The strategy on a thin local ring, of any rank: one whose Hilbert function h has h₂ ≤ 2.
//!
//! It is lost exactly if h₁ is even and no later hᵢ is 1. If h₁ is even, the first power of the maximal ideal m with
//! hᵢ = 1 is principal, and its generator wins. If h₁ is odd, an f of order 1 with f·m = m² wins.

use super::curve::{Plan, factor};
use crate::algebra::{Element, Ideal, Polynomials, Powers, Rank, Scalar, local_heads};
use crate::play::position::Position;

/// None unless the position is thin, and local at a point that its field has.
pub(super) fn plan(position: &Position) -> Option<Plan> {
    let (ring, rank) = (&position.polynomials, position.rank()?);
    let generators: Vec<Element> = position.ideal.basis().cloned().collect();
    let centre = if position.is_power_series() { vec![Scalar::zero(); ring.names.len()] } else { centre(position)? };
    let generators: Vec<_> = generators.iter().map(|f| shifted(ring, f, &centre)).collect();
    let heads = local_heads(ring, &generators, Ideal::budget()).ok()?;
    let (linear, quadratic) = (layer(&heads, 1, ring.names.len()), layer(&heads, 2, ring.names.len()));
    if Rank::under(&heads, ring.names.len()) != rank || quadratic.len() > 2 {
        return None;
    }
    let monomial = |m: &Powers| ring.term(m.clone(), Scalar::one());
    let played = if linear.len() % 2 == 0 {
        // By Gotzmann's theorem, a value 2 that lasts one degree past every head lasts for ever.
        let top = heads.iter().map(Powers::degree).max().unwrap_or(0);
        let layers = std::iter::successors(Some(quadratic), |below| Some(next_layer(&heads, below)));
        match layers.take(top + 2).find(|layer| layer.len() < 2).as_deref() {
            Some([generator]) => monomial(generator),
            _ => return Some(Plan::Lost),
        }
    } else {
        // Such f are where some quadratic form is not zero. Then it is not zero at a variable or at a sum of two.
        let sums = (0..linear.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
        let sums = sums.map(|(i, j)| ring.add(&monomial(&linear[i]), &monomial(&linear[j])));
        linear.iter().map(monomial).chain(sums).find(|f| {
            let low = generators
                .iter()
                .chain([f])
                .map(|g| ring.collect(g.terms().iter().filter(|term| term.0.degree() < 3).cloned()));
            let heads = local_heads(ring, &low.collect::<Vec<_>>(), Ideal::budget());
            heads.is_ok_and(|heads| layer(&heads, 2, ring.names.len()).is_empty())
        })?
    };
    let back: Vec<_> = centre.iter().map(|c| ring.field.neg(c)).collect();
    Some(Plan::Win(shifted(ring, &played, &back)))
}

/// The point of a position of finite rank, if it has only one and that is rational. Otherwise it may be any point.
fn centre(position: &Position) -> Option<Vec<Scalar>> {
    let (ring, Some(Rank::Finite(_))) = (&position.polynomials, position.rank()) else { return None };
    let is_at_origin = position.ideal.basis().all(|f| f.terms().iter().all(|term| term.0.degree() > 0));
    let coordinate = |v| {
        if is_at_origin {
            return Some(Scalar::zero());
        }
        let mut larger = position.clone();
        let prime = factor(&mut larger, &Element::default(), Some(v), Ideal::budget()).ok()??;
        match &prime.as_univariate(v).filter(|_| larger.polynomials.field == ring.field)?[..] {
            [constant, _] => Some(ring.field.neg(constant)),
            _ => None,
        }
    };
    (0..ring.names.len()).map(coordinate).collect()
}

/// f(x + by)
fn shifted(ring: &Polynomials, f: &Element, by: &[Scalar]) -> Element {
    by.iter().enumerate().filter(|(_, c)| !c.is_zero()).fold(f.clone(), |f, (v, c)| {
        let x = ring.add(&ring.power_of(v, 1), &ring.constant(c.clone()));
        let top = f.terms().iter().map(|term| term.0.exponent(v)).max().unwrap_or(0);
        (0..=top).rev().fold(Element::default(), |sum, e| {
            let power = Powers::one(by.len()).raised(v, e);
            let terms = f.terms().iter().filter(|term| term.0.exponent(v) == e);
            ring.add(&ring.mul(&sum, &x), &ring.collect(terms.map(|(m, c)| (m.over(&power), c.clone()))))
        })
    })
}

/// The monomials of a degree that no head divides. They are a basis of mᵈ/mᵈ⁺¹.
fn layer(heads: &[Powers], degree: usize, variables: usize) -> Vec<Powers> {
    (0..degree).fold(vec![Powers::one(variables)], |below, _| next_layer(heads, &below))
}

fn next_layer(heads: &[Powers], below: &[Powers]) -> Vec<Powers> {
    let above = below.iter().flat_map(|m| (0..m.variables()).map(|v| m.clone().raised(v, 1)));
    let mut layer: Vec<_> = above.filter(|m| !heads.iter().any(|head| head.divides(m))).collect();
    layer.sort_by(|a, b| b.cmp(a));
    layer.dedup();
    layer
}
