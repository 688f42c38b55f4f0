//! The leading monomials of an ideal of power series up to a degree, by linear algebra modulo a prime.

use super::*;

/// Those of the highest jet with at most `size` monomials, and whether a degree is left without a standard monomial.
/// Then they are all. The variables of the relations are numbered from 0.
pub fn heads_of_jet(
    k: &Coefficients,
    relations: &[Poly],
    variables: usize,
    size: usize,
) -> Option<(Vec<Powers>, bool)> {
    let field = Residues::of(&k.modulus)?;
    let (mut columns, mut level) = (Vec::<Monomial>::new(), BTreeSet::from([Monomial::default()]));
    while !level.is_empty() && columns.len() + level.len() <= size {
        columns.extend(level.iter().cloned());
        level = next_degree(&level, 0, variables);
    }
    let places: BTreeMap<&Monomial, usize> = columns.iter().zip(0..).collect();
    let (mut echelon, mut row) = (Echelon::new(field, columns.len()), vec![0; columns.len()]);
    for (relation, shift) in
        relations.iter().flat_map(|relation| columns.iter().rev().map(move |shift| (relation, shift)))
    {
        count_work(1 + relation.terms().len() / 8 + std::mem::take(&mut echelon.products) / 16);
        for (monomial, c) in relation.terms() {
            if let Some(&place) = places.get(&monomial.times(shift)) {
                row[place] = field.image(c);
            }
        }
        echelon.insert(&mut row, 0);
    }
    let top = columns.last()?.degree();
    let leading = || columns.iter().enumerate().filter(|column| echelon.is_pivot(column.0)).map(|column| column.1);
    let has_ended = columns.iter().enumerate().all(|(i, monomial)| monomial.degree() < top || echelon.is_pivot(i));
    let minimal = leading().filter(|&m| leading().all(|other| other == m || !other.divides(m)));
    let powers =
        |m: &Monomial| m.powers().fold(Powers::one(variables), |powers, (v, e)| powers.raised(v.into(), e.into()));
    Some((minimal.map(powers).collect(), has_ended))
}
