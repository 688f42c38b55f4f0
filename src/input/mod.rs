//! Games as people write them.

pub(crate) mod batch;
pub(crate) mod board;
mod error;
pub mod ring;

pub use error::InputError;
