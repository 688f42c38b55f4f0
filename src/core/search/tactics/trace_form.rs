//! Over the reals, A wins if the trace form is positive on a plane, as the ring then has two points.

use dashu_int::IBig;

use super::*;

pub const TACTIC: Tactic = Tactic {
    name: "the trace form",
    applies: |search, goal| search.base.is_real() && goal.state.heap == 0 && goal.shape().is_some(),
    budget: budgets::UNBOUNDED,
    run: Run::Table(run),
};

fn run(search: &Search, goal: &Goal) -> Tried {
    let splits = |shape: &&Shape| matches!(shape.kind, Kind::Local(_)) && shape.maximal_ideal(search.base).is_none();
    let Some(plane) = goal.shape().filter(splits).and_then(|shape| positive_plane(goal.state, shape)) else {
        return not_applicable("no positive plane is found");
    };
    let rule = Rule::new(move |_| format::End::TraceForm(plane.each_ref().map(vector_text)));
    proved(Outcome::Win, Node::from(Rule { needs_base: true, ..rule }))
}

/// Two polynomials in an element on which the trace form is positive, by Gram and Schmidt's method.
fn positive_plane(state: &State, Shape { element, field, .. }: &Shape) -> Option<[Vector; 2]> {
    let (degree, position) = (element.degree(), &state.position);
    let number = |p: &Poly| p.as_constant().cloned().unwrap_or_default();
    let traces: Vec<IBig> = (0..position.rank())
        .map(|i| (0..position.rank()).filter_map(|j| entry(position.product(i, j), j)).map(number).sum())
        .collect();
    let powers = state.powers(&element.powers.element, 2 * degree - 1);
    let trace = |vector: &Vector| field.integer(&vector.iter().map(|(i, c)| number(c) * &traces[*i]).sum());
    let moments: Vec<Scalar> = powers.vectors.iter().map(trace).collect();
    let moments = field.scaled(&field.inverse(&moments[0]), &moments);
    let form = |f: &[Scalar], g: &[Scalar]| {
        field.product(f, g).iter().zip(&moments).fold(Scalar::zero(), |sum, (c, m)| field.add(&sum, &field.mul(c, m)))
    };
    let mut open: Vec<Vec<Scalar>> =
        (0..degree).map(|e| [vec![Scalar::zero(); e], vec![Scalar::one()]].concat()).collect();
    let mut positive = Vec::new();
    while positive.len() < 2 {
        let first = open.first()?.clone();
        let partner = open.iter().find(|other| !form(&first, other).is_zero())?;
        let sums = [first.clone(), field.sum(&first, partner), field.difference(&first, partner)];
        let pivot = sums.into_iter().find(|f| !form(f, f).is_zero())?;
        let inverse = field.inverse(&form(&pivot, &pivot));
        open.remove(0);
        for other in &mut open {
            *other = field.difference(other, &field.scaled(&field.mul(&form(other, &pivot), &inverse), &pivot));
        }
        positive.extend(matches!(inverse, Scalar::Number(n) if *n.numerator() > IBig::ZERO).then_some(pivot));
    }
    Some([0, 1].map(|i| state.value(&positive[i], &powers)))
}
