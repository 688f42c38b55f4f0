//! Sums of games: the Grundy value of each summand, and their XOR in each characteristic.

use std::collections::BTreeSet;

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{Claim, Condition, Proof, SumCase, SumClaim, Winner};

use super::{Options, Prover};
use crate::Error;
use crate::game::{Base, Ring};

impl Prover {
    /// A claim about a ring with its Grundy value, not yet checked.
    pub fn summand(&self, ring: &Ring, options: &Options) -> Result<(Claim, Proof), Error> {
        if !ring.presentation.parameters.is_empty() && !matches!(ring.base, Base::Finite { .. }) {
            return Err(Error::Input("a ring in a sum cannot have parameters".into()));
        }
        self.run(|| self.search(ring, &Options { grundy: true, ..options.clone() })).map_err(|error| error.at(ring))
    }

    /// Certifies the sum of games of any kind that has Grundy values.
    pub fn add(&self, summands: Vec<(Claim, Proof)>) -> Result<Verified, Error> {
        let (games, proofs): (Vec<Claim>, Vec<Proof>) = summands.into_iter().unzip();
        let otherwise = case(&games, None);
        let special = primes(&games).into_iter().map(|(_, p)| case(&games, Some(p)));
        let mut cases: Vec<_> =
            special.filter(|case| (case.winner, case.grundy) != (otherwise.winner, otherwise.grundy)).collect();
        cases.push(otherwise);
        self.certify((Claim::Sum(SumClaim { games, cases }), Proof::Sum(proofs)), &[])
    }
}

/// The characteristics that some summand sets apart, each after its number of digits.
fn primes(games: &[Claim]) -> BTreeSet<(usize, &str)> {
    let cases = games.iter().flat_map(|game| if let Claim::Ring(claim) = game { &claim.cases[..] } else { &[] });
    let conditions = cases.flat_map(|case| &case.when);
    conditions.map(|(Condition::Zero(p) | Condition::Nonzero(p))| (p.len(), p.as_str())).collect()
}

fn case(games: &[Claim], prime: Option<&str>) -> SumCase {
    let values: Result<Vec<usize>, Winner> = games.iter().map(|game| value(game, prime)).collect();
    let (winner, grundy) = match values.map(|values| values.into_iter().fold(0, |sum, value| sum ^ value)) {
        Ok(0) => (Winner::B, Some(0)),
        Ok(grundy) => (Winner::A, Some(grundy)),
        Err(no_game) => (no_game, None),
    };
    SumCase { characteristic: prime.map(String::from), winner, grundy }
}

/// The Grundy value of a summand, or why it has none.
fn value(game: &Claim, prime: Option<&str>) -> Result<usize, Winner> {
    let known = match game {
        Claim::Ring(claim) => {
            let holds = |condition: &Condition| match condition {
                Condition::Zero(p) => prime == Some(p),
                Condition::Nonzero(p) => prime != Some(p),
            };
            claim.cases.iter().find(|case| case.when.iter().all(holds)).map(|case| (case.grundy, case.winner))
        }
        Claim::Board(claim) => Some((claim.grundy, claim.winner)),
        _ => None,
    };
    let (grundy, winner) = known.unwrap_or((None, Winner::Undecided));
    grundy.ok_or(winner)
}
