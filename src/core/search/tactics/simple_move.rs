//! A win by a simple move into a class of losses. Where that has conditions, a cover of the class may have none.

use super::*;

pub const TACTIC: Tactic = Tactic {
    name: "a simple move",
    applies: |search, goal| goal.is_new_position(search),
    budget: budgets::UNBOUNDED,
    run: Run::Table(run),
};

fn run(search: &Search, goal: &Goal) -> Tried {
    let simple = search.simple_win(goal.state)?;
    if simple.as_ref().is_none_or(|simple| !simple.conditions.is_empty())
        && search.cites_covers
        && goal.instance().situation.parameters > 0
        && goal.state.position.rank() != search.opening_rank
        && let Some(end) = search.by_class(goal.state, Outcome::Win)?
    {
        return proved(Outcome::Win, end);
    }
    simple.map_or_else(|| not_applicable("none leaves a class of losses"), |win| proved(Outcome::Win, win))
}
