//! What people read. Every verdict here starts from a verified certificate.

pub mod board;
mod classes;
pub mod explain;
mod folding;
pub mod layout;
pub mod tables;
pub mod verdict;
