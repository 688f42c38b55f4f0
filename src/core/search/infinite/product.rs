//! Proper products, found where a member of the ideal has two factors with no common zero on the ring.

use std::collections::BTreeMap;

use ideal_chomp_checker::format::{self, Base, Fields};

use super::membership::memberships;
use super::simplify::{contains, groebner_basis, trying};
use super::terms::{counted, is_scalar, ratio, simplest, variable};
use crate::algebra::Poly;
use crate::search::algebra::Search;
use crate::search::algebra::binding::{FIRST_VARIABLE, Ring};
use crate::search::algebra::context::Context;
use crate::search::algebra::deferred::Deferred;
use crate::search::algebra::effort::{Budget, Searched};
use crate::search::algebra::groebner::{Basis, Mode};
use crate::search::algebra::opening::Opening;
use crate::search::algebra::proof::{End, Node};
use crate::search::algebra::state::{Generic, State};
use crate::search::algebra::writer::text;

/// What one Gröbner basis may cost.
const EFFORT: u64 = 300_000;
/// Members of the ideal that are factored.
const MOST_MEMBERS: usize = 40;

/// Two elements with product zero and a scalar sum, over the field with these roots.
pub struct Splitting {
    pub roots: Vec<Option<Poly>>,
    /// They generate the same ideals as the sides, and are simpler.
    pub factors: [Poly; 2],
    sides: [Poly; 2],
}

/// A multiple of a, and its complement to a scalar, if that is a multiple of b in the ring.
fn sides(context: &Context, ring: &Ring, [a, b]: &[Poly; 2], budget: Budget) -> Searched<Option<[Poly; 2]>> {
    let (k, mut scratch) = (&context.k, context.clone());
    if let Some(b) = [b.clone(), k.negative(b)].into_iter().find(|b| is_scalar(&k.add(a.clone(), b.clone()))) {
        return Ok((!k.add(a.clone(), b.clone()).is_zero()).then(|| [a.clone(), b]));
    }
    let generators = [&[a.clone(), b.clone()], &ring.relations[..]].concat();
    let mut basis = Basis::new(&mut scratch, generators, FIRST_VARIABLE, Mode::Field);
    basis.complete(budget)?;
    let Some(unit) = basis.leaders().find(|&index| basis.degree(index) == 0) else { return Ok(None) };
    // Modulo b and the relations, each member is numerator / denominator times a.
    let mut multiples = BTreeMap::from([(0, (Poly::one(), Poly::one()))]);
    for index in basis.ancestry(&[unit]) {
        let member = &basis.members[index];
        let known = member.sum.iter().filter_map(|(cofactor, earlier)| Some((cofactor, multiples.get(earlier)?)));
        let (top, bottom) = known.fold((Poly::ZERO, Poly::one()), |(top, bottom), (cofactor, (p, q))| {
            let (up, down) = ratio(k, q, &bottom);
            (k.add(k.mul(&top, &up), k.mul(&k.mul(cofactor, p), &down)), k.mul(&bottom, &up))
        });
        multiples.insert(index, (top, member.product.iter().fold(bottom, |bottom, fact| k.mul(&bottom, fact.poly()))));
    }
    let Some((top, bottom)) = multiples.get(&unit) else { return Ok(None) };
    let (side, sum) = (k.mul(top, a), k.mul(bottom, &basis.members[unit].poly));
    let mut block = [vec![(0, sum), (1, side)]];
    context.reduce_block(&mut block);
    k.make_primitive(&mut block);
    let [(_, sum), (_, side)] = &block[0][..] else { return Ok(None) };
    Ok(Some([side.clone(), k.sub(sum.clone(), side)]))
}

/// The whole power of a factor of f, and the rest. Of a factor in one variable, over a closed field, also a root's.
fn factor_pairs(root: &State, f: &Poly, closed: bool) -> Searched<Vec<(Option<Poly>, [Poly; 2])>> {
    let (k, s, mut pairs) = (root.k(), root.context.parameters, Vec::new());
    for (factor, multiplicity) in counted(k, f, k.irreducible_factors(f)) {
        let power = k.power(&factor, multiplicity);
        pairs.extend(k.quotient(f, &power).map(|rest| (None, [power, rest])));
        let variables: Vec<_> = factor.variables().into_iter().filter(|&v| v >= FIRST_VARIABLE).collect();
        if let [x] = variables[..]
            && (closed && factor.degree(x) > 1)
        {
            let equation = factor.renamed(|v| if v == x { s } else { v });
            let chosen = root.choosing(&Opening { chosen: vec![Some(equation.clone())], element: Poly::ZERO })?.0;
            let power = k.power(&k.sub(variable((x - FIRST_VARIABLE).into()), &Poly::variable(s)), multiplicity);
            let rest = k.pseudo_divide(f, &power, x).1;
            pairs.push((Some(equation), [power, rest].map(|p| simplest(&chosen.context, &p))));
        }
    }
    pairs.retain(|pair| !is_scalar(&pair.1[1]));
    Ok(pairs)
}

/// The first few, those without a root first.
pub fn splittings(root: &State, ring: &Ring, over: &Base, most: usize, budget: Budget) -> Searched<Vec<Splitting>> {
    if ring.power_series {
        return Ok(vec![]);
    }
    let basis = trying(budget, EFFORT, |budget| groebner_basis(&root.context, &ring.relations, budget).map(Some))?;
    let derived = basis.into_iter().flatten().filter(|f| ring.relations.len() > 1 && !ring.relations.contains(f));
    let mut pairs = Vec::new();
    for f in ring.relations.iter().cloned().chain(derived).take(MOST_MEMBERS) {
        pairs.extend(factor_pairs(root, &f, over.fields() == Fields::Closed && *over != Base::Integers)?);
    }
    pairs.sort_by_key(|pair| pair.0.is_some());
    let mut found = Vec::new();
    for (equation, factors) in pairs {
        let roots = Vec::from_iter(equation.map(Some));
        let context = root.choosing(&Opening { chosen: roots.clone(), element: Poly::ZERO })?.0.context;
        let sides = trying(budget, EFFORT, |budget| sides(&context, ring, &factors, budget))?;
        let is_zero =
            |f: &Poly| trying(budget, EFFORT, |budget| contains(&context, &ring.relations, f, budget).map(Some));
        // Over Z a factor that is zero over QQ may still be a side.
        // Many members give the same two factors of the ring.
        let is_new = |sides: &[Poly; 2]| found.iter().all(|known: &Splitting| known.sides != *sides);
        if let Some(sides) = sides.filter(is_new)
            && (*over == Base::Integers || is_zero(&factors[0])? == Some(false) && is_zero(&factors[1])? == Some(false))
        {
            found.push(Splitting { roots, factors, sides });
        }
        if found.len() >= most {
            break;
        }
    }
    Ok(found)
}

impl Search<'_> {
    /// That the ring is a win, by the `product` rule.
    pub(super) fn proper_product(
        &mut self,
        root: &State,
        ring: &Ring,
        splitting: Splitting,
    ) -> Searched<Option<Generic>> {
        let chosen = root.choosing(&Opening { chosen: splitting.roots, element: Poly::ZERO })?.0;
        let (mut state, k, sides) = (chosen.fork(), root.k(), splitting.sides);
        let unit = state.context.assume_unreduced(&k.add(sides[0].clone(), sides[1].clone()))?;
        let zero = memberships(&mut state.context, ring, None, &[k.mul(&sides[0], &sides[1])], self.budget)?;
        let mut children = Vec::new();
        for side in &sides {
            let Some(found) = self.not_zero(&state, &ring.with([side.clone()]), None)? else { return Ok(None) };
            state.context.assumed.extend(found.conditions);
            children.push(found.proof);
        }
        let links: Vec<_> = state.context.links().cloned().collect();
        let rule = Deferred::new(move |numbering| {
            let format::Membership { unit: scale, nonzero, sum } = zero.each[0].written(numbering);
            format::End::Product(Box::new(format::ProperProduct {
                sides: sides.each_ref().map(text),
                unit: numbering.unit(&unit),
                scale,
                nonzero,
                ideal: format::Members {
                    members: numbering.members(&zero.members),
                    modulo: numbering.divisions(&links),
                },
                sum,
                nodes: [numbering.child(0), numbering.child(1)],
            }))
        });
        let win = state.finish(Node::from(End::Deferred(rule, children)));
        chosen.justify(root.context.parameters, win).map(Some)
    }
}
