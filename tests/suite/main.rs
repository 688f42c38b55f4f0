//! The integration tests, as modules of one binary.

mod boards;
mod check;
mod harness;
