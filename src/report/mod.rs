//! What people read. Everything here starts from a verified certificate.

pub(crate) mod explain;
pub(crate) mod tables;
pub(crate) mod verdict;
