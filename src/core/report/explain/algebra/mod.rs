//! Proofs about algebras of finite rank, as strategies in the rings' own variables.

mod lemmas;
mod opening;
mod position;
mod presentation;
mod ring;
mod strategy;
mod symbols;
mod theorem;
mod walk;
mod wording;

pub(super) use lemmas::Library;
pub use opening::{FirstMove, first_moves, first_moves_text};
pub(super) use presentation::full;
pub(super) use ring::{outcome, over, reduction, ring};
pub(super) use theorem::{class, classification, paper};

use crate::Error;

type Explained<T> = Result<T, Error>;

fn too_large(reason: &str) -> Error {
    Error::Undecided(format!("the certificate is verified, but too large to explain: {reason}"))
}
