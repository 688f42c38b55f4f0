//! The way from a typed game to a verdict. The crate `ideal-chomp` is the documented interface to it.

pub mod algebra;
pub mod collection;
pub mod error;
pub mod game;
pub mod host;
pub mod input;
pub mod prove;
pub mod search;

pub use error::Error;
