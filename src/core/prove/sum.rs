//! Sums of games: the Grundy value of each, and in each characteristic the winner and a winning move.

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{
    Base as Over, Case, Claim, Effect, Move, Play, Proof, RingClaim, SumCase, SumClaim, SumMove, Winner,
};

use super::{Options, Prover};
use crate::Error;
use crate::game::board::bites_to;
use crate::game::sum::{case_at, heaps, primes, rings};
use crate::game::{Base, Ending, Ring, Subject};

/// A move, with its proof if it is in a ring.
type Found = (SumMove, Option<Proof>);

impl Prover {
    /// Certifies the sum of rings, boards and heaps.
    pub fn sum(&self, subjects: &[Subject], ending: Ending, options: &Options) -> Result<Verified, Error> {
        let summands = subjects.iter().map(|subject| self.summand(subject, options));
        let (games, mut proofs): (Vec<_>, Vec<_>) = summands.collect::<Result<_, _>>()?;
        let sum = Sum { prover: self, subjects, games: &games, ending, options };
        let (otherwise, last_proof) = sum.case(None, None)?;
        let mut cases = Vec::new();
        for prime in primes(rings(&games).chain(otherwise.r#move.iter().filter_map(beside))) {
            let (case, proof) = sum.case(Some(&prime), otherwise.r#move.as_ref())?;
            if (SumCase { characteristic: None, ..case.clone() }) != otherwise {
                let borrowed = case.r#move.as_ref().and_then(beside).and(last_proof.clone());
                proofs.extend(proof.or(borrowed));
                cases.push(case);
            }
        }
        proofs.extend(last_proof);
        cases.push(otherwise);
        self.certify((Claim::Sum(SumClaim { games, ending: ending.into(), cases }), Proof::Sum(proofs)), &[])
    }

    /// A claim with a Grundy value, not yet checked.
    fn summand(&self, subject: &Subject, options: &Options) -> Result<(Claim, Proof), Error> {
        match subject {
            Subject::Ring(ring) if has_parameters(ring) => {
                Err(Error::Input("a ring in a sum cannot have parameters".into()))
            }
            Subject::Ring(ring) => {
                let options =
                    Options { grundy: true, characteristic: options.characteristic.clone(), ..Options::default() };
                let (claim, proof) =
                    self.run(|| self.search(ring, &options, 0, u64::MAX)).map_err(|error| error.at(ring))?;
                let unvalued = |case: &Case| matches!(case.winner, Winner::A | Winner::B) && case.grundy.is_none();
                if matches!(&claim, Claim::Ring(claim) if claim.cases.iter().any(unvalued)) {
                    return Err(Error::Undecided(format!(
                        "{ring}: a sum needs its Grundy value, which is not certified"
                    )));
                }
                Ok((claim, proof))
            }
            Subject::Board(named) => self.board_proof(&named.outline, true).map_err(|error| error.at(subject)),
            Subject::Heap(counters) => Ok((Claim::Heap(*counters), Proof::Parts(vec![]))),
            Subject::Sum { .. } => Err(Error::Input("a sum cannot be a game of another".into())),
        }
    }

    /// The claim on a ring beside a heap, not yet checked. Where it has a winning move, that leaves this Grundy value.
    pub(crate) fn beside(&self, ring: &Ring, options: &Options, heap: usize) -> Result<(RingClaim, Proof), Error> {
        let options = Options { characteristic: options.characteristic.clone(), ..Options::default() };
        match self.run(|| self.search(ring, &options, heap, u64::MAX))? {
            (Claim::Ring(claim), proof) => Ok((claim, proof)),
            _ => Err(Error::Undecided("the search made no claim about the ring".into())),
        }
    }
}

/// The generator of a finite field is none.
fn has_parameters(ring: &Ring) -> bool {
    !ring.presentation.parameters.is_empty() && !matches!(ring.base, Base::Finite { .. })
}

fn beside(played: &SumMove) -> Option<&RingClaim> {
    if let Some(Play::Ring(claim)) = &played.by { Some(claim) } else { None }
}

fn winning_move<'a>(claim: &'a RingClaim, prime: Option<&str>) -> Option<&'a Move> {
    case_at(claim, prime)?.r#move.as_ref().filter(|played| played.effect == Effect::Wins)
}

struct Sum<'a> {
    prover: &'a Prover,
    subjects: &'a [Subject],
    games: &'a [Claim],
    ending: Ending,
    options: &'a Options,
}

impl Sum<'_> {
    /// The `usual` move is kept if it wins here too. A move in a ring is looked for last, as it needs a search.
    fn case(&self, prime: Option<&str>, usual: Option<&SumMove>) -> Result<(SumCase, Option<Proof>), Error> {
        let case = |winner, grundy, r#move| SumCase { characteristic: prime.map(String::from), winner, grundy, r#move };
        let heaps = match heaps(self.games, self.ending, prime) {
            Ok(heaps) => heaps,
            Err(reason) => return Ok((case(reason, None, None), None)),
        };
        let grundy = self.ending.value(&heaps);
        if grundy == Some(0) {
            return Ok((case(Winner::B, grundy, None), None));
        }
        let mut lowerings: Vec<_> = self.ending.lowerings(&heaps).collect();
        let holds = |played: &&SumMove| {
            lowerings.contains(&(played.game, played.leaves))
                && beside(played).is_none_or(|claim| winning_move(claim, prime) == winning_move(claim, None))
        };
        let mut found = usual.filter(holds).map(|played| (played.clone(), None));
        lowerings.sort_by_key(|&(game, leaves)| leaves > 0 && matches!(self.games[game], Claim::Ring(_)));
        for (game, leaves) in lowerings {
            if found.is_none() {
                found = self.lower(game, leaves, prime)?;
            }
        }
        let (played, proof) = found.unzip();
        Ok((case(Winner::A, grundy, played), proof.flatten()))
    }

    fn lower(&self, game: usize, leaves: usize, prime: Option<&str>) -> Result<Option<Found>, Error> {
        let played = |by| SumMove { game, leaves, by };
        Ok(match (&self.games[game], &self.subjects[game], leaves.checked_sub(1)) {
            (Claim::Board(claim), _, Some(value)) => {
                bites_to(claim, value).into_iter().next().map(|square| (played(Some(Play::Square(square))), None))
            }
            (Claim::Ring(claim), Subject::Ring(ring), Some(value)) => self
                .in_ring(claim, ring, value, prime)?
                .map(|(claim, proof)| (played(Some(Play::Ring(claim.into()))), Some(proof))),
            _ => Some((played(None), None)),
        })
    }

    /// The winner stands without a move, so only the time limit is an error here.
    fn in_ring(
        &self,
        game: &RingClaim,
        ring: &Ring,
        value: usize,
        prime: Option<&str>,
    ) -> Result<Option<(RingClaim, Proof)>, Error> {
        let mut options = self.options.clone();
        if let (Over::Fields { characteristic: None, .. }, Some(prime)) = (&game.over, prime) {
            options.characteristic = prime.parse().ok();
        }
        let fits = |(claim, _): &(RingClaim, Proof)| {
            let same_base = matches!((&game.over, &claim.over), (Over::Fields { .. }, Over::Fields { .. }));
            (same_base || game.over == claim.over) && game.ring == claim.ring && winning_move(claim, prime).is_some()
        };
        let found = self.prover.beside(ring, &options, value).ok().filter(fits);
        self.prover.run(|| Ok(()))?;
        Ok(found)
    }
}
