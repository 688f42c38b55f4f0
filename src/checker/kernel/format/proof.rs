//! Proofs, and the evidence that their rules take. `L`, `S` and `E` are the lemmas, steps and ends of a set of rules.

use super::{HilbertFunction, Polynomial};

/// The non-zero coordinates of an element, by rising index of the basis element.
pub type Coordinates = Vec<(usize, Polynomial)>;

/// Shows that a polynomial is not zero: dividing it by these inequations leaves an integer coprime to the modulus.
pub type Factors = Vec<usize>;

/// A sum of products: each cofactor, with the index of what it multiplies.
pub type Combination = Vec<(Polynomial, usize)>;

file_types! {
    /// A forest of nodes. Each is the root of one lemma or goal, or the child of one later node.
    pub struct AlgebraProof<L, S, E> {
        pub lemmas: Vec<L>,
        pub nodes: Vec<Node<S, E>>,
        /// The root node for each goal that the claim sets.
        pub goals: Vec<usize>,
    }

    /// Steps that keep one case, then a rule that closes or divides it.
    pub struct Node<S, E> {
        pub steps: Vec<S>,
        pub end: E,
    }

    /// The outcome for the player to move.
    #[derive(Copy, Hash, PartialOrd, Ord)]
    pub enum Outcome {
        Win,
        Loss,
    }

    /// Where the hypotheses hold, an algebra with this table (and these degrees) has this outcome.
    pub struct PositionLemma {
        pub parameters: usize,
        pub equations: Vec<Polynomial>,
        pub inequations: Vec<Polynomial>,
        pub rank: usize,
        /// The products bᵢ·bⱼ for i ≤ j, in the order (0,0), (0,1), (1,1), (0,2), .., up to one common factor.
        pub table: Vec<Coordinates>,
        pub degrees: Option<Vec<usize>>,
        pub heap: usize,
        pub outcome: Outcome,
        pub proof: usize,
    }

    /// Every local algebra with this Hilbert function has this outcome. There is a root node for each staircase.
    pub struct CoverLemma {
        pub hilbert: HilbertFunction,
        pub heap: usize,
        pub outcome: Outcome,
        pub proofs: Vec<usize>,
    }

    /// The position is an instance of an earlier lemma: its table is `scale` times the lemma's.
    pub struct Use {
        pub lemma: usize,
        pub arguments: Vec<Polynomial>,
        pub equations: Vec<usize>,
        pub inequations: Vec<Factors>,
        pub scale: Polynomial,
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

    /// Shows that some monomials, 1 first, are a basis of a presented ring, and how the variables multiply them.
    pub struct Binding {
        pub basis: Vec<Polynomial>,
        /// For each variable and each basis monomial, their product times the denominator.
        pub operators: Vec<Vec<Coordinates>>,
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
}
