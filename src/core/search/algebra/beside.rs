//! A ring beside a Nim heap of v, where a winning move is one that leaves the Grundy value v.

use ideal_chomp_checker::format::{Effect, Outcome};

use super::Search;
use super::binding::{FIRST_VARIABLE as X, Ring};
use super::effort::{Searched, stuck};
use super::named::unless_stuck;
use super::opening::{Opening, Played};
use super::shape::Shape;
use super::state::{Generic, State};
use super::verdict::EXPLICIT_RANK;
use crate::algebra::{Coefficients, Poly, Scalar, Variable};

/// What is spent on a divisor as a move, and on any other move in a ring whose value a theorem gives.
const EFFORT: u64 = 30_000_000;

impl Search<'_> {
    /// By the theorems that know the Grundy value. `K[x]/(F)` has that of its number of factors, less 1.
    pub fn outcome_beside(&mut self, state: &State) -> Searched<Option<(Outcome, Generic)>> {
        let rank = state.position.rank();
        if rank <= state.heap || (rank <= EXPLICIT_RANK && state.position.degrees.is_some()) {
            return Ok(None);
        } else if let Some((length, proof)) = self.principal(state)? {
            return Ok(Some((if length == state.heap + 1 { Outcome::Loss } else { Outcome::Win }, proof)));
        }
        self.over_residue_field(state, |search, state| {
            search.outcome_beside(state)?.map_or_else(|| search.outcome(state), Ok)
        })
    }

    /// A strategy, as only its first move is of use.
    pub fn winner_beside(&mut self, state: &State) -> Searched<(Outcome, Generic)> {
        let effort = if self.principal(state)?.is_some() { EFFORT } else { u64::MAX };
        self.within(effort, |search| search.outcome(state))?.map_or_else(|| stuck("no move is found"), Ok)
    }

    /// On `K[x]/(F)`, a divisor of F with v + 1 factors. `state` is the ring, measured in `root`.
    pub fn divisor_beside(&mut self, root: &State, ring: &Ring, state: &State) -> Searched<Option<Played>> {
        let found = self.within(EFFORT, |search| {
            let Some(opening) = search.divisor(state, root.context.parameters)? else { return Ok(None) };
            let opening = Opening { element: state.k().primitive(&opening.element), ..opening };
            let played = search.judge(root, ring, state.position.rank(), opening)?;
            Ok(Some(played).filter(|played| played.effect == Effect::Wins))
        });
        Ok(unless_stuck(found)?.flatten().flatten())
    }

    /// Over a closed field, what the factors that need no root fall short by is made up by roots, from `first` on.
    fn divisor(&mut self, state: &State, first: Variable) -> Searched<Option<Opening>> {
        let (k, rank, wanted) = (state.k(), state.position.rank(), state.heap + 1);
        if rank <= wanted || !state.position.begins_with_one() {
            return Ok(None);
        }
        let basis = state.basis_polynomials(&[]);
        if let Some((ground, shape)) = self.shape(state)? {
            let Shape::Principal(element) = &*shape else { return Ok(None) };
            let factors: Vec<_> = element.factors.iter().flat_map(|f| std::iter::repeat_n(f, f.multiplicity)).collect();
            let taken = nearest(&factors.iter().map(|f| ground.count(f)).collect::<Vec<_>>(), wanted);
            let f = taken.iter().fold(vec![Scalar::one()], |f, &i| ground.field.product(&f, &factors[i].polynomial));
            let element = state.polynomial(&basis, &ground.value(state, &f, &element.powers));
            return Ok(Some(Opening { chosen: vec![], element }));
        }
        let trial = state.fork();
        let Some(g) = trial.primitive_element()?.filter(|_| trial.context.parameters == first) else { return Ok(None) };
        let powers = trial.powers(&g, rank + 1);
        let minimal = trial.minimal_polynomial(&powers)?;
        let repeated = |f: Poly| vec![f.clone(); k.divide_out(&minimal, &f).0];
        let factors: Vec<Poly> =
            k.factors(&minimal).into_iter().filter(|f| f.degree(X) > 0).flat_map(repeated).collect();
        let degrees: Vec<usize> = factors.iter().map(|factor| factor.degree(X).into()).collect();
        let taken = nearest(&degrees, wanted);
        let mut f = taken.iter().fold(Poly::constant(1), |f, &i| k.mul(&f, &factors[i]));
        let Some(mut equation) = (0..factors.len()).find(|i| !taken.contains(i)).map(|i| factors[i].clone()) else {
            return Ok(None);
        };
        let mut chosen = Vec::new();
        for root in (first..).take(wanted - usize::from(f.degree(X))) {
            let (linear, at_root) = (k.sub(Poly::variable(X), &Poly::variable(root)), at(k, &equation, root));
            let Some(others) = k.quotient(&k.sub(equation, &at_root), &linear) else { return Ok(None) };
            (f, equation) = (k.mul(&f, &linear), others);
            chosen.push(Some(at_root));
        }
        let terms = f.coefficients(X).into_iter().zip(&powers.vectors);
        let element = terms.fold(Poly::ZERO, |sum, (c, power)| k.add(sum, k.mul(&c, &state.polynomial(&basis, power))));
        Ok(Some(Opening { chosen, element }))
    }
}

fn at(k: &Coefficients, f: &Poly, root: Variable) -> Poly {
    k.substitute(f, |v| Poly::variable(if v == X { root } else { v }))
}

/// The places of some of the sizes, whose sum is as large as it can be without passing `wanted`.
fn nearest(sizes: &[usize], wanted: usize) -> Vec<usize> {
    let mut ways: Vec<Option<Vec<usize>>> = vec![None; wanted + 1];
    ways[0] = Some(vec![]);
    for (place, &size) in sizes.iter().enumerate() {
        for sum in (size..=wanted).rev() {
            if let (None, Some(way)) = (&ways[sum], &ways[sum - size]) {
                ways[sum] = Some([&way[..], &[place]].concat());
            }
        }
    }
    ways.into_iter().flatten().next_back().unwrap_or_default()
}
