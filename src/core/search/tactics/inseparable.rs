//! In characteristic p, the shear that shows a loss may need the p-th root of a scalar.

use super::*;

pub const TACTIC: Tactic = Tactic {
    name: "a change of variables with a p-th root",
    applies: |search, goal| {
        let is_plane_germ = goal.ring().is_some_and(|ring| ring.power_series && ring.variables == 2);
        search.base.is_closed() && !goal.state.k().is_integers() && !is_plane_germ
    },
    budget: budgets::THEOREM,
    run: Run::Presentation(run),
};

fn run(search: &Search, goal: &Goal, chain: &Chain) -> Tried {
    let Some((chosen, by)) = shear_with_root(goal.state, chain.ring(), search.budget)? else {
        return not_applicable("none simplifies the ring");
    };
    let mut chain = chain.clone();
    chain.shear(&chosen.context, &by);
    let (outcome, proof) = presented_loss(search, &chosen, chain.ring())?;
    let proof = chain.before(&chosen, proof, search.budget)?;
    proved(outcome, chosen.justify(goal.state.context.parameters, proof)?)
}
