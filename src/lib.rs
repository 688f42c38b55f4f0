//! Certified winning strategies for Ideal Chomp.

mod algebra;
mod play;
