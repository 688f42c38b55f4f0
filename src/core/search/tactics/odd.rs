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

/// The theorem names no move. But it answers most moves on the way, so a strategy is likely to be found.
fn run(search: &Search, goal: &Goal) -> Tried {
    if let Want::Move(_) = goal.want {
        let opening = Search { opening_rank: goal.state.position.rank(), ..*search };
        let found = opening.optional(budgets::THEOREM, goal.state, |search| search.outcome(goal.state).map(Some))?;
        if let Some((outcome, proof)) = found {
            return proved(outcome, proof);
        }
    }
    let end = search.by_class(goal.state, Outcome::Win)?;
    end.map_or_else(|| not_applicable("none is about its class"), |end| proved(Outcome::Win, end))
}
