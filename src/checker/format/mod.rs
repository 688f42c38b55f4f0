//! The types of a certificate file. They hold what a file says, true or not.

/// Declares types of the file. Unknown fields and repeated keys are errors in all of them.
macro_rules! file_types {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields, rename_all = "snake_case")]
        $item
    )*};
}

mod board;
mod claim;
mod fields;
mod finite;
mod integral;
mod presented;
mod proof;
mod quotient;
pub(crate) mod released;
mod sum;
mod theorems;

pub use board::*;
pub use claim::*;
pub use fields::*;
pub use finite::*;
pub use integral::*;
pub use presented::*;
pub use proof::*;
pub use quotient::*;
pub use sum::*;
pub use theorems::*;

/// The version of the format that this checker writes. It reads format 1 too.
pub const FORMAT: u64 = 2;

file_types! {
    /// A certificate file.
    pub struct File {
        /// SHA-256 of the RFC 8785 canonical form of `certificate`, in lower-case hexadecimal.
        pub sha256: String,
        pub certificate: Certificate,
    }

    /// A claim and its proof.
    pub struct Certificate {
        pub format: u64,
        pub claim: Claim,
        pub proof: Proof,
    }

    /// What a certificate says. It reads on its own, without the proof.
    pub enum Claim {
        Ring(RingClaim),
        Reduction(ReductionClaim),
        Class(ClassClaim),
        Classification(ClassificationClaim),
        Paper(PaperClaim),
        Board(BoardClaim),
        Sum(SumClaim),
        /// A Nim heap of so many counters. It occurs only as a game of a sum.
        Heap(usize),
    }

    /// The evidence for a claim.
    pub enum Proof {
        Algebra(AlgebraProof),
        /// The hashes of other certificates, in the order in which the claim needs them.
        Parts(Vec<String>),
        Board(BoardProof),
        BoardTheorem(BoardTheorem),
        Integers(IntegersProof),
        FiniteField(Box<FiniteFieldProof>),
        /// A proof for each game, which is no parts for a heap; then one for each move in a ring.
        Sum(Vec<Proof>),
        Quotient(Box<QuotientProof>),
    }
}
