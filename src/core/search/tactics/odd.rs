//! The win on a ring whose Hilbert function has an odd count of which a theorem speaks.

use super::*;

pub const TACTIC: Tactic = Tactic {
    name: "the theorems on an odd count",
    applies: |search, goal| {
        goal.takes_a_theorem(search) && goal.state.position.hilbert().is_some_and(|h| search.takes_an_odd_count(&h))
    },
    budget: budgets::UNBOUNDED,
    run: Run::Table(run),
};

fn run(search: &Search, goal: &Goal) -> Tried {
    let end = search.by_class(goal.state, Outcome::Win)?;
    end.map_or_else(|| not_applicable("none is about its class"), |end| proved(Outcome::Win, end))
}
