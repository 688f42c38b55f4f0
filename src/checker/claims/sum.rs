//! Sums of games. By the Sprague–Grundy theorem the value of a sum is the XOR of the values of its games.

use std::collections::BTreeSet;

use crate::failure::{Checked, paired, reject, require};
use crate::format::{Base, Case, Claim, Condition, Proof, RingClaim, SumCase, SumClaim, Winner};
use crate::limits::Meter;
use crate::verified::Findings;

pub fn verify(claim: &SumClaim, proofs: &[Proof], meter: &Meter) -> Checked<Findings> {
    require!(claim.games.len() >= 2, "a sum needs at least two games");
    let (mut findings, mut summands) = (Findings::default(), Vec::new());
    for (index, (game, proof)) in paired(&claim.games, proofs, "proofs of games")?.enumerate() {
        let at = |failure: crate::Failure| failure.at(format!("game {index} of the sum"));
        summands.push(summand(game).map_err(at)?);
        findings.assumptions.extend(super::verify(game, proof, meter, &[]).map_err(at)?.assumptions);
    }
    for (due, stated) in paired(&cases(&summands, meter)?, &claim.cases, "cases of the sum")? {
        let (place, SumCase { winner, grundy, .. }) = (due.characteristic.as_deref().unwrap_or("otherwise"), due);
        let value = grundy.map_or("no Grundy value".into(), |value| format!("Grundy value {value}"));
        require!(
            due == stated,
            "the games give the case {place}: winner {winner:?}, {value}; the claim says otherwise"
        );
    }
    findings.partial = claim.cases.iter().any(|case| {
        case.winner == Winner::Undecided || (case.winner == Winner::Excluded && case.characteristic.is_none())
    });
    Ok(findings)
}

/// A game, as the cases in which it has a Grundy value or a reason to have none.
fn summand(game: &Claim) -> Checked<Vec<Case>> {
    let always = |winner, grundy| vec![Case { grundy, ..Case::bare(winner) }];
    let cases = match game {
        Claim::Ring(claim) if is_one_ring(claim) => claim.cases.clone(),
        Claim::Board(claim) => always(claim.winner, claim.grundy),
        _ => reject!("only a ring of finite rank without parameters or a board can be a game of a sum"),
    };
    let valued = |case: &Case| case.grundy.is_some() || !matches!(case.winner, Winner::A | Winner::B);
    require!(cases.iter().all(valued), "its Grundy value is missing");
    Ok(cases)
}

/// The generator of a finite field is a parameter in name only.
fn is_one_ring(claim: &RingClaim) -> bool {
    claim.ring.parameters.is_empty() || matches!((&claim.over, claim.cases.as_slice()), (Base::Finite(_), [_]))
}

/// Without parameters, each condition of a verified claim is a prime in its one spelling.
fn cases(summands: &[Vec<Case>], meter: &Meter) -> Checked<Vec<SumCase>> {
    let conditions = || summands.iter().flatten().flat_map(|case| &case.when);
    let primes: BTreeSet<(usize, &String)> =
        conditions().map(|(Condition::Zero(p) | Condition::Nonzero(p))| (p.len(), p)).collect();
    meter.charge(primes.len().saturating_mul(conditions().count().saturating_add(summands.len())))?;
    let otherwise = case(summands, None)?;
    let mut cases = primes.into_iter().map(|(_, p)| case(summands, Some(p))).collect::<Checked<Vec<_>>>()?;
    cases.retain(|case| (case.winner, case.grundy) != (otherwise.winner, otherwise.grundy));
    cases.push(otherwise);
    Ok(cases)
}

/// g₁ ⊕ .. ⊕ gₙ, which is 0 exactly if B wins. The first game without a value lends the sum its reason.
fn case(summands: &[Vec<Case>], prime: Option<&String>) -> Checked<SumCase> {
    let holds = |condition: &Condition| match condition {
        Condition::Zero(p) => prime == Some(p),
        Condition::Nonzero(p) => prime != Some(p),
    };
    let (characteristic, mut sum) = (prime.cloned(), 0);
    for cases in summands {
        let Some(case) = cases.iter().find(|case| case.when.iter().all(holds)) else { reject!("no case applies") };
        match case.grundy {
            Some(value) => sum ^= value,
            None => return Ok(SumCase { characteristic, winner: case.winner, grundy: None }),
        }
    }
    Ok(SumCase { characteristic, winner: if sum == 0 { Winner::B } else { Winner::A }, grundy: Some(sum) })
}
