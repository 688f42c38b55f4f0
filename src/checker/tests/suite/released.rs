//! Claims of format 1. Each file in `tests/format-1` has a twin in the present format.

use ideal_chomp_checker::format::Proof;
use ideal_chomp_checker::{Failure, Limits, Sealed, released::restated};
use serde_json::{Value, json};

use crate::corpus::files;
use crate::draft::{Draft, outcomes};

#[test]
fn each_kind_of_claim_says_what_its_twin_says_and_keeps_its_hash() {
    let twins =
        ["corpus/accepted", "board", "finite", "infinite"].map(|folder| files(&format!("tests/{folder}"))).concat();
    let limits = Limits::default();
    for (name, bytes) in files("tests/format-1") {
        let old = Sealed::open_with(&bytes, &limits, |_, _| Ok(Proof::Parts(vec![]))).unwrap();
        let twin = Sealed::open(&twins.iter().find(|twin| twin.0 == name).unwrap().1, &limits).unwrap();
        assert_eq!((old.certificate().format, &old.certificate().claim), (1, &twin.certificate().claim), "{name}");
        let file: Value = serde_json::from_slice(&bytes).unwrap();
        assert_eq!((json!(old), json!(old.hash())), (file.clone(), file["sha256"].clone()), "{name}");
        assert!(matches!(Sealed::open(&bytes, &limits), Err(Failure::Unreadable(_))), "{name}");
    }
}

#[test]
fn a_proof_of_format_2_is_upgraded_only_for_a_retired_rule() {
    let upgraded = |rule: &str| {
        let draft = Draft::read("corpus/accepted/field").edited(&json!({ "/proof/nodes/0/end": rule }));
        Sealed::open_with(draft.file(), &Limits::default(), |_, _| Ok(Proof::Parts(vec![])))
    };
    assert_eq!(upgraded("thin_curve").unwrap().certificate().format, 2);
    assert!(matches!(upgraded("thick_curve"), Err(Failure::Rejected(_))));
}

#[test]
fn a_claim_has_one_reading() {
    for (name, _) in files("tests/format-1") {
        let draft = Draft::read(&format!("format-1/{name}"));
        let is_read = |edits: Value| restated(&draft.edited(&edits).certificate()["claim"]).is_ok();
        assert!(is_read(json!({})), "{name}");
        for (at, value) in draft.places().into_iter().filter(|(at, _)| at.starts_with("/claim")) {
            let Some(fields) = value.as_object() else { continue };
            assert!(!is_read(json!({ &at: Vec::from_iter(fields.values()) })), "{name}: {at} as a list");
            for key in fields.keys().map(String::as_str).chain(["both", "move", "moves", "note"]) {
                let mut other = fields.clone();
                other.remove(key).or_else(|| other.insert(key.into(), Value::Null));
                assert!(!is_read(json!({ &at: other })), "{name}: {at}/{key}");
            }
        }
    }
}

#[test]
fn integers() {
    let claim = |n: &str, winner: &str, played: Option<&str>| json!({ "/claim": { "modulus": n, "winner": winner, "move": played } });
    let changes = [
        ("true_z", claim("0", "A", Some("7"))),
        ("true_square", claim("49", "A", Some("7"))),
        ("true_field", claim("7", "B", None)),
        ("true_zero_ring", claim("1", "zero ring", None)),
        ("claim_b_on_a_composite", claim("12", "B", None)),
        ("claim_b_on_a_strong_pseudoprime", claim("3215031751", "B", None)),
        ("claim_b_on_z", claim("0", "B", None)),
        ("claim_b_on_the_zero_ring", claim("1", "B", None)),
        ("claim_b_with_a_move", claim("7", "B", Some("7"))),
        ("claim_z_is_zero", claim("0", "zero ring", None)),
        ("claim_a_field_is_zero", claim("2", "zero ring", None)),
        ("empty_no_move", claim("12", "A", None)),
        ("hole_undecided", claim("12", "undecided", None)),
        ("illegal_move_zero", claim("0", "A", Some("0"))),
        ("illegal_move_zero_in_the_field", claim("7", "A", Some("7"))),
        ("degenerate_move_one", claim("12", "A", Some("1"))),
        ("degenerate_move_a_unit", claim("12", "A", Some("5"))),
        ("degenerate_move_a_composite", claim("12", "A", Some("4"))),
        ("wrap_modulus_past_32_bits", claim("4294967298", "B", None)),
        ("wrap_modulus_past_64_bits", claim("18446744073709551618", "B", None)),
        ("reading_negative_modulus", claim("-7", "B", None)),
    ];
    insta::assert_snapshot!(outcomes(&Draft::read("format-1/integers"), &changes));
}

fn claim(name: &str, edits: Value) -> Value {
    Draft::read(&format!("format-1/{name}")).edited(&edits).certificate()["claim"].take()
}

#[track_caller]
fn assert_unread(claim: &Value, reason: &str) {
    let outcome = restated(claim);
    assert!(matches!(&outcome, Err(Failure::Rejected(text)) if text.contains(reason)), "{outcome:?}");
}

#[test]
fn a_game_of_a_sum_is_neither_infinite_nor_a_sum() {
    let sum_with = |name| claim("sum", json!({ "/claim/games/3": claim(name, json!({})) }));
    restated(&sum_with("r4")).unwrap();
    for name in ["line_or_point", "sum"] {
        assert_unread(&sum_with(name), "a game of the sum has no Grundy value");
    }
}

#[test]
fn each_case_on_an_infinite_ring_names_a_number_of_its_own() {
    let naming = |p: &str| {
        let cases =
            [json!("2"), json!(p), Value::Null].map(|p| json!({ "characteristic": p, "winner": "B", "move": null }));
        claim("line_or_point", json!({ "/claim/cases": cases }))
    };
    for p in ["3", &u128::MAX.to_string()] {
        restated(&naming(p)).unwrap();
    }
    for p in ["2", "t", "1+2", "", &format!("{:040}", 3)] {
        assert_unread(&naming(p), "a case must name a prime of its own");
    }
}
