//! Where a proof meets each part of a claim about a ring.

use ideal_chomp_checker::format::{AlgebraProof, Base, Case, RingClaim};

use crate::game::goals::{self, Goal};

/// A case of a claim, with the root node of each goal that it sets.
pub struct Goals<'a> {
    pub case: &'a Case,
    roots: Vec<(Goal<'a>, usize)>,
}

impl Goals<'_> {
    pub fn root(&self, wanted: Goal) -> Option<usize> {
        self.roots.iter().find_map(|&(goal, root)| (goal == wanted).then_some(root))
    }
}

pub fn goals<'a>(claim: &'a RingClaim, proof: &'a AlgebraProof) -> impl Iterator<Item = Goals<'a>> {
    let mut roots = proof.goals.iter().copied();
    claim.cases.iter().map(move |case| Goals { case, roots: goals::goals(case).into_iter().zip(&mut roots).collect() })
}

/// The names of a proof's first parameters. The generator of a finite field is one, whether the ring uses it or not.
pub fn parameters(claim: &RingClaim) -> Vec<String> {
    match &claim.over {
        Base::Finite(field) => field.generator.iter().map(|generator| generator.name.clone()).collect(),
        _ => claim.ring.parameters.clone(),
    }
}
