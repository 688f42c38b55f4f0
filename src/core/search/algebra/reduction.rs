//! The claim that a move is legal, and leaves a given ring.

use ideal_chomp_checker::format::{Claim, Presentation, Proof, ReductionClaim};

use super::Search;
use super::binding::Ring;
use super::cases::{Aim, Failure, Verdict};
use super::effort::{Searched, stuck};
use super::isomorphism::Target;
use super::proof::End;
use super::state::{Generic, State};
use super::writer::Writer;

/// The aim that a ring has a rank, the same in every case, and is isomorphic to the target if there is one.
struct Measured<'a> {
    ring: &'a Ring,
    target: Option<&'a Ring>,
    rank: Option<usize>,
}

impl Aim for Measured<'_> {
    fn generic(&mut self, search: &mut Search, root: &State) -> Searched<Verdict<Generic>> {
        let mut state = root.fork();
        search.measure(&mut state, self.ring)?;
        let rest = match self.target {
            Some(ring) => search.identify(&state, Target { number: 0, ring })?,
            None => Some(Generic { proof: End::Done.into(), conditions: vec![] }),
        };
        let same_rank = *self.rank.get_or_insert(state.position.rank()) == state.position.rank();
        Ok(rest.filter(|_| same_rank).map(|rest| state.finish_with(rest)).ok_or(Failure::Refuted(None)))
    }
}

impl Search<'_> {
    pub fn reduction(&mut self, ring: &Presentation, played: &str, result: &Presentation) -> Searched<(Claim, Proof)> {
        let mut quotient = ring.clone();
        quotient.relations.push(played.into());
        let (mut writer, mut ranks) = (Writer::default(), Vec::new());
        for (ring, target) in [(ring, None), (&quotient, Some(&Ring::read(result)?))] {
            let mut aim = Measured { ring: &Ring::read(ring)?, target, rank: None };
            let Ok(proof) = self.every_case(State::default(), &mut aim)? else {
                return stuck("no isomorphism was found");
            };
            writer.goal(&[], &proof, 0)?;
            ranks.push(aim.rank.unwrap_or(0));
        }
        let (fields, proof) = writer.finish();
        let (ring, result) = (ring.clone(), result.clone());
        let claim =
            ReductionClaim { ring, fields, rank: ranks[0], r#move: played.into(), result, result_rank: ranks[1] };
        Ok((Claim::Reduction(claim), proof))
    }
}
