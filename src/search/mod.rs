//! The searchers. Nothing here is trusted: what they find counts once the checker accepts it.

pub(crate) mod algebra;
pub(crate) mod finite;
pub(crate) mod infinite;
pub(crate) mod board;
