//! Games as people write them.

pub mod board;
mod error;
pub mod ring;
mod subject;

pub use error::InputError;
