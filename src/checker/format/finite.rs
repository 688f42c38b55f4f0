//! Finite fields, and proofs by enumeration. `schema/finite-fields.md` specifies them.

use super::{Binding, Polynomial};

/// The non-zero coordinates of an element, by rising index of the basis element. A coordinate is a number below
/// the field's order, whose digits in base p are its coefficients as a polynomial in the generator.
pub type Element = Vec<(usize, u32)>;

/// Dividing by the element leaves the table of the position with this index.
pub type Link = (Element, usize);

file_types! {
    /// GF(order).
    pub struct FiniteField {
        pub order: u32,
        pub characteristic: u32,
        /// Given exactly if the order is not prime.
        pub generator: Option<Generator>,
    }

    /// An element whose powers are all the units of the field.
    pub struct Generator {
        pub name: String,
        /// Its minimal polynomial, in that name.
        pub polynomial: Polynomial,
    }

    /// A claim about Z or Z/n whose move is a prime is its own evidence.
    pub struct IntegersProof {}

    /// Quotients of the ring with their Grundy values, as far as the claim needs them.
    pub struct FiniteFieldProof {
        /// Of the ring over the prime field. A generator in the relations is one more variable, the last.
        pub binding: Binding,
        /// The basis in which the game is played, and the inverse of that matrix.
        pub basis: Vec<Element>,
        pub inverse: Vec<Element>,
        /// The position that the claim's move leaves.
        pub after_move: Option<usize>,
        /// The first is the ring itself, if the claim gives its Grundy value or says that B wins.
        pub positions: Vec<ValuedPosition>,
        /// Given exactly if the claim lists the winning moves.
        pub opening: Option<Opening>,
    }

    /// Shows that the claim lists every winning first move.
    pub struct Opening {
        /// The position that each of them leaves.
        pub after: Vec<usize>,
        /// As for a position of value 0, but a move with the ideal of a listed one needs no answer.
        pub answers: Vec<Option<Link>>,
    }

    /// Shows the Grundy value of a table. Its links lead to later positions.
    pub struct ValuedPosition {
        pub value: usize,
        /// A move to each lower value.
        pub lower: Vec<Link>,
        /// Why each move, in the checker's order, leaves another value: nothing if the rank left is at most `value`;
        /// a link by 0, to another value; or a link by a reply, to this value.
        pub answers: Vec<Option<Link>>,
    }
}
