//! Generators in which a table is sparse. The cases of a move are then those of its single coefficients, where in other
//! generators they are the zeros of large polynomials.
//!
//! The variables of a sparse presentation are special elements: their powers multiply with low ranks. So such elements
//! are looked for, among the combinations with small coefficients.

use super::*;
use crate::search::algebra::{Guess, Scout, guessed};

/// No coefficient is larger than this,
const LARGEST: i8 = 4;
/// and less where more linear forms than this would have to be tried.
const MOST_FORMS: usize = 2_500;

pub const TACTIC: Tactic = Tactic {
    name: "other generators",
    applies: |search, goal| search.is_large(goal.state) && !goal.is_position() && further_terms(goal.state) > 0,
    budget: budgets::UNBOUNDED,
    run: Run::Table(run),
};

/// The terms of the table, beyond the first of each product.
fn further_terms(state: &State) -> usize {
    state.position.table.iter().map(|product| product.len().saturating_sub(1)).sum()
}

fn run(search: &Search, goal: &Goal) -> Tried {
    let changed =
        search.optional(budgets::GENERATORS, goal.state, |search| in_special_generators(search, goal.state))?;
    let Some(state) = changed.filter(|state| further_terms(state) < further_terms(goal.state)) else {
        return not_applicable("none are found in which the table is sparser");
    };
    let want = if goal.wants_winner() { Want::Winner } else { Want::Loss };
    let (outcome, proof) = search.outcome_of(&state.fork(), Form::Table(None), want)?;
    proved(outcome, state.finish_with(proof))
}

/// A fork whose basis is made of monomials in special elements. The most special comes last, as a general move has it least.
fn in_special_generators(search: &Search, state: &State) -> Searched<Option<State>> {
    let Some(scout) = Scout::of(state) else { return Ok(None) };
    let (position, graded) = (&state.position, scout.graded());
    let mut forms = Vec::new();
    for form in linear_forms(&position.of_degree(1..=1)) {
        search.budget.check()?;
        forms.push((graded.ranks_of_powers(&form), form.len(), form));
    }
    forms.sort_by_key(|&(ranks, terms, _)| (ranks, terms));
    let (mut span, mut generators) = (Span::default(), Vec::new());
    for (.., form) in forms {
        if span.dimension() < state.count(1) && span.insert(&state.context, guessed(state, &form))? {
            generators.insert(0, guessed(state, &with_tail(search, &scout, &position.of_degree(2..=3), form)?));
        }
    }
    let (mut basis, mut level) = (vec![basis_vector(0)], generators.clone());
    for degree in 2..position.rank() {
        let mut span = Span::of(&state.context, position.of_degree(degree + 1..).into_iter().map(basis_vector))?;
        let mut next = Vec::new();
        for product in generators.iter().flat_map(|g| level.iter().map(|f| position.multiply(state.k(), f, g))) {
            if span.insert(&state.context, product.clone())? {
                next.push(product);
            }
        }
        basis.extend(std::mem::replace(&mut level, next));
    }
    let mut changed = state.fork();
    if basis.len() < position.rank() {
        return Ok(None);
    }
    changed.rebase(basis, search.budget)?;
    Ok(changed.grade(true)?.then_some(changed))
}

/// Those whose first coefficient is positive.
fn linear_forms(generators: &[usize]) -> Vec<Guess> {
    let count = |size: &i8| (2 * usize::from(size.unsigned_abs()) + 1).saturating_pow(generators.len() as u32) / 2;
    let Some(size) = (1..=LARGEST).rfind(|size| count(size) <= MOST_FORMS) else { return vec![] };
    let mut forms = vec![Guess::new()];
    for &i in generators {
        let longer = |form: &Guess| {
            let least = if form.is_empty() { 1 } else { -size };
            (least..=size).filter(|&c| c != 0).map(|c| [&form[..], &[(i, c)]].concat()).collect::<Vec<_>>()
        };
        forms.extend(forms.iter().flat_map(longer).collect::<Vec<_>>());
    }
    forms.split_off(1)
}

/// Adds higher terms, one at a time, for as long as that makes the element more special.
fn with_tail(search: &Search, scout: &Scout, higher: &[usize], mut element: Guess) -> Searched<Guess> {
    let mut ranks = scout.ranks_of_powers(&element);
    loop {
        search.budget.check()?;
        let unused = higher.iter().filter(|&&j| element.iter().all(|term| term.0 != j));
        let terms = unused.flat_map(|&j| (-LARGEST..=LARGEST).filter(|&c| c != 0).map(move |c| (j, c)));
        let longer = terms.map(|term| [&element[..], &[term]].concat());
        match longer.map(|it| (scout.ranks_of_powers(&it), it)).min_by_key(|it| it.0).filter(|it| it.0 < ranks) {
            Some(better) => (ranks, element) = better,
            None => break,
        }
    }
    element.sort_unstable();
    Ok(element)
}
