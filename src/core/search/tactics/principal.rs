//! A ring that one element generates has the Grundy value of its length, less 1.

use super::*;

pub const TACTIC: Tactic = Tactic {
    name: "a generator of the ring",
    applies: |_, goal| goal.takes_a_value(),
    budget: budgets::UNBOUNDED,
    run: Run::Table(run),
};

fn run(search: &Search, goal: &Goal) -> Tried {
    let Some((value, proof)) = principal(search, goal.state, goal.shape())? else {
        return not_applicable("none is found");
    };
    proved(if value == goal.state.heap { Outcome::Loss } else { Outcome::Win }, proof)
}

/// The Grundy value of a ring that one element generates, and a proof of its outcome beside any heap.
pub fn principal(search: &Search, root: &State, shape: Option<&Shape>) -> Searched<Option<(usize, Generic)>> {
    let (mut state, rank, base) = (root.fork(), root.position.rank(), search.base);
    if let Some(Shape { kind, element, .. }) = shape {
        let Kind::Principal = kind else { return Ok(None) };
        let length = element.factors.iter().map(|factor| factor.multiplicity * base.count(factor)).sum();
        let factors = element.factors.iter().map(|f| state.evidence_of_factor(base, f)).collect::<Searched<_>>()?;
        let needs_base = element.factors.iter().any(|factor| factor.polynomial.len() > 2);
        return Ok(by_powers(search, state, &element.powers, factors, length, needs_base)?.map(|it| (length - 1, it)));
    } else if root.position.hilbert().is_some_and(|h| h.get(1) > Some(&1)) || !root.position.begins_with_one() {
        return Ok(None);
    }
    let mut element = state.primitive_element()?;
    if element.is_none() && base.is_closed() && enlarge_prime_field(&mut state)? {
        element = state.primitive_element()?;
    }
    let Some(powers) = element.map(|element| state.powers(&element, rank + 1)) else { return Ok(None) };
    let is_plain = state.generators().len() == 1 || root.position.degrees.is_some() || !base.is_closed();
    let factors = if is_plain { linear_factors(&mut state, &powers)? } else { vec![] };
    if factors.is_empty() && !base.is_closed() {
        return Ok(None);
    }
    let Some(proof) = by_powers(search, state.fork(), &powers, factors, rank, false)? else { return Ok(None) };
    Ok(Some((rank - 1, state.justify(root.context.parameters, proof)?)))
}

/// The factors of the minimal polynomial if they are plainly linear, so that no closed field is needed.
fn linear_factors(state: &mut State, powers: &Powers) -> Searched<Vec<Deferred<format::Factor>>> {
    let minimal = state.minimal_polynomial(powers)?;
    let factors = factorisation(state.k(), &minimal);
    if factors.iter().any(|factor| factor.0.degree(FIRST_VARIABLE) > 1) {
        return Ok(vec![]);
    }
    factors.into_iter().map(|(line, multiplicity)| state.evidence_of_line(line, multiplicity)).collect()
}

/// A small prime field may have too few elements to tell the points apart. This adds a root that gives enough.
fn enlarge_prime_field(state: &mut State) -> Searched<bool> {
    let (modulus, pairs) = (state.k().modulus.clone(), state.position.rank().pow(2));
    let small = u32::try_from(&modulus).ok().filter(|&p| (p as usize) < pairs && primes::is_prime(&modulus));
    let Some(p) = small.filter(|_| state.context.chain.is_empty()) else { return Ok(false) };
    let field = Field::finite(p, pairs.ilog(p as usize) as usize + 1, "");
    state.adjoin_root(state.cleared(field.equation(0), state.context.parameters)).map(|()| true)
}

/// With no factors, the field must be closed.
fn by_powers(
    search: &Search,
    mut state: State,
    g: &Powers,
    factors: Vec<Deferred<format::Factor>>,
    length: usize,
    needs_base: bool,
) -> Searched<Option<Generic>> {
    let (modular, mut independence) = (search.base.is_field_of_characteristic_zero(), None);
    if length > 1 {
        independence = search.independence(&mut state.context, &g.vectors[..state.position.rank()], modular)?;
        if independence.is_none() {
            return Ok(None);
        }
    }
    let (powers, fields) =
        (state.evidence_of_powers(g)?, if factors.is_empty() { Fields::Closed } else { Fields::Every });
    let rule = Rule::new(move |numbering| {
        format::End::Principal(Box::new(format::Principal {
            powers: powers(numbering),
            independence: independence.as_ref().map(|by| numbering.independence(by)),
            factors: factors.iter().map(|factor| factor(numbering)).collect(),
        }))
    });
    Ok(Some(state.finish(Rule { fields, needs_base, ..rule }.into())))
}
