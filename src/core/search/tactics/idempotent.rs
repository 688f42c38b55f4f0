//! A wins on a table with two points, by the idempotent of one of them.

use super::*;

pub const TACTIC: Tactic = Tactic {
    name: "an idempotent",
    applies: |search, goal| goal.state.position.degrees.is_none() && goal.takes_a_theorem(search),
    budget: budgets::UNBOUNDED,
    run: Run::Table(run),
};

fn run(search: &Search, goal: &Goal) -> Tried {
    let win = match goal.shape() {
        Some(shape @ Shape { kind: Kind::Product, .. }) => Some(win_by(goal.state, of_shape(goal.state, shape))?),
        _ if search.base.is_closed() => by_a_local_factor(search, goal.state)?,
        _ => None,
    };
    win.map_or_else(|| not_applicable("none is found"), |win| proved(Outcome::Win, win))
}

/// If the minimal polynomial is a·b, and b·c = 1 modulo a, then (b·c)(g) is idempotent and kills a(g).
fn of_shape(state: &State, Shape { element, field, .. }: &Shape) -> [Vector; 2] {
    let [a, b] = element.split(field, 0);
    let c = field.inverse_modulo(&field.divide(&b, &a).1, &a);
    [field.product(&b, &c), a].map(|f| state.value(&f, &element.powers))
}

/// The point may need roots.
fn by_a_local_factor(search: &Search, root: &State) -> Searched<Option<Generic>> {
    with_factors(root, |factors| {
        let mut state = root.fork();
        let factor = state.local_factor(root.whole_ring()?, factors, search.budget)?;
        let Some(v) = factor.basis.last().filter(|_| !factor.others.is_empty()) else { return Ok(None) };
        let win = win_by(&state, [state.complement(&factor)?, v.clone()])?;
        state.justify(root.context.parameters, win).map(Some)
    })
}

/// From a multiple u of an idempotent, and v ≠ 0 with u·v = 0.
fn win_by(root: &State, [u, v]: [Vector; 2]) -> Searched<Generic> {
    let (mut state, k) = (root.fork(), root.k());
    let u = state.context.witnessed(u)?;
    // If u·u = (s/c)·u, then (c·u)·(c·u) = s·(c·u).
    let mut pair = [vec![(0, entry(&u.vector, u.column).cloned().unwrap_or_default())]];
    let square = state.position.multiply(k, &u.vector, &u.vector);
    pair[0].extend(entry(&square, u.column).map(|p| (1, p.clone())));
    state.context.reduce_block(&mut pair);
    k.make_primitive(&mut pair);
    let [(_, c), (_, scale)] = &pair[0][..] else { return stuck("an idempotent is nilpotent") };
    let mut u = Witnessed { vector: k.scaled(c, &u.vector), ..u };
    u.entry = state.context.assume_unreduced(&entry(&u.vector, u.column).cloned().unwrap_or_default())?;
    let (v, unit) = (state.context.witnessed(v)?, state.context.assume(scale)?);
    let (scale, modulo) = (text(scale), state.context.modulo());
    let rule = Rule::new(move |numbering| {
        format::End::Idempotent(Box::new(format::Idempotent {
            zero_divisors: [numbering.witnessed(&u), numbering.witnessed(&v)],
            scale: scale.clone(),
            nonzero: numbering.unit(&unit),
            modulo: numbering.divisions(&modulo),
        }))
    });
    Ok(state.finish(rule.into()))
}
