//! Tests of the checker alone, on certificates that no searcher wrote.

mod corpus;
mod dependencies;
mod envelope;
mod limits;
mod parts;
mod schema;
mod staircases;
