//! Tests of the checker alone, on certificates that are kept in this folder or built here.

mod boards;
mod corpus;
mod dependencies;
mod envelope;
mod finite;
mod limits;
mod paper;
mod parts;
mod schema;
mod staircases;
mod sums;
