//! The basis in which associates are easy to see: one local factor after the other, and in each the layers of the
//! powers of its maximal ideal.

use super::galois::TABULATED;
use super::moves::{raise, times};
use super::packing::{Packing, Wide, Words};
use super::table::{Subspace, Table};
use crate::search::Undecided;

/// Gauss and Jordan on a square matrix: the combinations of its rows that are 0, and those that are the rows of its
/// reduced echelon form. If there are none of the first kind, the second are its inverse.
pub(super) fn eliminate(words: &Words, matrix: &[Wide]) -> (Vec<Wide>, Vec<Wide>) {
    let (field, n) = (words.0, matrix.len());
    let (mut kernel, mut rows) = (Vec::new(), Vec::<(usize, Wide)>::new());
    for (index, row) in matrix.iter().enumerate() {
        let mut row = words.row(2 * n, words.entries(row).chain([(n + index, 1)]));
        for (pivot, other) in &rows {
            let c = field.neg(row[*pivot]);
            words.add_scaled(&mut row, c, other);
        }
        let Some(pivot) = words.next(&row, 0).filter(|&pivot| pivot < n) else {
            kernel.push(row[n..].into());
            continue;
        };
        let row = words.scaled(2 * n, field.inverse(row[pivot]), &row);
        rows.iter_mut().for_each(|(_, other)| words.add_scaled(other, field.neg(other[pivot]), &row));
        rows.push((pivot, row));
    }
    rows.sort();
    (kernel, rows.iter().map(|(_, row)| row[n..].into()).collect())
}

/// `one` is the 1 of the ring.
pub(super) fn adapted(words: &Words, table: &Table<Wide>, one: &Wide) -> Result<Vec<Wide>, Undecided> {
    let (field, rank) = (words.0, table.rank);
    let units: Vec<Wide> = (0..rank).map(|k| words.row(rank, [(k, 1)])).collect();
    let raised = |unit| crate::host::check().map(|()| raise(words, table, unit, field.order));
    let frobenius = units.iter().map(raised).collect::<Result<Vec<_>, _>>()?;
    let mut iterated = frobenius.clone();
    for _ in 0..rank.max(1).ilog(field.order as usize) {
        iterated = iterated.iter().map(|row| words.apply(&frobenius, row)).collect();
    }
    let radical = eliminate(words, &iterated).0;
    let mut differences = frobenius;
    differences.iter_mut().zip(&units).for_each(|(row, unit)| words.add_scaled(row, field.neg(1), unit));

    let products = |left: &[Wide], right: &[Wide]| -> Vec<Wide> {
        let multiples = |f| table.multiples(words, f, u128::MAX).collect::<Vec<_>>();
        left.iter().map(multiples).flat_map(|f| right.iter().map(move |g| words.apply(&f, g))).collect()
    };
    let span = |rows: Vec<Wide>| {
        let mut span = Subspace::zero(words, rank);
        rows.into_iter().for_each(|row| _ = span.insert(words, row));
        span
    };
    let independent = |mut rows: Vec<Wide>, modulo: &Subspace<Wide>| {
        let mut modulo = modulo.clone();
        rows.retain(|row| modulo.insert(words, row.clone()));
        rows
    };
    let mut powers = vec![span(radical.clone()), span(products(&radical, &radical))];
    let generators = independent(radical, &powers[1]);
    while let Some(last) = powers.last().filter(|power| power.pivots != 0) {
        crate::host::check()?;
        powers.push(span(products(&generators, &last.basis().cloned().collect::<Vec<_>>())));
    }

    let mut basis = Vec::new();
    for e in idempotents(words, table, one, &eliminate(words, &differences).0) {
        let e = [e];
        basis.extend(independent([&e[..], &products(&e, &units)].concat(), &powers[0]));
        let first = independent(products(&e, &generators), &powers[1]);
        let mut layer = first.clone();
        for deeper in &powers[2..] {
            basis.extend(layer.clone());
            layer = independent(products(&first, &layer), deeper);
        }
        basis.extend(layer);
    }
    Ok(basis)
}

/// The primitive idempotents. They span what x ↦ x^q fixes, so such an element is a scalar on each factor. Those
/// scalars are told apart by being 0 or not, or in a large field by being a square or not.
fn idempotents(words: &Words, table: &Table<Wide>, one: &Wide, fixed: &[Wide]) -> Vec<Wide> {
    let (field, rank) = (words.0, table.rank);
    let mut found = vec![one.clone()];
    for (shift, element) in (0..field.order).flat_map(|shift| fixed.iter().map(move |element| (shift, element))) {
        if found.len() == fixed.len() {
            break;
        }
        let mut probe = element.clone();
        words.add_scaled(&mut probe, shift, one);
        let cut = if field.order <= TABULATED {
            raise(words, table, &probe, field.order - 1)
        } else {
            let sign = raise(words, table, &probe, field.order / 2);
            let mut twice = times(words, table, &sign, &sign);
            words.add_scaled(&mut twice, 1, &sign);
            words.scaled(rank, field.inverse(2), &twice)
        };
        let halves = |mut e: Wide| {
            let inside = times(words, table, &e, &cut);
            words.add_scaled(&mut e, field.neg(1), &inside);
            [inside, e]
        };
        found = found.into_iter().flat_map(halves).filter(|e| words.next(e, 0).is_some()).collect();
    }
    found
}
