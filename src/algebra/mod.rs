//! The searcher's own arithmetic. The checker shares none of it.

mod coefficients;
mod element;
mod extension;
mod field;
mod gcd;
mod hensel;
mod ideal;
mod polynomial;
pub(crate) mod primes;
mod span;
mod univariate;
mod words;

pub(crate) use coefficients::{Coefficients, WORK, count_work};
pub(crate) use element::{Element, Polynomials, Powers};
pub(crate) use field::{Field, Scalar};
pub(crate) use ideal::{Effort, Exhausted, Ideal, Rank, local_heads};
pub(crate) use polynomial::{Monomial, Poly, Variable};
pub(crate) use span::Span;
