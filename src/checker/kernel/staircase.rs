//! Staircases, and the universal family of local algebras on each.
//!
//! Monomials are ordered by degree and then as x², xy, y², xz, yz, z². In a local algebra with residue field
//! K and minimal generators x, y, .., the monomials that are no combination of later ones are a basis, and
//! they are closed under division: a staircase, whose degrees count the Hilbert function.

use std::collections::{BTreeMap, BTreeSet};

use crate::format::HilbertFunction;
use crate::*;

/// Its monomials, in order.
pub type Staircase = Vec<Monomial>;

/// The rank of the algebras with this Hilbert function, which must be 1 and then positive numbers.
pub fn rank_of(hilbert: &[usize], meter: &Meter) -> Checked<usize> {
    require!(hilbert.first() == Some(&1) && !hilbert.contains(&0), "{hilbert:?} is not a Hilbert function");
    let rank = hilbert.iter().fold(0, |sum: usize, &count| sum.saturating_add(count));
    within(rank, meter.limits.rank, "rank")?;
    Ok(rank)
}

/// The monomials all of whose divisors by one variable are among these, which have one degree. Both are in order.
fn extensions(below: &[Monomial], variables: usize, meter: &Meter) -> Checked<BTreeSet<Monomial>> {
    let mut found = BTreeSet::new();
    for (monomial, x) in below.iter().flat_map(|monomial| (0..variables).map(move |x| (monomial, x))) {
        meter.charge(2 * (2 + monomial.powers().len()))?;
        let next = monomial.times(&Monomial::variable(x))?;
        let mut divisors = next.powers().iter().filter_map(|power| next.over(&Monomial::power(power.0, 1)));
        if divisors.all(|divisor| below.binary_search(&divisor).is_ok()) {
            found.insert(next);
        }
    }
    Ok(found)
}

/// The first `most` staircases with a Hilbert function, in lexicographic order.
pub fn staircases(hilbert: &[usize], most: usize, meter: &Meter) -> Checked<Vec<Staircase>> {
    rank_of(hilbert, meter)?;
    let variables = hilbert.get(1).copied().unwrap_or(0);
    let degrees: Vec<usize> = hilbert.iter().enumerate().flat_map(|(d, &count)| vec![d; count]).collect();
    // Depth first. A choice is a place in the staircase, with a monomial to try there.
    let (mut found, mut start, mut choices) = (Vec::new(), Staircase::new(), vec![(0, Monomial::default())]);
    while let Some((place, monomial)) = choices.pop().filter(|_| found.len() < most) {
        start.truncate(place);
        start.push(monomial);
        let _held = Footprint::of::<usize>((found.len() * degrees.len() + choices.len()) * (3 * hilbert.len() + 8));
        meter.charge(degrees.len())?;
        let Some(&degree) = degrees.get(start.len()) else {
            found.push(start.clone());
            continue;
        };
        let below: Vec<_> = start.iter().filter(|monomial| monomial.degree() + 1 == degree).cloned().collect();
        let mut next = extensions(&below, variables, meter)?;
        next.retain(|monomial| start.last().is_some_and(|last| (last.degree(), last) < (degree, monomial)));
        let still_needed = degrees.iter().skip(start.len() + 1).filter(|&&d| d == degree).count();
        choices.extend(next.into_iter().rev().skip(still_needed).map(|monomial| (start.len(), monomial)));
    }
    Ok(found)
}

/// The Hilbert functions of the local algebras of rank at most `rank`, by rank and then lexicographically.
pub fn hilbert_functions(rank: usize, meter: &Meter) -> Checked<Vec<HilbertFunction>> {
    within(rank, meter.limits.rank, "rank")?;
    let (mut found, mut starts) = (Vec::new(), vec![vec![1]]);
    while let Some(start) = starts.pop() {
        let Some(room) = rank.checked_sub(start.iter().sum()) else { continue };
        if !staircases(&start, 1, meter)?.is_empty() {
            meter.charge(room * start.len())?;
            starts.extend((1..=room).map(|count| [start.as_slice(), &[count]].concat()));
            found.push(start);
        }
    }
    found.sort_by_key(|hilbert| (hilbert.iter().sum::<usize>(), hilbert.clone()));
    Ok(found)
}

/// The table in which each product outside the staircase is a combination of the later basis monomials, with
/// new parameters as coefficients.
pub fn family(staircase: &Staircase, context: &mut Context) -> Checked<Position> {
    let mut values: BTreeMap<Monomial, Vector> = staircase.iter().cloned().zip((0..).map(basis_vector)).collect();
    let (rank, mut table) = (staircase.len(), Vec::new());
    for (i, j) in pairs(rank) {
        context.meter.charge(rank / 4 + 1)?;
        let product = item(staircase, i, "monomial")?.times(item(staircase, j, "monomial")?)?;
        if !values.contains_key(&product) {
            let later = staircase.partition_point(|other| (other.degree(), other) < (product.degree(), &product))..rank;
            let coefficients = (context.new_parameters(later.len())?..).map(Poly::parameter);
            values.insert(product.clone(), later.zip(coefficients).collect());
        }
        table.push(values.get(&product).cloned().unwrap_or_default());
    }
    let (degrees, labels) = (staircase.iter().map(Monomial::degree), staircase.iter().cloned().map(Poly::monomial));
    Ok(Position::new(rank, table, Some(degrees.collect()), labels.collect()))
}
