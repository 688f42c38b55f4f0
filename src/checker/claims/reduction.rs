//! The claim that a move is legal, and leaves a given ring.

use std::slice;

use crate::algebra::goal::{Goal, Listed, Measure};
use crate::algebra::presented::Ring;
use crate::algebra::walk::Walk;
use crate::failure::{Checked, require};
use crate::format::{AlgebraProof, ReductionClaim};
use crate::limits::Meter;
use crate::verified::Findings;

/// The move is legal because it lowers the rank.
pub fn verify(claim: &ReductionClaim, proof: &AlgebraProof, meter: &Meter) -> Checked<Findings> {
    require!(claim.result_rank < claim.rank, "a legal move lowers the rank");
    let ring = Ring::read_without_parameters(&claim.ring, meter)?;
    let mut after = claim.ring.clone();
    after.relations.push(claim.r#move.clone());
    let quotient = Ring::read_without_parameters(&after, meter)?;
    let result = Listed { ring: Ring::read_without_parameters(&claim.result, meter)?.into(), characteristic: None };
    let mut walk = Walk::new(proof, claim.fields, meter, &[])?;
    walk.prove_ring(walk.context(0)?, &ring.into(), Measure::exactly(claim.rank, None), 0, Goal::Nothing)
        .map_err(|failure| failure.at("the ring"))?;
    let goal = Goal::Listed { rings: slice::from_ref(&result), or_win: false };
    walk.prove_ring(walk.context(0)?, &quotient.into(), Measure::exactly(claim.result_rank, None), 0, goal)
        .map_err(|failure| failure.at("the quotient"))?;
    walk.finish()
}
