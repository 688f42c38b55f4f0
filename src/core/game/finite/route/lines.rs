//! Lists what a certificate says about one position, for those who read it.

use ideal_chomp_checker::format::{FiniteFieldProof, Link};

use super::Route;
use crate::algebra::Poly;
use crate::game::finite::moves::Moves;
use crate::game::finite::packing::{Packing, Words};

/// The elements that are divided out, none or one, and the position that is left.
pub type Sequel = (Option<Poly>, Route);

impl Route {
    /// Its index in the proof.
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn follow(&self, (element, position): &Link) -> Sequel {
        let words = &Words(&self.galois);
        let f = self.ring.monic(words, &words.row(self.ring.table.rank, element.clone()));
        ((!element.is_empty()).then(|| self.ring.polynomial(words, &f)), self.after(&f, *position))
    }

    /// Each listed move with its answer. There is none if the rank left is at most the position's value.
    pub fn lines(&self, proof: &FiniteFieldProof) -> Vec<(Poly, Option<Sequel>)> {
        let words = &Words(&self.galois);
        let moves = Moves::new(words, &self.ring.table);
        let lines = moves.listed().zip(&proof.positions[self.position].answers).map(|(f, answer)| {
            let sequel = answer.as_ref().map(|link| self.after(&f.element, self.position).follow(link));
            (self.ring.polynomial(words, &self.ring.monic(words, &f.element)), sequel)
        });
        lines.collect()
    }
}
