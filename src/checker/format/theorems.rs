//! The evidence for the theorems that may end a case. `schema/theorems.md` states and proves them.

use super::{Combination, Division, Factors, HilbertFunction, Member, Outcome, Polynomial, Vector};

file_types! {
    /// Every local algebra with this Hilbert function, which is at most 2 in degree 2, has this outcome.
    pub struct ThinLemma {
        pub hilbert: HilbertFunction,
        pub outcome: Outcome,
    }

    /// Shows that n vectors are linearly independent: n combinations of them are triangular.
    pub struct Independence {
        /// In characteristic 0, for vectors of integers: they are triangular modulo this number.
        pub modulus: Option<String>,
        /// Each combination is not zero at its `column`, and zero at those of the earlier ones.
        pub combinations: Vec<Witnessed>,
    }

    /// A vector, with a coordinate that is shown not to be zero.
    pub struct Witnessed {
        pub vector: Vector,
        pub column: usize,
        pub entry: Factors,
    }

    /// The matrix form(bᵢ·bⱼ) is invertible, and the ring is no field.
    pub struct Gorenstein {
        /// The values of a linear form on the basis.
        pub form: Vector,
        pub independence: Independence,
        /// Elements with product 0. They are not needed over a closed field, or if there are degrees.
        pub zero_divisors: Option<[Witnessed; 2]>,
        /// A vector counts as zero if these divisions, in turn, leave nothing of it.
        pub modulo: Vec<Division>,
    }

    /// u·v = 0, and u·u = scale·u in the table.
    pub struct Idempotent {
        pub zero_divisors: [Witnessed; 2],
        pub scale: Polynomial,
        pub nonzero: Factors,
        pub modulo: Vec<Division>,
    }

    /// Elements of the ideal of a presented ring. They are numbered after the relations.
    pub struct Members {
        pub members: Vec<Member>,
        pub modulo: Vec<Division>,
    }

    /// a + b is a scalar other than 0, scale·a·b lies in the ideal, and neither R/(a) nor R/(b) is zero.
    pub struct ProperProduct {
        pub sides: [Polynomial; 2],
        /// Shows a + b ≠ 0.
        pub unit: Factors,
        pub scale: Polynomial,
        pub nonzero: Factors,
        pub ideal: Members,
        /// Gives scale·a·b.
        pub sum: Combination,
        /// The nodes that show R/(a) ≠ 0 and R/(b) ≠ 0.
        pub nodes: [usize; 2],
    }
}
