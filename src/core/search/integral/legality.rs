//! Whether an element of a ring over Z is zero: it lies in the ideal, or it is not zero in a finite image.

use super::*;

/// The points near which an image is looked for have one of these as each coordinate.
const VALUES: [i8; 3] = [0, 1, -1];
/// An image is cut out by such a power of a prime and of each x − c.
const EXPONENTS: [usize; 5] = [2, 3, 5, 8, 12];

/// That f is not zero, if the ring with more relations is finite and keeps it.
fn in_image(ring: &Ring, more: Vec<Poly>, f: &Poly) -> Searched<Option<Generic>> {
    let Some(image) = Table::within_limits(&ring.with(more.clone()))? else { return Ok(None) };
    if image.zero.contains(&image.row(f)?) {
        return Ok(None);
    }
    let legal = image.proof(FiniteArgument::Legal)?;
    Ok(Some(if more.is_empty() { legal } else { dividing_by(more, legal) }))
}

fn first_image(ring: &Ring, f: &Poly, cuts: impl IntoIterator<Item = Vec<Poly>>) -> Searched<Option<Generic>> {
    cuts.into_iter().find_map(|more| in_image(ring, more, f).transpose()).transpose()
}

/// That f is not zero in a ring of dimension 1, as it is not zero modulo a small prime, or modulo f².
pub fn on_a_curve(ring: &Ring, f: &Poly) -> Searched<Option<Generic>> {
    first_image(
        ring,
        f,
        [2, 3, 5].map(Poly::constant).into_iter().chain([Coefficients::INTEGERS.mul(f, f)]).map(|it| vec![it]),
    )
}

/// Powers of the generators of maximal ideals, at small primes and at those that divide a relation.
fn fat_points(ring: &Ring) -> impl Iterator<Item = Vec<Poly>> {
    let k = Coefficients::INTEGERS;
    let contents = ring.relations.iter().filter(|relation| !relation.is_zero()).map(|relation| k.content([relation]));
    let mut candidates: Vec<IBig> = contents.filter_map(|content| primes::factor(&content)).flatten().collect();
    candidates.extend([2, 3].map(IBig::from));
    let (variables, values) = (ring.variables, &VALUES[..if ring.power_series { 1 } else { VALUES.len() }]);
    let points: Vec<_> = candidates.into_iter().flat_map(|p| values.iter().map(move |&c| (p.clone(), c))).collect();
    EXPONENTS.into_iter().flat_map(move |exponent| {
        points.clone().into_iter().map(move |(p, c)| {
            let k = Coefficients::INTEGERS;
            let powers = (0..variables).map(|index| k.power(&k.sub(variable(index), &Poly::constant(c)), exponent));
            powers.chain([Poly::constant(p.pow(exponent))]).collect()
        })
    })
}

/// Whether f is zero, with the proof, if that can be shown.
pub fn vanishing_over_integers(
    search: &Search,
    root: &State,
    ring: &Ring,
    f: &Poly,
) -> Searched<Option<(bool, Generic)>> {
    if let Some(membership) = Traced::membership(ring, f)? {
        let ideal = format::Members { members: vec![], modulo: vec![] };
        let rule = format::End::InIdeal { ideal, membership: membership.into() };
        return Ok(Some((true, Node::from(Rule::new(move |_| rule.clone())).into())));
    }
    let mut found = in_image(ring, vec![], f)?;
    if found.is_none() {
        found = not_zero(search, root, ring, Some(f))?.filter(|proof| proof.conditions.is_empty());
    }
    if found.is_none() {
        found = on_a_curve(ring, f)?;
    }
    if found.is_none() {
        found = first_image(ring, f, fat_points(ring))?;
    }
    Ok(found.map(|proof| (false, proof)))
}
