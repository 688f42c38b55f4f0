//! Rings over one finite field: their tables, their moves, and the way through a proof.

pub(crate) mod galois;
mod generator;
pub(crate) mod moves;
pub(crate) mod packing;
mod route;
pub(crate) mod start;
pub(crate) mod table;

pub use generator::{CONWAY_ORDER, has_standard_generator, standard_field};
pub use route::Route;
