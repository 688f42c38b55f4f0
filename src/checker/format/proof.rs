//! Proofs about rings and classes. `schema/format.md` gives the meaning of each step.

use super::{
    Curve, DoubleLine, Germ, Gorenstein, HilbertFunction, Idempotent, Isomorphism, Polynomial, ProperProduct,
    ThinCurve, ThinLemma,
};

/// The non-zero coordinates of an element, by rising index of the basis element.
pub type Vector = Vec<(usize, Polynomial)>;

/// Shows that a polynomial is not zero: the indices of inequations, by which it is divided in turn to leave
/// a constant that is coprime to the modulus (±1 if there is none).
pub type Factors = Vec<usize>;

/// A sum of products: each cofactor, with the index of what it multiplies.
pub type Combination = Vec<(Polynomial, usize)>;

file_types! {
    /// A forest of nodes. Each is the root of one lemma or goal, or the child of one later node.
    pub struct AlgebraProof {
        pub lemmas: Vec<Lemma>,
        pub nodes: Vec<Node>,
        /// The root node for each goal that the claim sets.
        pub goals: Vec<usize>,
    }

    /// The outcome for the player to move.
    #[derive(Copy, Hash, PartialOrd, Ord)]
    pub enum Outcome {
        Win,
        Loss,
    }

    /// A statement that later lemmas and the goals may use.
    pub enum Lemma {
        Position(PositionLemma),
        Cover(CoverLemma),
        Thin(ThinLemma),
        Reach(ReachLemma),
        Steal(StealLemma),
        /// The hash of a certificate for a class. If that has one winner, it serves as a cover.
        Cited(String),
    }

    /// Where the hypotheses hold, an algebra with this table (and these degrees) has this outcome.
    pub struct PositionLemma {
        pub parameters: usize,
        pub equations: Vec<Polynomial>,
        pub inequations: Vec<Polynomial>,
        pub rank: usize,
        /// The products bᵢ·bⱼ for i ≤ j, in the order (0,0), (0,1), (1,1), (0,2), .., up to one common factor.
        pub table: Vec<Vector>,
        pub degrees: Option<Vec<usize>>,
        pub heap: usize,
        pub outcome: Outcome,
        pub proof: usize,
    }

    /// Every local algebra with this Hilbert function has this outcome.
    pub struct CoverLemma {
        pub hilbert: HilbertFunction,
        pub heap: usize,
        pub outcome: Outcome,
        /// The root node for each staircase.
        pub proofs: Vec<usize>,
    }

    /// If A wins on a local algebra with this Hilbert function, some move leaves a loss with one of `moves`.
    pub struct ReachLemma {
        pub hilbert: HilbertFunction,
        pub moves: Vec<HilbertFunction>,
    }

    /// A wins on every local algebra with this Hilbert function: by a move of this order, or by B's reply to it.
    pub struct StealLemma {
        pub hilbert: HilbertFunction,
        pub degree: usize,
    }

    /// Steps that keep one case, then a rule that closes or divides it.
    pub struct Node {
        pub steps: Vec<Step>,
        pub end: End,
    }

    /// A contradiction: a product of inequations equals a combination of equations.
    pub struct Refutation {
        pub product: Vec<usize>,
        pub sum: Combination,
    }

    /// Pseudo-division by an equation, as a polynomial in one parameter.
    pub struct Division {
        pub equation: usize,
        pub parameter: usize,
        pub leading: Factors,
    }

    /// A step within one case.
    pub enum Step {
        /// A new equation. `by` refutes the opposite, which it sees as the last inequation.
        Zero { polynomial: Polynomial, by: Refutation },
        /// A new inequation. `by` refutes the opposite, which it sees as the last equation.
        Nonzero { polynomial: Polynomial, by: Refutation },
        /// A new inequation: a non-zero integer, in a claim about characteristic 0.
        Integer(Polynomial),
        /// From here on, arithmetic is modulo this equation, which is an integer.
        Modulus(usize),
        /// A new parameter, and the equation that makes it a root.
        Root { polynomial: Polynomial, leading: Factors },
        /// A new parameter, and inequations that it can meet.
        Avoid(Vec<Avoided>),
        /// A new equation: one coordinate of (bᵢ·bⱼ)·bₖ − bᵢ·(bⱼ·bₖ).
        Associate { triple: (usize, usize, usize), column: usize },
        /// Where the presented ring or an element of it is only to be shown large or not zero: more relations.
        Divide(Vec<Polynomial>),
        /// With the same goals, over Z: K becomes any field of this characteristic.
        Specialise(String),
        /// The presented ring gets another presentation.
        Isomorphism(Box<Isomorphism>),
        /// The presented ring becomes the position.
        Bind(Box<Binding>),
        /// The position has the rank and the Hilbert function that the claim states.
        Measure,
        /// Replaces entries by their pseudo-remainders.
        Reduce(Division),
        /// Divides by this inequation wherever it is a common factor.
        Cancel(usize),
        /// Drops the entries of the rows that are multiples of this equation.
        Clear(usize),
        /// Eliminates a basis element with a row.
        Pivot { row: usize, column: usize, entry: Factors },
        /// No row is left, so the remaining elements are a basis of the quotient.
        Quotient,
        /// A new basis. The two matrices multiply to `determinant` times the identity.
        Rebase { basis: Vec<Vector>, inverse: Vec<Vector>, determinant: Polynomial, nonzero: Factors },
        /// Gives the basis its degrees. `products` has an entry for each element of degree 2 or more.
        Grade { degrees: Vec<usize>, products: Vec<Product> },
        /// The winner plays an element that is not zero at `column`.
        Move { element: Vector, column: usize, entry: Factors },
        /// The winner lowers the heap to this size.
        Take(usize),
        /// A new inequation: the value of a polynomial that has no root.
        Rootless(Box<super::Rootless>),
        /// The general move of the claim is played.
        Open,
        /// K becomes a larger field that the ring contains, and a new parameter its generator.
        Subfield(Box<super::Subfield>),
    }

    /// A polynomial whose coefficient at this power of the new parameter is not zero.
    pub struct Avoided {
        pub polynomial: Polynomial,
        pub power: usize,
        pub coefficient: Factors,
    }

    /// Up to higher degrees, a basis element is a non-zero multiple of this product.
    pub struct Product {
        pub generator: usize,
        pub other: usize,
        pub coefficient: Factors,
    }

    /// Shows that some monomials are a basis of a presented ring, and how the variables multiply them.
    pub struct Binding {
        /// Monomials in the variables, 1 first.
        pub basis: Vec<Polynomial>,
        /// For each variable and each basis monomial, their product times the denominator.
        pub operators: Vec<Vec<Vector>>,
        pub denominator: Polynomial,
        pub nonzero: Factors,
        /// A difference counts as zero if these divisions, in turn, leave nothing of it.
        pub modulo: Vec<Division>,
        /// For power series only: a degree in which all monomials vanish.
        pub order: Option<usize>,
        /// Elements of the ideal. They are numbered after the relations.
        pub members: Vec<Member>,
    }

    /// The polynomial, times a product of inequations, is a combination of earlier members of the ideal.
    pub struct Member {
        pub polynomial: Polynomial,
        pub product: Vec<usize>,
        pub sum: Combination,
    }

    /// A rule that closes a case or divides it.
    pub enum End {
        Split { polynomial: Polynomial, zero: usize, nonzero: usize },
        Absurd(Refutation),
        /// A node for each leading coordinate of a move, and one for each smaller heap.
        AnyMove { moves: Vec<usize>, heaps: Vec<usize> },
        /// The rank is at most the heap. With no heap, this is the zero ring.
        Small,
        /// Earlier covers settle every Hilbert function that the position can have.
        Class,
        Use(Box<Use>),
        /// The position is this one of the listed rings: its table is `scale` times the bound one.
        Identify { ring: usize, binding: Box<Binding>, scale: Polynomial },
        /// The goal asked for a measurement only, or for a choice that has been made.
        Done,
        /// The goal's element f is not zero, because R has a rank above `rank` and R/(f) has not.
        Ranks { rank: usize, larger: usize, smaller: usize },
        /// The goal's element is zero, as it lies in the ideal. The members are numbered after the relations.
        InIdeal { ideal: super::Members, membership: Box<super::Membership> },
        Gorenstein(Box<Gorenstein>),
        Idempotent(Box<Idempotent>),
        Principal(Box<super::Principal>),
        /// Over the reals, the trace form is positive definite on the span of these.
        TraceForm([Vector; 2]),
        Product(Box<ProperProduct>),
        DoubleLine(DoubleLine),
        Curve(Curve),
        FiniteRing(Box<super::FiniteRing>),
        ThinCurve(Box<ThinCurve>),
        Germ(Germ),
        /// A win on a presented ring: the nodes that show f ≠ 0, and that R/(f) is a loss.
        Play { polynomial: Polynomial, legal: usize, quotient: usize },
    }

    /// The position is an instance of an earlier lemma: its table is `scale` times the lemma's.
    pub struct Use {
        pub lemma: usize,
        pub arguments: Vec<Polynomial>,
        pub equations: Vec<usize>,
        pub inequations: Vec<Factors>,
        pub scale: Polynomial,
    }
}
