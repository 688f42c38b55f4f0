//! The hunt for a winning first move on a presentation: one that is not zero and leaves a loss.

use super::{Form, Goal, Judged, Run, Tactic, Tried, loss, not_applicable, simplified};
use crate::algebra::Poly;
use crate::search::algebra::{Attempt, Opening, Search, Searched, State, Stop};
use crate::search::budgets;
use crate::search::infinite::{
    Chain, Heads, MOST_SPLITTINGS, Moves, Splitting, is_scalar, not_zero, order, simplest, splittings,
};

/// After a move that wins under conditions, so many more are tried for one that needs fewer.
const PATIENCE: usize = 12;
/// How deep products within products are followed.
const MOST_DEPTH: usize = 2;

pub const TACTIC: Tactic = Tactic {
    name: "simple moves",
    applies: |_, goal| goal.wants_winner(),
    budget: budgets::HUNT,
    run: Run::Presentation(run),
};

pub const AFTER_LINEAR_CHANGES: Tactic = Tactic {
    name: "simple moves after linear changes alone",
    applies: |_, goal| goal.wants_winner() && matches!(goal.form, Form::Presented(chain) if chain.is_curved()),
    budget: budgets::UNBOUNDED,
    run: Run::Presentation(after_linear_changes),
};

/// The best winning move so far.
#[derive(Default)]
struct Hunt {
    tried: Vec<Opening>,
    best: Option<(usize, Judged)>,
    since: usize,
}

impl Hunt {
    fn is_over(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.0 == 0 || self.since >= PATIENCE)
    }
}

fn run(search: &Search, goal: &Goal, chain: &Chain) -> Tried {
    let mut hunt = Hunt::default();
    match (hunt_on(search, goal.state, chain, MOST_DEPTH, &mut hunt), hunt.best) {
        (Ok(()) | Err(Stop::Effort), Some((_, judged))) => judged.decision(goal).map(Attempt::Proved),
        (ended, _) => ended.and_then(|()| not_applicable("none leaves a loss that is known")),
    }
}

fn after_linear_changes(search: &Search, goal: &Goal, chain: &Chain) -> Tried {
    let linear = chain.with_linear_changes(&goal.state.context, search.budget)?;
    search.attempt(budgets::HUNT, goal.state, |search| run(search, goal, &linear))
}

fn hunt_on(search: &Search, root: &State, chain: &Chain, depth: usize, hunt: &mut Hunt) -> Searched<()> {
    let (ring, over_integers) = (chain.ring(), !search.base.is_field());
    // Each component then keeps dimension 2 or more, where no loss is known.
    if ring.variables + usize::from(over_integers) >= ring.relations.len() + 3 {
        return Ok(());
    }
    let moves = Moves::on(root.k(), ring, root.context.parameters);
    // On a singular plane germ, a move with no factor of the relation leaves a Gorenstein ring that is no field.
    if ring.power_series && ring.variables == 2 && matches!(&ring.relations[..], [f] if order(f) > 1) {
        try_moves(search, root, chain, moves.divisors(), hunt)?;
        let needs_a_root = hunt.best.is_none() && search.base.is_closed();
        return if needs_a_root { try_moves(search, root, chain, moves.conjugate_factors(), hunt) } else { Ok(()) };
    }
    let heads = if ring.power_series && ring.relations.len() >= ring.variables {
        Heads::of(&root.context, ring, search.budget)?
    } else {
        None
    };
    let last_generator = heads.and_then(|heads| heads.thin()?).map(Opening::plain);
    try_moves(search, root, chain, last_generator.into_iter().chain(moves.simple()), hunt)?;
    if hunt.best.is_none() && depth > 0 {
        let splittings = splittings(search, root, ring)?;
        // A loss is no product. So a move that wins on one kills all factors but one.
        let are_all = (1..MOST_SPLITTINGS).contains(&splittings.len()) && !over_integers;
        try_on_one_factor(search, root, chain, splittings, depth, hunt)?;
        if are_all {
            return Ok(());
        }
    }
    if !hunt.is_over() {
        try_moves(search, root, chain, moves.further(), hunt)?;
    }
    if hunt.best.is_none() && !over_integers {
        let last = if search.base.is_closed() { moves.with_roots() } else { moves.arithmetic(search.field) };
        try_moves(search, root, chain, last, hunt)?;
    }
    if hunt.best.is_none() && !over_integers && search.base.is_closed() {
        try_moves(search, root, chain, moves.conjugate_factors(), hunt)?;
    }
    Ok(())
}

/// On R/(a) × R/(b), the move a + b·g kills the second factor and plays g on the first, where g may be 0.
fn try_on_one_factor(
    search: &Search,
    root: &State,
    chain: &Chain,
    splittings: Vec<Splitting>,
    depth: usize,
    hunt: &mut Hunt,
) -> Searched<()> {
    for splitting in splittings {
        let ([a, b], k) = (splitting.factors, root.k());
        let whole = Opening { chosen: splitting.roots, element: a.clone() };
        try_moves(search, root, chain, [whole.clone()], hunt)?;
        if hunt.best.is_some() {
            break;
        }
        let (chosen, mut inner) = (root.choosing(&whole.chosen)?, Hunt::default());
        let factor = simplified(search, &chosen, &chain.ring().with([a.clone()]))?;
        search.within(budgets::HUNT_IN_A_FACTOR, |search| hunt_on(search, &chosen, &factor, depth - 1, &mut inner))?;
        if let Some((_, Judged { opening, .. })) = inner.best {
            let element = k.add(a, k.mul(&b, &opening.element));
            try_moves(
                search,
                root,
                chain,
                [Opening { chosen: [whole.chosen, opening.chosen].concat(), element }],
                hunt,
            )?;
        }
        if hunt.best.is_some() {
            break;
        }
    }
    Ok(())
}

fn try_moves(
    search: &Search,
    root: &State,
    chain: &Chain,
    moves: impl IntoIterator<Item = Opening>,
    hunt: &mut Hunt,
) -> Searched<()> {
    for opening in moves {
        let opening = Opening { element: simplest(&root.context, &opening.element), ..opening };
        if hunt.is_over() {
            break;
        } else if !hunt.tried.contains(&opening) {
            hunt.tried.push(opening.clone());
            hunt.since += usize::from(hunt.best.is_some());
            if let Some(judged) = try_move(search, root, chain, opening, None)? {
                let cost = |p: &Poly| if p.as_constant().is_some() { 1 } else { 4 };
                let found = (judged.conditions().iter().map(cost).sum(), judged);
                hunt.best = hunt.best.take().into_iter().chain([found]).min_by_key(|best| best.0);
            }
        }
    }
    Ok(())
}

/// A move in the last presentation, which may come with its form in the first.
pub fn try_move(
    search: &Search,
    root: &State,
    chain: &Chain,
    opening: Opening,
    first: Option<&Poly>,
) -> Searched<Option<Judged>> {
    search.optional(budgets::CANDIDATE, root, |search| {
        let chosen = root.choosing(&opening.chosen)?;
        let g = simplest(&chosen.context, &opening.element);
        let lost = if is_scalar(&g) { None } else { loss(search, &chosen, &chain.ring().with([g.clone()]))? };
        let Some(lost) = lost else { return Ok(None) };
        let f = first.cloned().unwrap_or_else(|| chain.pulled_back(&chosen.context, &g));
        let carried = chain.carried(&chosen.context, &f);
        let Some(legal) = not_zero(search, &chosen, chain.ring(), Some(&carried))? else { return Ok(None) };
        let legal = chain.before(&chosen, legal, search.budget)?;
        let lost = chain.quotient(&chosen.context, &f, g).before(&chosen, lost, search.budget)?;
        let judged = Judged { opening: Opening { element: f, ..opening }, chosen, proofs: [legal, lost] };
        // A root that cannot meet the conditions shows only here.
        let win = judged.chosen.clone().justify(root.context.parameters, judged.end())?;
        Ok(win.can_hold_over(search.base).then_some(judged))
    })
}
