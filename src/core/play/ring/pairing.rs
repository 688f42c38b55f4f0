//! The strategy of a pairing θ, at any rank: the reply to f is θ(f).

use crate::algebra::{Element, Ideal, Polynomials};

#[derive(Clone)]
pub(super) struct Pairing {
    /// Of the maximal ideal.
    pub generators: Vec<Element>,
    pub images: Vec<Element>,
}

impl Pairing {
    /// θ(f), modulo an ideal that is stable under θ. None past the limit on the work for a Gröbner basis.
    pub fn reply(&self, ring: &Polynomials, stable: &Ideal, f: &Element) -> Option<Element> {
        let (members, budget) =
            (Vec::from_iter(self.generators.iter().chain(stable.basis()).cloned()), Ideal::budget());
        let cofactors = Ideal::traced(ring, &members, budget).ok()?.cofactors(ring, f, members.len(), budget)?;
        let terms = cofactors.iter().zip(&self.images).map(|(cofactor, image)| ring.mul(cofactor, image));
        Some(terms.fold(Element::default(), |sum, term| ring.add(&sum, &term)))
    }
}
