//! Certified winning strategies for Ideal Chomp.

mod algebra;
#[doc(hidden)]
pub mod cli;
mod error;
mod input;
mod play;
mod prove;
mod report;
mod search;
mod store;

pub use error::Error;

/// What the targets in `fuzz/` call.
#[cfg(fuzzing)]
pub mod fuzzing {
    pub use crate::input::ring::parse;
}
