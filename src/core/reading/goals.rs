//! Where a proof meets each part of a claim about a ring.

use ideal_chomp_checker::format::{AlgebraProof, Base, Case, Effect, Moves, RingClaim, Winner};

/// A case of a claim, with the root node of each goal that it sets.
pub struct Goals<'a> {
    pub case: &'a Case,
    /// On the ring itself: its size, and its outcome unless the first move settles that.
    pub ring: Option<usize>,
    /// That the names in the first move have values. They are the next parameters.
    pub choice: Option<usize>,
    /// On what the first move leaves, with those names as the last parameters.
    pub after: Option<usize>,
    /// On the ring beside the heap of its Grundy value.
    pub grundy: Option<usize>,
}

pub fn goals<'a>(claim: &'a RingClaim, proof: &'a AlgebraProof) -> impl Iterator<Item = Goals<'a>> {
    let mut roots = proof.goals.iter().copied();
    claim.cases.iter().map(move |case| {
        let mut take = |is_set: bool| is_set.then(|| roots.next()).flatten();
        let played = case.r#move.as_ref();
        let wins = played.is_some_and(|played| played.effect == Effect::Wins);
        let has_outcome = matches!(case.winner, Winner::A | Winner::B | Winner::ZeroRing) && !wins;
        let ring = take(has_outcome || case.rank.is_some());
        let choice = take(played.is_some_and(|played| !played.such_that.is_empty()));
        // Whether the move is zero.
        take(played.is_some() && case.rank.is_none());
        let after = take(played.is_some_and(|played| played.effect != Effect::Illegal || case.rank.is_some()));
        let grundy = take(case.grundy.is_some_and(|value| value > 0));
        if let Some(Moves::General(general)) = &case.moves {
            general.cases.iter().for_each(|case| _ = take(case.wins.is_some()));
        }
        Goals { case, ring, choice, after, grundy }
    })
}

/// The names of a proof's first parameters. The generator of a finite field is one, whether the ring uses it or not.
pub fn parameters(claim: &RingClaim) -> Vec<String> {
    match &claim.over {
        Base::Finite(field) => field.generator.iter().map(|generator| generator.name.clone()).collect(),
        _ => claim.ring.parameters.clone(),
    }
}
