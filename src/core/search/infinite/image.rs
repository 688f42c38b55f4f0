//! That an element, or a ring, is not zero: it is not zero in an image of finite rank. Or that it lies in the ideal.

use super::*;

pub const NOT_KNOWN: &str =
    "the move is zero in each finite quotient that was tried, but is not shown to be zero in the ring";

/// The coordinates of the points near which an image is looked for.
const VALUES: [i8; 7] = [0, 1, -1, 2, -2, 3, -3];
/// So many images are tried, to find one that needs no case distinction.
const TRIES: usize = 3;
/// How far a power of x − c goes, and how far a jet goes past the order of the element.
const MOST_EXPONENT: usize = 24;

/// More relations that leave a finite rank and keep f: a power of the maximal ideal, or of x − c for some variables x.
fn cut(context: &Context, ring: &Ring, f: &Poly, start: usize, budget: Budget) -> Searched<Option<Vec<Poly>>> {
    let keeps =
        |more: &[Poly]| contains(context, &[&ring.relations[..], more].concat(), f, budget).map(|inside| !inside);
    if ring.power_series {
        for degree in
            (1..=MOST_EXPONENT).map(|more| order(f).saturating_add(more)).filter(|_| start == 0 && !f.is_zero())
        {
            let power = monomials_of_degree(ring.variables, degree);
            if keeps(&power)? {
                return Ok(Some(power));
            }
        }
        return Ok(None);
    }
    let (k, mut more) = (&context.k, Vec::new());
    for exponent in [0, 1, 2, 3, 4, 8, MOST_EXPONENT] {
        for index in (0..ring.variables).map(|index| (index + start) % ring.variables) {
            let heads = Heads::of(context, &ring.with(more.clone()), budget)?;
            if heads.as_ref().is_some_and(|heads| matches!(heads.rank(), Rank::Finite(..=MOST_RANK))) {
                return Ok(keeps(&more)?.then_some(more));
            } else if exponent == 0 || heads.is_some_and(|heads| heads.bounds(index)) {
                continue;
            }
            for value in VALUES.iter().cycle().skip(start).take(VALUES.len()) {
                more.push(k.power(&k.sub(variable(index), &Poly::constant(*value)), exponent));
                if keeps(&more)? {
                    break;
                }
                more.pop();
            }
        }
    }
    Ok((ring.variables == 0 && keeps(&more)?).then_some(more))
}

/// The proof of a goal `Zero(f)`. The search is stuck if f is not seen to lie in the ideal.
pub fn in_ideal(root: &State, ring: &Ring, f: &Poly, budget: Budget) -> Searched<Generic> {
    let mut state = root.fork();
    let found = memberships(&mut state.context, ring, None, std::slice::from_ref(f), budget)?;
    let rule = Rule::new(move |numbering| format::End::InIdeal {
        ideal: found.ideal(numbering),
        membership: found.each[0].written(numbering).into(),
    });
    Ok(state.finish(rule.into()))
}

/// Whether f is zero in a ring over a field, with the proof, if that can be shown.
pub fn vanishing(search: &Search, root: &State, ring: &Ring, f: &Poly) -> Searched<Option<(bool, Generic)>> {
    if let Some(zero) =
        search.optional(budgets::UNBOUNDED, root, |_| in_ideal(root, ring, f, search.budget).map(Some))?
    {
        return Ok(Some((true, zero)));
    }
    let legal = search.optional(budgets::THEOREM, root, |search| not_zero(search, root, ring, Some(f)))?;
    Ok(legal.filter(|proof| proof.can_hold_over(search.base)).map(|proof| (false, proof)))
}

/// The proof of a goal `Nonzero(f)`, or with no f that the ring has rank at least 1.
pub fn not_zero(search: &Search, root: &State, ring: &Ring, f: Option<&Poly>) -> Searched<Option<Generic>> {
    let mut best: Option<Generic> = None;
    for field in fields_below(search, root, ring)? {
        for start in 0..TRIES {
            let Some(more) = cut(&field.context, ring, f.unwrap_or(&Poly::one()), start, search.budget)? else {
                continue;
            };
            let found = field.clone().finish_with(by_ranks(search, &field, ring, more, f)?);
            if found.conditions.is_empty() {
                return Ok(Some(found));
            }
            best = best.into_iter().chain([found]).min_by_key(|found| found.conditions.len());
        }
    }
    Ok(best)
}

/// The case itself, or over Z a few prime fields.
fn fields_below(search: &Search, root: &State, ring: &Ring) -> Searched<Vec<State>> {
    if search.base.is_field() {
        return Ok(vec![root.fork()]);
    }
    let contents = ring.relations.iter().map(|relation| root.k().content([relation]));
    let own = contents.filter_map(|content| primes::factor(&content)).flatten();
    let field = |p: IBig| {
        let (mut state, characteristic, p) = (root.fork(), p.to_string(), Poly::constant(p));
        let step = Rule::new(move |_| format::Step::Specialise(characteristic.clone()));
        state.steps.push(Step::Rule(Rule { provides: vec![Statement { zero: true, poly: p.clone() }], ..step }));
        state.suppose_zero(&p).map(|_| state)
    };
    [2, 3, 5, 7].map(IBig::from).into_iter().chain(own).map(field).collect()
}

fn by_ranks(search: &Search, root: &State, ring: &Ring, more: Vec<Poly>, f: Option<&Poly>) -> Searched<Generic> {
    let measured = |ring: &Ring| {
        let mut state = root.fork();
        state.bind(ring, search.budget)?;
        state.steps.push(Step::Measure);
        Searched::Ok((state.position.rank(), state.finish(End::Done.into())))
    };
    let image = ring.with(more.clone());
    let mut found = measured(&image)?.1;
    if let Some(f) = f {
        let (rank, smaller) = measured(&image.with([f.clone()]))?;
        let rule = Rule::new(move |numbering| format::End::Ranks {
            rank,
            larger: numbering.child(0),
            smaller: numbering.child(1),
        });
        found.conditions.extend(smaller.conditions);
        found.proof = Node::from(End::Rule(rule, vec![found.proof, smaller.proof]));
    }
    Ok(dividing_by(more, found))
}

/// A proof about the image with more relations, as one about the ring.
pub fn dividing_by(more: Vec<Poly>, found: Generic) -> Generic {
    let divide = Rule::new(move |_| format::Step::Divide(more.iter().map(text).collect()));
    Generic { proof: found.proof.after(vec![Step::Rule(divide)]), ..found }
}
