//! What people read. Every verdict here starts from a verified certificate.

pub mod board;
pub mod explain;
pub mod layout;
pub mod singular;
pub mod tables;
pub mod verdict;
