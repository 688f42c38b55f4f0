//! Z and Z/n: a prime that divides n leaves a field.

use super::*;

/// The modulus is 0 for Z.
pub fn integers(modulus: &str) -> Found {
    let n: IBig = modulus.parse().unwrap_or_default();
    let (winner, played) = match prime_divisor(&n) {
        _ if n.is_one() => (Winner::ZeroRing, None),
        Some(p) if p == n => (Winner::B, None),
        Some(p) => (Winner::A, Some(Move::winning(p.to_string()))),
        None => return Err(Undecided::Stuck("no prime factor of the modulus was found".into())),
    };
    let relations = Vec::from_iter((!n.is_zero()).then(|| modulus.into()));
    let ring = Presentation { variables: vec![], parameters: vec![], relations, power_series: false };
    let cases = vec![Case { r#move: played, ..Case::bare(winner) }];
    Ok((Claim::Ring(RingClaim { ring, over: Base::Integers, cases }), Proof::Integers(IntegersProof {})))
}
