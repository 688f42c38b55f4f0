//! A verified certificate, held open at the page for one position of finite rank.

use std::rc::Rc;

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{AlgebraProof, Argument, Claim, FiniteFieldProof, Proof, RingClaim, Winner};

use super::cursor::Cursor;
use super::quotient::Quotient;
use crate::algebra::{Element, Ideal, Polynomials};
use crate::game::finite::Route;
use crate::play::position::Position;

/// What gives no value here has passed a limit: on a Gröbner basis, or on the degree of a number field.
#[derive(Clone)]
pub(super) enum Guide {
    Cases(Rc<AlgebraProof>, Cursor),
    Enumeration(Rc<FiniteFieldProof>, Route),
}

impl Guide {
    fn cases(claim: &RingClaim, proof: &AlgebraProof, ring: &Polynomials) -> Option<Self> {
        Some(Self::Cases(Rc::new(proof.clone()), Cursor::start(claim, proof, &ring.field)?))
    }

    /// At the certificate's own ring, if its proof is a whole strategy.
    pub fn new(certificate: &Verified, ring: &Polynomials) -> Option<Self> {
        match (certificate.claim(), certificate.proof()) {
            (Claim::Ring(claim), Proof::Algebra(proof)) => Self::cases(claim, proof, ring),
            (Claim::FiniteField(claim), Proof::FiniteField(proof)) => {
                Some(Self::Enumeration(Rc::new((**proof).clone()), Route::start(claim, proof)?))
            }
            _ => None,
        }
    }

    /// The first move of a certificate that A wins, and the guide to the loss that it leaves, if that has finite rank.
    pub fn opening(certificate: &Verified, position: &mut Position) -> Option<(Element, Option<Self>)> {
        let named = |text: &Option<String>| position.read(text.as_ref()?).ok();
        let (ring, ideal) = (&position.polynomials, &position.ideal);
        match (certificate.claim(), certificate.proof(), Self::new(certificate, ring)) {
            (_, _, Some(Self::Cases(proof, mut cursor))) => {
                let played = cursor.advance(&proof, &mut position.polynomials, ideal)??;
                Some((played, Some(Self::Cases(proof, cursor))))
            }
            (Claim::FiniteField(claim), _, Some(Self::Enumeration(proof, route))) => {
                let played = named(&claim.r#move)?;
                let coordinates = Quotient::new(ring, ideal).coordinates(&basis(&route, ring), &played)?;
                let route = route.open(&proof, &ring.field, &coordinates)?;
                Some((played, Some(Self::Enumeration(proof, route))))
            }
            (Claim::Integers(claim), ..) => Some((named(&claim.r#move)?, None)),
            (Claim::Infinite(claim), Proof::Infinite(arguments), _) => {
                let guide = match arguments.last()? {
                    Argument::Move { after, .. } => Self::cases(&after.claim, &after.proof, ring),
                    _ => None,
                };
                Some((named(&claim.cases.last().filter(|case| case.winner == Winner::A)?.r#move)?, guide))
            }
            _ => None,
        }
    }

    /// At a loss, which had the ideal `before`: the reply to the move that left `after`, and the guide to the next loss.
    pub fn reply(
        &self,
        ring: &mut Polynomials,
        before: &Ideal,
        played: &Element,
        after: &Ideal,
    ) -> Option<(Element, Self)> {
        match self.clone() {
            Self::Cases(proof, mut cursor) => {
                cursor.advance(&proof, ring, before)?;
                cursor.face(&proof, &Quotient::new(ring, before), played)?;
                Some((cursor.advance(&proof, ring, after)??, Self::Cases(proof, cursor)))
            }
            Self::Enumeration(proof, route) => {
                let coordinates = Quotient::new(ring, before).coordinates(&basis(&route, ring), played)?;
                let (reply, route) = route.reply(&proof, &ring.field, &coordinates)?;
                Some((ring.element(&reply), Self::Enumeration(proof, route)))
            }
        }
    }

    /// The basis in which the certificate writes moves. None if it needs a root that the field lacks.
    pub fn basis(&self, ring: &Polynomials, ideal: &Ideal) -> Option<Vec<Element>> {
        match self.clone() {
            Self::Cases(proof, mut cursor) => {
                let mut larger = ring.clone();
                cursor.advance(&proof, &mut larger, ideal)?;
                (larger.field == ring.field).then_some(cursor.basis)
            }
            Self::Enumeration(_, route) => Some(basis(&route, ring)),
        }
    }
}

fn basis(route: &Route, ring: &Polynomials) -> Vec<Element> {
    route.basis().iter().map(|f| ring.element(f)).collect()
}
