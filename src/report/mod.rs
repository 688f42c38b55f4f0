//! What people read. Everything here starts from a verified certificate.

pub(crate) mod verdict;
