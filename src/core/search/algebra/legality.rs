//! Whether a given element is zero in a ring, with no word on what it leaves.

use ideal_chomp_checker::format::{AlgebraProof, Base, Polynomial, Proof};

use super::binding::Ring;
use super::cases::{Aim, Verdict};
use super::effort::{Searched, limit, stuck};
use super::opening::Opening;
use super::proof::{End, Node};
use super::state::{Generic, State};
use super::strata::strata;
use super::{Request, Search};
use crate::algebra::Poly;

/// Its verdict is 1 where the element is zero, and 0 where it is not.
struct Vanishing {
    ring: Ring,
    element: Poly,
}

impl Aim for Vanishing {
    fn generic(&mut self, search: &mut Search, root: &State) -> Searched<Verdict<Generic>> {
        let found = match search.over {
            Base::Integers => search.vanishing_over_integers(root, &self.ring, &self.element)?,
            _ => search.vanishing(root, &self.ring, &self.element)?,
        };
        let Some((is_zero, Generic { proof, conditions })) = found else { return limit(NOT_KNOWN) };
        Ok(Ok(Generic { proof: Node::from(End::Verdict(is_zero.into(), vec![proof])), conditions }))
    }
}

pub const NOT_KNOWN: &str =
    "the move is zero in each finite quotient that was tried, but is not shown to be zero in the ring";

impl Search<'_> {
    /// The answer, if it is the same in every case, and the proof of that one goal.
    pub(super) fn is_zero(&mut self, request: &Request, element: &Polynomial) -> Searched<(bool, AlgebraProof)> {
        let mut request = request.clone();
        if let Base::Finite(field) = &request.over {
            request.ring.parameters = field.generator.iter().map(|generator| generator.name.clone()).collect();
        }
        self.speak_of(&request.over);
        let (ring, element) = (Ring::read(&request.ring)?, Opening::read(&request.ring, element)?.element);
        let tree = self.every_case(request.root()?, &mut Vanishing { ring, element })?;
        let Some([(_, verdict, proof)]) = tree.ok().and_then(|tree| <[_; 1]>::try_from(strata(tree)).ok()) else {
            return stuck("whether the move is zero depends on the case");
        };
        let mut writer = request.writer();
        writer.goal(&request.hypotheses(), &proof, 0)?;
        match writer.finish() {
            (fields, Proof::Algebra(proof)) if fields <= request.over.fields() => Ok((verdict == 1, proof)),
            _ => stuck("the proof that the move is legal needs a larger field"),
        }
    }
}
