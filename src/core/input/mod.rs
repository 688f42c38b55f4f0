//! Games as people write them.

pub mod board;
mod error;
pub mod ring;

pub use error::InputError;
