//! Classes that parity decides.
