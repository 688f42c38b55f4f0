//! What people read. Every verdict here starts from a verified certificate.

pub(crate) mod board;
pub(crate) mod explain;
pub(crate) mod singular;
pub(crate) mod tables;
pub(crate) mod verdict;
