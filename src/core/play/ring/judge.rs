//! Who wins from a position, and whether a move wins.
//!
//! Only this file can make a [`Loss`] or a [`Win`]. So whatever a strategy proposes, a move that is called winning is
//! legal, is no unit, and leaves a position that is shown to be lost over the game's own base: by a certificate, by a
//! theorem, or by going through its ideals.

use super::guide::Guide;
use crate::algebra::{Element, Ideal, Rank};
use crate::game::{Base, Quotient};
use crate::play::referee::Referee;
use crate::search::direct::{Curve, Study};
use crate::search::integral::unproved::Unproved;

/// Up to this size a certificate is quick to find.
const CERTIFIED_SIZE: Rank = Rank::Finite(12);

/// A position that is lost for the player to move.
#[derive(Clone)]
pub(super) struct Loss {
    /// Over its own field.
    position: Quotient,
    /// To the other side's replies.
    guide: Option<Guide>,
}

impl Loss {
    /// A proof over Z names no replies.
    fn new(position: Quotient, guide: Option<Guide>) -> Self {
        Self { guide: guide.filter(|_| position.rank().is_some()), position }
    }

    pub fn position(&self) -> &Quotient {
        &self.position
    }

    /// The other position has at least the roots of this one.
    pub fn is_at(&self, other: &Quotient) -> bool {
        let own = &self.position;
        other
            .over_its_field()
            .is_ok_and(|other| other.base() == own.base() && other.ideal.basis().eq(own.ideal.basis()))
    }
}

/// A move, with the loss that it leaves. The field of the loss has the roots of the move.
#[derive(Clone)]
pub(super) struct Win {
    played: Element,
    left: Loss,
}

impl Win {
    pub fn played(&self) -> &Element {
        &self.played
    }

    pub fn left(&self) -> &Loss {
        &self.left
    }

    /// A move, if it leads to a loss that is known.
    pub fn onto(position: &Quotient, played: Element, left: Loss) -> Option<Self> {
        let mut position = position.clone();
        position.take_roots(&left.position);
        left.is_at(&position.after(&played).ok()?).then_some(Self { played, left })
    }

    /// The reply that the certificate of a loss holds for the move that led from there to the position.
    pub fn in_reply(before: &Loss, played: &Element, position: &Quotient) -> Option<Self> {
        let guide = before.guide.as_ref()?;
        let mut position = position.over_its_field().ok()?.into_owned();
        let Quotient { polynomials: ring, ideal, .. } = &mut position;
        let played = ring.collect(played.terms().to_vec());
        let (reply, guide) = guide.reply(ring, &before.position.ideal, &played, ideal)?;
        Self::certified(&position, reply, guide)
    }

    /// The first move of a certificate about a position over its own field.
    pub fn by_certificate(referee: &Referee, position: &Quotient) -> Option<Self> {
        let ((wins, certificate), mut position) = (referee.decide(position).ok()?, position.clone());
        let (played, guide) = wins.then(|| Guide::opening(&certificate, &mut position))??;
        Self::certified(&position, played, guide)
    }

    fn certified(position: &Quotient, played: Element, guide: Guide) -> Option<Self> {
        let left = position.playable(&played, Ideal::budget())?;
        // A proof over Z has no table, even where its move leaves an algebra over a field.
        let guide = position.rank().map(|_| guide);
        Some(Self { played, left: Loss::new(left.over_its_field().ok()?.into_owned(), guide) })
    }
}

pub(super) struct Judge<'a> {
    pub referee: &'a Referee,
    /// One on which the game has been, and so is.
    pub curve: Option<Curve>,
}

impl Judge<'_> {
    /// A ring over Z whose ideal has a prime is studied over that prime's field.
    pub fn study(&self, position: &Quotient) -> Result<Study, String> {
        let position = position.over_its_field().map_err(|limit| limit.to_string())?;
        Ok(Study::new(position.into_owned(), self.curve.clone()))
    }

    /// The same for what a move leaves, if it is legal and no unit.
    pub fn study_after(&self, position: &Quotient, played: &Element) -> Option<Study> {
        self.study(&position.playable(played, Ideal::budget())?).ok()
    }

    /// The position as a loss, if it is one; or why that is not known.
    pub fn loss(&self, study: &Study) -> Result<Option<Loss>, String> {
        let position = study.position();
        let loss = |guide| Loss::new(position.clone(), guide);
        let by_theorem = || study.wins().map(|wins| (!wins).then(|| loss(None)));
        let by_certificate = || {
            let (wins, certificate) = self.referee.decide(position)?;
            Ok((!wins).then(|| loss(Guide::new(&certificate, &position.polynomials))))
        };
        let by_enumeration = || Some(matches!(self.referee.enumerate(position)?, Unproved::Loss).then(|| loss(None)));
        let found = match is_quick_to_certify(position) {
            true => by_certificate().or_else(|reason: String| by_theorem().ok_or(reason)),
            false => by_theorem().map_or_else(by_certificate, Ok),
        };
        found.or_else(|reason| by_enumeration().ok_or(reason))
    }

    /// A move, if what it leaves is judged to be lost.
    pub fn confirm(&self, position: &Quotient, played: Element) -> Option<Win> {
        Some(Win { left: self.loss(&self.study_after(position, &played)?).ok()??, played })
    }

    /// The same, if a theorem knows that loss. No other is searched, as each might take all the time.
    pub fn confirm_quickly(&self, position: &Quotient, played: Element) -> Option<Win> {
        let left = self.study_after(position, &played).filter(|left| left.wins() == Some(false))?;
        Some(Win { left: self.loss(&left).ok()??, played })
    }
}

/// The roots of a closed or real field are parameters to a certificate, which then has to decide a whole family.
pub(super) fn is_quick_to_certify(position: &Quotient) -> bool {
    position.size <= CERTIFIED_SIZE && (position.roots_used() == 0 || matches!(position.base(), Base::Finite { .. }))
}

/// For the record of a game: by a certificate, unless the winner may depend on which real root is meant.
pub(in crate::play) fn mover_wins(referee: &Referee, position: &Quotient) -> Result<bool, String> {
    if position.uses_real_roots()
        && let Some((wins, fact)) = Study::new(position.clone(), None).wins_by_shape()
    {
        referee.note_unchecked(fact);
        return Ok(wins);
    }
    let (wins, certificate) = referee.decide(position)?;
    referee.rely_on(&certificate);
    Ok(wins)
}
