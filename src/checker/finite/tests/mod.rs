//! What no certificate shows: the fields are fields, and leaving out associates loses no ideal, whatever the basis.

#![allow(clippy::unwrap_used, clippy::indexing_slicing)]

use std::collections::BTreeSet;
use std::iter::successors;

use super::field::{Field, Row};
use super::moves::MoveList;
use super::table::{Table, unit_row};
use crate::format::{FiniteField, Generator};
use crate::prelude::{Galois, Limits, Meter};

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
    let meter = Meter::new(&limits, 0, &|| false);
    for (q, degree) in [(2, 4), (2, 3), (3, 2)] {
        let field = &Field::new(
            &Galois::read(&FiniteField { order: q, characteristic: q, generator: None }, &meter).unwrap(),
            &meter,
        )
        .unwrap();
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
                let moves = MoveList::new(field, &table).unwrap();
                let listed: BTreeSet<_> =
                    successors(Some(vec![0; rank]), |f| moves.after(f).unwrap()).map(ideal).collect();
                assert_eq!(listed, all_rows(q.into(), degree + 2).map(ideal).collect());
            }
        }
    }
}

#[test]
fn a_factor_that_is_a_field_has_one_move_its_first_basis_element() {
    let limits = Limits::default();
    let meter = Meter::new(&limits, 0, &|| false);
    let field = &Field::new(
        &Galois::read(&FiniteField { order: 2, characteristic: 2, generator: None }, &meter).unwrap(),
        &meter,
    )
    .unwrap();
    let table = product([&monogenic(field, &vec![0]), &monogenic(field, &vec![1, 1])], &[0, 1, 2]);
    let moves = MoveList::new(field, &table).unwrap();
    let listed: Vec<_> = successors(Some(vec![0; 3]), |f| moves.after(f).unwrap()).skip(1).collect();
    assert_eq!(listed, [[0, 1, 0], [1, 0, 0], [1, 1, 0]]);
}

#[test]
fn the_arithmetic_meets_the_axioms_of_a_field() {
    let limits = Limits::default();
    let meter = Meter::new(&limits, 0, &|| false);
    for (order, characteristic, polynomial) in [
        (2, 2, None),
        (7, 7, None),
        (4_294_967_291, 4_294_967_291, None),
        (8, 2, Some("a^3+a+1")),
        (25, 5, Some("a^2-a+2")),
        (27, 3, Some("a^3-a+1")),
    ] {
        let generator = polynomial.map(|text| Generator { name: "a".into(), polynomial: text.into() });
        let k = Field::new(&Galois::read(&FiniteField { order, characteristic, generator }, &meter).unwrap(), &meter)
            .unwrap();
        let elements: BTreeSet<u64> = (0..k.order).take(14).chain((0..k.order).rev().take(14)).collect();
        for &a in &elements {
            assert_eq!((k.add(a, 0), k.mul(a, 1), k.add(a, k.negative(a))), (a, a, 0));
            assert!(a == 0 || k.mul(a, k.inverse(a).unwrap()) == 1, "1/{a} in GF({order})");
            for (b, c) in elements.iter().flat_map(|&b| elements.iter().map(move |&c| (b, c))) {
                assert!(k.add(a, b) < k.order && k.mul(a, b) < k.order);
                assert_eq!(k.add(k.add(a, b), c), k.add(k.add(c, b), a));
                assert_eq!(k.mul(k.mul(a, b), c), k.mul(k.mul(c, b), a));
                assert_eq!(k.mul(a, k.add(b, c)), k.add(k.mul(a, b), k.mul(a, c)));
            }
        }
    }
}
