//! The types of format 1, where they differ from the present ones. Only the migration reads them.

use super::{
    AlgebraProof, Binding, BoardProof, ClassWinner, Condition, Element, Fields, FiniteField, HilbertFunction,
    IntegersProof, ListedRing, PaperClaim, Polynomial, Presentation, ReductionClaim, Shard, Square, ValuedPosition,
    Winner,
};

file_types! {
    pub struct File {
        pub sha256: String,
        pub certificate: Certificate,
    }

    pub struct Certificate {
        pub format: u64,
        pub claim: Claim,
        pub proof: Proof,
    }

    pub enum Claim {
        Ring(RingClaim),
        Reduction(ReductionClaim),
        Class(ClassClaim),
        Classification(ClassificationClaim),
        Paper(PaperClaim),
        Board(BoardClaim),
        Integers(IntegersClaim),
        Infinite(InfiniteClaim),
        FiniteField(FiniteFieldClaim),
        Sum(SumClaim),
    }

    pub enum Proof {
        Algebra(AlgebraProof),
        Parts(Vec<String>),
        Board(BoardProof),
        Integers(IntegersProof),
        Infinite(Vec<Argument>),
        FiniteField(Box<FiniteFieldProof>),
        Sum(Vec<Proof>),
    }

    pub struct RingClaim {
        pub ring: Presentation,
        pub fields: Fields,
        pub characteristic: Option<String>,
        pub cases: Vec<Case>,
    }

    pub struct Case {
        pub when: Vec<Condition>,
        pub winner: Winner,
        pub grundy: Option<usize>,
        pub rank: Option<usize>,
        pub hilbert: Option<HilbertFunction>,
    }

    pub struct ClassClaim {
        pub fields: Fields,
        pub class: Class,
    }

    pub struct Class {
        pub hilbert: HilbertFunction,
        pub winner: ClassWinner,
        pub rings: Vec<ListedRing>,
    }

    pub struct ClassificationClaim {
        pub rank: usize,
        pub shard: Option<Shard>,
        pub classes: Vec<Class>,
    }

    pub struct FiniteFieldClaim {
        pub field: FiniteField,
        pub ring: Presentation,
        pub rank: usize,
        pub winner: Winner,
        pub grundy: Option<usize>,
        pub r#move: Option<Polynomial>,
    }

    pub struct FiniteFieldProof {
        pub binding: Binding,
        pub basis: Vec<Element>,
        pub inverse: Vec<Element>,
        pub after_move: Option<usize>,
        pub positions: Vec<ValuedPosition>,
    }

    pub struct SumClaim {
        pub games: Vec<Claim>,
        pub cases: Vec<SumCase>,
    }

    pub struct SumCase {
        pub characteristic: Option<String>,
        pub winner: Winner,
        pub grundy: Option<usize>,
    }

    pub struct BoardClaim {
        pub corners: Vec<Square>,
        pub winner: Winner,
        pub moves: Vec<Square>,
        pub grundy: Option<usize>,
        pub grundy_after: Option<Vec<usize>>,
    }

    /// About Z/n, or Z if n is 0.
    pub struct IntegersClaim {
        pub modulus: String,
        pub winner: Winner,
        pub r#move: Option<String>,
    }

    pub struct InfiniteClaim {
        pub ring: Presentation,
        pub over: Ground,
        /// A case for each exceptional prime, and last the one for all else.
        pub cases: Vec<InfiniteCase>,
    }

    pub enum Ground {
        Integers,
        Fields { fields: Fields, characteristic: Option<String> },
    }

    pub struct InfiniteCase {
        pub characteristic: Option<String>,
        pub winner: Winner,
        pub r#move: Option<Polynomial>,
    }

    /// Why a case of an `InfiniteClaim` holds.
    pub enum Argument {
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
