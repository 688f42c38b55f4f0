//! What is asked about one ring, in the terms of a claim.

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{Case, Claim, Winner};

use super::{Error, Options, Ring};
use crate::game::Base;
use crate::play::position::unused_name;

/// Refuses a characteristic in which the ring has no meaning, and spells the move that was typed as a claim does.
pub(super) fn prepared(ring: &Ring, options: &Options) -> Result<(Ring, Options), Error> {
    if let Some(p) = options.characteristic.as_ref().filter(|p| ring.excluded.contains(&p.to_string())) {
        return Err(Error::Undecided(format!(
            "a denominator of the ring vanishes in characteristic {p}, so nothing is claimed"
        )));
    }
    let Some(typed) = &options.played else { return Ok((ring.clone(), options.clone())) };
    let mut ring = ring.clone();
    // The move may use the generator of a finite field where the relations do not.
    let has_generator = matches!(ring.base, Base::Finite { degree: 2.., .. });
    if has_generator && ring.presentation.parameters.is_empty() && ring.element(typed).is_err() {
        ring.presentation.parameters.push(unused_name(&ring.presentation.variables));
    }
    let f = ring.element(typed).map_err(|error| Error::from(error).at("the move"))?.numerator;
    let names = [&ring.presentation.variables[..], &ring.presentation.parameters].concat();
    Ok((ring, Options { played: Some(f.text(|v| names[usize::from(v)].clone())), ..options.clone() }))
}

/// Fails if the claim is silent on first moves that were asked about. Not every kind of proof can speak of them.
pub(super) fn require_answered(verified: &Verified, options: &Options) -> Result<(), Error> {
    let Claim::Ring(claim) = verified.claim() else { return Ok(()) };
    let is_answered = |case: &Case| {
        let judged = case.r#move.as_ref().map(|played| &played.polynomial);
        (options.played.is_none() || judged == options.played.as_ref()) && (!options.moves || case.moves.is_some())
    };
    let has_game = claim.cases.iter().any(|case| matches!(case.winner, Winner::A | Winner::B));
    if !has_game || claim.cases.iter().any(is_answered) {
        return Ok(());
    }
    Err(Error::Undecided("the winner is known, but what was asked about first moves is not certified".into()))
}
