//! Certified winning strategies for Ideal Chomp.

mod algebra;
mod input;
mod play;
mod search;
