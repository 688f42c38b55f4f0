//! What a given first move does. The ring that it leaves is decided as if that had been asked for.

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{
    Case, Claim, Effect, Move, Moves, Presentation, Proof, Proved, QuotientProof, RingClaim, Winner,
};

use super::{Options, Prover, request};
use crate::error::{Error, ErrorKind};
use crate::game::{Base, Ring};
use crate::search::{Request, finite};

impl Prover {
    /// The certificate on the move of the options. It says of the ring what `of_ring` does, if that is given.
    ///
    /// One proof on the ring and the move together can tell characteristics and strata apart, and Lean checks it. A
    /// claim of its own on the quotient can use the proofs for finite fields and for Z. Each stands in for the other.
    pub(super) fn with_move(
        &self,
        ring: &Ring,
        options: &Options,
        of_ring: Option<&Verified>,
    ) -> Result<Verified, Error> {
        if let Some(void) = of_ring.filter(|verified| has_no_game(verified)) {
            return Ok(void.clone());
        }
        let together = || {
            let request = Request { wants_winner: of_ring.is_some(), ..request(ring, options)? };
            self.run(|| self.search_for(ring, request))
        };
        let apart = || self.run(|| self.by_quotient(ring, options, of_ring));
        let or_else = |found: Result<_, Error>, other: &dyn Fn() -> Result<_, Error>| match found {
            Err(first) if first.kind() == ErrorKind::Undecided => other().or(Err(first)),
            found => found,
        };
        let found = match ring.base {
            Base::Integers | Base::Residues(_) => apart(),
            Base::Finite { .. } => or_else(apart(), &together),
            _ => or_else(together(), &apart),
        };
        self.certify(found?, &[])
    }

    fn by_quotient(&self, ring: &Ring, options: &Options, of_ring: Option<&Verified>) -> Result<(Claim, Proof), Error> {
        let mut whole = request(ring, options)?;
        if let Base::Finite { p, degree } = ring.base {
            match finite::field(p, degree, &whole.ring) {
                Ok(field) => whole.named = Some(field),
                Err(limit) if !whole.ring.parameters.is_empty() => return Err(limit.into()),
                Err(_) => {}
            }
        } else if !whole.ring.parameters.is_empty() || !ring.excluded.is_empty() {
            return Err(several_cases());
        }
        let polynomial = options.played.clone().unwrap_or_default();
        let of_ring = of_ring.map(|it| proved((it.claim().clone(), it.proof().clone()))).transpose()?;
        if of_ring.as_ref().is_some_and(|part| matches!(part.claim.cases[0].moves, Some(Moves::General(_)))) {
            return Err(Error::Undecided("a general move is not certified together with a given one here".into()));
        }
        let (is_zero, element) = self.searcher.is_zero(&whole, &polynomial)?;
        let quotient = (!is_zero).then(|| self.quotient(ring, &whole.ring, options, &polynomial)).transpose()?;
        let effect = match &quotient {
            None => Effect::Illegal,
            Some(left) if left.claim.cases[0].winner == Winner::B => Effect::Wins,
            Some(_) => Effect::Loses,
        };
        let bare = Case::bare(if effect == Effect::Wins { Winner::A } else { Winner::Undecided });
        let known = of_ring.as_ref().map_or(bare, |part| part.claim.cases[0].clone());
        let cases = vec![Case { r#move: Some(Move { effect, ..Move::winning(polynomial) }), ..known }];
        let claim = RingClaim { over: whole.over(), ring: whole.ring, cases };
        Ok((Claim::Ring(claim), Proof::Quotient(QuotientProof { element, quotient, ring: of_ring }.into())))
    }

    /// The claim on what a move leaves of a ring with this presentation. Over Z, a prime makes it a ring over GF(p).
    fn quotient(&self, ring: &Ring, whole: &Presentation, options: &Options, played: &str) -> Result<Proved, Error> {
        let presentation =
            Presentation { relations: [&whole.relations[..], &[played.into()]].concat(), ..whole.clone() };
        let prime_field = played.trim_start_matches('-').parse().ok().and_then(|n| Base::prime_field(&n));
        let base = if ring.base.is_field() { ring.base.clone() } else { prime_field.unwrap_or(Base::Integers) };
        let characteristic = options.characteristic.clone().filter(|_| ring.base.is_field());
        let found = self.search(
            &Ring { base, presentation, excluded: vec![] },
            &Options { characteristic, ..Options::default() },
            0,
            u64::MAX,
        );
        proved(found.map_err(|error| error.at("after the move"))?)
    }
}

fn has_no_game(verified: &Verified) -> bool {
    let is_void = |case: &Case| matches!(case.winner, Winner::ZeroRing | Winner::Excluded);
    matches!(verified.claim(), Claim::Ring(claim) if claim.cases.iter().all(is_void))
}

fn several_cases() -> Error {
    Error::Undecided("the move is not judged in every case".into())
}

/// A claim that decides one ring in one case.
fn proved((claim, proof): (Claim, Proof)) -> Result<Proved, Error> {
    let is_decided = |case: &Case| matches!(case.winner, Winner::A | Winner::B | Winner::ZeroRing);
    match claim {
        Claim::Ring(claim) if matches!(&claim.cases[..], [case] if is_decided(case)) => Ok(Proved { claim, proof }),
        _ => Err(several_cases()),
    }
}
