//! A first move that is judged by a claim on the ring that it leaves. `schema/rings.md` has the argument.

use crate::prelude::*;

file_types! {
    /// Proves a claim with one case, whose move f has nothing to choose.
    pub struct QuotientProof {
        /// Has one goal: that f is zero if it is illegal, and otherwise that it is not.
        pub element: AlgebraProof,
        /// On the ring with f as its last relation. There is none if f is illegal.
        pub quotient: Option<Proved>,
        /// On the ring itself, if the claim says more of it than the move shows.
        pub ring: Option<Proved>,
    }

    /// A claim with one case, and its proof.
    pub struct Proved {
        pub claim: RingClaim,
        pub proof: Proof,
    }
}

pub(crate) fn verify(claim: &RingClaim, proof: &QuotientProof, meter: &Meter) -> Checked<Findings> {
    let case = sole_case(claim)?;
    let Some(played) = case.r#move.as_ref().filter(|played| played.chosen.is_empty() && played.such_that.is_empty())
    else {
        reject!("this kind of proof is for a move with nothing to choose")
    };
    // Its coefficients would be new names in the part that shows it, and need not be in this claim.
    require!(!matches!(case.moves, Some(Moves::General(_))), "this kind of proof has no general move");
    let mut scope = Scope::new(claim, &proof.element, meter, &[]).at("the move")?;
    let mut findings = prove_legality(&mut scope, case, played).and_then(|()| scope.finish()).at("the move")?;
    let mut shown = |part: &Proved, relations: &[String], base_fits: bool| {
        let (own, whole) = (&part.claim.ring, &claim.ring);
        let is_same = (&own.variables, own.power_series) == (&whole.variables, whole.power_series);
        require!(is_same && own.relations == relations && base_fits, "the claim is about another ring");
        let found = claims::verify_ring(&part.claim, 0, &part.proof, meter)?;
        findings.assumptions.extend(found.assumptions);
        findings.partial |= found.partial;
        Ok(Case { r#move: None, ..sole_case(&part.claim)?.clone() })
    };

    let effect = match &proof.quotient {
        None => Effect::Illegal,
        Some(part) => {
            let relations = [claim.ring.relations.as_slice(), slice::from_ref(&played.polynomial)].concat();
            let base_fits = holds_over(&part.claim, &claim.over) || is_over_its_prime_field(&part.claim, &claim.over);
            match shown(part, &relations, base_fits).at("the quotient")?.winner {
                Winner::B => Effect::Wins,
                Winner::A | Winner::ZeroRing => Effect::Loses,
                Winner::Excluded | Winner::Undecided => reject!("the quotient is not decided"),
            }
        }
    };
    require!(effect == played.effect, "the move has the effect {effect:?}");

    let known = match &proof.ring {
        Some(part) => shown(part, &claim.ring.relations, holds_over(&part.claim, &claim.over)).at("the ring")?,
        None => Case::bare(if effect == Effect::Wins { Winner::A } else { Winner::Undecided }),
    };
    require!(known == Case { r#move: None, ..case.clone() }, "the claim does not say of the ring what is shown");
    let is_game = matches!(case.winner, Winner::B | Winner::Undecided);
    let fits = case.winner == Winner::A || is_game && effect != Effect::Wins;
    require!(fits, "the winner does not fit a move with this effect");
    Ok(findings)
}

fn sole_case(claim: &RingClaim) -> Checked<&Case> {
    let case = claim.cases.first().filter(|case| claim.cases.len() == 1 && case.when.is_empty() && is_one_ring(claim));
    case.map_or_else(|| reject!("this kind of proof is for one ring, with no parameters and no conditions"), Ok)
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
