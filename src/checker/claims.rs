//! Which rules check which claim, and the claims that rest on other certificates.

use crate::{finite::enumeration, finite::integers, games::*, prelude::*};

assumption! { StaircaseBasis, 1, in_lean = true, "a local algebra of finite rank with residue field K has a basis of \
standard monomials (textbook)" }
assumption! { LocalOrProduct, 2, in_lean = true, "an algebra of finite rank over a closed field K is local with \
residue field K, or a proper product, on which A wins (textbook)" }
assumption! { PoonenClassification, 3, in_lean = false, "Poonen's classification: every local algebra of rank ≤ 6 \
over a closed field is one of the 53 listed" }

pub fn verify(claim: &Claim, proof: &Proof, meter: &Meter, by: &dyn Caller, known: &[Verified]) -> Checked<Findings> {
    let parts = |hashes: &[String]| hashes.iter().map(|hash| part(hash, known)).collect::<Checked<Vec<_>>>();
    match (claim, proof) {
        (Claim::Ring(claim), Proof::Algebra(proof)) => ring::verify(claim, 0, Scope::new(claim, proof, meter, known)?),
        (Claim::Ring(claim), Proof::Quotient(proof)) => quotient::verify(claim, proof, meter),
        (Claim::Ring(claim), _) => verify_ring(claim, 0, proof, meter),
        (Claim::Reduction(claim), Proof::Algebra(proof)) => {
            let mut walk = begin(proof, claim.fields, meter, &[])?;
            kernel::claims::reduction(&mut walk, claim).and_then(|()| finish(walk))
        }
        (Claim::Class(claim), Proof::Algebra(proof)) => class::verify(claim, proof, meter, known),
        (Claim::Classification(claim), Proof::Parts(hashes)) => classification(claim, &parts(hashes)?, meter),
        (Claim::Paper(claim), Proof::Parts(hashes)) => {
            let parts = parts(hashes)?;
            kernel::claims::tables(claim, &parts, proves_row, reduction)?;
            Ok(resting_on(&parts, Assumption::PoonenClassification, false))
        }
        (Claim::Board(claim), Proof::Board(proof)) => board::verify(claim, proof, meter, by),
        (Claim::Board(claim), Proof::BoardTheorem(theorem)) => board::theorems::verify(claim, *theorem),
        (Claim::Sum(claim), Proof::Sum(proofs)) => sum::verify(claim, proofs, meter, by),
        _ => reject!("the proof is of another kind than the claim"),
    }
}

/// A claim on a ring beside a heap, by a proof that holds no other claim and cites none.
pub fn verify_ring(claim: &RingClaim, heap: usize, proof: &Proof, meter: &Meter) -> Checked<Findings> {
    match proof {
        Proof::Algebra(proof) => ring::verify(claim, heap, Scope::new(claim, proof, meter, &[])?),
        Proof::FiniteField(proof) => enumeration::verify(claim, heap, proof, meter),
        Proof::Integers(_) if heap == 0 => integers::verify(claim, meter),
        _ => reject!("the proof is of another kind than the claim"),
    }
}

pub fn part<'a>(hash: &str, known: &'a [Verified]) -> Checked<&'a Verified> {
    let found = known.iter().find(|part| part.sealed().hash() == hash);
    found.map_or_else(|| reject!("no verified certificate has the hash {hash:.64?}"), Ok)
}

fn classification(claim: &ClassificationClaim, parts: &[&Verified], meter: &Meter) -> Checked<Findings> {
    require!(claim.rank > 0, "the rank must be positive");
    let Shard { index, count } = claim.shard.unwrap_or(Shard { index: 1, count: 1 });
    require!((1..=count).contains(&index), "there is no shard {index} of {count}");
    let needed: Vec<_> = hilbert_functions(claim.rank, meter)?.into_iter().skip(index - 1).step_by(count).collect();
    for Class { hilbert, rings, both, .. } in claim.classes.iter().filter(|it| it.winner == ClassWinner::Undecided) {
        require!(rings.is_empty() && both.is_none(), "class {hilbert:?} is undecided, but lists rings");
    }
    let proved = parts.iter().map(|part| if let Claim::Class(it) = part.claim() { Some(&it.class) } else { None });
    kernel::claims::classification(&needed, &claim.classes, &proved.collect::<Vec<_>>())?;
    Ok(resting_on(parts, Assumption::StaircaseBasis, claim.shard.is_some() || parts.len() < needed.len()))
}

fn resting_on(parts: &[&Verified], list: Assumption, partial: bool) -> Findings {
    let assumptions = parts.iter().flat_map(|part| part.assumptions()).chain([list, Assumption::LocalOrProduct]);
    Findings { assumptions: assumptions.collect(), partial }
}

/// The claim gives the row's ring its winner and Hilbert function in every characteristic.
fn proves_row(part: &&Verified, row: &PaperRow) -> bool {
    let Claim::Ring(claim) = part.claim() else { return false };
    claim.ring == row.ring
        && matches!(claim.over, Base::Fields { characteristic: None, .. })
        && claim.cases.iter().all(|case| case.winner == row.winner && case.hilbert.as_ref() == Some(&row.hilbert))
}

fn reduction<'a>(part: &'a &Verified) -> Option<&'a ReductionClaim> {
    if let Claim::Reduction(claim) = part.claim() { Some(claim) } else { None }
}
