//! Claims. In the full checker, `B` describes a class on which each player wins somewhere.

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
    pub struct ClassClaim<B> {
        pub fields: Fields,
        pub class: Class<B>,
        /// The classes that the moves in `both` name, and theirs in turn. B wins on the whole of any that is left out.
        pub quotients: Vec<Class<B>>,
    }

    /// A Hilbert function and its verdict.
    pub struct Class<B> {
        pub hilbert: HilbertFunction,
        pub winner: ClassWinner,
        /// If there are any: these are in the class, and B wins exactly on what is isomorphic to one.
        pub rings: Vec<ListedRing>,
        pub both: Option<B>,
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
        Undecided,
    }

    /// A ring, in one prime characteristic or in all.
    pub struct ListedRing {
        pub ring: Presentation,
        pub characteristic: Option<String>,
    }

    /// Who wins on every non-zero algebra of rank at most `rank` over a closed field: A, unless it is
    /// local and its class says otherwise. With a `shard`, only some of the classes are claimed.
    pub struct ClassificationClaim<B, S> {
        pub rank: usize,
        pub shard: Option<S>,
        /// Every Hilbert function, by rank and then lexicographically.
        pub classes: Vec<Class<B>>,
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
