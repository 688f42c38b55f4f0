//! A ring as one game of a sum: its Grundy value, and moves to smaller ones.

use ideal_chomp_checker::Assumption;

use super::guide::first_move;
use crate::algebra::{Element, Ideal};
use crate::game::Quotient;
use crate::play::referee::Referee;
use crate::search::direct::{divisor, real_grundy};

/// By a certificate, unless it may depend on which real root is meant.
pub(super) fn grundy(referee: &Referee, position: &Quotient) -> Result<usize, String> {
    if position.uses_real_roots()
        && let Some(value) = real_grundy(position)
    {
        [Assumption::PrincipalRings, Assumption::Sturm].into_iter().for_each(|fact| referee.note_unchecked(fact));
        return Ok(value);
    }
    referee.grundy(position)
}

/// A move that leaves this Grundy value, and the position after it, whose field has the roots of the move. The search
/// and the theorem on principal rings only propose one: the value of what it leaves confirms it.
pub(super) fn move_to(referee: &Referee, position: &Quotient, value: usize) -> Option<(Element, Quotient)> {
    let position = &*position.over_its_field().ok()?;
    let confirm = |position: &Quotient, played: Element| {
        let left = position.playable(&played, Ideal::budget())?;
        (grundy(referee, &left) == Ok(value)).then_some((played, left))
    };
    let by_search = || {
        let ((claim, proof), mut position) = (referee.beside(position, value)?, position.clone());
        let (played, _) = first_move(&claim, &proof, &mut position)?;
        confirm(&position, played)
    };
    by_search().or_else(|| divisor(position, value + 1).and_then(|(position, played)| confirm(&position, played)))
}
