//! Strategies, in which every position goes through the table again.

use super::*;

pub const ON_A_SMALL_RING: Tactic = Tactic {
    name: "a short strategy",
    applies: |search, goal| wants_a_short_one(search, goal) && is_small(goal),
    budget: budgets::STRATEGY_ON_A_SMALL_RING,
    run: Run::Table(short),
};

pub const ON_A_LARGE_RING: Tactic = Tactic {
    name: "a short strategy",
    applies: |search, goal| wants_a_short_one(search, goal) && !is_small(goal),
    budget: budgets::STRATEGY_ON_A_LARGE_RING,
    run: Run::Table(short),
};

pub const WITHOUT_ROOTS: Tactic = Tactic {
    name: "a strategy that takes no root",
    applies: |search, goal| {
        let is_barred = matches!(search.roots, Roots::InTheField(_)) && search.field_of(goal.state).is_some();
        is_barred && !goal.is_position() && goal.state.heap == 0 && goal.state.position.degrees.is_some()
    },
    budget: budgets::UNBOUNDED,
    run: Run::Table(without_roots),
};

pub const COMPLETE: Tactic =
    Tactic { name: "every move", applies: |_, _| true, budget: budgets::UNBOUNDED, run: Run::Table(complete) };

fn is_small(goal: &Goal) -> bool {
    goal.state.position.rank() <= budgets::COVERED_RANK
}

/// A ring with a shape has had its own search for a move.
fn wants_a_short_one(search: &Search, goal: &Goal) -> bool {
    goal.is_whole_ring(search) && goal.shape().is_none()
}

fn short(search: &Search, goal: &Goal) -> Tried {
    complete(&Search { searches_covers: is_small(goal), ..*search }, goal)
}

/// A lemma cannot say that a polynomial has no root, so where lemmas fail the ring is searched as it stands.
fn without_roots(search: &Search, &Goal { state, .. }: &Goal) -> Tried {
    let found = or_why(search.outcome(state))?;
    let (outcome, proof) = found.or_else(|_| search.in_place(state))?;
    proved(outcome, proof)
}

fn complete(search: &Search, goal: &Goal) -> Tried {
    let state = goal.state;
    let (outcome, proof) = match goal.want {
        Want::Position => search.by_lemma(state, goal.instance())?,
        Want::Loss => search.outcome(state)?,
        _ if state.heap == 0 => Search { opening_rank: state.position.rank(), ..*search }.outcome(state)?,
        // Only the first move is of use here, as a theorem gives the Grundy value.
        _ if principal(search, state, goal.shape())?.is_some() => {
            let found = search.within(budgets::MOVE_BESIDE_A_HEAP, |search| search.outcome(state))?;
            let Some(found) = found else { return Ok(Attempt::Spent) };
            found
        }
        _ => search.outcome(state)?,
    };
    proved(outcome, proof)
}
