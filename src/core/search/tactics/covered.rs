//! Positions that need no move: the rank is at most the heap, or the whole class is known to be a loss.

use super::*;

pub const TACTIC: Tactic = Tactic {
    name: "a class of losses",
    applies: |_, goal| goal.is_position(),
    budget: budgets::UNBOUNDED,
    run: Run::Table(run),
};

fn run(search: &Search, &Goal { state, .. }: &Goal) -> Tried {
    if state.position.rank() <= state.heap {
        return proved(Outcome::Win, End::Small);
    }
    let end = if search.cites_covers { search.by_class(state, Outcome::Loss)? } else { None };
    end.map_or_else(|| not_applicable("no cover shows one"), |end| proved(Outcome::Loss, end))
}
