//! A wins by stealing on a Gorenstein ring that is no field. The evidence is a linear form with an invertible matrix.

use super::*;

/// Linear forms that are tried on a ring that may not be local.
const FORMS: u64 = 3;

pub const TACTIC: Tactic = Tactic {
    name: "stealing on a Gorenstein ring",
    applies: |search, goal| goal.takes_a_theorem(search),
    budget: budgets::UNBOUNDED,
    run: Run::Table(run),
};

fn run(search: &Search, goal: &Goal) -> Tried {
    let (rank, hilbert) = (goal.state.position.rank(), goal.state.position.hilbert());
    // With no degrees, it takes zero divisors or a closed field to show that the ring is no field.
    let zero_divisors = match goal.shape().map(|shape| shape.maximal_ideal(search.base)) {
        Some(Some([nilpotent, ..])) => with_last_power(goal.state, nilpotent),
        Some(_) => return not_applicable("the ring is not local"),
        None => (hilbert.is_none() && rank > 1).then(|| nilpotent_pair(goal.state)).flatten(),
    };
    let fields = if hilbert.is_none() && zero_divisors.is_none() { Fields::Closed } else { Fields::Every };
    if rank < 2 || fields > search.base.fields() {
        return not_applicable("the ring may be a field");
    } else if hilbert.as_ref().is_some_and(|hilbert| hilbert.last() != Some(&1)) {
        return not_applicable("the socle is larger");
    }
    // A lemma does not know that the characteristic is 0.
    let modular = !goal.is_position() && search.base.is_field_of_characteristic_zero();
    // The last basis element is in the socle of a local ring. For a complete intersection its coefficient is often the
    // residue.
    let others = (1..FORMS).filter(|_| hilbert.is_none()).map(|seed| random_form(goal.state, seed));
    for form in [basis_vector(rank - 1)].into_iter().chain(others) {
        let mut state = goal.state.fork();
        let rows = gram_matrix(&state, &form);
        let Some(independence) = search.independence(&mut state.context, &rows, modular)? else { continue };
        let zero_divisors = match zero_divisors {
            Some([u, v]) => Some([state.context.witnessed(u)?, state.context.witnessed(v)?]),
            None => None,
        };
        let modulo = state.context.modulo();
        let rule = Rule::new(move |numbering| {
            format::End::Gorenstein(Box::new(format::Gorenstein {
                form: vector_text(&form),
                independence: numbering.independence(&independence),
                zero_divisors: zero_divisors.as_ref().map(|pair| pair.each_ref().map(|one| numbering.witnessed(one))),
                modulo: numbering.divisions(&modulo),
            }))
        });
        return proved(Outcome::Win, state.finish(Rule { fields, ..rule }.into()));
    }
    not_applicable("no linear form shows the ring to be Gorenstein")
}

fn random_form(state: &State, seed: u64) -> Vector {
    let mut random = fastrand::Rng::with_seed(seed);
    let form = (0..state.position.rank()).map(|i| (i, state.k().reduced(&Poly::constant(random.i8(-9..=9)))));
    form.filter(|entry| !entry.1.is_zero()).collect()
}

/// The matrix form(bᵢ·bⱼ).
fn gram_matrix(state: &State, form: &Vector) -> Vec<Vector> {
    let (k, rank) = (state.k(), state.position.rank());
    let mut rows = vec![Vector::new(); rank];
    for (i, j) in pairs(rank) {
        let terms = state.position.product(i, j).iter().filter_map(|(l, p)| Some(k.mul(p, entry(form, *l)?)));
        let value = terms.fold(Poly::ZERO, |sum, term| k.add(sum, term));
        if !value.is_zero() {
            rows[j].push((i, value.clone()));
            rows[i].extend((i < j).then_some((j, value)));
        }
    }
    rows
}

/// Two basis elements with product 0, or else b₁ and its last power.
fn nilpotent_pair(state: &State) -> Option<[Vector; 2]> {
    let pair = pairs(state.position.rank()).find(|&(i, j)| state.position.product(i, j).is_empty());
    pair.map(|(i, j)| [basis_vector(i), basis_vector(j)]).or_else(|| with_last_power(state, &basis_vector(1)))
}

/// An element and its last power that is not zero, if it is nilpotent.
fn with_last_power(state: &State, f: &Vector) -> Option<[Vector; 2]> {
    let (rank, multiples) = (state.position.rank(), state.position.multiples(state.k(), f));
    let next = |power: &Vector| Some(state.context.simplified(state.k().apply(&multiples, power)));
    let powers = std::iter::successors(Some(f.clone()), next).take_while(|power| !power.is_empty());
    let (before, last) = powers.take(rank).enumerate().last()?;
    (before + 1 < rank).then(|| [f.clone(), last])
}
