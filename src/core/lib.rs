//! The way from a typed game to a verdict. The crate `ideal-chomp` is the documented interface to it.

pub mod algebra;
pub mod api;
pub mod collection;
pub mod error;
pub mod game;
pub mod host;
pub mod input;
mod play;
pub mod prove;
mod reading;
mod report;
pub mod search;
pub mod singular;
mod summary;
pub mod upgrade;

pub use error::Error;
