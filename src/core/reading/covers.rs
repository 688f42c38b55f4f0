//! Which lemma of a proof decides a class, and the certificates that it cites.

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{AlgebraProof, Claim, Class, ClassWinner, Lemma};

/// The index of the first lemma that covers a class. A class that has members has covers with one outcome only.
/// `known` holds the certificates that the proof cites.
pub fn cover(proof: &AlgebraProof, known: &[Verified], hilbert: &[usize], heap: usize) -> Option<usize> {
    proof.lemmas.iter().position(|lemma| match lemma {
        Lemma::Cover(cover) => cover.heap == heap && cover.hilbert == hilbert,
        Lemma::Thin(thin) => heap == 0 && thin.hilbert == hilbert,
        Lemma::Reach(reach) => heap == 0 && reach.hilbert == hilbert && reach.moves.is_empty(),
        Lemma::Steal(steal) => heap == 0 && steal.hilbert == hilbert,
        Lemma::Odd(odd) => heap == 0 && odd.hilbert == hilbert,
        Lemma::Cited(hash) => {
            let is_decided = |it: &Class| it.hilbert == hilbert && matches!(it.winner, ClassWinner::A | ClassWinner::B);
            heap == 0 && cited_class(known, hash).is_some_and(is_decided)
        }
        Lemma::Position(_) | Lemma::Reducible(_) => false,
    })
}

pub fn cited<'a>(known: &'a [Verified], hash: &str) -> Option<&'a Verified> {
    known.iter().find(|part| part.sealed().hash() == hash)
}

/// The class that a cited certificate is about.
pub fn cited_class<'a>(known: &'a [Verified], hash: &str) -> Option<&'a Class> {
    if let Claim::Class(claim) = cited(known, hash)?.claim() { Some(&claim.class) } else { None }
}
