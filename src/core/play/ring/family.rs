//! Finds a local algebra in the families that a cover speaks of: its staircase, and the values of the parameters.

use std::collections::BTreeSet;

use super::space::Space;
use crate::algebra::{Element, Monomial, Scalar};
use crate::game::staircase::{extensions, staircases};

pub(super) struct Member {
    pub hilbert: Vec<usize>,
    /// The place of its staircase among those of the Hilbert function.
    pub index: usize,
    pub basis: Vec<Element>,
    pub degrees: Vec<usize>,
    pub parameters: Vec<Scalar>,
}

/// `maximal` spans the maximal ideal m.
pub(super) fn member(algebra: &Space, maximal: Vec<Element>) -> Option<Member> {
    let products = |left: &[Element], right: &[Element]| {
        let products = left.iter().flat_map(|f| right.iter().map(move |g| algebra.product(f, g)));
        algebra.independent(products.collect::<Option<_>>()?, &[])
    };
    let maximal = algebra.independent(maximal, &[])?;
    let mut deeper = products(&maximal, &maximal)?;
    let generators = algebra.independent(maximal, &deeper)?;
    let value = |monomial: &Monomial| {
        let mut factors = monomial.powers().flat_map(|(v, e)| std::iter::repeat_n(usize::from(v), e.into()));
        factors.try_fold(algebra.ring.integer(1), |product, v| algebra.product(&product, &generators[v]))
    };

    // A monomial of degree d belongs to the staircase unless the later ones and mᵈ⁺¹ span it.
    let (mut staircase, mut hilbert) = (vec![Monomial::default()], vec![1]);
    while staircase.len() < algebra.staircase.len() {
        let (mut later, mut layer) = (algebra.span(&deeper)?, Vec::new());
        for monomial in extensions(&staircase, hilbert.len(), generators.len()).into_iter().rev() {
            if later.insert(&algebra.ring.field, &algebra.vector(&value(&monomial)?)?) {
                layer.push(monomial);
            }
        }
        hilbert.push(Some(layer.len()).filter(|&count| count > 0)?);
        staircase.extend(layer.into_iter().rev());
        deeper = products(&generators, &deeper)?;
    }

    let basis = staircase.iter().map(value).collect::<Option<Vec<_>>>()?;
    let (span, mut parameters) = (algebra.span(&basis)?, Vec::new());
    let mut seen: BTreeSet<_> = staircase.iter().cloned().collect();
    for (i, j) in (0..basis.len()).flat_map(|j| (0..=j).map(move |i| (i, j))) {
        let product = staircase[i].times(&staircase[j]);
        let later = staircase.partition_point(|m| (m.degree(), m) < (product.degree(), &product));
        if later < basis.len() && seen.insert(product) {
            let vector = algebra.vector(&algebra.ring.mul(&basis[i], &basis[j]))?;
            parameters.extend(span.express(&algebra.ring.field, &vector)?.split_off(later));
        }
    }
    let index = staircases(&hilbert).position(|listed| listed == staircase)?;
    Some(Member { hilbert, index, basis, degrees: staircase.iter().map(Monomial::degree).collect(), parameters })
}
