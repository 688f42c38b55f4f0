//! Explains a claim about Z or Z/n whose move is a prime.

use ideal_chomp_checker::format::{RingClaim, Winner};

use super::algebra::outcome;
use super::document::Proposition;
use super::text::{Text, math, text};
use crate::reading::ring_over;

pub fn integers(claim: &RingClaim) -> (Text, Proposition) {
    let (ring, case) = (math(ring_over(&claim.ring, &claim.over)), &claim.cases[0]);
    let proof = match (case.r#move.as_ref().map(|played| &played.polynomial), case.winner) {
        (Some(p), _) => text![
            text!["A plays the prime ", math(p), ", which is not zero in ", &ring],
            text![", and leaves the field ", math(format!("Z/{p}")), ". There every move is a unit, and loses."],
        ],
        (None, Winner::B) => {
            text![
                math(claim.ring.relations.concat()),
                " is a prime, so the ring is a field. Every move is a unit, and loses."
            ]
        }
        (None, _) => text![math("1 = 0"), " in it."],
    };
    let statement = text![outcome(case.winner, case.grundy, ring.clone()), "."];
    (ring, Proposition::new(statement, proof))
}
