//! Finite fields, and finite rings over them and over Z. `schema/finite.md` states and proves the rules.

pub mod enumeration;
mod field;
pub mod galois;
pub mod integers;
pub mod integral;
mod moves;
mod start;
mod table;
#[cfg(test)]
mod tests;
