//! A pairing: an R-linear map θ of the maximal ideal with θ² + pθ + q = 0, where the quadratic has no root.
//!
//! The R-linear maps are the solutions of linear equations, so no choice of variables hides one.

mod local;
mod quadratic;
mod sparse;
mod table;
#[cfg(test)]
mod tests;

use self::local::Local;
use self::quadratic::Pairing;
use self::table::Graded;
use super::*;
use crate::algebra::integral::cleared;
use crate::algebra::{Element, Ideal, Polynomials};
use crate::game::even::first_odd_degree;
use crate::search::algebra::Numbering;

/// The maps of m/m² are matrices of at most this size.
const MOST_GENERATORS: usize = 24;
const NONE: &str = "no map of the maximal ideal is found that satisfies a quadratic with no root";

pub const ON_A_PRESENTATION: Tactic = Tactic {
    name: "a pairing",
    applies: |search, goal| {
        // A ring of polynomials has to have finite rank, and a complete intersection is then no loss.
        let may_be_local =
            |ring: &Ring| ring.power_series || goal.wants_winner() && ring.relations.len() > ring.variables;
        let suits = |ring: &Ring| (2..=MOST_GENERATORS).contains(&ring.variables) && may_be_local(ring);
        is_over_one_field(search, goal) && goal.ring().is_some_and(suits)
    },
    budget: budgets::THEOREM,
    run: Run::Presentation(on_a_presentation),
};

pub const ON_A_TABLE: Tactic = Tactic {
    name: "a pairing",
    applies: |search, goal| {
        let may_need_a_move = goal.wants_winner() && goal.state.position.rank() > budgets::COVERED_RANK;
        is_over_one_field(search, goal)
            && (has_the_counts(goal.state) || may_need_a_move && odd_degree(goal.state).is_some())
    },
    budget: budgets::THEOREM,
    run: Run::Table(on_a_table),
};

/// A position of a strategy may go into a lemma, which cannot say that a polynomial has no root.
fn is_over_one_field(search: &Search, goal: &Goal) -> bool {
    search.field_of(goal.state).is_some() && goal.state.heap == 0 && !goal.is_position()
}

/// Whether a table may have a pairing, and is too large for its strategy to be spelled out. Each mᵈ/mᵈ⁺¹ would be a
/// vector space over a quadratic extension.
fn has_the_counts(state: &State) -> bool {
    let suits = |counts: Vec<usize>| counts[1] <= MOST_GENERATORS && first_odd_degree(&counts).is_none();
    state.position.rank() > budgets::EXPLICIT_RANK && state.position.hilbert().is_some_and(suits)
}

fn odd_degree(state: &State) -> Option<usize> {
    first_odd_degree(&state.position.hilbert()?)
}

fn on_a_table(search: &Search, &Goal { state, .. }: &Goal) -> Tried {
    let (outcome, found) = match odd_degree(state) {
        None => (Outcome::Loss, loss_on_a_table(search, state)?),
        Some(degree) => (Outcome::Win, search.optional(budgets::CANDIDATE, state, |it| by_a_move(it, state, degree))?),
    };
    found.map_or_else(|| not_applicable(NONE), |proof| proved(outcome, proof))
}

/// A basis element that leaves a pairing. It must lower the first odd count.
fn by_a_move(search: &Search, state: &State, degree: usize) -> Searched<Option<Generic>> {
    for index in state.position.of_degree(degree..=degree).into_iter().rev() {
        let (f, mut counted) = (basis_vector(index), state.fork());
        counted.play(&f)?;
        counted.position.forget_table();
        counted.eliminate(search.budget)?;
        if has_the_counts(&counted) {
            let after = search.after_move(state, &f)?;
            if let Some(loss) = loss_on_a_table(search, &after)? {
                return Ok(Some(after.finish_with(loss)));
            }
        }
    }
    Ok(None)
}

fn loss_on_a_table(search: &Search, root: &State) -> Searched<Option<Generic>> {
    let Some(field) = search.field else { return Ok(None) };
    let table = Graded::of(field, &root.position, search.budget)?;
    let local = table.local(search.budget);
    if !Local::jet(local.ring, &local.relations, search.budget).may_have_a_pairing(search.base)? {
        return Ok(None);
    }
    let Some(pairing) = local.pairing(search.base)? else { return Ok(None) };
    let mut images = Vec::new();
    for element in table.basis() {
        images.push(table.coordinates(&local.apply(&pairing.images, &element)?));
    }
    let scale = pairing.denominator(field, images.iter().flatten());
    let written = |image: &Vec<Scalar>| {
        let entries = field.scaled(&scale, image).into_iter().enumerate().filter(|(_, c)| !c.is_zero());
        entries.map(|(index, c)| (index, text(&scalar(root, &c)))).collect()
    };
    let (images, modulo): (Vec<format::Vector>, _) = (images.iter().map(written).collect(), root.context.modulo());
    let map = Box::new(move |numbering: &mut Numbering| {
        format::PairingMap::Table(format::MapOnBasis { images: images.clone(), modulo: numbering.divisions(&modulo) })
    });
    proof(search, root.fork(), local.ring, &pairing.times(local.ring, &scale), map).map(Some)
}

fn on_a_presentation(search: &Search, goal: &Goal, chain: &Chain) -> Tried {
    let (root, Some(field)) = (goal.state, search.field) else { return not_applicable(NONE) };
    let ring = &unnamed(field, chain.ring().variables);
    let (mut chain, mut exponents) = (chain.clone(), Vec::new());
    if !chain.ring().power_series {
        let Some(found) = to_the_origin(root, ring, &mut chain, search.budget)? else {
            return not_applicable("the ring is not shown to be local with a rational point");
        };
        exponents = found;
    }
    let relations = elements(ring, &chain.ring().relations);
    let is_at_the_origin = chain.ring().relations.iter().all(|relation| order(relation) > 0);
    if !is_at_the_origin || !Local::jet(ring, &relations, search.budget).may_have_a_pairing(search.base)? {
        return not_applicable(NONE);
    }
    let local = Local::presented(ring, relations, chain.ring().power_series, search.budget)?;
    let Some(pairing) = local.pairing(search.base)? else { return not_applicable(NONE) };
    let coefficients = pairing.images.iter().flat_map(Element::terms).map(|(_, c)| c);
    let pairing = pairing.times(ring, &pairing.denominator(field, coefficients));

    let powers = exponents.iter().enumerate().map(|(index, &exponent)| ring.power_of(index, exponent));
    let wanted: Vec<Poly> = powers.chain(local.identities(&pairing)).map(|f| polynomial(root, &f)).collect();
    let mut state = root.fork();
    let inside = memberships(&mut state.context, chain.ring(), None, &wanted, search.budget)?;
    let images: Vec<String> = pairing.images.iter().map(|image| text(&polynomial(root, image))).collect();
    let map = Box::new(move |numbering: &mut Numbering| {
        format::PairingMap::Presented(format::MapOnVariables {
            images: images.clone(),
            exponents: exponents.clone(),
            ideal: inside.ideal(numbering),
            memberships: inside.each.iter().map(|membership| membership.written(numbering)).collect(),
        })
    });
    proved(Outcome::Loss, chain.before(root, proof(search, state, ring, &pairing, map)?, search.budget)?)
}

/// Moves the one point of a ring of polynomials to the origin, and gives the least power of each variable that is then
/// zero. None if the ring has other points, or that one is not rational.
fn to_the_origin(root: &State, ring: &Polynomials, chain: &mut Chain, budget: Budget) -> Searched<Option<Vec<usize>>> {
    let ideal = Ideal::default().with(ring, &elements(ring, &chain.ring().relations), budget)?;
    if Rank::under(&ideal.heads(), ring.names.len()) == Rank::Infinite {
        return Ok(None);
    }
    let mut exponents = Vec::new();
    for index in 0..ring.names.len() {
        let minimal = ideal.minimal_polynomial(ring, &ring.power_of(index, 1), budget).filter(|f| f.len() > 1);
        let factors = minimal.and_then(|f| ring.field.factors(&f)).unwrap_or_default();
        let [factor] = &factors[..] else { return Ok(None) };
        let [constant, leading] = &factor.polynomial[..] else { return Ok(None) };
        if !constant.is_zero() {
            let (numerator, denominator) = (scalar(root, &ring.field.neg(constant)), scalar(root, leading));
            chain.shear(&root.context, &Shear { variable: index, numerator, denominator });
        }
        exponents.push(factor.multiplicity);
    }
    Ok(Some(exponents))
}

/// The rule, for a pairing that has no denominators.
fn proof(
    search: &Search,
    mut state: State,
    ring: &Polynomials,
    pairing: &Pairing,
    map: Deferred<format::PairingMap>,
) -> Searched<Generic> {
    let factors = ring.field.factors(&pairing.residue()).unwrap_or_default();
    let [factor] = &factors[..] else { return stuck(NONE) };
    let factor = state.evidence_of_factor(search.base, factor)?;
    let [p, q] = [&pairing.p, &pairing.q].map(|f| text(&polynomial(&state, f)));
    let rule = Rule::new(move |numbering| {
        let (irreducible, map) = (factor(numbering).irreducible, map(numbering));
        format::End::Pairing(Box::new(format::Pairing { p: p.clone(), q: q.clone(), irreducible, map }))
    });
    Ok(state.finish(Rule { needs_base: true, ..rule }.into()))
}

impl Pairing {
    /// The least multiplier of θ that clears the denominators of these numbers, of p and of q.
    fn denominator<'a>(&'a self, field: &Field, numbers: impl Iterator<Item = &'a Scalar>) -> Scalar {
        let own = [&self.p, &self.q].into_iter().flat_map(Element::terms).map(|(_, c)| c);
        let all = Vec::from_iter(std::iter::once(Scalar::one()).chain(numbers.chain(own).cloned()));
        cleared(&all).map_or_else(Scalar::one, |integers| field.integer(&integers[0]))
    }
}

fn unnamed(field: &Field, variables: usize) -> Polynomials {
    Polynomials { field: field.clone(), ..Polynomials::unnamed(field.characteristic(), variables) }
}

/// The one parameter is the generator of a finite field.
fn elements(ring: &Polynomials, polys: &[Poly]) -> Vec<Element> {
    let generator = ring.names.len() as Variable;
    polys.iter().map(|p| ring.element(&p.renamed(|v| v.checked_sub(FIRST_VARIABLE).unwrap_or(generator)))).collect()
}

/// Of a number with no denominator.
fn scalar(state: &State, c: &Scalar) -> Poly {
    state.cleared(std::slice::from_ref(c), FIRST_VARIABLE)
}

/// Of an element with no denominators.
fn polynomial(state: &State, f: &Element) -> Poly {
    let terms = f.terms().iter().flat_map(|(powers, c)| {
        let monomial = Monomial::from_powers((0..powers.variables()).map(|v| (symbol(v), powers.exponent(v) as u16)));
        state.k().times_term(&scalar(state, c), &monomial, &1.into()).terms().to_vec()
    });
    state.k().collect(terms.collect())
}
