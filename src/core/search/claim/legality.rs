//! Whether a given element is zero in a ring, with no word on what it leaves.

use super::*;

/// Its verdict is 1 where the element is zero, and 0 where it is not.
struct Vanishing {
    ring: Ring,
    element: Poly,
}

impl Aim for Vanishing {
    fn generic(&mut self, search: &Search, root: &State) -> Searched<Verdict<Generic>> {
        let decide = if search.base.is_field() { vanishing } else { vanishing_over_integers };
        let found = decide(search, root, &self.ring, &self.element)?;
        let Some((is_zero, Generic { proof, conditions })) = found else { return limit(NOT_KNOWN) };
        Ok(Ok(Generic { proof: Node::from(End::Verdict(is_zero.into(), vec![proof])), conditions }))
    }
}

/// The answer, if it is the same in every case, and the proof of that one goal.
pub fn is_zero(search: &Search, request: &Request, element: &str) -> Searched<(bool, AlgebraProof)> {
    let mut request = request.clone();
    if let Some(field) = &request.named {
        request.ring.parameters = field.generator.iter().map(|generator| generator.name.clone()).collect();
    }
    let (ring, element) = (Ring::read(&request.ring)?, Opening::read(&request.ring, element)?.element);
    let tree = search.every_case(request.root()?, &mut Vanishing { ring, element })?;
    let Some([(_, verdict, proof)]) = tree.ok().and_then(|tree| <[_; 1]>::try_from(strata(tree)).ok()) else {
        return stuck("whether the move is zero depends on the case");
    };
    let mut writer = Writer::over(&request.base);
    writer.goal(&request.hypotheses(), &proof, 0)?;
    match writer.finish() {
        (fields, Proof::Algebra(proof)) if fields <= request.base.fields() => Ok((verdict == 1, proof)),
        _ => stuck("the proof that the move is legal needs a larger field"),
    }
}
