//! Games as people write them.

mod error;
pub mod ring;

pub use error::InputError;
