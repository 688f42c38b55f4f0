//! Splits a position of finite rank that is not local.

use super::curve::factor;
use super::quotient::Quotient;
use crate::algebra::{Element, Ideal};
use crate::play::position::Position;

/// Idempotents e and 1 − e, where e is zero on the points at which one variable has one value. A closed field gains
/// the root that this takes.
pub(super) fn idempotents(position: &mut Position) -> Option<[Element; 2]> {
    let variables = 0..if position.is_small() { position.polynomials.names.len() } else { 0 };
    for v in variables {
        let mut larger = position.clone();
        let mut power = factor(&mut larger, &Element::default(), Some(v), Ideal::budget()).ok()??;
        let (ring, algebra) = (&larger.polynomials, Quotient::new(&larger.polynomials, &larger.ideal));
        // On each factor of the ring, a high power is zero or a unit.
        let rank = algebra.staircase.len();
        for _ in 0..rank.next_power_of_two().ilog2() {
            power = algebra.product(&power, &power)?;
        }
        if algebra.reduced(&power)?.is_zero() {
            continue;
        }
        // So power = power²·w for some w, and power·w is idempotent.
        let one = crate::algebra::Scalar::one();
        let times = |m: &crate::algebra::Powers| algebra.product(&power, &ring.term(m.clone(), one.clone()));
        let multiples = algebra.independent(algebra.staircase.iter().map(times).collect::<Option<_>>()?, &[])?;
        let squares: Vec<_> = multiples.iter().map(|f| algebra.product(f, &power)).collect::<Option<_>>()?;
        let terms = algebra.coordinates(&squares, &power)?.into_iter().zip(&multiples);
        let e = terms.fold(Element::default(), |sum, (c, f)| ring.add(&sum, &ring.mul(&ring.constant(c), f)));
        let pair = [e.clone(), ring.sub(&ring.integer(1), &e)];
        *position = larger;
        return Some(pair);
    }
    None
}
