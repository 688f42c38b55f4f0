//! The leading monomials of an ideal of power series up to a degree, by linear algebra modulo a prime.

use std::collections::BTreeMap;

use dashu_base::RemEuclid;
use dashu_int::IBig;

use crate::algebra::{Coefficients, Monomial, Poly, Powers, Variable};
use crate::host::count_work;

/// It stands in for characteristic 0.
const PRIME: u32 = 2_147_483_647;

/// Those of the highest jet with at most `size` monomials, and whether a degree is left without a standard monomial.
/// Then they are all. The variables of the relations are numbered from 0.
pub fn heads(k: &Coefficients, relations: &[Poly], variables: usize, size: usize) -> Option<(Vec<Powers>, bool)> {
    let p = u64::from(if k.is_integers() { PRIME } else { u32::try_from(&k.modulus).ok()? });
    let (mut columns, mut level) = (Vec::<Monomial>::new(), vec![Monomial::default()]);
    while !level.is_empty() && columns.len() + level.len() <= size {
        columns.extend(level.iter().cloned());
        let higher =
            |m: &Monomial| (0..variables).map(|v| m.times(&Monomial::power(v as Variable, 1))).collect::<Vec<_>>();
        level = level.iter().flat_map(higher).collect();
        level.sort();
        level.dedup();
    }
    let places: BTreeMap<&Monomial, usize> = columns.iter().zip(0..).collect();
    let mut pivots = vec![Vec::<(usize, u64)>::new(); columns.len()];
    for (relation, shift) in
        relations.iter().flat_map(|relation| columns.iter().rev().map(move |shift| (relation, shift)))
    {
        let mut row = vec![0; columns.len()];
        count_work(1 + relation.terms().len() / 8);
        for (monomial, c) in relation.terms() {
            if let Some(&place) = places.get(&monomial.times(shift)) {
                row[place] = u64::try_from(c.rem_euclid(IBig::from(p))).ok()?;
            }
        }
        for column in 0..row.len() {
            if row[column] != 0 && pivots[column].is_empty() {
                let inverse = Coefficients { modulus: p.into() }.inverse(&row[column].into())?;
                let inverse = u64::try_from(inverse.rem_euclid(IBig::from(p))).ok()?;
                pivots[column] =
                    (column..row.len()).filter(|&i| row[i] != 0).map(|i| (i, row[i] * inverse % p)).collect();
                break;
            } else if row[column] != 0 {
                let multiple = p - row[column];
                count_work(pivots[column].len() / 16);
                pivots[column].iter().for_each(|&(i, entry)| row[i] = (row[i] + multiple * entry) % p);
            }
        }
    }
    let top = columns.last()?.degree();
    let leading = || columns.iter().zip(&pivots).filter(|column| !column.1.is_empty()).map(|column| column.0);
    let has_ended = columns.iter().zip(&pivots).all(|(monomial, pivot)| monomial.degree() < top || !pivot.is_empty());
    let minimal = leading().filter(|&m| leading().all(|other| other == m || !other.divides(m)));
    let powers =
        |m: &Monomial| m.powers().fold(Powers::one(variables), |powers, (v, e)| powers.raised(v.into(), e.into()));
    Some((minimal.map(powers).collect(), has_ended))
}
