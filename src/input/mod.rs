//! Games as people write them.

pub(crate) mod batch;
mod error;
pub mod ring;

pub use error::InputError;
