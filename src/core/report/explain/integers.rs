//! Explains a claim about Z or Z/n whose move is a prime.

use ideal_chomp_checker::format::{RingClaim, Winner};

use super::algebra::{outcome, subject};
use super::document::Proposition;
use super::text::{math, text};

pub fn integers(claim: &RingClaim) -> Proposition {
    let (ring, case) = (subject(claim), &claim.cases[0]);
    let n = math(claim.ring.relations.concat());
    let proof = match (case.r#move.as_ref().map(|played| &played.polynomial), case.winner) {
        (Some(p), _) => text![
            text!["A plays the prime ", math(p), ", which is not zero in ", &ring],
            text![", and leaves the field ", math(format!("Z/{p}")), ". There every move is a unit, and loses."],
        ],
        (None, Winner::B) => text![n, " is a prime, so the ring is a field. Every move is a unit, and loses."],
        (None, _) => text![math("1 = 0"), " in it."],
    };
    Proposition::new(text![outcome(case.winner, case.grundy, ring), "."], proof)
}
