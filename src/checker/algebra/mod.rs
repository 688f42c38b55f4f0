//! The rules for rings and algebras, from arithmetic up to the walk over a proof.

pub(crate) mod binding;
pub(crate) mod context;
pub(crate) mod game;
pub(crate) mod goal;
mod grading;
pub(crate) mod isomorphism;
mod lemma;
pub(crate) mod notation;
pub(crate) mod polynomial;
pub(crate) mod position;
pub(crate) mod presented;
mod ranks;
pub(crate) mod staircase;
pub(crate) mod substitution;
pub(crate) mod vector;
pub(crate) mod walk;
pub(crate) mod wording;
