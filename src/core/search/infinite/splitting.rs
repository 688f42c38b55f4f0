//! Proper products, found where a member of the ideal has two factors with no common zero on the ring.

use super::*;

/// Members of the ideal that are factored.
const MOST_MEMBERS: usize = 40;
/// Ways to split a ring that are tried.
pub const MOST_SPLITTINGS: usize = 4;

/// Two elements with product zero and a scalar sum, over the field with these roots.
pub struct Splitting {
    pub roots: Vec<Option<Poly>>,
    /// They generate the same ideals as the sides, and are simpler.
    pub factors: [Poly; 2],
    pub sides: [Poly; 2],
}

/// A multiple of a, and its complement to a scalar, if that is a multiple of b in the ring.
fn sides(context: &Context, ring: &Ring, [a, b]: &[Poly; 2], budget: Budget) -> Searched<Option<[Poly; 2]>> {
    let (k, mut scratch) = (&context.k, context.clone());
    if let Some(b) = [b.clone(), k.negative(b)].into_iter().find(|b| is_scalar(&k.add(a.clone(), b.clone()))) {
        return Ok((!k.add(a.clone(), b.clone()).is_zero()).then(|| [a.clone(), b]));
    }
    let generators = [&[a.clone(), b.clone()], &ring.relations[..]].concat();
    let basis = Basis::of(&mut scratch, generators, budget)?;
    let Some(unit) = basis.leaders().find(|&index| basis.degree(index) == 0) else { return Ok(None) };
    // Modulo b and the relations, each member is numerator / denominator times a.
    let mut multiples = BTreeMap::from([(0, (Poly::one(), Poly::one()))]);
    for index in basis.ancestry(&[unit]) {
        let member = &basis.members[index];
        let known = member.sum.iter().filter_map(|(cofactor, earlier)| Some((cofactor, multiples.get(earlier)?)));
        let (top, bottom) = known.fold((Poly::ZERO, Poly::one()), |(top, bottom), (cofactor, (p, q))| {
            let (up, down) = k.ratio(q, &bottom);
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
            let chosen = root.choosing(&[Some(equation.clone())])?;
            let power = k.power(&k.sub(variable((x - FIRST_VARIABLE).into()), &Poly::variable(s)), multiplicity);
            let rest = k.pseudo_divide(f, &power, x).1;
            pairs.push((Some(equation), [power, rest].map(|p| simplest(&chosen.context, &p))));
        }
    }
    pairs.retain(|pair| !is_scalar(&pair.1[1]));
    Ok(pairs)
}

/// The first few, those without a root first.
pub fn splittings(search: &Search, root: &State, ring: &Ring) -> Searched<Vec<Splitting>> {
    let Search { base, budget, .. } = *search;
    if ring.power_series {
        return Ok(vec![]);
    }
    let basis =
        trying(budget, budgets::SIDE_BASIS, |budget| groebner_basis(&root.context, &ring.relations, budget).map(Some))?;
    let derived = basis.into_iter().flatten().filter(|f| ring.relations.len() > 1 && !ring.relations.contains(f));
    let mut pairs = Vec::new();
    for f in ring.relations.iter().cloned().chain(derived).take(MOST_MEMBERS) {
        pairs.extend(factor_pairs(root, &f, base.is_closed())?);
    }
    pairs.sort_by_key(|pair| pair.0.is_some());
    let mut found = Vec::new();
    for (equation, factors) in pairs {
        let roots = Vec::from_iter(equation.map(Some));
        let context = root.choosing(&roots)?.context;
        let sides = trying(budget, budgets::SIDE_BASIS, |budget| sides(&context, ring, &factors, budget))?;
        let is_zero = |f: &Poly| {
            trying(budget, budgets::SIDE_BASIS, |budget| contains(&context, &ring.relations, f, budget).map(Some))
        };
        // Over Z a factor that is zero over QQ may still be a side.
        // Many members give the same two factors of the ring.
        let is_new = |sides: &[Poly; 2]| found.iter().all(|known: &Splitting| known.sides != *sides);
        if let Some(sides) = sides.filter(is_new)
            && (!base.is_field() || is_zero(&factors[0])? == Some(false) && is_zero(&factors[1])? == Some(false))
        {
            found.push(Splitting { roots, factors, sides });
        }
        if found.len() >= MOST_SPLITTINGS {
            break;
        }
    }
    Ok(found)
}
