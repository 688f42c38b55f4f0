//! A ring as one game of a sum.

use ideal_chomp_checker::format::Proof;

use super::RingGame;
use super::cursor::Cursor;
use crate::algebra::Element;
use crate::play::position::Position;

impl RingGame {
    /// A move that leaves this Grundy value. The search proposes it, and a certificate for what it leaves confirms it.
    /// The field gains the roots that it needs.
    pub(super) fn move_to(&mut self, value: usize) -> Option<Element> {
        let mut position = self.now.position.clone();
        let (claim, proof) = self.referee.beside(&position, value)?;
        let Position { polynomials, ideal, .. } = &mut position;
        let played = match &proof {
            Proof::Algebra(proof) => Cursor::open(&claim, proof, polynomials, ideal)?.0,
            _ => position.read(&claim.cases.first()?.r#move.as_ref()?.polynomial).ok()?,
        };
        (self.referee.grundy(&position.after(&played).ok()?) == Ok(value)).then(|| {
            self.now.position = position;
            self.now.position.tidied(&played)
        })
    }
}
