//! Writes a verified certificate as a proof for people.

mod algebra;
pub(crate) mod document;
mod formula;
pub(crate) mod text;

pub(crate) use algebra::{FirstMove, first_moves, first_moves_text};
