//! Z and Z/n. A field is a loss for the player to move, so a move to Z/p wins.

use crate::prelude::*;

file_types! {
    /// A claim about Z or Z/n whose move is a prime is its own evidence.
    pub struct IntegersProof {}
}

pub(crate) fn verify(claim: &RingClaim, meter: &Meter) -> Checked<Findings> {
    let (ring, (case, winning)) = (&claim.ring, only_case(claim)?);
    require!(case.rank.is_none() && case.grundy.is_none(), "this kind of proof shows no rank or Grundy value");
    require!(case.moves.is_none(), "this kind of proof lists no moves");
    let n = match (&claim.over, ring.variables.as_slice(), ring.relations.as_slice()) {
        (Base::Integers, [], []) => BigInt::zero(),
        (Base::Integers, [], [n]) => number(n, meter.limits)?,
        _ => reject!("this kind of proof is for Z and Z/n"),
    };
    match (case.winner, winning) {
        (Winner::A, Some(played)) => {
            let p = number(played, meter.limits)?;
            require_prime(&p, meter)?;
            require!((&n % &p).is_zero(), "the move {p} does not divide the modulus, so it is a unit");
            require!(n != p, "the move {p} is zero in Z/{p}");
        }
        (Winner::B, None) => require_prime(&n, meter)?,
        (Winner::ZeroRing, None) => require!(n.is_one(), "only Z/1 is the zero ring"),
        _ => reject!("the winner is A with a move, or else B or the zero ring with none"),
    }
    Ok(Findings::default())
}
