//! The loss on a ring whose counts are even from some degree k on: every move of a lower order is answered by a thin
//! loss, whatever has been played in mᵏ, and inside mᵏ B keeps the counts even.

use std::ops::Range;

use super::*;
use crate::search::algebra::{Aim, Failure, Swept, Verdict};

/// So many powers of m are tried. A higher one leaves more moves to be answered.
const MOST_ORDERS: usize = 3;
/// How often one case may ask whether the unknown ideal has a further element.
const MOST_ELEMENTS: usize = 2;

pub const TACTIC: Tactic = Tactic {
    name: "confined play",
    applies: |search, goal| search.is_large(goal.state) && !goal.is_position(),
    budget: budgets::CONFINED_PLAY,
    run: Run::Table(run),
};

/// What is to be shown of the ring that an element leaves.
#[derive(Clone, Copy)]
enum Then {
    /// Each quotient by an ideal in this power of m is a win. So many of its elements have been named.
    Quotients {
        order: usize,
        named: usize,
    },
    /// An element of this order has a partner.
    Partner(usize),
    Count {
        degree: usize,
        most: usize,
    },
}

impl Aim for Then {
    fn is_generic(&self) -> bool {
        true
    }

    fn keeps_rows(&self) -> bool {
        true
    }

    fn generic(&mut self, search: &Search, state: &State) -> Searched<Verdict<Generic>> {
        let proof = match *self {
            Self::Quotients { order, named } => quotients(search, state, order, named)?,
            Self::Partner(order) => search.partner(state, order)?,
            Self::Count { degree, most } => count(search, state.fork(), degree, most)?,
        };
        Ok(proof.ok_or(Failure::Refuted(None)))
    }
}

fn run(search: &Search, goal: &Goal) -> Tried {
    let loss = search.confined(goal.state)?;
    loss.map_or_else(|| not_applicable("it is shown for no power of the maximal ideal"), |it| proved(Outcome::Loss, it))
}

impl Search<'_> {
    /// The loss on a position with degrees and no rows, by the largest power of m that will do.
    pub fn confined(&self, state: &State) -> Searched<Option<Generic>> {
        let hilbert = state.position.hilbert().unwrap_or_default();
        let lowest = hilbert.iter().rposition(|count| count % 2 == 1).map_or(1, |odd| odd + 1);
        for order in (lowest..hilbert.len()).take(MOST_ORDERS) {
            let attempt = |search: &Search| confined_to(search, state, &hilbert, order);
            if let Some(proof) = self.optional(budgets::UNBOUNDED, state, attempt)? {
                return Ok(Some(Generic { conditions: state.new_conditions(&proof), proof }));
            }
        }
        Ok(None)
    }
}

pub(super) fn confined_to(search: &Search, state: &State, hilbert: &[usize], order: usize) -> Searched<Option<Node>> {
    let (mut children, mut sizes) = (Vec::new(), Vec::new());
    for d in (order..hilbert.len() - 1).filter(|&d| hilbert[d + 1] > 2) {
        if let Some(partner) = each(search, state, d..d + 1, Then::Partner(d))? {
            children.push(partner);
            sizes.push(None);
        } else if let Some(bounds) = ternary(search, state, hilbert, d)? {
            sizes.push(Some(bounds.len()));
            children.extend(bounds);
        } else {
            return Ok(None);
        }
    }
    let Some(outside) = each(search, state, 1..order, Then::Quotients { order, named: 0 })? else { return Ok(None) };
    children.push(outside);
    let fields = if sizes.iter().any(Option::is_some) { Fields::Closed } else { Fields::Every };
    let rule = Rule::new(move |numbering| {
        let mut nodes = (0..).map(|index| numbering.child(index));
        let answer = |size: &Option<usize>| match size {
            None => format::Answer::Partner(nodes.next().unwrap_or(0)),
            Some(size) => format::Answer::Ternary(nodes.by_ref().take(*size).collect()),
        };
        let inside = sizes.iter().map(answer).collect();
        format::End::Confined(format::Confined { order, inside, outside: nodes.next().unwrap_or(0) }.into())
    });
    Ok(Some(End::Rule(Rule { fields, ..rule }, children).into()))
}

/// The bounds on ranks with which the lemma on three generators answers the moves of order d.
fn ternary(search: &Search, state: &State, hilbert: &[usize], d: usize) -> Searched<Option<Vec<Node>>> {
    if hilbert[1] != 3 || d < 3 || hilbert[d + 1] > 6 || !matches!(search.roots, Roots::Any) {
        return Ok(None);
    }
    let bounds = format::ternary_bounds(d, hilbert[d + 1], hilbert.get(d + 2).copied().unwrap_or(0)).into_iter();
    bounds.map(|(order, degree, most)| each(search, state, order..order + 1, Then::Count { degree, most })).collect()
}

/// The proof for each element of these orders. If the aim fails, it mostly does so for a basis element.
fn each(search: &Search, state: &State, orders: Range<usize>, then: Then) -> Searched<Option<Node>> {
    for lead in state.position.of_degree(orders.clone()) {
        if case(search, state, lead, &[], then)?.is_none() {
            return Ok(None);
        }
    }
    Ok(cases(search, state, orders, then)?.map(|moves| any_element(moves, None)))
}

/// One for each leading coordinate.
fn cases(search: &Search, state: &State, orders: Range<usize>, then: Then) -> Searched<Option<Vec<Node>>> {
    let leads = state.position.of_degree(orders).into_iter();
    leads.map(|lead| case(search, state, lead, &state.position.later_than(lead), then)).collect()
}

/// The proof for a basis element plus any combination of some later ones.
fn case(search: &Search, state: &State, lead: usize, later: &[usize], mut then: Then) -> Searched<Option<Node>> {
    let mut after = state.fork();
    after.context.outer = after.context.parameters;
    let element = after.generalised(basis_vector(lead), later);
    let power = if let Then::Count { degree, .. } = then { degree - state.position.degree(lead) } else { 0 };
    after.position.divide(state.k(), &element, power);
    after.normalise();
    Ok(search.every_case(after, &mut then)?.ok())
}

fn any_element(moves: Vec<Node>, deeper: Option<Node>) -> Node {
    let (count, has_deeper) = (moves.len(), deeper.is_some());
    let rule = Rule::new(move |numbering| format::End::AnyElement {
        moves: (0..count).map(|index| numbering.child(index)).collect(),
        deeper: has_deeper.then(|| numbering.child(count)),
    });
    End::Rule(rule, moves.into_iter().chain(deeper).collect()).into()
}

/// By one reply for every ideal. Or else by one for the ideals in the next power, and others for the rest.
fn quotients(search: &Search, state: &State, order: usize, named: usize) -> Searched<Option<Generic>> {
    match search.sweep(state, 2..=order)? {
        Some(Swept::Win(win)) => return Ok(Some(win)),
        Some(Swept::Needs(reply)) => {
            return Ok(search.with_roots(state, reply, &mut Then::Quotients { order, named })?.and_then(Result::ok));
        }
        None if named == MOST_ELEMENTS || state.count(order) == 0 => return Ok(None),
        None => {}
    }
    let mut state = state.fork();
    state.eliminate_up_to(order, search.budget)?;
    let Some(deeper) = quotients(search, &state, order + 1, named)? else { return Ok(None) };
    let Some(moves) = cases(search, &state, order..order + 1, Then::Quotients { order, named: named + 1 })? else {
        return Ok(None);
    };
    let proof = any_element(moves, Some(deeper.proof));
    let conditions = state.new_conditions(&proof);
    Ok(Some(state.finish_with(Generic { proof, conditions })))
}

fn count(search: &Search, mut state: State, degree: usize, most: usize) -> Searched<Option<Generic>> {
    state.position.forget_table();
    while state.count(degree) > most {
        let Some((row, column, _)) = state.next_pivot_up_to(degree) else { return Ok(None) };
        state.pivot(row, column, search.budget)?;
    }
    state.counted();
    Ok(Some(state.finish(End::Done.into())))
}
