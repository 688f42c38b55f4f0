//! The searchers. Nothing here is trusted: what they find counts once the checker accepts it.

pub(crate) mod algebra;
pub(crate) mod board;
pub(crate) mod finite;
pub(crate) mod infinite;
