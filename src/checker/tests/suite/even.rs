//! Even rings.
