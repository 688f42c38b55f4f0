//! Boards of classical Chomp, and the numbering of their positions.

pub(crate) mod gaps;
mod infinite;
pub(crate) mod lattice;
pub mod names;
pub mod picture;
pub(crate) mod shape;

pub use infinite::{InfiniteBoard, OMEGA};
pub use shape::{Board, Oversized, eats};

/// What the squares stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Labels {
    Coordinates,
    /// The variable of each axis.
    Monomials(Vec<String>),
    /// The prime of each axis.
    Divisors(Vec<u64>),
}
