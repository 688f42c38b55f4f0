//! The integration tests, as modules of one binary.

mod boards;
mod batches;
mod check;
mod harness;
mod prove;
mod reference;
mod rings;
mod theorem;
#[cfg(target_os = "linux")]
mod hostile;
#[cfg(target_os = "linux")]
mod long;
mod mutation;
mod singular;
