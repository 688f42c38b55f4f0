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
        goal.state.position.hilbert().is_some_and(fits) && (is_after_a_move || goal.takes_a_theorem(search))
    },
    budget: budgets::UNBOUNDED,
    run: Run::Table(run),
};

fn run(search: &Search, goal: &Goal) -> Tried {
    let Some(Found { outcome, t, proof }) = search.by_parity(goal.state)? else { return not_applicable(NO_REDUCTION) };
    if let (Want::Move(typed), Some(opening)) = (goal.want, winning_move(goal.state, t)) {
        let judge = |search: &Search| typed.if_it_wins(search, goal.state, opening);
        if let Some(played) = search.optional(budgets::MOVE_OF_A_STRATEGY, typed.root, judge)? {
            return Ok(Attempt::Proved(Decision::Move(played)));
        }
    }
    proved(outcome, proof)
}

struct Found {
    outcome: Outcome,
    /// In the whole basis.
    t: Reduction,
    proof: Generic,
}

impl Search<'_> {
    /// The outcome of a position with degrees and no rows, if some t has m² = t·m at the generic point of its case.
    pub fn even(&self, state: &State) -> Searched<Option<(Outcome, Generic)>> {
        Ok(self.by_parity(state)?.map(|found| (found.outcome, found.proof)))
    }

    /// The same for a loss alone, which most Hilbert functions rule out at a glance.
    pub fn even_loss(&self, state: &State) -> Searched<Option<Generic>> {
        let is_even = state.position.hilbert().is_some_and(|hilbert| first_odd_degree(&hilbert).is_none());
        Ok(if is_even { self.even(state)?.map(|(_, proof)| proof) } else { None })
    }

    fn by_parity(&self, state: &State) -> Searched<Option<Found>> {
        let applies = state.heap == 0 && state.position.rows.is_empty() && state.position.rank() > 0;
        let Some(hilbert) = state.position.hilbert().filter(|hilbert| applies && never_rises(hilbert)) else {
            return Ok(None);
        };
        let outcome = if first_odd_degree(&hilbert).is_none() { Outcome::Loss } else { Outcome::Win };
        self.optional(budgets::EVEN_TABLE, state, |search| {
            let (quadratic, mut best) = (Quadratic::of(state), None::<Found>);
            for t in quadratic.reductions(search)? {
                let Some(proof) = quadratic.proof(search, &t)? else { continue };
                if best.as_ref().is_none_or(|best| severity(&proof.conditions) < severity(&best.proof.conditions)) {
                    best = Some(Found { outcome, t: Reduction { form: quadratic.element(&t.form), ..t }, proof });
                }
                if best.as_ref().is_some_and(|best| best.proof.conditions.is_empty()) {
                    break;
                }
            }
            Ok(best)
        })
    }
}

/// The products of m/m² into m²/m³. Vectors have the coordinates of these two spaces.
struct Quadratic<'a> {
    state: &'a State,
    /// The indices of degree 1, and those of degree 2.
    linear: Vec<usize>,
    squares: Vec<usize>,
    /// For each generator, its products with all.
    products: Vec<Vec<Vector>>,
}

fn of_degree(state: &State, degree: usize) -> Vec<usize> {
    (0..state.position.rank()).filter(|&index| state.position.degree(index) == degree).collect()
}

impl<'a> Quadratic<'a> {
    fn of(state: &'a State) -> Self {
        let (linear, squares) = (of_degree(state, 1), of_degree(state, 2));
        let product = |i, j| {
            let entries = state.position.product(i, j).iter();
            entries.filter_map(|(k, p)| Some((squares.binary_search(k).ok()?, p.clone()))).collect()
        };
        let products = linear.iter().map(|&i| linear.iter().map(|&j| product(i, j)).collect()).collect();
        Self { state, linear, squares, products }
    }

    fn reductions(&self, search: &Search) -> Searched<Vec<Reduction>> {
        if self.squares.is_empty() {
            return Ok(vec![Reduction { chosen: vec![], form: vec![] }]);
        }
        let serves = |t: &Vector| Ok(self.independent(t)?.len() == self.squares.len());
        reductions(search, &self.state.context, [self.linear.len(), COMPARED], serves)
    }

    fn element(&self, form: &Vector) -> Vector {
        form.iter().map(|(i, c)| (self.linear[*i], c.clone())).collect()
    }

    /// Generators whose products with t are a basis of t·m modulo m³, with those products. Short ones come first.
    fn independent(&self, t: &Vector) -> Searched<Vec<(usize, Vector)>> {
        let multiples = self.products.iter().map(|products| self.state.k().apply(products, t));
        let mut multiples: Vec<_> = self.linear.iter().copied().zip(multiples).collect();
        multiples.sort_by_key(|(_, row)| row.iter().map(|(_, p)| p.terms().len() + p.total_degree()).sum::<usize>());
        let (mut span, mut kept) = (Span::default(), Vec::new());
        for (generator, row) in multiples {
            if span.dimension() < self.squares.len() && span.insert(&self.state.context, row.clone())? {
                kept.push((generator, row));
            }
        }
        Ok(kept)
    }

    fn proof(&self, search: &Search, t: &Reduction) -> Searched<Option<Generic>> {
        let (generators, rows): (Vec<usize>, Vec<Vector>) = self.independent(&t.form)?.into_iter().unzip();
        let mut state = self.state.choosing(&t.chosen)?;
        let Some(mut independence) = search.independence(&mut state.context, &rows, false)? else { return Ok(None) };
        independence.combinations.iter_mut().for_each(|one| one.column = self.squares[one.column]);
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

/// For the first odd count h_d, the move tᵈ. If mᵈ⁺¹ is zero, a basis element of degree d does as well.
fn winning_move(state: &State, t: Reduction) -> Option<Opening> {
    let hilbert = state.position.hilbert()?;
    let (degree, basis) = (first_odd_degree(&hilbert)?, state.basis_polynomials(&[]));
    if degree + 1 == hilbert.len() {
        let element = &basis[*of_degree(state, degree).first()?];
        return Some(Opening::plain(simplest(&state.context, element)));
    }
    let raised = |power: Vector, _| state.context.simplified(state.position.multiply(state.k(), &power, &t.form));
    let element = state.polynomial(&basis, &(1..degree).fold(t.form.clone(), raised));
    Some(Opening { element: simplest(&state.context, &element), chosen: t.chosen })
}
