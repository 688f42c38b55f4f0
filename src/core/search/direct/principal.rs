//! Rings `K[g]/(F)`, which one element generates. If F has n prime factors, the Grundy value is n − 1.

use super::shape::trial_element;
use crate::algebra::{Element, Ideal, Rank, Scalar};
use crate::game::Quotient;

/// Elements that are tried as a generator of the ring, after the variables.
const TRIALS: usize = 3;

/// The Grundy value of such a ring over the reals.
pub fn real_grundy(position: &Quotient) -> Option<usize> {
    Some(position.polynomials.field.real_length(&generator(position)?.1) - 1)
}

/// An element that generates the ring over its field, with its minimal polynomial.
fn generator(position: &Quotient) -> Option<(Element, Vec<Scalar>)> {
    let (Quotient { polynomials: ring, ideal, .. }, Rank::Finite(rank)) = (position, position.rank()?) else {
        return None;
    };
    (0..ring.names.len() + TRIALS).map(|trial| trial_element(ring, ideal, trial)).find_map(|g| {
        let minimal = ideal.minimal_polynomial(ring, &g, Ideal::budget())?;
        (minimal.len() > rank).then_some((g, minimal))
    })
}

/// A divisor of F with so many prime factors, and the position with the roots that it needs.
pub fn divisor(position: &Quotient, length: usize) -> Option<(Quotient, Element)> {
    let ((g, minimal), mut position) = (generator(position)?, position.clone());
    let mut rest = minimal.clone();
    for _ in 0..length {
        let prime = position.prime_factor(&rest)?;
        rest = position.polynomials.field.divide(&rest, &prime).0;
    }
    let ring = &position.polynomials;
    let played = position.ideal.value(ring, &ring.field.divide(&minimal, &rest).0, &g, Ideal::budget()).ok()?;
    Some((position, played))
}
