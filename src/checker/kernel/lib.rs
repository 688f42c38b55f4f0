//! The kernel of the checker. Alone, it verifies the theorem for rank ≤ 6 and the tables of the paper.
//!
//! Begin at [`Theorem::verify`], which runs no code of ours but this crate's. `schema/kernel.md` specifies the rules.

#![forbid(unsafe_code)]
#![deny(clippy::as_conversions, clippy::indexing_slicing, clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod binding;
mod case;
pub mod claims;
mod context;
mod failure;
pub mod format;
mod grading;
mod library;
mod limits;
mod notation;
pub mod paper;
mod polynomial;
mod position;
mod presented;
mod rules;
mod staircase;
mod theorem;
mod vector;
mod walk;

pub use {binding::*, case::*, context::*, failure::*, library::*, limits::*, notation::*};
pub use {polynomial::*, position::*, presented::*, staircase::*, theorem::*, vector::*, walk::*};
