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
pub use opening::first_moves;
pub(super) use presentation::full;
pub(super) use ring::{outcome, over, reduction, ring};
pub(super) use theorem::{class, classification, paper};

use crate::Error;

type Explained<T> = Result<T, Error>;
