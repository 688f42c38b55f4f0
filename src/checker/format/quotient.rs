//! The evidence for a first move, from a claim on what it leaves. `schema/moves.md` specifies it.

use super::{AlgebraProof, Proof, RingClaim};

file_types! {
    /// Proves a claim with one case, whose move f has nothing to choose.
    pub struct QuotientProof {
        /// Has one goal: that f is zero if it is illegal, and otherwise that it is not.
        pub element: AlgebraProof,
        /// On the ring with f as its last relation. There is none if f is illegal.
        pub quotient: Option<Proved>,
        /// On the ring itself, if the claim says more of it than the move shows.
        pub ring: Option<Proved>,
    }

    /// A claim with one case, and its proof.
    pub struct Proved {
        pub claim: RingClaim,
        pub proof: Proof,
    }
}
