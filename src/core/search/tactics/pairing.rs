//! A quadratic structure on the maximal ideal.

use super::*;

pub const ON_A_PRESENTATION: Tactic = Tactic {
    name: "a pairing",
    applies: |_, _| false,
    budget: budgets::THEOREM,
    run: Run::Table(|_, _| not_applicable("none is found")),
};
pub const ON_A_TABLE: Tactic = ON_A_PRESENTATION;
