//! Boards of classical Chomp, and the numbering of their positions.

pub(crate) mod gaps;
pub(crate) mod lattice;
pub mod names;
mod outline;
pub mod picture;
pub(crate) mod shape;
mod theorems;

pub use outline::{LONGEST, OMEGA, Outline};
pub use shape::{Board, Oversized, eats};
pub use theorems::{bites_to, by_theorem};

/// What the squares stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Labels {
    Coordinates,
    /// The variable of each axis.
    Monomials(Vec<String>),
    /// The prime of each axis.
    Divisors(Vec<u64>),
}
