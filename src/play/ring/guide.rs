//! A verified certificate, held open at the page for one position.

use std::rc::Rc;

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{Claim, Proof, Winner};

use super::cursor::Cursor;
use super::quotient::Quotient;
use crate::algebra::{Element, Ideal, Poly, Polynomials, Variable};
use crate::search::finite::Route;

#[derive(Clone)]
enum Place {
    Cases(Cursor),
    Enumeration(Route),
}

/// What gives no value here has passed a limit: on a Gröbner basis, or on the degree of a number field.
#[derive(Clone)]
pub(super) struct Guide {
    certificate: Rc<Verified>,
    place: Place,
    /// For the player to move.
    pub wins: bool,
}

impl Guide {
    /// At the certificate's own ring.
    pub fn new(certificate: Verified, ring: &Polynomials) -> Option<Self> {
        let (winner, place) = match (certificate.claim(), certificate.proof()) {
            (Claim::Ring(claim), Proof::Algebra(proof)) => {
                let (winner, cursor) = Cursor::start(claim, proof, &ring.field)?;
                (winner, Place::Cases(cursor))
            }
            (Claim::FiniteField(claim), Proof::FiniteField(proof)) => {
                (claim.winner, Place::Enumeration(Route::start(claim, proof)?))
            }
            _ => return None,
        };
        Some(Self { certificate: Rc::new(certificate), place, wins: winner == Winner::A })
    }

    fn lost_at(&self, place: Place) -> Self {
        Self { certificate: self.certificate.clone(), place, wins: false }
    }

    /// At a win: the move, and the guide to the loss that it leaves.
    pub fn winning_move(&self, ring: &mut Polynomials, ideal: &Ideal) -> Option<(Element, Self)> {
        match (self.place.clone(), self.certificate.claim(), self.certificate.proof()) {
            (Place::Cases(mut cursor), _, Proof::Algebra(proof)) => {
                Some((cursor.advance(proof, ring, ideal)??, self.lost_at(Place::Cases(cursor))))
            }
            (Place::Enumeration(route), Claim::FiniteField(claim), Proof::FiniteField(proof)) => {
                let number = |name: &str| ring.names.iter().position(|other| other == name).unwrap_or(ring.names.len());
                let played = ring.element(&Poly::read(claim.r#move.as_ref()?, |name| Some(number(name) as Variable))?);
                let coordinates = Quotient::new(ring, ideal).coordinates(&self.basis(ring, ideal)?, &played)?;
                Some((played, self.lost_at(Place::Enumeration(route.open(proof, &ring.field, &coordinates)?))))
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
        match (self.place.clone(), self.certificate.proof()) {
            (Place::Cases(mut cursor), Proof::Algebra(proof)) => {
                cursor.advance(proof, ring, before)?;
                cursor.face(proof, &Quotient::new(ring, before), played)?;
                Some((cursor.advance(proof, ring, after)??, self.lost_at(Place::Cases(cursor))))
            }
            (Place::Enumeration(route), Proof::FiniteField(proof)) => {
                let coordinates = Quotient::new(ring, before).coordinates(&self.basis(ring, before)?, played)?;
                let (reply, route) = route.reply(proof, &ring.field, &coordinates)?;
                Some((ring.element(&reply), self.lost_at(Place::Enumeration(route))))
            }
            _ => None,
        }
    }

    /// The basis in which the certificate writes moves. None if it needs a root that the field lacks.
    pub fn basis(&self, ring: &Polynomials, ideal: &Ideal) -> Option<Vec<Element>> {
        match (self.place.clone(), self.certificate.proof()) {
            (Place::Cases(mut cursor), Proof::Algebra(proof)) => {
                let mut larger = ring.clone();
                cursor.advance(proof, &mut larger, ideal)?;
                (larger.field == ring.field).then_some(cursor.basis)
            }
            (Place::Enumeration(route), _) => Some(route.basis().iter().map(|f| ring.element(f)).collect()),
            _ => None,
        }
    }
}
