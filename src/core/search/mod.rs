//! The searchers. Nothing here is trusted: what they find counts once the checker accepts it.

pub mod algebra;
pub mod board;
pub mod direct;
pub mod finite;
pub mod infinite;
pub mod integral;
