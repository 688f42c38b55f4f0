//! Tests of the checker alone, on certificates that are kept in this folder or built here.

mod board_theorems;
mod boards;
mod classes;
mod corpus;
mod dependencies;
mod draft;
mod envelope;
mod faults;
mod fields;
mod finite;
mod first_moves;
mod infinite;
mod integral;
mod limits;
mod paper;
mod parts;
mod presented;
mod quotients;
mod schema;
mod staircases;
mod sums;
mod theorems;
