//! Bounds on a ring as typed. `docs/limits.md` states them.

/// Bytes of text.
pub const TEXT: usize = 1_000_000;
/// Variables, and also parameters and factors of a product.
pub const VARIABLES: usize = 100;
/// Characters in a name, or in a run of names such as `x2y3z`.
pub const WORD: usize = 500;
/// An exponent, and the total degree of a polynomial.
pub const DEGREE: usize = 1_000;
/// Brackets inside one another.
pub const NESTING: usize = 100;
/// Decimal digits in an integer, as typed or once multiplied out.
pub const DIGITS: usize = 2_000;
/// Decimal digits in a characteristic or a denominator, which are tested for primality or factored.
pub const PRIME_DIGITS: usize = 24;
/// Elements of a finite field that is given by a modulus.
pub const MODULUS: usize = 256;
/// Generators of an ideal, once its powers are multiplied out.
pub const GENERATORS: usize = 20_000;
/// Operations on terms, to multiply everything out.
pub const WORK: usize = 5_000_000;
