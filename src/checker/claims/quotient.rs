//! A first move that is judged by a claim on the ring that it leaves. `schema/moves.md` has the argument.

use super::ring::{is_one_ring, verify_element};
use crate::failure::{Checked, reject, require};
use crate::format::{Base, Case, Effect, Fields, Moves, Proved, QuotientProof, RingClaim, Winner};
use crate::limits::Meter;
use crate::verified::Findings;

pub fn verify(claim: &RingClaim, proof: &QuotientProof, meter: &Meter) -> Checked<Findings> {
    let case = sole_case(claim)?;
    let Some(played) = case.r#move.as_ref().filter(|played| played.chosen.is_empty() && played.such_that.is_empty())
    else {
        reject!("this kind of proof is for a move with nothing to choose")
    };
    // Its coefficients would be new names in the part that shows it, and need not be in this claim.
    require!(!matches!(case.moves, Some(Moves::General(_))), "this kind of proof has no general move");
    let mut findings = verify_element(claim, played, &proof.element, meter).map_err(|it| it.at("the move"))?;
    let mut shown = |part: &Proved, relations: &[String], base_fits: bool| {
        let (own, whole) = (&part.claim.ring, &claim.ring);
        let is_same = (&own.variables, own.power_series) == (&whole.variables, whole.power_series);
        require!(is_same && own.relations == relations && base_fits, "the claim is about another ring");
        let found = super::verify_ring(&part.claim, 0, &part.proof, meter)?;
        findings.assumptions.extend(found.assumptions);
        findings.partial |= found.partial;
        Ok(Case { r#move: None, ..sole_case(&part.claim)?.clone() })
    };

    let effect = match &proof.quotient {
        None => Effect::Illegal,
        Some(part) => {
            let relations = [claim.ring.relations.as_slice(), std::slice::from_ref(&played.polynomial)].concat();
            let base_fits = holds_over(&part.claim, &claim.over) || is_over_its_prime_field(&part.claim, &claim.over);
            match shown(part, &relations, base_fits).map_err(|failure| failure.at("the quotient"))?.winner {
                Winner::B => Effect::Wins,
                Winner::A | Winner::ZeroRing => Effect::Loses,
                Winner::Excluded | Winner::Undecided => reject!("the quotient is not decided"),
            }
        }
    };
    require!(effect == played.effect, "the move has the effect {effect:?}");

    let known = match &proof.ring {
        Some(part) => shown(part, &claim.ring.relations, holds_over(&part.claim, &claim.over))
            .map_err(|failure| failure.at("the ring"))?,
        None => Case::bare(if effect == Effect::Wins { Winner::A } else { Winner::Undecided }),
    };
    require!(known == Case { r#move: None, ..case.clone() }, "the claim does not say of the ring what is shown");
    let fits = matches!(
        (case.winner, effect),
        (Winner::A, _) | (Winner::B | Winner::Undecided, Effect::Loses | Effect::Illegal)
    );
    require!(fits, "the winner does not fit a move with this effect");
    Ok(findings)
}

fn sole_case(claim: &RingClaim) -> Checked<&Case> {
    match claim.cases.as_slice() {
        [case] if case.when.is_empty() && is_one_ring(claim) => Ok(case),
        _ => reject!("this kind of proof is for one ring, with no parameters and no conditions"),
    }
}

/// Whether each field of the base is one that the claim speaks of.
fn holds_over(claim: &RingClaim, base: &Base) -> bool {
    match &claim.over {
        Base::Fields { fields, characteristic } if *base != Base::Integers => {
            *fields <= base.fields() && (characteristic.is_none() || *characteristic == base.characteristic())
        }
        own => own == base,
    }
}

/// A ring over Z with the relation ±p is the ring with the same relations over GF(p).
fn is_over_its_prime_field(claim: &RingClaim, base: &Base) -> bool {
    let p = match &claim.over {
        Base::Fields { fields: Fields::Every, characteristic } => characteristic.clone().filter(|p| p != "0"),
        Base::Finite(field) if field.generator.is_none() => claim.over.characteristic(),
        _ => None,
    };
    let is_relation = |p: String| claim.ring.relations.iter().any(|f| f.strip_prefix('-').unwrap_or(f) == p);
    *base == Base::Integers && p.is_some_and(is_relation)
}
