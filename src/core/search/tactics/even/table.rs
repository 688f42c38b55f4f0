//! The theorem on a table with degrees. Thin rings are left to the lemma on their whole class.

use super::reduction::{Reduction, reductions};
use super::{NAME, NO_REDUCTION};
use crate::game::even::{first_odd_degree, never_rises};
use crate::search::algebra::severity;
use crate::search::tactics::*;

/// So many t are compared, for the one with the mildest conditions.
const COMPARED: usize = 4;

pub const ON_A_TABLE: Tactic = Tactic {
    name: NAME,
    applies: |search, goal| {
        let is_after_a_move = matches!(goal.want, Want::Loss) && goal.state.heap == 0 && search.cites_covers;
        let fits = |hilbert: Vec<usize>| thin_outcome(&hilbert).is_none() && never_rises(&hilbert);
        let takes_it = !search.covers.is_for_a_class && (is_after_a_move || goal.takes_a_theorem(search));
        goal.state.position.hilbert().is_some_and(fits) && takes_it
    },
    budget: budgets::UNBOUNDED,
    run: Run::Table(run),
};

fn run(search: &Search, goal: &Goal) -> Tried {
    let Some((outcome, proof)) = search.even(goal.state)? else { return not_applicable(NO_REDUCTION) };
    if let Want::Move(typed) = goal.want {
        let judge = |search: &Search| match winning_move(search, goal.state)? {
            Some(opening) => typed.if_it_wins(search, goal.state, opening),
            None => Ok(None),
        };
        if let Some(played) = search.optional(budgets::MOVE_OF_A_STRATEGY, typed.root, judge)? {
            return Ok(Attempt::Proved(Decision::Move(played)));
        }
    }
    proved(outcome, proof)
}

impl Search<'_> {
    /// The outcome of a position with degrees and no rows, if some t has m² = t·m at the generic point of its case.
    pub fn even(&self, state: &State) -> Searched<Option<(Outcome, Generic)>> {
        let applies = state.heap == 0 && state.position.rows.is_empty() && state.position.rank() > 0;
        let Some(hilbert) = state.position.hilbert().filter(|hilbert| applies && never_rises(hilbert)) else {
            return Ok(None);
        };
        let outcome = if first_odd_degree(&hilbert).is_none() { Outcome::Loss } else { Outcome::Win };
        self.optional(budgets::EVEN_TABLE, state, |search| {
            let (products, mut best) = (Products::of(state, 1), None::<Generic>);
            for t in products.onto(search, COMPARED)? {
                best = best.into_iter().chain(products.proof(search, &t)?).min_by_key(|it| severity(&it.conditions));
                if best.as_ref().is_some_and(|best| best.conditions.is_empty()) {
                    break;
                }
            }
            Ok(best.map(|proof| (outcome, proof)))
        })
    }
}

/// The products of mᵈ/mᵈ⁺¹ with m/m², in mᵈ⁺¹/mᵈ⁺². Vectors have the coordinates of these spaces.
struct Products<'a> {
    state: &'a State,
    /// The indices of degree 1, of degree d, and of degree d + 1.
    linear: Vec<usize>,
    own: Vec<usize>,
    next: Vec<usize>,
    /// For each index of degree 1, its products with those of degree d.
    products: Vec<Vec<Vector>>,
}

impl<'a> Products<'a> {
    fn of(state: &'a State, degree: usize) -> Self {
        let position = &state.position;
        let [linear, own, next] = [1, degree, degree + 1].map(|degree| position.of_degree(degree..=degree));
        let product = |i, j| {
            let entries = position.product(i, j).iter();
            entries.filter_map(|(k, p)| Some((next.binary_search(k).ok()?, p.clone()))).collect()
        };
        let products = linear.iter().map(|&i| own.iter().map(|&j| product(i, j)).collect()).collect();
        Self { state, linear, own, next, products }
    }

    /// Up to so many f of order d with f·m = mᵈ⁺¹.
    fn onto(&self, search: &Search, most: usize) -> Searched<Vec<Reduction>> {
        if self.own.is_empty() {
            return Ok(vec![Reduction { chosen: vec![], form: vec![] }]);
        }
        let serves = |f: &Vector| Ok(self.independent(f)?.len() == self.next.len());
        reductions(search, &self.state.context, [self.own.len(), most], serves)
    }

    fn element(&self, form: &Vector) -> Vector {
        form.iter().map(|(i, c)| (self.own[*i], c.clone())).collect()
    }

    /// Generators whose products with f are a basis of f·m modulo mᵈ⁺², with those products. Short ones come first.
    fn independent(&self, f: &Vector) -> Searched<Vec<(usize, Vector)>> {
        let multiples = self.products.iter().map(|products| self.state.k().apply(products, f));
        let mut multiples: Vec<_> = self.linear.iter().copied().zip(multiples).collect();
        multiples.sort_by_key(|(_, row)| row.iter().map(|(_, p)| p.terms().len() + p.total_degree()).sum::<usize>());
        let (mut span, mut kept) = (Span::default(), Vec::new());
        for (generator, row) in multiples {
            if span.dimension() < self.next.len() && span.insert(&self.state.context, row.clone())? {
                kept.push((generator, row));
            }
        }
        Ok(kept)
    }

    /// For d = 1.
    fn proof(&self, search: &Search, t: &Reduction) -> Searched<Option<Generic>> {
        let (generators, rows): (Vec<usize>, Vec<Vector>) = self.independent(&t.form)?.into_iter().unzip();
        let mut state = self.state.choosing(&t.chosen)?;
        let Some(mut independence) = search.independence(&mut state.context, &rows, false)? else { return Ok(None) };
        independence.combinations.iter_mut().for_each(|one| one.column = self.next[one.column]);
        let (element, modulo) = (vector_text(&self.element(&t.form)), state.context.modulo());
        let rule = Rule::new(move |numbering| {
            format::End::Even(Box::new(format::Even::Table {
                element: element.clone(),
                generators: generators.clone(),
                independence: numbering.independence(&independence),
                modulo: numbering.divisions(&modulo),
            }))
        });
        state.justify(self.state.context.parameters, Node::from(rule).into()).map(Some)
    }
}

/// For the first odd count h_d, an f of order d with f·m = mᵈ⁺¹. It is often shorter than tᵈ.
fn winning_move(search: &Search, state: &State) -> Searched<Option<Opening>> {
    let Some(degree) = state.position.hilbert().and_then(|hilbert| first_odd_degree(&hilbert)) else { return Ok(None) };
    let products = Products::of(state, degree);
    Ok(products.onto(search, 1)?.pop().map(|Reduction { chosen, form }| {
        let element = state.polynomial(&state.basis_polynomials(&[]), &products.element(&form));
        Opening { element: simplest(&state.context, &element), chosen }
    }))
}
