//! The searcher's own arithmetic. The checker shares none of it.

mod coefficients;
mod gcd;
mod polynomial;
pub(crate) mod primes;

pub(crate) use coefficients::{Coefficients, WORK, count_work};
pub(crate) use polynomial::{Monomial, Poly, Variable};
