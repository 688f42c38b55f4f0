//! Claims about one ring: its winner case by case, and a move on it.

use std::slice;

use crate::algebra::binding::Ring;
use crate::algebra::context::Context;
use crate::algebra::game::{Goal, Listed, Subject};
use crate::algebra::notation::{self, Names, excerpt};
use crate::algebra::polynomial::{Arithmetic, Poly, Symbol};
use crate::algebra::walk::Walk;
use crate::failure::{Checked, reject, require};
use crate::format::{AlgebraProof, Case, Condition, Outcome, ReductionClaim, RingClaim, Winner};
use crate::limits::Meter;
use crate::prime::require_prime;
use crate::verified::Findings;

pub fn verify(claim: &RingClaim, proof: &AlgebraProof, meter: &Meter) -> Checked<Findings> {
    let (ring, names) = (Ring::read(&claim.ring, meter)?, Names::of(&claim.ring)?);
    require_exhaustive(&claim.cases)?;
    let mut walk = Walk::new(proof, claim.fields, meter)?;
    for (index, case) in claim.cases.iter().enumerate() {
        verify_case(&mut walk, claim, &ring, &names, case)
            .map_err(|failure| failure.at(format!("case {index} of the claim")))?;
    }
    let partial = proof.goals.is_empty() || claim.cases.iter().any(is_open);
    Ok(Findings { partial, ..walk.finish()? })
}

/// A denominator of the ring as typed can exclude a prime characteristic. Anything else left out is open.
fn is_open(case: &Case) -> bool {
    let is_prime = |condition: &_| matches!(condition, Condition::Zero(p) if p.bytes().all(|b| b.is_ascii_digit()));
    case.winner == Winner::Undecided || case.winner == Winner::Excluded && !case.when.iter().any(is_prime)
}

/// A wins if the ring is a win for the player to move. Its Grundy value is the one heap beside which it is a loss.
fn verify_case(walk: &mut Walk, claim: &RingClaim, ring: &Ring, names: &Names, case: &Case) -> Checked {
    let context = hypotheses(walk, claim, names, case)?;
    let outcome = match case.winner {
        Winner::A => Outcome::Win,
        Winner::B => Outcome::Loss,
        Winner::ZeroRing | Winner::Excluded | Winner::Undecided => {
            let bare = case.rank.is_none() && case.hilbert.is_none() && case.grundy.is_none();
            require!(bare, "without a winner there is no rank, Hilbert function or Grundy value");
            if case.winner == Winner::ZeroRing {
                walk.prove_ring(context, Subject { ring, rank: 0, hilbert: None }, 0, Goal::Nothing)?;
            }
            return Ok(());
        }
    };
    let Some(rank @ 1..) = case.rank else { reject!("a game needs a positive rank") };
    let subject = Subject { ring, rank, hilbert: case.hilbert.as_deref() };
    walk.prove_ring(context, subject, 0, Goal::Outcome(outcome))?;
    match (case.grundy, outcome) {
        (None, _) | (Some(0), Outcome::Loss) => Ok(()),
        (Some(heap @ 1..), Outcome::Win) => walk
            .prove_ring(hypotheses(walk, claim, names, case)?, subject, heap, Goal::Outcome(Outcome::Loss))
            .map_err(|failure| failure.at(format!("Grundy value {heap}"))),
        _ => reject!("the Grundy value is 0 exactly if B wins"),
    }
}

/// The claim's characteristic, then the case's conditions, in order.
fn hypotheses<'a>(walk: &Walk<'a>, claim: &RingClaim, names: &Names, case: &Case) -> Checked<Context<'a>> {
    let mut context = walk.context(claim.ring.parameters.len())?;
    match claim.characteristic.as_deref() {
        Some("0") => context.characteristic_zero = true,
        Some(p) => context.equations.push(read_prime(p, context.arithmetic.meter)?),
        None => {}
    }
    for condition in &case.when {
        let (Condition::Zero(text) | Condition::Nonzero(text)) = condition;
        let p = notation::read(text, names, &context.arithmetic)?;
        let symbols: Vec<_> = p.terms().keys().flat_map(|monomial| monomial.powers()).collect();
        let scalar = symbols.iter().all(|power| matches!(power.0, Symbol::Parameter(_)));
        require!(scalar, "the condition on {} has a variable of the ring", excerpt(text));
        if symbols.is_empty() {
            require!(claim.characteristic.is_none(), "the characteristic is fixed already");
            read_prime(text, context.arithmetic.meter)?;
        }
        match condition {
            Condition::Zero(_) => context.equations.push(p),
            Condition::Nonzero(_) => context.inequations.push(p),
        }
    }
    Ok(context)
}

/// A prime, as a constant polynomial.
pub fn read_prime(text: &str, meter: &Meter) -> Checked<Poly> {
    meter.charge(1000)?;
    require_prime(&notation::number(text, meter.limits)?)?;
    notation::read(text, &Names::Numbered { parameters: 0, variables: 0 }, &Arithmetic::integers(meter))
}

/// Neighbours that end in `p = 0` and in `p ≠ 0`, and otherwise agree, merge. All must merge into no condition.
fn require_exhaustive(cases: &[Case]) -> Checked {
    let mut merged: Vec<&[Condition]> = Vec::new();
    for case in cases {
        let mut when = case.when.as_slice();
        while let (Some([before @ .., Condition::Zero(p)]), [common @ .., Condition::Nonzero(q)]) =
            (merged.last(), when)
        {
            if (before, p) != (common, q) {
                break;
            }
            merged.pop();
            when = common;
        }
        merged.push(when);
    }
    require!(matches!(merged.as_slice(), [[]]), "the cases do not cover every characteristic and parameter once");
    Ok(())
}

/// The move is legal because it lowers the rank.
pub fn verify_reduction(claim: &ReductionClaim, proof: &AlgebraProof, meter: &Meter) -> Checked<Findings> {
    require!(claim.result_rank < claim.rank, "a legal move lowers the rank");
    let ring = Ring::read_without_parameters(&claim.ring, meter)?;
    let mut after = claim.ring.clone();
    after.relations.push(claim.r#move.clone());
    let quotient = Ring::read_without_parameters(&after, meter)?;
    let result = Listed { ring: Ring::read_without_parameters(&claim.result, meter)?, characteristic: None };
    let mut walk = Walk::new(proof, claim.fields, meter)?;
    walk.prove_ring(walk.context(0)?, Subject { ring: &ring, rank: claim.rank, hilbert: None }, 0, Goal::Nothing)
        .map_err(|failure| failure.at("the ring"))?;
    let goal = Goal::Listed { rings: slice::from_ref(&result), or_win: false };
    walk.prove_ring(walk.context(0)?, Subject { ring: &quotient, rank: claim.result_rank, hilbert: None }, 0, goal)
        .map_err(|failure| failure.at("the quotient"))?;
    walk.finish()
}
