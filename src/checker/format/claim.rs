//! Claims about rings, and about classes of algebras.

use super::FiniteField;

/// A polynomial with integer coefficients, multiplied out and without spaces: `x^2-3*x*y+1`.
/// A claim uses the ring's own names. A proof calls parameters `t0, t1, ..` and variables `x0, x1, ..`.
pub type Polynomial = String;

/// dim mᵈ/mᵈ⁺¹ for d = 0, 1, .., up to the last that is not zero.
pub type HilbertFunction = Vec<usize>;

file_types! {
    /// The algebra `K[variables]/(relations)`, or `K[[variables]]/(relations)`.
    pub struct Presentation {
        pub variables: Vec<String>,
        /// Names for elements of K on which the relations depend.
        pub parameters: Vec<String>,
        pub relations: Vec<Polynomial>,
        pub power_series: bool,
    }

    /// The fields K that a claim speaks of, from the most to the fewest.
    #[derive(Copy, PartialOrd, Ord)]
    pub enum Fields {
        Every,
        Infinite,
        Closed,
    }

    /// Where the coefficients lie. K stands for it, even if it is Z.
    pub enum Base {
        /// Each of these fields. `characteristic` is `"0"` or a prime, if the claim is about that one only.
        Fields { fields: Fields, characteristic: Option<String> },
        Rationals,
        Reals,
        /// Its generator, if it has one, is the only parameter that the ring may have.
        Finite(FiniteField),
        Integers,
    }

    /// Who wins on a ring, case by case.
    pub struct RingClaim {
        pub ring: Presentation,
        pub over: Base,
        /// The leaves, in order, of a tree of case distinctions. So exactly one applies.
        pub cases: Vec<Case>,
    }

    /// What holds for the characteristics and parameter values that meet `when`.
    pub struct Case {
        pub when: Vec<Condition>,
        pub winner: Winner,
        pub grundy: Option<usize>,
        /// If given, the dimension over the field K. Otherwise it may be infinite.
        pub rank: Option<usize>,
        /// If given, the ring is local with residue field K.
        pub hilbert: Option<HilbertFunction>,
        pub r#move: Option<Move>,
        pub moves: Option<Moves>,
    }

    /// Every winning first move.
    pub enum Moves {
        /// One generator of each ideal, over a finite field. Where B wins there are none, over any base.
        Listed(Vec<Polynomial>),
        General(GeneralMove),
    }

    /// The monomials are a basis of the ring, so every move is Σ coefficient·monomial for some values in K.
    pub struct GeneralMove {
        pub monomials: Vec<Polynomial>,
        /// A new name for each monomial.
        pub coefficients: Vec<String>,
        /// The leaves, in order, of a tree of case distinctions.
        pub cases: Vec<MoveCase>,
    }

    /// Whether the general move wins where all the conditions hold. With `null`, nothing is claimed there.
    pub struct MoveCase {
        pub when: Vec<Condition>,
        pub wins: Option<bool>,
    }

    /// A first move. Values in K can be `chosen` `such_that` the conditions hold, and all such values have the effect.
    pub struct Move {
        /// In the ring's variables and parameters, and the chosen names.
        pub polynomial: Polynomial,
        pub chosen: Vec<String>,
        pub such_that: Vec<Condition>,
        pub effect: Effect,
    }

    /// What a first move does for A.
    #[derive(Copy, Hash, PartialOrd, Ord)]
    pub enum Effect {
        /// It is not zero in the ring, and leaves a loss.
        Wins,
        /// It is not zero in the ring, and leaves a win for B, who is to move. A unit does so.
        Loses,
        /// It is zero in the ring.
        Illegal,
    }

    /// A condition on a polynomial in the parameters. A constant one is a prime: a characteristic.
    pub enum Condition {
        Zero(Polynomial),
        Nonzero(Polynomial),
    }

    /// A moves first and B second.
    #[derive(Copy, Hash, PartialOrd, Ord)]
    pub enum Winner {
        #[serde(rename = "A")]
        A,
        #[serde(rename = "B")]
        B,
        /// There is no game: the ideal is the whole ring from the start.
        #[serde(rename = "zero ring")]
        ZeroRing,
        /// Nothing is claimed: the ring as typed has a denominator that vanishes here.
        Excluded,
        /// No winner is claimed.
        Undecided,
    }

    /// In every characteristic the move is legal, and the quotient by it is isomorphic to `result`.
    pub struct ReductionClaim {
        pub ring: Presentation,
        pub fields: Fields,
        pub rank: usize,
        pub r#move: Polynomial,
        pub result: Presentation,
        pub result_rank: usize,
    }

    /// Who wins on the local algebras with residue field K and one Hilbert function.
    pub struct ClassClaim {
        pub fields: Fields,
        pub class: Class,
        /// The classes that its `moves` name, and theirs in turn. B wins on the whole of any that is left out.
        pub quotients: Vec<Class>,
    }

    /// A Hilbert function and its verdict.
    pub struct Class {
        pub hilbert: HilbertFunction,
        pub winner: ClassWinner,
        /// If there are any: these are in the class, and B wins exactly on what is isomorphic to one.
        pub rings: Vec<ListedRing>,
        pub both: Option<Box<Both>>,
    }

    /// What is known of a class on which each player wins somewhere.
    pub struct Both {
        /// A wins exactly if some move leaves a loss with one of these Hilbert functions.
        pub moves: Vec<HilbertFunction>,
        /// A member on which A wins.
        pub a: ListedRing,
        /// A member on which B wins.
        pub b: ListedRing,
        /// If given, the class is irreducible, and this player wins on a dense open subset in every characteristic.
        pub general: Option<Winner>,
    }

    /// Who wins on a whole class.
    #[derive(Copy)]
    pub enum ClassWinner {
        #[serde(rename = "A")]
        A,
        #[serde(rename = "B")]
        B,
        #[serde(rename = "A except on the rings")]
        AExcept,
        /// The field `both` tells who wins where.
        Both,
        /// Nothing is claimed.
        Undecided,
    }

    /// A ring, in one prime characteristic or in all.
    pub struct ListedRing {
        pub ring: Presentation,
        pub characteristic: Option<String>,
    }

    /// Who wins on every non-zero algebra of rank at most `rank` over a closed field: A, unless it is
    /// local and its class says otherwise.
    pub struct ClassificationClaim {
        pub rank: usize,
        pub shard: Option<Shard>,
        /// Every Hilbert function, by rank and then lexicographically.
        pub classes: Vec<Class>,
    }

    /// The claim is only about classes number `index`, `index + count`, .., counted from 1.
    #[derive(Copy)]
    pub struct Shard {
        pub index: usize,
        pub count: usize,
    }

    /// The paper's Tables 1 and 2 hold over every closed field. So, by Poonen's classification, B wins on
    /// no other algebra of rank at most 6 than the rows marked B.
    pub struct PaperClaim {
        pub rows: Vec<PaperRow>,
    }

    /// A row of Table 1, with its row of Table 2 if A wins.
    pub struct PaperRow {
        pub name: String,
        pub ring: Presentation,
        pub hilbert: HilbertFunction,
        pub winner: Winner,
        pub r#move: Option<Polynomial>,
        pub result: Option<String>,
    }
}

impl Base {
    /// The kind of field that every K of this base is. Nothing is known of Z.
    pub fn fields(&self) -> Fields {
        match self {
            Self::Fields { fields, .. } => *fields,
            Self::Rationals | Self::Reals => Fields::Infinite,
            Self::Finite(_) | Self::Integers => Fields::Every,
        }
    }

    /// `"0"` or a prime, if the base is a field or fields of one characteristic.
    pub fn characteristic(&self) -> Option<String> {
        match self {
            Self::Fields { characteristic, .. } => characteristic.clone(),
            Self::Rationals | Self::Reals => Some("0".into()),
            Self::Finite(field) => Some(field.characteristic.to_string()),
            Self::Integers => None,
        }
    }
}

impl Case {
    /// A case with no condition that names a winner and nothing more.
    pub fn bare(winner: Winner) -> Self {
        Self { when: vec![], winner, grundy: None, rank: None, hilbert: None, r#move: None, moves: None }
    }
}

impl Move {
    /// A winning move with nothing to choose.
    pub fn winning(polynomial: Polynomial) -> Self {
        Self { polynomial, chosen: vec![], such_that: vec![], effect: Effect::Wins }
    }
}

impl Class {
    /// With no rings and nothing on both winners.
    pub fn bare(hilbert: HilbertFunction, winner: ClassWinner) -> Self {
        Self { hilbert, winner, rings: vec![], both: None }
    }
}
