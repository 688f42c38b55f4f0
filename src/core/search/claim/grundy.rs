//! The Grundy value of a ring on which A wins: the least heap beside which it is a loss.

use super::*;

pub const NEEDS_FINITE_RANK: &str = "Grundy values are certified only for rings of finite rank";

/// With the proof of that loss.
pub fn grundy_value(search: &Search, state: &State, form: Form) -> Searched<(usize, Generic)> {
    let shape = match form {
        Form::Table(shape) => shape,
        Form::Finite(game) => return game.grundy_value(search),
        Form::AsTyped | Form::Presented(_) => return limit(NEEDS_FINITE_RANK),
    };
    let spelled_out = |search: &Search| least_losing_heap(search, state).map(Some);
    if !search.cites_covers
        && shape.is_none()
        && let Some(found) = search.optional(budgets::SPELLED_OUT_GRUNDY_VALUE, state, spelled_out)?
    {
        return Ok(found);
    } else if let Some(found) = principal(search, state, shape)? {
        return Ok(found);
    }
    let found = over_residue_field(search, state, shape, |state| grundy_value(search, state, Form::Table(None)))?;
    found.map_or_else(|| least_losing_heap(search, state), Ok)
}

fn least_losing_heap(search: &Search, state: &State) -> Searched<(usize, Generic)> {
    for heap in 1..state.position.rank() {
        if let (Outcome::Loss, loss) = search.outcome(&State { heap, ..state.fork() })? {
            return Ok((heap, loss));
        }
    }
    stuck("no heap is a loss")
}
