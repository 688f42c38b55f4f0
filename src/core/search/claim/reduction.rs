//! The claim that a move is legal, and leaves a given ring.

use super::*;

/// The aim that a ring has a rank, the same in every case, and is isomorphic to the target if there is one.
struct Measured<'a> {
    ring: &'a Ring,
    target: Option<&'a Ring>,
    rank: Option<usize>,
}

impl Aim for Measured<'_> {
    fn generic(&mut self, search: &Search, root: &State) -> Searched<Verdict<Generic>> {
        let mut state = root.fork();
        search.measure(&mut state, self.ring)?;
        let rest = match self.target {
            Some(ring) => search.identify(&state, Target { number: 0, ring })?,
            None => Some(End::Done.into()),
        };
        let same_rank = *self.rank.get_or_insert(state.position.rank()) == state.position.rank();
        Ok(rest.filter(|_| same_rank).map(|rest| state.finish_with(rest)).ok_or(Failure::Refuted(None)))
    }
}

pub fn reduction(
    search: &Search,
    ring: &Presentation,
    played: &str,
    result: &Presentation,
) -> Searched<(Claim, Proof)> {
    let mut quotient = ring.clone();
    quotient.relations.push(played.into());
    let (mut writer, mut ranks) = (Writer::default(), Vec::new());
    for (ring, target) in [(ring, None), (&quotient, Some(&Ring::read(result)?))] {
        let mut aim = Measured { ring: &Ring::read(ring)?, target, rank: None };
        let Ok(proof) = search.every_case(State::default(), &mut aim)? else {
            return stuck("no isomorphism was found");
        };
        writer.goal(&[], &proof, 0)?;
        ranks.push(aim.rank.unwrap_or(0));
    }
    let (fields, proof) = writer.finish();
    let (ring, result) = (ring.clone(), result.clone());
    let claim = ReductionClaim { ring, fields, rank: ranks[0], r#move: played.into(), result, result_rank: ranks[1] };
    Ok((Claim::Reduction(claim), proof))
}
