//! Confined play.
