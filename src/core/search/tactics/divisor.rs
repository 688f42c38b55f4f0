//! `K[x]/(F)` beside a Nim heap of v: a divisor of F with v + 1 factors leaves the Grundy value v, and wins.

use super::*;
use crate::search::algebra::FIRST_VARIABLE as X;

pub const BESIDE_A_HEAP: Tactic = Tactic {
    name: "a divisor",
    applies: |_, goal| goal.is_table() && goal.state.heap > 0,
    budget: budgets::MOVE_BESIDE_A_HEAP,
    run: Run::Move(run),
};

/// With no heap that is x − s, for a root s of F. On a small ring a strategy finds it.
pub const POINT: Tactic = Tactic {
    name: "a move to a point",
    applies: |_, &Goal { state, form, .. }| {
        let is_large = matches!(form, Form::Table(None)) && state.position.rank() > budgets::EXPLICIT_RANK;
        is_large && state.heap == 0 && state.generators() == [1]
    },
    budget: budgets::MOVE_TO_A_FACTOR,
    run: Run::Move(run),
};

fn run(search: &Search, goal: &Goal, typed: &Typed) -> Tried {
    let Some(opening) = divisor(search.base, goal, typed.root.context.parameters)? else {
        return not_applicable("none has that many factors");
    };
    let opening = Opening { element: goal.state.k().primitive(&opening.element), ..opening };
    Ok(Attempt::of(typed.if_it_wins(search, goal.state, opening)?.map(Decision::Move), "it is not shown to win"))
}

/// Over a closed field, what the factors that need no root fall short by is made up by roots, from `first` on.
fn divisor(base: &Base, goal: &Goal, first: Variable) -> Searched<Option<Opening>> {
    let state = goal.state;
    let (k, rank, wanted) = (state.k(), state.position.rank(), state.heap + 1);
    if rank <= wanted || !state.position.begins_with_one() {
        return Ok(None);
    }
    let basis = state.basis_polynomials(&[]);
    if let Some(Shape { kind, element, field }) = goal.shape() {
        let Kind::Principal = kind else { return Ok(None) };
        let factors: Vec<_> = element.factors.iter().flat_map(|f| std::iter::repeat_n(f, f.multiplicity)).collect();
        let taken = nearest(&factors.iter().map(|f| base.count(f)).collect::<Vec<_>>(), wanted);
        let f = taken.iter().fold(vec![Scalar::one()], |f, &i| field.product(&f, &factors[i].polynomial));
        return Ok(Some(Opening::plain(state.polynomial(&basis, &state.value(&f, &element.powers)))));
    }
    let trial = state.fork();
    let Some(g) = trial.primitive_element()?.filter(|_| trial.context.parameters == first) else { return Ok(None) };
    let powers = trial.powers(&g, rank + 1);
    let minimal = trial.minimal_polynomial(&powers)?;
    let repeated = |(f, multiplicity)| std::iter::repeat_n(f, multiplicity);
    let factors: Vec<Poly> = factorisation(k, &minimal).into_iter().flat_map(repeated).collect();
    let degrees: Vec<usize> = factors.iter().map(|factor| factor.degree(X).into()).collect();
    let taken = nearest(&degrees, wanted);
    let mut f = taken.iter().fold(Poly::constant(1), |f, &i| k.mul(&f, &factors[i]));
    let Some(mut equation) = (0..factors.len()).find(|i| !taken.contains(i)).map(|i| factors[i].clone()) else {
        return Ok(None);
    };
    let mut chosen = Vec::new();
    for root in (first..).take(wanted - usize::from(f.degree(X))) {
        let (linear, at_root) =
            (k.sub(Poly::variable(X), &Poly::variable(root)), equation.renamed(|v| if v == X { root } else { v }));
        let Some(others) = k.quotient(&k.sub(equation, &at_root), &linear) else { return Ok(None) };
        (f, equation) = (k.mul(&f, &linear), others);
        chosen.push(Some(at_root));
    }
    let terms = f.coefficients(X).into_iter().zip(&powers.vectors);
    let element = terms.fold(Poly::ZERO, |sum, (c, power)| k.add(sum, k.mul(&c, &state.polynomial(&basis, power))));
    Ok(Some(Opening { chosen, element }))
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
