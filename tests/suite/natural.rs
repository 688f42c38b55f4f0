//! Rings that algebraists meet, and dense random ones.

use fastrand::Rng;
use ideal_chomp_core::api::{Engine, ErrorKind, Limits, Options, Subject};
use serde_json::{Value, json};

use crate::harness::Limited;
use crate::reference::{prove_all, table};

#[test]
fn every_natural_ring_with_a_known_winner_is_verified() {
    let mut rows = table("natural-rings.tsv");
    rows.retain(|row| row["winner"] != "?");
    let rings: Vec<_> = rows.iter().map(|row| row["ring"].clone()).collect();
    assert_eq!(rings.len(), 64);
    for (row, verdict) in rows.iter().zip(prove_all(&rings, &["--char", "0"])) {
        assert_eq!(verdict["winner"], json!({ "otherwise": row["winner"] }), "{row:?}");
        assert_eq!(verdict["rank"]["otherwise"].to_string(), row["rank"], "{row:?}");
    }
}

#[test]
#[ignore = "slow in a test build"]
fn a_wins_on_every_box_with_sides_up_to_20() {
    let sides: Vec<_> = (1..=20).flat_map(|b| (1..=b).map(move |a| (a, b))).collect();
    let rings: Vec<_> = sides.iter().map(|(a, b)| format!("K[x,y]/(x^{a},y^{b})")).collect();
    for ((a, b), verdict) in sides.into_iter().zip(prove_all(&rings, &[])) {
        assert_eq!(verdict["winner"], json!({ "otherwise": if b == 1 { "B" } else { "A" } }), "{a}, {b}");
        assert_eq!(verdict["rank"], json!({ "otherwise": a * b }));
    }
}

#[test]
fn thin_rings_are_decided_at_high_rank_in_any_coordinates() {
    let rings = [
        "K[x,y]/((x*y)+(x,y)^60)",
        "K[x,y]/((y^2-x^3)+(x,y)^30)",
        "K[x,y]/(y^2-x^3, x^30)",
        "K[x,y]/((x*y)+(x,y)^20+(x^19))",
    ];
    let verdicts = prove_all(&rings.map(String::from), &[]);
    assert_eq!(
        verdicts.iter().map(|verdict| &verdict["winner"]["otherwise"]).collect::<Vec<_>>(),
        ["B", "B", "A", "A"]
    );
    assert!(verdicts[2..].iter().all(|verdict| verdict["move"]["otherwise"] != Value::Null));
}

/// Every monomial of the degrees, with small coefficients.
fn dense(random: &mut Rng, variables: &[&str], degrees: std::ops::RangeInclusive<usize>) -> String {
    let (mut level, mut text) = (vec![(0, "1".to_owned())], String::new());
    for degree in 0..=*degrees.end() {
        for (_, monomial) in level.iter().filter(|_| degrees.contains(&degree)) {
            text += &format!("{:+}*{monomial}", random.i8(-3..=3));
        }
        let later =
            |(first, m): (usize, String)| (first..variables.len()).map(move |v| (v, format!("{m}*{}", variables[v])));
        level = level.into_iter().flat_map(later).collect();
    }
    text
}

/// A search may give up, but it seldom does, and the checker never rejects what it writes.
#[test]
fn no_proof_for_a_dense_random_ring_is_rejected() {
    let (mut random, mut rings) = (Rng::with_seed(4), Vec::new());
    for round in 0..36 {
        let shapes =
            [(2, 2, 0..=2), (2, 3, 3..=3), (3, 3, 2..=2), (3, 4, 2..=2), (2, 2, 2..=3), (4, 5 + round / 6 % 3, 2..=2)];
        let (n, count, degrees) = shapes[round % 6].clone();
        let variables = &["x", "y", "z", "w"][..n];
        let relations: Vec<_> = (0..count).map(|_| dense(&mut random, variables, degrees.clone())).collect();
        rings.push(Subject::parse(&format!("K[{}]/({})", variables.join(","), relations.join(",")), &[]).unwrap());
    }
    let engine = Engine::new(&Limits::default()).on(Limited::to(8_000_000));
    for characteristic in [Some("0"), Some("7"), None] {
        let options = Options { characteristic: characteristic.map(|p| p.parse().unwrap()), ..Options::default() };
        let is_decided = |ring: &&Subject| match engine.prove(std::slice::from_ref(ring), &options) {
            Ok(certificate) => !certificate.is_partial(),
            Err(error) if error.kind() == ErrorKind::Undecided => false,
            Err(error) => panic!("{ring}: {error}"),
        };
        let decided = rings.iter().filter(is_decided).count();
        assert!(decided >= 33, "{decided} of 36 are decided in the characteristic {characteristic:?}");
    }
}
