//! Follows a certificate through a game: the reply that it holds for a move.

mod lines;

use std::sync::Arc;

use ideal_chomp_checker::format::{Base, Element, FiniteFieldProof, RingClaim};

use super::galois::{Galois, code};
use super::moves::Moves;
use super::packing::{Packing, Wide, Words};
use super::start::Start;
use crate::algebra::{Field, Poly, Scalar};

/// A quotient of the claim's ring, and its place in the proof. Polynomials are in the ring's variables and, after them,
/// the generator. Elements come as coordinates in [`Route::basis`].
#[derive(Clone)]
pub struct Route {
    galois: Arc<Galois>,
    ring: Start,
    position: usize,
}

impl Route {
    /// At the ring itself.
    pub fn start(claim: &RingClaim, proof: &FiniteFieldProof) -> Option<Self> {
        let Base::Finite(field) = &claim.over else { return None };
        let (p, rank) = (field.characteristic, claim.cases.first()?.rank?);
        let galois = Arc::new(Galois::new(p, field.order.ilog(p)));
        let words = &Words(&galois);
        let matrix = |rows: &[Element]| rows.iter().map(|row| words.row(rank, row.clone())).collect::<Vec<_>>();
        let bound = Start::bound(words, &claim.ring, &proof.binding)?.0;
        Some(Self { ring: bound.rebased(words, &matrix(&proof.basis), &matrix(&proof.inverse)), galois, position: 0 })
    }

    pub fn basis(&self) -> Vec<Poly> {
        let (words, rank) = (&Words(&self.galois), self.ring.table.rank);
        (0..rank).map(|k| self.ring.polynomial(words, &words.row(rank, [(k, 1)]))).collect()
    }

    /// After the claim's own move.
    pub fn open(&self, proof: &FiniteFieldProof, field: &Field, f: &[Scalar]) -> Option<Self> {
        Some(self.after(&f.iter().map(|c| code(field, c)).collect(), proof.after_move?))
    }

    fn after(&self, f: &Wide, position: usize) -> Self {
        Self { galois: self.galois.clone(), ring: self.ring.divided(&Words(&self.galois), f), position }
    }

    /// At a position of value 0: the reply to a move, and the next position of value 0. The proof lists one of the
    /// move's associates, which has the same ideal.
    pub fn reply(&self, proof: &FiniteFieldProof, field: &Field, f: &[Scalar]) -> Option<(Poly, Self)> {
        let (words, f): (_, Wide) = (&Words(&self.galois), f.iter().map(|c| code(field, c)).collect());
        let ideal = self.ring.table.ideal(words, &f);
        let inside = |element| words.next(&ideal.project(words, &element), 0).is_none();
        let moves = Moves::new(words, &self.ring.table);
        let number = moves.listed().position(|listed| listed.ideal.pivots == ideal.pivots && inside(listed.element))?;
        let (reply, position) = proof.positions.get(self.position)?.answers.get(number)?.as_ref()?;
        let between = self.after(&f, self.position);
        let reply = between.ring.monic(words, &words.row(between.ring.table.rank, reply.clone()));
        Some((between.ring.polynomial(words, &reply), between.after(&reply, *position)))
    }
}
