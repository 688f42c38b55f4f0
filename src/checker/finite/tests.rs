//! The one step that no certificate shows: leaving out associates loses no ideal, whatever the basis.

#![allow(clippy::unwrap_used, clippy::indexing_slicing)]

use std::collections::BTreeSet;
use std::iter::successors;

use super::field::{Field, Row};
use super::moves::Moves;
use super::table::{Table, unit_row};
use crate::format::FiniteField;
use crate::limits::{Limits, Meter};

fn all_rows(q: u64, rank: u32) -> impl Iterator<Item = Row> {
    (0..q.pow(rank)).map(move |n| (0..rank).map(|k| n / q.pow(k) % q).collect())
}

/// GF(q)[x]/(xⁿ − rest) on the basis 1, x, x², ..
fn monogenic(field: &Field, rest: &Row) -> Table {
    let n = rest.len();
    let x: Vec<Row> = (1..n).map(|k| unit_row(n, k)).chain([rest.clone()]).collect();
    Table::new(n, |i, j| (0..j).try_fold(unit_row(n, i), |row, _| field.apply(&x, &row))).unwrap()
}

/// The product of two rings, with the basis elements at these places.
fn product(factors: [&Table; 2], places: &[usize]) -> Table {
    let mut rows = vec![vec![vec![0; places.len()]; places.len()]; places.len()];
    for (factor, places) in factors.into_iter().zip([places, &places[factors[0].rank..]]) {
        for c in &factor.constants {
            rows[places[c.i]][places[c.j]][places[c.k]] = c.value;
            rows[places[c.j]][places[c.i]][places[c.k]] = c.value;
        }
    }
    Table::new(places.len(), |i, j| Ok(rows[i][j].clone())).unwrap()
}

#[test]
fn every_principal_ideal_has_a_listed_generator() {
    let limits = Limits::default().times(1000);
    let meter = Meter::new(&limits, 0);
    for (q, degree) in [(2, 4), (2, 3), (3, 2)] {
        let field = &Field::read(&FiniteField { order: q, characteristic: q, generator: None }, &meter).unwrap();
        let rings = |n| all_rows(q.into(), n).map(|rest| monogenic(field, &rest)).collect::<Vec<_>>();
        for (left, right) in rings(degree).iter().flat_map(|left| rings(2).into_iter().map(move |right| (left, right)))
        {
            let rank = left.rank + 2;
            for (step, start) in [(1, 0), (1, 1), (1, 2), (rank - 1, rank - 1)] {
                let table = product([left, &right], &(0..rank).map(|k| (start + step * k) % rank).collect::<Vec<_>>());
                let ideal = |f: Row| {
                    let ideal = table.ideal(field, &f).unwrap();
                    (0..rank).map(|k| ideal.project(field, unit_row(rank, k)).unwrap()).collect::<Vec<_>>()
                };
                let moves = Moves::new(field, &table).unwrap();
                let listed: BTreeSet<_> =
                    successors(Some(vec![0; rank]), |f| moves.after(f).unwrap()).map(ideal).collect();
                assert_eq!(listed, all_rows(q.into(), degree + 2).map(ideal).collect());
            }
        }
    }
}
