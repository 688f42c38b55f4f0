//! The evidence for the rules on principal rings and on fields that are not closed. `schema/fields.md` proves them.

use super::{Division, Factors, Independence, Polynomial, Vector};

file_types! {
    /// The vectors w₀ = start·b₀ and wₖ₊₁ = element·wₖ / denominator, where the table multiplies and each division is
    /// exact. So wₖ = gᵏ·w₀ for a multiple g of the element.
    pub struct Powers {
        pub element: Vector,
        pub start: Polynomial,
        pub denominator: Polynomial,
        /// Shows start·denominator ≠ 0.
        pub nonzero: Factors,
        /// A vector counts as zero if these divisions, in turn, leave nothing of it. The monic ones reduce each power.
        pub modulo: Vec<Division>,
    }

    /// The ring is `K[g]`, and these are the factors of the minimal polynomial of g.
    pub struct Principal {
        pub powers: Powers,
        /// Of the first n powers. A field needs none.
        pub independence: Option<Independence>,
        /// Over a closed field they may be left out.
        pub factors: Vec<Factor>,
    }

    /// A polynomial in `x0`. It is irreducible, or over the reals it has no repeated root.
    pub struct Factor {
        pub polynomial: Polynomial,
        pub multiplicity: usize,
        pub irreducible: Irreducible,
    }

    /// How the irreducible factors of a polynomial are counted.
    pub enum Irreducible {
        /// It has degree 1, and this shows that the leading coefficient is not zero.
        Linear(Factors),
        /// Over the reals, by Sturm's sequence.
        Sturm,
        /// Over a finite field, by the Frobenius map. The polynomial is monic.
        Frobenius,
        /// Over the rationals.
        Lifting(Lifting),
    }

    /// The factors of a polynomial modulo a power of a prime, no proper part of which makes a rational factor.
    pub struct Lifting {
        pub prime: u32,
        pub exponent: usize,
        /// Monic polynomials in `x0`. Modulo the prime they are irreducible and distinct.
        pub parts: Vec<Polynomial>,
        /// An integer that exceeds the size of every complex root by more than 1.
        pub point: String,
        /// For each part but the first, an integer that shows it to go with the first.
        pub multipliers: Vec<String>,
    }

    /// The polynomial, in `x0`, has no linear factor over K. So it is not zero at the parameter.
    pub struct Rootless {
        pub polynomial: Polynomial,
        pub irreducible: Irreducible,
        pub parameter: usize,
    }

    /// The irreducible polynomial, in `x0`, vanishes at g. So the ring is an algebra over the field `K[g]`.
    pub struct Subfield {
        pub powers: Powers,
        pub polynomial: Polynomial,
        pub irreducible: Irreducible,
    }
}
