//! On a large `K[x]/(F)`, the move x − s for a root s of F.

use super::*;

pub const TACTIC: Tactic = Tactic {
    name: "a move to a point",
    applies: |_, goal| {
        let position = &goal.state.position;
        let is_large = matches!(goal.form, Form::Table(None)) && position.rank() > budgets::EXPLICIT_RANK;
        is_large && position.begins_with_one() && goal.state.generators() == [1]
    },
    budget: budgets::MOVE_TO_A_FACTOR,
    run: Run::Move(run),
};

fn run(search: &Search, &Goal { state, .. }: &Goal, typed: &Typed) -> Tried {
    let (k, s) = (state.k(), typed.root.context.parameters);
    let powers = state.powers(&basis_vector(1), state.position.rank() + 1);
    let f = state.minimal_polynomial(&powers)?.renamed(|v| if v == FIRST_VARIABLE { s } else { v });
    let Some(f) = k.least_factor(&f, s) else {
        return not_applicable("there is no point");
    };
    let basis = state.basis_polynomials(&[]);
    let [one, g] = [0, 1].map(|power| state.polynomial(&basis, &powers.vectors[power]));
    let (element, chosen) = match f.degree(s) {
        1 => (k.add(k.mul(&f.coefficient(s, 1), &g), k.mul(&f.coefficient(s, 0), &one)), vec![]),
        _ => (k.sub(g, &k.mul(&one, &Poly::variable(s))), vec![Some(f)]),
    };
    let played = typed.if_it_wins(search, state, Opening { chosen, element: k.primitive(&element) })?;
    Ok(Attempt::of(played.map(Decision::Move), "it is not shown to win"))
}
