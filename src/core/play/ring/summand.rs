//! A ring as one game of a sum: its Grundy value, and moves to smaller ones.

use ideal_chomp_checker::Assumption;

use super::guide::first_move;
use super::judge::playable;
use super::shape::trial_element;
use crate::algebra::{Element, Ideal, Rank, Scalar};
use crate::play::position::Position;
use crate::play::referee::Referee;

/// Elements that are tried as a generator of the ring, after the variables.
const TRIALS: usize = 3;

/// By a certificate, unless it may depend on which real root is meant.
pub(super) fn grundy(referee: &Referee, position: &Position) -> Result<usize, String> {
    if position.uses_real_roots()
        && let Some((_, minimal)) = generator(position)
    {
        [Assumption::PrincipalRings, Assumption::Sturm].into_iter().for_each(|fact| referee.note_unchecked(fact));
        return Ok(position.polynomials.field.real_length(&minimal) - 1);
    }
    referee.grundy(position)
}

/// A move that leaves this Grundy value, and the position after it, whose field has the roots of the move. The search
/// and the theorem on principal rings only propose one: the value of what it leaves confirms it.
pub(super) fn move_to(referee: &Referee, position: &Position, value: usize) -> Option<(Element, Position)> {
    let position = &*position.over_its_field().ok()?;
    let confirm = |position: &Position, played: Element| {
        let left = playable(position, &played)?;
        (grundy(referee, &left) == Ok(value)).then_some((played, left))
    };
    let by_search = || {
        let ((claim, proof), mut position) = (referee.beside(position, value)?, position.clone());
        let (played, _) = first_move(&claim, &proof, &mut position)?;
        confirm(&position, played)
    };
    by_search().or_else(|| divisor(position, value + 1).and_then(|(position, played)| confirm(&position, played)))
}

/// An element that generates the ring over its field, with its minimal polynomial.
fn generator(position: &Position) -> Option<(Element, Vec<Scalar>)> {
    let (Position { polynomials: ring, ideal, .. }, Rank::Finite(rank)) = (position, position.rank()?) else {
        return None;
    };
    (0..ring.names.len() + TRIALS).map(|trial| trial_element(ring, ideal, trial)).find_map(|g| {
        let minimal = ideal.minimal_polynomial(ring, &g, Ideal::budget())?;
        (minimal.len() > rank).then_some((g, minimal))
    })
}

/// On K[g]/(F), a divisor of F with so many prime factors, and the position with the roots that it needs.
fn divisor(position: &Position, length: usize) -> Option<(Position, Element)> {
    let ((g, minimal), mut position) = (generator(position)?, position.clone());
    let mut rest = minimal.clone();
    for _ in 0..length {
        let prime = position.prime_factor(&rest)?;
        rest = position.polynomials.field.divide(&rest, &prime).0;
    }
    let ring = &position.polynomials;
    let played = position.ideal.value(ring, &ring.field.divide(&minimal, &rest).0, &g, Ideal::budget()).ok()?;
    Some((position, played))
}
