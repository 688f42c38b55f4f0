//! The win on a local ring with h₂ ≤ 2, from its Hilbert function.

use super::*;

pub const TACTIC: Tactic = Tactic {
    name: "the theorem on thin rings",
    applies: |search, goal| goal.is_whole_ring(search),
    budget: budgets::UNBOUNDED,
    run: Run::Table(run),
};

fn run(search: &Search, goal: &Goal) -> Tried {
    let hilbert = goal.state.position.hilbert().filter(|hilbert| thin_outcome(hilbert).is_some());
    match hilbert.and_then(|hilbert| search.known_cover(&hilbert)) {
        Some(cover) => proved(cover.outcome, End::Class(vec![cover])),
        None => not_applicable("the ring is not thin"),
    }
}
