//! Hilbert functions, their staircases, and the universal family on each, in the certificate's order.

use rustc_hash::FxHashMap;

use super::position::{Position, pairs};
use super::vector::{Vector, basis_vector};
use crate::algebra::{Monomial, Poly, Variable};

/// Monomials by degree, and then as x², xy, y², xz, yz, z².
pub type Staircase = Vec<Monomial>;

fn binomial(n: usize, k: usize) -> usize {
    let step = |value: u64, i: usize| value.saturating_mul((n - i) as u64) / (i as u64 + 1);
    (0..k.min(n.saturating_sub(k))).fold(u64::from(k <= n), step).try_into().unwrap_or(usize::MAX)
}

/// Macaulay's bound on the count in degree d + 1, given the count in degree d ≥ 1.
fn macaulay_bound(mut count: usize, degree: usize) -> usize {
    let mut bound = 0;
    for d in (1..=degree).rev() {
        if let Some(n) = (d..).take_while(|&n| binomial(n, d) <= count).last() {
            count -= binomial(n, d);
            bound += binomial(n + 1, d + 1);
        }
    }
    bound
}

/// Whether some algebra has this Hilbert function.
pub fn is_possible(hilbert: &[usize]) -> bool {
    let bounded = |d: usize| hilbert[d + 1] <= hilbert[d] || hilbert[d + 1] <= macaulay_bound(hilbert[d], d);
    (1..hilbert.len().saturating_sub(1)).all(bounded)
}

/// Those of the local algebras up to a rank, by rank and then lexicographically.
pub fn hilbert_functions(rank: usize) -> Vec<Vec<usize>> {
    let (mut found, mut starts) = (Vec::new(), vec![vec![1]]);
    while let Some(start) = starts.pop() {
        if let Some(room) = rank.checked_sub(start.iter().sum()).filter(|_| is_possible(&start)) {
            starts.extend((1..=room).map(|count| [&start[..], &[count]].concat()));
            found.push(start);
        }
    }
    found.sort_by_key(|hilbert| (hilbert.iter().sum::<usize>(), hilbert.clone()));
    found
}

/// The monomials of a degree whose divisors all lie in the staircase, in order.
pub fn extensions(staircase: &[Monomial], degree: usize, variables: usize) -> Vec<Monomial> {
    crate::host::pace(staircase.len() * variables);
    let below: Vec<&Monomial> = staircase.iter().filter(|m| m.degree() + 1 == degree).collect();
    let variables = (0..variables).map(|v| Monomial::power(v as Variable, 1));
    let mut monomials: Vec<Monomial> = variables.flat_map(|x| below.iter().map(move |m| m.times(&x))).collect();
    monomials.sort();
    monomials.dedup();
    let is_below = |divisor: Option<Monomial>| divisor.is_some_and(|divisor| below.binary_search(&&divisor).is_ok());
    monomials.retain(|m| m.powers().all(|(v, _)| is_below(m.over(&Monomial::power(v, 1)))));
    monomials
}

/// The staircases with a Hilbert function, in lexicographic order.
pub fn staircases(hilbert: &[usize]) -> impl Iterator<Item = Staircase> + use<> {
    let variables = hilbert.get(1).copied().unwrap_or(0);
    // For each place in a staircase: its degree, and how many of that degree follow.
    let places: Vec<_> =
        hilbert.iter().enumerate().flat_map(|(d, &count)| (0..count).rev().map(move |after| (d, after))).collect();
    let mut starts = vec![vec![Monomial::default()]];
    std::iter::from_fn(move || {
        loop {
            let start = starts.pop()?;
            let Some(&(degree, after)) = places.get(start.len()) else { return Some(start) };
            let last = &start[start.len() - 1];
            let next = extensions(&start, degree, variables).into_iter().filter(|m| last.degree() < degree || last < m);
            starts.extend(next.rev().skip(after).map(|m| [&start[..], &[m]].concat()));
        }
    })
}

/// Whether y·z or z² is outside it. With three variables and four quadrics, each ring has such a staircase.
pub fn has_a_reducible_relation(staircase: &Staircase) -> bool {
    let z = Monomial::power(2, 1);
    [1, 2].into_iter().any(|v| !staircase.contains(&Monomial::power(v, 1).times(&z)))
}

/// Each product outside the staircase is a combination of the later monomials, with parameters as coefficients.
/// Their number is returned too.
pub fn family(staircase: &Staircase) -> (Position, Variable) {
    let mut parameters = 0..;
    let mut values: FxHashMap<Monomial, Vector> = staircase.iter().cloned().zip((0..).map(basis_vector)).collect();
    let mut value = |product: &Monomial| {
        let later = staircase.partition_point(|m| (m.degree(), m) < (product.degree(), product))..staircase.len();
        later.zip(parameters.by_ref().map(Poly::variable)).collect()
    };
    let products = pairs(staircase.len()).map(|(i, j)| staircase[i].times(&staircase[j]));
    let table = products.map(|product| values.entry(product).or_insert_with_key(&mut value).clone()).collect();
    let position = Position::new(staircase.len(), table, Some(staircase.iter().map(Monomial::degree).collect()));
    (position, parameters.start)
}

/// h₀, .., h_{d−1}, h_d − 1 without a last 0: what is left by a move of order d that kills mᵈ⁺¹.
pub fn lowered(hilbert: &[usize], order: usize) -> Vec<usize> {
    let last = hilbert.get(order).map(|count| count - 1).filter(|&last| last > 0);
    hilbert.iter().copied().take(order).chain(last).collect()
}

/// The Hilbert functions that a move of an order may leave. It takes one in that degree, and at most h₁ in the next.
pub fn after_a_move(hilbert: &[usize], order: usize) -> Vec<Vec<usize>> {
    let count = |h: &[usize], degree: usize| h.get(degree).copied().unwrap_or(0);
    let (mut found, mut starts) = (Vec::new(), vec![lowered(hilbert, order)]);
    while let Some(start) = starts.pop() {
        let counts = 1..=if start.len() > order { count(hilbert, start.len()) } else { 0 };
        starts.extend(counts.map(|count| [&start[..], &[count]].concat()).filter(|longer| is_possible(longer)));
        if count(&start, order + 1) + count(hilbert, 1) >= count(hilbert, order + 1) {
            found.push(start);
        }
    }
    found
}
