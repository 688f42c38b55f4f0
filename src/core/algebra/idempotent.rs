//! Idempotents, found where a member of the ideal has two factors with no common zero on the ring.

use super::{Coefficients, Element, Ideal, Poly, Polynomials};
use crate::host::Budget;

/// Members of the basis that are factored.
const MOST_MEMBERS: usize = 200;

/// Idempotents e and 1 − e of the quotient, neither of them zero.
pub fn complementary_pair(ring: &Polynomials, ideal: &Ideal, budget: Budget) -> Option<[Element; 2]> {
    let k = Coefficients { modulus: ring.field.characteristic().clone() };
    let members = ideal.basis().take(MOST_MEMBERS).filter_map(|f| ring.cleared(std::slice::from_ref(f))?.1.pop());
    // Over the integers a basis may hide e² − e behind multiples of e, so the variables are tried as they are.
    let variables = (0..ring.names.len()).map(|v| ring.power_of(v, 1)).map(|e| [ring.sub(&ring.integer(1), &e), e]);
    let factored = members.flat_map(|f| coprime_splits(&k, &f)).map(|split| split.map(|part| ring.element(&part)));
    variables.chain(factored).find_map(|[g, h]| {
        let is_zero = |f: &Element| ideal.contains(ring, f, budget).ok();
        if !is_zero(&ring.mul(&g, &h))? || is_zero(&g)? || is_zero(&h)? {
            return None;
        }
        let generators: Vec<_> = [&g, &h].into_iter().chain(ideal.basis()).cloned().collect();
        let one = ring.integer(1);
        let cofactors =
            Ideal::traced(ring, &generators, budget).ok()?.cofactors(ring, &one, generators.len(), budget)?;
        let e = ideal.normal_form(ring, &ring.mul(&cofactors[0], &g), budget).ok()?;
        Some([ring.sub(&one, &e), e])
    })
}

/// f as the whole power of one factor, times the rest.
fn coprime_splits(k: &Coefficients, f: &Poly) -> Vec<[Poly; 2]> {
    let split = |factor: Poly| {
        let (multiplicity, rest) = k.divide_out(f, &factor);
        [k.power(&factor, multiplicity), rest]
    };
    k.factors(f).into_iter().map(split).collect()
}
