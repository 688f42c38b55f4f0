//! The evidence for rules on a presented ring, of any rank. `schema/infinite.md` states and proves them.

use super::{Combination, Division, Factors, Member, Members, Polynomial};

file_types! {
    /// unit·p is a combination of members of the ideal.
    pub struct Membership {
        /// A scalar, or any polynomial in a power series ring.
        pub unit: Polynomial,
        /// Shows that the constant term of `unit` is not zero.
        pub nonzero: Factors,
        pub sum: Combination,
    }

    /// Another presentation of the ring, with maps to it and back.
    pub struct Isomorphism {
        pub variables: usize,
        pub relations: Vec<Polynomial>,
        pub forward: Homomorphism,
        pub backward: Homomorphism,
        pub modulo: Vec<Division>,
    }

    /// One of the two maps of an isomorphism. All its memberships are in the ideal of its target.
    pub struct Homomorphism {
        /// For each variable of the source, its image times the denominator.
        pub images: Vec<Polynomial>,
        pub denominator: Polynomial,
        pub nonzero: Factors,
        /// Elements of the ideal. They are numbered after the relations.
        pub members: Vec<Member>,
        /// For each relation of the source, that its image is zero.
        pub relations: Vec<Membership>,
        /// For each variable of the target, that the other map and then this one bring it back.
        pub returns: Vec<Membership>,
    }

    /// The ring is `D[z]/(z²)`, where D is `K[y]`, Z or `K[y,1/g]`.
    pub struct DoubleLine {
        pub variable: usize,
        /// The relation that is a unit times the square.
        pub relation: usize,
        pub unit: Factors,
        pub inverse: Option<Inverse>,
    }

    /// This relation is w·g(y) + c, where w is this variable.
    pub struct Inverse {
        pub relation: usize,
        pub variable: usize,
        /// Shows that the leading coefficient of g is not zero.
        pub leading: Factors,
        /// Shows c ≠ 0.
        pub constant: Factors,
    }

    /// Each variable but the first has a relation, which leads with a power of it and a monomial in the earlier ones.
    pub struct Curve {
        pub weights: Vec<usize>,
        /// For each relation, they show that the coefficients of the monomial and of the power are not zero.
        pub leading: Vec<[Factors; 2]>,
    }

    /// A quotient of a power series ring in n variables has the Hilbert function (1, `generators`, 2, 2, …).
    pub struct ThinCurve {
        pub generators: usize,
        /// The node that measures R/m³.
        pub jet: usize,
        /// n − 1 elements of m, the first of them in m².
        pub equations: Vec<Polynomial>,
        /// Members of the ideal that they generate.
        pub ideal: Members,
        /// For each relation, that it lies in that ideal.
        pub relations: Vec<Membership>,
    }

    /// The germ of a plane curve and its strict transforms, up to one that is smooth or has two tangents.
    pub struct Germ {
        pub points: Vec<NearPoint>,
        pub modulo: Vec<Division>,
    }

    /// Coordinates at an infinitely near point: x, y become scale·x, y + shift·x, or with `swap` the reverse.
    pub struct NearPoint {
        pub swap: bool,
        pub scale: Polynomial,
        pub nonzero: Factors,
        pub shift: Polynomial,
        pub multiplicity: usize,
        /// Shows that the term of the tangent cone with the least power of y is not zero.
        pub leading: Factors,
    }
}
