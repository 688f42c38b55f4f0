//! Claims about rings that need not have finite rank. `schema/infinite.md` specifies them.

use super::{AlgebraProof, Fields, Polynomial, Presentation, RingClaim, Winner};

file_types! {
    /// Who wins on Z/n, or on Z if n is 0.
    pub struct IntegersClaim {
        pub modulus: String,
        pub winner: Winner,
        /// A's winning move, a prime. Given exactly if A wins.
        pub r#move: Option<String>,
    }

    /// The claim about Z/n is its own evidence.
    pub struct IntegersProof {}

    /// Who wins on a finitely presented ring, characteristic by characteristic.
    pub struct InfiniteClaim {
        pub ring: Presentation,
        pub over: Ground,
        /// A case for each exceptional prime, and last the one for all else.
        pub cases: Vec<InfiniteCase>,
    }

    /// Where the coefficients lie.
    pub enum Ground {
        Integers,
        /// `characteristic` is `"0"` or a prime, if the claim is about that one only.
        Fields { fields: Fields, characteristic: Option<String> },
    }

    /// What holds in one characteristic, or in all that no other case names.
    pub struct InfiniteCase {
        pub characteristic: Option<String>,
        pub winner: Winner,
        /// If given, a winning first move.
        pub r#move: Option<Polynomial>,
    }

    /// Why a case holds.
    pub enum Argument {
        /// The case claims nothing.
        Nothing,
        /// The ring has finite rank here.
        Finite(Quotient),
        /// B wins `after` the move, which is not zero because the ring has a `larger` quotient.
        Move { after: Box<Quotient>, larger: Box<Quotient> },
        /// The first new relations a and b of the `sides` add up to a unit, and unit·a·b = Σ cofactor·relation.
        Product { sides: Box<[Quotient; 2]>, unit: String, cofactors: Vec<Polynomial> },
        /// The ring is `K[x,y]` or `Z[x]`, or its quotient by the square of this variable.
        Henson(String),
        /// The one relation is a Weierstrass equation in these variables.
        Weierstrass { x: String, y: String },
    }

    /// A certificate for a quotient of finite rank. Its relations begin with those of the ring.
    pub struct Quotient {
        pub claim: RingClaim,
        pub proof: AlgebraProof,
    }
}
