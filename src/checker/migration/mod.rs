//! From format 1 to the present types.
//!
//! This file restates a claim, and has to be trusted. The others rewrite a proof, which is then checked like any.

mod arguments;
mod graft;

use crate::failure::{Checked, reject, require};
use crate::format::{
    Base, BoardClaim, Case, Certificate, Claim, Class, ClassClaim, ClassificationClaim, Condition, Ending,
    FiniteFieldProof, Move, Presentation, Proof, RingClaim, SumCase, SumClaim, Winner, released,
};

pub(crate) fn migrate(
    released::Certificate { format, claim: old, proof: evidence }: released::Certificate,
) -> Checked<Certificate> {
    Ok(Certificate { format, claim: claim(old.clone())?, proof: proof(&old, evidence)? })
}

/// The certificates for quotients that a proof holds. Its rewriting uses only parts of them, but all must be right.
pub(crate) fn quotients(old: &released::Certificate) -> Checked<Vec<(Claim, Proof)>> {
    let (released::Claim::Infinite(whole), released::Proof::Infinite(arguments)) = (&old.claim, &old.proof) else {
        return Ok(vec![]);
    };
    let of = |argument: &released::Argument| match argument.clone() {
        released::Argument::Finite(quotient) => vec![quotient],
        released::Argument::Move { after, larger } => vec![*after, *larger],
        released::Argument::Product { sides, .. } => Vec::from(*sides),
        _ => vec![],
    };
    let migrated = |released::Quotient { claim: old, proof }| {
        let relations = old.ring.relations.iter().take(whole.ring.relations.len()).cloned().collect();
        require!(Presentation { relations, ..old.ring.clone() } == whole.ring, "the quotient is one of another ring");
        Ok((claim(released::Claim::Ring(old))?, Proof::Algebra(proof)))
    };
    arguments.iter().flat_map(of).map(migrated).collect()
}

fn claim(old: released::Claim) -> Checked<Claim> {
    Ok(match old {
        released::Claim::Ring(released::RingClaim { ring, fields, characteristic, cases }) => {
            let case = |released::Case { when, winner, grundy, rank, hilbert }| {
                require!(rank.is_some() || !matches!(winner, Winner::A | Winner::B), "a game needs a positive rank");
                Ok(Case { when, winner, grundy, rank, hilbert, r#move: None, moves: None })
            };
            let cases = cases.into_iter().map(case).collect::<Checked<_>>()?;
            Claim::Ring(RingClaim { ring, over: Base::Fields { fields, characteristic }, cases })
        }
        released::Claim::FiniteField(released::FiniteFieldClaim { field, ring, rank, winner, grundy, r#move }) => {
            let case = Case { grundy, rank: Some(rank).filter(|&rank| rank > 0), ..case(vec![], winner, r#move) };
            Claim::Ring(RingClaim { ring, over: Base::Finite(field), cases: vec![case] })
        }
        released::Claim::Integers(released::IntegersClaim { modulus, winner, r#move }) => {
            let relations = [modulus].into_iter().filter(|n| n != "0").collect();
            let ring = Presentation { variables: vec![], parameters: vec![], relations, power_series: false };
            Claim::Ring(RingClaim { ring, over: Base::Integers, cases: vec![case(vec![], winner, r#move)] })
        }
        released::Claim::Infinite(old) => Claim::Ring(infinite(old)?),
        released::Claim::Sum(released::SumClaim { games, cases }) => {
            let case = |released::SumCase { characteristic, winner, grundy }| SumCase {
                characteristic,
                winner,
                grundy,
                r#move: None,
            };
            let games = games.into_iter().map(claim).collect::<Checked<_>>()?;
            Claim::Sum(SumClaim { games, ending: Ending::First, cases: cases.into_iter().map(case).collect() })
        }
        released::Claim::Reduction(same) => Claim::Reduction(same),
        released::Claim::Class(old) => {
            Claim::Class(ClassClaim { fields: old.fields, class: class(old.class), quotients: vec![] })
        }
        released::Claim::Classification(released::ClassificationClaim { rank, shard, classes }) => {
            Claim::Classification(ClassificationClaim {
                rank,
                shard,
                classes: classes.into_iter().map(class).collect(),
            })
        }
        released::Claim::Paper(same) => Claim::Paper(same),
        released::Claim::Board(released::BoardClaim { corners, winner, moves, grundy, grundy_after }) => {
            let corners = corners.into_iter().map(|corner| corner.into_iter().map(Some).collect()).collect();
            Claim::Board(BoardClaim { corners, winner, moves: Some(moves), grundy, grundy_after })
        }
    })
}

fn class(released::Class { hilbert, winner, rings }: released::Class) -> Class {
    Class { hilbert, winner, rings, both: None }
}

fn case(when: Vec<Condition>, winner: Winner, winning: Option<String>) -> Case {
    Case { when, r#move: winning.map(Move::winning), ..Case::bare(winner) }
}

/// The conditions grow with the square of the number of primes.
const MOST_PRIMES: usize = 1000;

/// The case for a prime p becomes "none of the earlier primes is zero, and p is".
fn infinite(old: released::InfiniteClaim) -> Checked<RingClaim> {
    crate::limits::within_fixed(old.cases.len(), MOST_PRIMES, "characteristics in a claim of format 1")?;
    let (mut earlier, mut cases) = (Vec::new(), Vec::new());
    for released::InfiniteCase { characteristic, winner, r#move } in old.cases {
        if let Some(p) = &characteristic {
            let is_new = !earlier.contains(&Condition::Nonzero(p.clone()));
            require!(is_new && p.parse::<u128>().is_ok() && p.len() < 40, "a case must name a prime of its own");
        }
        let when = earlier.iter().cloned().chain(characteristic.clone().map(Condition::Zero)).collect();
        earlier.extend(characteristic.map(Condition::Nonzero));
        cases.push(case(when, winner, r#move));
    }
    let over = match old.over {
        released::Ground::Integers => Base::Integers,
        released::Ground::Fields { fields, characteristic } => Base::Fields { fields, characteristic },
    };
    Ok(RingClaim { ring: old.ring, over, cases })
}

fn proof(claim: &released::Claim, old: released::Proof) -> Checked<Proof> {
    Ok(match (claim, old) {
        (released::Claim::Infinite(claim), released::Proof::Infinite(old)) => {
            Proof::Algebra(arguments::rewrite(claim, old)?)
        }
        (released::Claim::Sum(claim), released::Proof::Sum(proofs)) => {
            let (needed, given) = (claim.games.len(), proofs.len());
            require!(needed == given, "{needed} proofs of games needed, {given} given");
            Proof::Sum(claim.games.iter().zip(proofs).map(|(game, old)| proof(game, old)).collect::<Checked<_>>()?)
        }
        (_, released::Proof::Algebra(same)) => Proof::Algebra(same),
        (_, released::Proof::Parts(same)) => Proof::Parts(same),
        (_, released::Proof::Board(same)) => Proof::Board(same),
        (_, released::Proof::Integers(same)) => Proof::Integers(same),
        (_, released::Proof::FiniteField(old)) => {
            let released::FiniteFieldProof { binding, basis, inverse, after_move, positions } = *old;
            Proof::FiniteField(
                FiniteFieldProof { binding, basis, inverse, after_move, positions, opening: None }.into(),
            )
        }
        _ => reject!("the proof is of another kind than the claim"),
    })
}
