//! Finite rings over Z, with their near misses.

use std::collections::BTreeSet;

use ideal_chomp_checker::{Failure, Limits};
use serde_json::{Value, json};

use crate::draft::{Draft, outcomes};
use crate::theorems::{case, certificate, chain};

const RULE: &str = "/proof/nodes/0/end/finite_ring";
const WINNER: &str = "/claim/cases/0/winner";
const RELATIONS: &str = "/claim/ring/relations";

fn at(field: &str) -> String {
    format!("{RULE}/{field}")
}

/// The element a + b·x.
fn element(a: u8, b: u8) -> Value {
    [a, b].into_iter().enumerate().filter(|entry| entry.1 != 0).map(|(k, c)| json!([k, c.to_string()])).collect()
}

/// Z[x]/(n, x², c·x)
fn ring(n: u8, c: u8, winner: &str, argument: Value) -> Draft {
    let torsion = Vec::from_iter((c != n).then(|| element(0, c)));
    let rule = json!({
        "modulus": n.to_string(), "sum": [["1", 0]], "binding": chain(2)["bind"], "torsion": torsion, "argument": argument
    });
    let proof = json!({ "lemmas": [], "nodes": [{ "steps": [], "end": { "finite_ring": rule } }], "goals": [0] });
    let relations = json!([n.to_string(), "x^2", if c == 1 { "x".into() } else { format!("{c}*x") }]);
    certificate(relations, case(winner, None, Value::Null), proof).edited(&json!({ "/claim/over": "integers" }))
}

#[test]
fn the_table_is_the_ring() {
    let fields = json!({ "fields": { "fields": "every", "characteristic": null } });
    let changes = [
        (
            "true_with_a_multiple_of_the_characteristic",
            json!({
                at("modulus"): "8", at("sum/0/0"): "2", at("torsion"): [element(0, 2), element(4, 0)]
            }),
        ),
        ("scope_a_field", json!({ "/claim/over": fields })),
        ("scope_other_winner", json!({ WINNER: "A" })),
        ("modulus_not_in_the_ideal", json!({ at("modulus"): "2" })),
        ("modulus_zero", json!({ at("modulus"): "0", at("sum"): [] })),
        ("torsion_left_out", json!({ at("torsion"): [] })),
        ("torsion_not_in_the_ideal", json!({ at("torsion"): [element(0, 2), element(2, 0)] })),
        ("torsion_not_kept_by_x", json!({ RELATIONS: ["4", "x^2", "2"], at("torsion"): [element(2, 0)] })),
        ("torsion_with_a_parameter", json!({ "/claim/ring/parameters": ["t"], at("torsion/0/0/1"): "t0" })),
        (
            "denominator",
            json!({ RELATIONS: ["4", "x^2", "2*x", "-x^2"], at("binding/denominator"): "-1", at("binding/operators/0/0/0/1"): "-1" }),
        ),
        ("true_power_series", json!({ "/claim/ring/power_series": true, at("binding/order"): 2 })),
        ("not_the_zero_ring", json!({ at("argument"): "zero", WINNER: "A" })),
        ("no_element_is_asked_about", json!({ at("argument"): "legal" })),
        ("the_zero_ring", json!({ RELATIONS: ["4", "x^2", "1", "x"], at("torsion"): [element(1, 0), element(0, 1)] })),
    ];
    insta::assert_snapshot!(outcomes(&ring(4, 2, "B", json!("enumeration")), &changes));
}

#[test]
fn theorems_on_local_rings_and_products() {
    let (m, two) = (json!([element(2, 0), element(0, 1)]), json!([element(2, 0)]));
    let cases = [
        ("true_thin", ring(4, 2, "B", json!({ "thin": m }))),
        ("true_gorenstein", ring(4, 4, "A", json!({ "gorenstein": m }))),
        ("true_product", ring(6, 6, "A", json!({ "product": m }))),
        ("true_principal", ring(12, 1, "A", json!({ "principal": [element(2, 0), element(3, 0)] }))),
        ("true_principal_field", ring(5, 1, "B", json!({ "principal": [[]] }))),
        ("true_even", ring(4, 2, "B", json!({ "even": m }))),
        ("true_even_field", ring(5, 1, "B", json!({ "even": [element(0, 0)] }))),
        ("true_even_win", ring(8, 8, "A", json!({ "even": m }))),
        ("even_other_winner", ring(8, 8, "B", json!({ "even": m }))),
        ("even_t_misses_a_product", ring(8, 4, "B", json!({ "even": [element(0, 1), element(2, 0)] }))),
        ("even_not_local", ring(6, 1, "B", json!({ "even": m }))),
        ("thin_other_winner", ring(4, 2, "A", json!({ "thin": m }))),
        ("thin_not_local", ring(6, 1, "B", json!({ "thin": m }))),
        ("thin_nilpotent_in_the_residue_ring", ring(2, 2, "B", json!({ "thin": two }))),
        ("thin_residues_of_no_prime", ring(4, 1, "B", json!({ "thin": [] }))),
        ("thin_unit_ideal", ring(3, 3, "B", json!({ "thin": two }))),
        ("gorenstein_socle_of_length_2", ring(4, 2, "A", json!({ "gorenstein": m }))),
        ("gorenstein_field", ring(2, 1, "A", json!({ "gorenstein": m }))),
        ("product_local", ring(4, 2, "A", json!({ "product": m }))),
        ("principal_one_left_out", ring(6, 1, "B", json!({ "principal": two }))),
        ("principal_one_twice", ring(6, 1, "A", json!({ "principal": [element(2, 0), element(4, 0)] }))),
        ("principal_not_maximal", ring(4, 2, "A", json!({ "principal": two }))),
        (
            "thin_residue_ring_is_a_product",
            ring(2, 2, "B", json!({ "thin": [] }))
                .edited(&json!({ format!("{RELATIONS}/1"): "x^2+x", at("binding/operators/0/1"): element(0, 1) })),
        ),
    ];
    let verdict = |(name, draft): (&str, Draft)| match (draft.check(), name.starts_with("true")) {
        (Ok(verified), true) => format!("{name}\n    [{}]\n", crate::draft::names(&verified).join(", ")),
        (Err(failure), false) => format!("{name}\n    {failure}\n"),
        (outcome, _) => panic!("{name}: {:?}", outcome.map(drop)),
    };
    insta::assert_snapshot!(cases.map(verdict).concat());
}

/// The value of Z/12 is 2.
#[test]
fn a_grundy_value_is_the_one_computed() {
    for argument in [json!("enumeration"), json!({ "principal": [element(2, 0), element(3, 0)] })] {
        for value in 1..5 {
            let draft = ring(12, 1, "A", argument.clone());
            let node = &draft.parts["proof"]["nodes"][0];
            let edits = json!({ "/claim/cases/0/grundy": value, "/proof/nodes": [node, node], "/proof/goals": [0, 1] });
            assert_eq!(draft.edited(&edits).check().is_ok(), value == 2, "{value}");
        }
    }
}

/// Z[x]/(2, x², 1, x)
#[test]
fn the_zero_ring_is_no_win_for_a() {
    let edits = json!({ RELATIONS: ["2", "x^2", "1", "x"], at("torsion"): [element(1, 0), element(0, 1)] });
    let zero = |winner| ring(2, 1, winner, json!("zero")).edited(&edits).check().map(drop);
    zero("zero ring").unwrap();
    assert!(format!("{:?}", zero("A")).contains("there is no game on the zero ring"), "{:?}", zero("A"));
}

#[test]
fn a_list_of_vectors_has_a_limit() {
    let padded = |count| ring(2, 1, "B", json!({ "thin": vec![element(0, 0); count] })).check().map(drop);
    padded(2048).unwrap();
    assert!(matches!(padded(2049), Err(Failure::FixedLimit(_))));
}

/// The move 2 leaves the field Z/2 of Z/4, and also of Z/2, where it is zero.
#[test]
fn a_move_must_not_be_zero() {
    let check = |n| {
        let (draft, field) = (ring(n, 1, "A", json!("legal")), ring(2, 1, "B", json!("enumeration")));
        let field = field.edited(&json!({ at("sum"): [["1", 3]] }));
        let edits = json!({
            "/claim/cases/0/move": { "polynomial": "2", "chosen": [], "such_that": [], "effect": "wins" },
            "/proof/nodes": [draft.parts["proof"]["nodes"][0], field.parts["proof"]["nodes"][0]],
            "/proof/goals": [0, 1],
        });
        draft.edited(&edits).check().map(drop)
    };
    check(4).unwrap();
    assert!(format!("{:?}", check(2)).contains("the element is zero"), "{:?}", check(2));
}

#[track_caller]
fn assert_rejected(draft: &Draft, reason: &str) {
    let outcome = draft.check().map(drop);
    assert!(matches!(&outcome, Err(Failure::Rejected(text)) if text.contains(reason)), "{outcome:?}");
}

/// In Z[x]/(n, x²), the ideal of a + b·x and c + d·x is the set of sums of those two, a·x and c·x.
#[test]
fn exactly_the_sums_of_the_torsion_vanish() {
    for (n, [a, b], [c, d]) in [(9, [3, 1], [6, 2]), (8, [2, 1], [0, 0]), (8, [4, 2], [4, 6]), (12, [6, 3], [0, 2])] {
        let torsion = Vec::from_iter([[a, b], [c, d], [0, a], [0, c]].into_iter().filter(|it| *it != [0, 0]));
        let mut span = BTreeSet::from([[0, 0]]);
        for [a, b] in torsion.repeat(n.into()) {
            span.extend(span.clone().into_iter().map(|[p, q]| [(p + a) % n, (q + b) % n]));
        }
        for f in (0..n).flat_map(|p| (0..n).map(move |q| [p, q])) {
            let linear = torsion.iter().chain([&f]).map(|[p, q]| format!("{}*x+{}", n + q, n + p));
            let relations = Vec::from_iter([n.to_string(), "x^2".into()].into_iter().chain(linear));
            let vectors = Vec::from_iter(torsion.iter().map(|&[p, q]| element(p, q)));
            let edits = json!({ RELATIONS: relations, at("torsion"): vectors });
            let drafts = ["A", "B"].map(|winner| ring(n, n, winner, json!("enumeration")).edited(&edits));
            if span.contains(&f) {
                let [a, b] = drafts.map(|draft| draft.check().map(drop));
                assert!(a.is_ok() != b.is_ok(), "{relations:?}: {a:?}, {b:?}");
            } else {
                assert_rejected(&drafts[0], "does not vanish");
            }
        }
    }
}

/// The prime p = 2⁶¹ − 1 is 3 modulo 4, so −k² is no square. Products of residues take more than a word.
#[test]
fn a_field_of_a_large_characteristic_is_told_from_a_product() {
    let p = (1_u64 << 61) - 1;
    let adjoin_root_of = |c: u64| {
        ring(2, 2, "B", json!({ "principal": [[]] })).edited(&json!({
            RELATIONS: [p.to_string(), format!("x^2-{c}")],
            at("modulus"): p.to_string(),
            at("binding/operators/0/1"): [[0, c.to_string()]],
        }))
    };
    for k in [1_u64, 1_000_003, 1_234_567_891] {
        adjoin_root_of(p - k * k).check().unwrap();
        assert_rejected(&adjoin_root_of(k * k), "the residue ring is no field");
    }
}

#[test]
fn the_zero_ring_has_no_positive_rank() {
    let edits = json!({ RELATIONS: ["2", "x^2", "1", "x"], at("torsion"): [element(1, 0), element(0, 1)] });
    let draft = ring(2, 1, "A", json!("zero")).edited(&edits);
    let played = json!({ "polynomial": "1", "chosen": [], "such_that": [], "effect": "wins" });
    let zero = &draft.parts["proof"]["nodes"][0];
    let edits =
        json!({ "/claim/cases/0": case("A", Some(1), played), "/proof/nodes": [zero, zero], "/proof/goals": [0, 1] });
    assert_rejected(&draft.edited(&edits), "the ring has not been measured");
}

/// A certificate for Z/n, with no variable, that has the winner A and this Grundy value.
fn residues(n: u32, grundy: usize) -> Draft {
    let draft = ring(2, 2, "A", json!("enumeration")).edited(&json!({
        "/claim/ring/variables": [], RELATIONS: [n.to_string()], "/claim/cases/0/grundy": grundy,
        at("modulus"): n.to_string(), at("binding/basis"): ["1"], at("binding/operators"): [],
    }));
    let node = &draft.parts["proof"]["nodes"][0];
    draft.edited(&json!({ "/proof/nodes": [node, node], "/proof/goals": [0, 1] }))
}

/// Z/5040 has 60 ideals, and Z/5041 has 3.
#[test]
fn each_ideal_of_an_enumeration_counts_as_memory() {
    let mut small = Limits::default();
    small.memory = 1 << 15;
    let check = |n, grundy, limits: &Limits| residues(n, grundy).sealed()?.verify(limits, &[]);
    check(5041, 1, &small).unwrap();
    check(5040, 7, &Limits::default()).unwrap();
    assert!(matches!(check(5040, 7, &small), Err(Failure::Limit(text)) if text.contains("memory")));
}

#[test]
fn a_closure_can_stop_an_enumeration() {
    let check = |stop: bool| residues(1024, 9).sealed()?.verify_unless(&|| stop, &Limits::default(), &[]);
    check(false).unwrap();
    assert!(matches!(check(true), Err(Failure::Limit(text)) if text.contains("the caller stopped")));
}

/// The claim that the move 2 wins on Z/12, with the proof `integers`.
fn prime_move() -> Draft {
    let played = json!({ "polynomial": "2", "chosen": [], "such_that": [], "effect": "wins" });
    let claim = residues(12, 2).edited(&json!({ "/claim/cases/0": case("A", None, played) })).certificate();
    Draft::of(&json!({ "format": 2, "claim": claim["claim"], "proof": { "integers": {} } }))
}

/// The move 3 wins too.
#[test]
fn a_prime_move_does_not_show_that_no_other_wins() {
    prime_move().check().unwrap();
    assert_rejected(&prime_move().edited(&json!({ "/claim/cases/0/moves": { "listed": ["2"] } })), "lists no moves");
}

/// The move leaves a field, which is the heap 1. So it wins beside that heap, and loses beside the heap 2.
#[test]
fn a_prime_move_leaves_the_value_0_in_a_sum() {
    let (game, played) = (residues(12, 2).certificate(), prime_move().certificate());
    let beside = |heap: usize| {
        let by = json!({ "game": 0, "leaves": heap, "by": played["claim"] });
        let case = json!({ "characteristic": null, "winner": "A", "grundy": 2 ^ (heap - 1), "move": by });
        Draft::of(&json!({
            "format": 2,
            "claim": { "sum": { "games": [game["claim"], { "heap": heap }], "ending": "first", "cases": [case] } },
            "proof": { "sum": [game["proof"], { "parts": [] }, played["proof"]] },
        }))
    };
    beside(1).check().unwrap();
    assert_rejected(&beside(2), "a move of the sum: the proof is of another kind");
}
