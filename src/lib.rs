//! Certified winning strategies for Ideal Chomp.
