//! The independent checker of Ideal Chomp certificates. It trusts nothing in a file.
//!
//! [`Sealed::open`] reads a file, and [`Sealed::verify`] turns it into a [`Verified`] claim or says where it
//! fails. `schema/format.md` specifies the rules and argues their soundness.

#![forbid(unsafe_code)]
#![deny(clippy::as_conversions, clippy::indexing_slicing, clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod algebra;
mod assumption;
mod board;
mod caller;
mod census;
mod claims;
mod envelope;
mod factors;
mod failure;
mod finite;
pub mod format;
mod integers;
mod integral;
mod limits;
mod migration;
pub mod paper;
mod prime;
mod theorems;
mod verified;

pub use assumption::Assumption;
pub use caller::Caller;
pub use envelope::Sealed;
pub use failure::Failure;
pub use limits::Limits;
pub use verified::Verified;
