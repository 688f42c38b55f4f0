//! From a claim to the goals that its proof must meet. Goals come from the claim alone.

mod base;
mod class;
mod classification;
mod moves;
mod paper;
mod quotient;
mod reduction;
pub(crate) mod ring;
mod sum;

pub(crate) use classification::join_shards;

use crate::failure::{Checked, reject};
use crate::format::{Claim, Proof, RingClaim};
use crate::limits::Meter;
use crate::verified::{Findings, Verified};

pub(crate) fn verify(claim: &Claim, proof: &Proof, meter: &Meter, known: &[Verified]) -> Checked<Findings> {
    match (claim, proof) {
        (Claim::Ring(claim), Proof::Algebra(proof)) => ring::verify(claim, 0, proof, meter, known),
        (Claim::Ring(claim), Proof::Quotient(proof)) => quotient::verify(claim, proof, meter),
        (Claim::Ring(claim), _) => verify_ring(claim, 0, proof, meter),
        (Claim::Reduction(claim), Proof::Algebra(proof)) => reduction::verify(claim, proof, meter),
        (Claim::Class(claim), Proof::Algebra(proof)) => class::verify(claim, proof, meter, known),
        (Claim::Classification(claim), Proof::Parts(hashes)) => {
            classification::verify(claim, &parts(hashes, known)?, meter)
        }
        (Claim::Paper(claim), Proof::Parts(hashes)) => paper::verify(claim, &parts(hashes, known)?),
        (Claim::Board(claim), Proof::Board(proof)) => crate::board::verify(claim, proof, meter),
        (Claim::Board(claim), Proof::BoardTheorem(theorem)) => crate::board::theorems::verify(claim, *theorem, meter),
        (Claim::Sum(claim), Proof::Sum(proofs)) => sum::verify(claim, proofs, meter),
        _ => reject!("the proof is of another kind than the claim"),
    }
}

/// A claim on a ring beside a heap, by a proof that holds no other claim and cites none.
fn verify_ring(claim: &RingClaim, heap: usize, proof: &Proof, meter: &Meter) -> Checked<Findings> {
    match proof {
        Proof::Algebra(proof) => ring::verify(claim, heap, proof, meter, &[]),
        Proof::FiniteField(proof) => crate::finite::verify(claim, heap, proof, meter),
        Proof::Integers(_) if heap == 0 => crate::integers::verify(claim, meter),
        _ => reject!("the proof is of another kind than the claim"),
    }
}

fn parts<'a>(hashes: &[String], known: &'a [Verified]) -> Checked<Vec<&'a Verified>> {
    hashes.iter().map(|hash| part(hash, known)).collect()
}

pub(crate) fn part<'a>(hash: &str, known: &'a [Verified]) -> Checked<&'a Verified> {
    match known.iter().find(|part| part.sealed().hash() == hash) {
        Some(part) => Ok(part),
        None => reject!("no verified certificate has the hash {hash:.64?}"),
    }
}
