//! The integration tests, as modules of one binary.

mod boards;
mod batches;
mod check;
mod harness;
mod prove;
mod reference;
mod rings;
mod theorem;
