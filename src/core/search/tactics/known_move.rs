//! A first move that has won in another case. It comes before others, so that cases share one where they can.

use super::*;

pub const TACTIC: Tactic = Tactic {
    name: "the moves of other cases",
    applies: |_, goal| matches!(goal.want, Want::Move(typed) if !typed.known.is_empty()),
    budget: budgets::UNBOUNDED,
    run: Run::Move(run),
};

fn run(search: &Search, goal: &Goal, typed: &Typed) -> Tried {
    for opening in typed.known {
        let decision = match goal.form {
            Form::Table(_) => {
                let judge = |search: &Search| typed.if_it_wins(search, goal.state, opening.clone());
                search.optional(budgets::KNOWN_MOVE, typed.root, judge)?.map(Decision::Move)
            }
            Form::Presented(chain) => {
                let element = chain.carried(&goal.state.context, &opening.element);
                let carried = Opening { element, ..opening.clone() };
                let judged = try_move(search, goal.state, chain, carried, Some(&opening.element))?;
                judged.map(|judged| judged.decision(goal)).transpose()?
            }
            Form::Finite(_) | Form::AsTyped => None,
        };
        if let Some(decision) = decision {
            return Ok(Attempt::Proved(decision));
        }
    }
    not_applicable("none wins here")
}
