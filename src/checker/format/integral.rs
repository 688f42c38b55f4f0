//! The evidence for finite rings over Z. `schema/integers.md` states and proves the rule.

use super::{Binding, Combination, Vector};

file_types! {
    /// The presented ring is finite: the span of the binding's monomials over Z/N, modulo the `torsion`.
    pub struct FiniteRing {
        /// N, a multiple of the characteristic.
        pub modulus: String,
        /// Gives N from the relations.
        pub sum: Combination,
        pub binding: Binding,
        pub torsion: Vec<Vector>,
        pub argument: FiniteArgument,
    }

    /// Why a finite ring meets the goal. A list of vectors generates a maximal ideal m.
    pub enum FiniteArgument {
        /// It is the zero ring.
        Zero,
        /// The goal's element is not zero in it.
        Legal,
        /// The checker goes through all its ideals.
        Enumeration,
        /// No power of m is zero.
        Product(Vec<Vector>),
        /// The ring is local, and h₂ ≤ 2.
        Thin(Vec<Vector>),
        /// The ring is local and no field, and its socle has length 1.
        Gorenstein(Vec<Vector>),
        /// Each of these elements generates a maximal ideal, and there is no other.
        Principal(Vec<Vector>),
    }
}
