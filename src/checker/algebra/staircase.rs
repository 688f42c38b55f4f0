//! Staircases, and the universal family of local algebras on each.
//!
//! Monomials are ordered by degree and then as x², xy, y², xz, yz, z². In a local algebra with residue field
//! K and minimal generators x, y, .., the monomials that are no combination of later ones are a basis, and
//! they are closed under division: a staircase, whose degrees count the Hilbert function.

use std::collections::BTreeMap;

use super::context::Context;
use super::polynomial::{Monomial, Poly, Symbol};
use super::position::{Position, pairs};
use super::vector::{Vector, basis_vector};
use crate::failure::{Checked, item, require};
use crate::format::HilbertFunction;
use crate::limits::{Footprint, Meter, within};

/// The variables of a monomial, with repetition, the greatest first. Of one degree, these compare in order.
type Word = Vec<usize>;

/// Its monomials, in order.
pub type Staircase = Vec<Word>;

fn product(a: &[usize], b: &[usize]) -> Word {
    let mut word = [a, b].concat();
    word.sort_unstable_by(|x, y| y.cmp(x));
    word
}

/// The rank of the algebras with this Hilbert function, which must be 1 and then positive numbers.
pub fn rank_of(hilbert: &[usize], meter: &Meter) -> Checked<usize> {
    require!(hilbert.first() == Some(&1) && !hilbert.contains(&0), "{hilbert:?} is not a Hilbert function");
    let rank = hilbert.iter().fold(0, |sum: usize, &count| sum.saturating_add(count));
    within(rank, meter.limits.rank, "rank")?;
    Ok(rank)
}

/// The monomials of a degree all of whose divisors are in the staircase, in order.
fn extensions(staircase: &Staircase, degree: usize, variables: usize, meter: &Meter) -> Checked<Vec<Word>> {
    let below: Vec<&Word> = staircase.iter().filter(|word| word.len() + 1 == degree).collect();
    meter.charge([below.len(), variables, degree + 2].into_iter().fold(2, usize::saturating_mul))?;
    let mut words: Vec<Word> = below.iter().flat_map(|word| (0..variables).map(|x| product(word, &[x]))).collect();
    words.sort();
    words.dedup();
    words.retain(|word| {
        (0..degree).all(|position| {
            let mut divisor = word.clone();
            divisor.remove(position);
            below.binary_search(&&divisor).is_ok()
        })
    });
    Ok(words)
}

/// The first `most` staircases with a Hilbert function, in lexicographic order.
pub fn staircases(hilbert: &[usize], most: usize, meter: &Meter) -> Checked<Vec<Staircase>> {
    rank_of(hilbert, meter)?;
    let variables = hilbert.get(1).copied().unwrap_or(0);
    let degrees: Vec<usize> = hilbert.iter().enumerate().flat_map(|(d, &count)| vec![d; count]).collect();
    let mut found = Vec::new();
    // Depth first. A choice is a place in the staircase, with a monomial to try there.
    let (mut start, mut choices) = (Staircase::new(), vec![(0, Word::new())]);
    while let Some((place, word)) = choices.pop().filter(|_| found.len() < most) {
        start.truncate(place);
        start.push(word);
        let _held = Footprint::of::<usize>((found.len() * degrees.len() + choices.len()) * (hilbert.len() + 8));
        meter.charge(degrees.len())?;
        let Some(&degree) = degrees.get(start.len()) else {
            found.push(start.clone());
            continue;
        };
        let mut words = extensions(&start, degree, variables, meter)?;
        words.retain(|word| start.last().is_some_and(|last| (last.len(), last) < (degree, word)));
        let still_needed = degrees.iter().skip(start.len() + 1).filter(|&&d| d == degree).count();
        choices.extend(words.into_iter().rev().skip(still_needed).map(|word| (start.len(), word)));
    }
    Ok(found)
}

/// The Hilbert functions of the local algebras of rank at most `rank`, by rank and then lexicographically.
pub fn hilbert_functions(rank: usize, meter: &Meter) -> Checked<Vec<HilbertFunction>> {
    within(rank, meter.limits.rank, "rank")?;
    let mut found = Vec::new();
    let mut starts = vec![vec![1]];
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
    let mut values: BTreeMap<Word, Vector> = staircase.iter().cloned().zip((0..).map(basis_vector)).collect();
    let mut table = Vec::new();
    for (i, j) in pairs(staircase.len()) {
        context.arithmetic.meter.charge(staircase.len() / 4 + 1)?;
        let word = product(item(staircase, i, "monomial")?, item(staircase, j, "monomial")?);
        if !values.contains_key(&word) {
            let first_later = staircase.partition_point(|other| (other.len(), other) < (word.len(), &word));
            let later = (first_later..staircase.len()).map(|k| Ok((k, Poly::parameter(context.new_parameter()?))));
            values.insert(word.clone(), later.collect::<Checked<_>>()?);
        }
        table.push(values.get(&word).cloned().unwrap_or_default());
    }
    let mut position = Position::new(staircase.len(), table, Some(staircase.iter().map(Vec::len).collect()));
    position.labels = staircase.iter().map(|word| label(word)).collect::<Checked<_>>()?;
    Ok(position)
}

fn label(word: &[usize]) -> Checked<Poly> {
    let times = |monomial: Monomial, &x| monomial.times(&Monomial::power(Symbol::Variable(x), 1));
    word.iter().try_fold(Monomial::default(), times).map(Poly::monomial)
}
