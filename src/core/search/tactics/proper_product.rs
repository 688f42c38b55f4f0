//! A wins on a presentation with an idempotent other than 0 and 1, by the `product` rule.

use super::*;

pub const TACTIC: Tactic = Tactic {
    name: "an idempotent",
    applies: |_, goal| goal.wants_winner() && !goal.is_power_series(),
    budget: budgets::UNBOUNDED,
    run: Run::Presentation(run),
};

fn run(search: &Search, goal: &Goal, chain: &Chain) -> Tried {
    for splitting in splittings(search, goal.state, chain.ring())? {
        let win = search.optional(budgets::THEOREM, goal.state, |search| {
            let win = proper_product(search, goal.state, chain.ring(), splitting)?;
            win.map(|win| chain.before(goal.state, win, search.budget)).transpose()
        })?;
        if let Some(win) = win.filter(|win| win.can_hold_over(search.base)) {
            return proved(Outcome::Win, win);
        }
    }
    not_applicable("the factors of the relations give none")
}

fn proper_product(search: &Search, root: &State, ring: &Ring, splitting: Splitting) -> Searched<Option<Generic>> {
    let chosen = root.choosing(&splitting.roots)?;
    let (mut state, k, sides) = (chosen.fork(), root.k(), splitting.sides);
    let unit = state.context.assume_unreduced(&k.add(sides[0].clone(), sides[1].clone()))?;
    let zero = memberships(&mut state.context, ring, None, &[k.mul(&sides[0], &sides[1])], search.budget)?;
    let mut children = Vec::new();
    for side in &sides {
        let Some(found) = not_zero(search, &state, &ring.with([side.clone()]), None)? else { return Ok(None) };
        state.context.assumed.extend(found.conditions);
        children.push(found.proof);
    }
    let rule = Rule::new(move |numbering| {
        let format::Membership { unit: scale, nonzero, sum } = zero.each[0].written(numbering);
        format::End::Product(Box::new(format::ProperProduct {
            sides: sides.each_ref().map(text),
            unit: numbering.unit(&unit),
            scale,
            nonzero,
            ideal: zero.ideal(numbering),
            sum,
            nodes: [numbering.child(0), numbering.child(1)],
        }))
    });
    let win = state.finish(Node::from(End::Rule(rule, children)));
    chosen.justify(root.context.parameters, win).map(Some)
}
