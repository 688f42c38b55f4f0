//! Thin local rings of dimension 1: a jet, and a singular complete intersection that the ring maps onto.

use super::*;

/// No jet is taken in more variables than this.
const MOST_VARIABLES: usize = 24;
const NOT_THIN: &str = "its Hilbert function is not (1, 2k, 2, 2, …)";

pub const OVER_Z: Tactic = Tactic { applies: |_, _| false, ..ON_A_PRESENTATION };
pub const ON_A_TABLE: Tactic = OVER_Z;

pub const ON_A_PRESENTATION: Tactic = Tactic {
    name: "a thin curve",
    applies: |search, goal| search.base.is_field() && goal.is_power_series(),
    budget: budgets::THEOREM,
    run: Run::Presentation(run),
};

fn run(search: &Search, goal: &Goal, chain: &Chain) -> Tried {
    let (root, ring) = (goal.state, chain.ring());
    let fits = (2..=MOST_VARIABLES).contains(&ring.variables) && ring.relations.len() + 1 >= ring.variables;
    let is_intersection = ring.relations.len() + 1 == ring.variables;
    if !fits || !is_intersection && !may_be_thin_curve(&root.context, ring, search.budget)? {
        return not_applicable(NOT_THIN);
    }
    let Some(equations) = equations(&root.context, ring, search.budget)? else {
        return not_applicable("no singular curve in it is found");
    };
    let mut jet = root.fork();
    search.measure(&mut jet, &Ring { power_series: false, ..ring.with(monomials_of_degree(ring.variables, 3)) })?;
    let generators = match jet.position.hilbert().as_deref() {
        Some(&[1, generators, 2]) if generators.is_multiple_of(2) => generators,
        _ => return not_applicable(NOT_THIN),
    };
    let (mut state, jet) = (root.fork(), jet.finish(End::Done.into()));
    let curve = Ring { relations: equations, ..ring.clone() };
    let inside = memberships(&mut state.context, &curve, None, &ring.relations, search.budget)?;
    let rule = Rule::new(move |numbering| {
        format::End::Even(Box::new(format::Even {
            generators,
            jet: numbering.child(0),
            equations: curve.relations.iter().map(text).collect(),
            ideal: inside.ideal(numbering),
            relations: inside.each.iter().map(|membership| membership.written(numbering)).collect(),
        }))
    });
    let proof = Node::from(End::Rule(rule, vec![jet.proof]));
    let loss = state.finish_with(Generic { proof, conditions: jet.conditions });
    proved(Outcome::Loss, chain.before(root, loss, search.budget)?)
}

/// Whether the Hilbert function is (1, 2k, 2, 2, …), as far as that is cheap to tell.
fn may_be_thin_curve(context: &Context, ring: &Ring, budget: Budget) -> Searched<bool> {
    Ok(Heads::of(context, ring, budget)?
        .is_none_or(|heads| heads.thin() == Some(None) && heads.rank() == Rank::Infinite))
}

/// The relations, combined so that the linear parts that are left are independent. Those without one come first.
fn by_linear_parts(context: &Context, relations: &[Poly]) -> Vec<Poly> {
    let (k, mut rows) = (&context.k, relations.to_vec());
    let linear = |p: &Poly| terms(k, &part(k, p, |monomial| monomial.degree() == 1));
    for index in 0..rows.len() {
        let Some((head, pivot)) = linear(&rows[index]).into_iter().max_by_key(|term| context.is_unit(&term.1)) else {
            continue;
        };
        for other in index + 1..rows.len() {
            if let Some(entry) = linear(&rows[other]).remove(&head) {
                rows[other] = simplest(context, &k.cross(&pivot, &rows[other], &entry, &rows[index]));
            }
        }
    }
    rows.sort_by_key(|row| order(row) < 2);
    rows
}

/// n − 1 equations, the first in m², whose ideal holds the relations. A linear factor of a relation is tried as one.
fn equations(context: &Context, ring: &Ring, budget: Budget) -> Searched<Option<Vec<Poly>>> {
    let k = &context.k;
    if ring.variables == 2 {
        let common = simplest(context, &k.common_divisor(&ring.relations));
        return Ok((order(&common) >= 2).then(|| vec![common]));
    } else if ring.relations.len() + 1 == ring.variables {
        return Ok(
            Some(by_linear_parts(context, &ring.relations)).filter(|rows| rows.first().is_some_and(|g| order(g) >= 2))
        );
    }
    let factors = ring.relations.iter().flat_map(|relation| factorisation(k, relation)).map(|factor| factor.0);
    let mut cuts: Vec<Poly> =
        factors.filter(|factor| order(factor) == 1).chain((0..ring.variables).map(variable)).collect();
    cuts.sort();
    cuts.dedup();
    for cut in cuts.into_iter().rev() {
        budget.check()?;
        let Some(index) = (0..ring.variables).find(|&index| solved_for(&cut, index).is_some()) else { continue };
        let mut chain = Chain::from(&ring.with([cut.clone()]));
        chain.eliminate(context, ring.relations.len(), index);
        let keeps_two = |heads: Heads| heads.levels().iter().skip(1).all(|level| level.len() >= 2);
        if Heads::of(context, chain.ring(), budget)?.is_none_or(keeps_two)
            && let Some(others) = equations(context, chain.ring(), budget)?
        {
            return Ok(Some(others.iter().map(|g| chain.pulled_back(context, g)).chain([cut]).collect()));
        }
    }
    Ok(None)
}
