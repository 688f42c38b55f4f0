//! Stealing, idempotents and thin rings, with their near misses.

use serde_json::{Value, json};

use crate::draft::{Draft, outcomes};

const FIELDS: &str = "/claim/over/fields/fields";
const LEMMA: &str = "/proof/lemmas/0/position";
const RULE: &str = "/proof/nodes/1/end/gorenstein";

pub fn case(winner: &str, rank: Option<usize>, played: Value) -> Value {
    json!({ "when": [], "winner": winner, "grundy": null, "rank": rank, "hilbert": null, "move": played, "moves": null })
}

/// A claim about K[x] modulo the relations, over every field.
pub fn certificate(relations: Value, case: Value, proof: Value) -> Draft {
    let ring = json!({ "variables": ["x"], "parameters": [], "relations": relations, "power_series": false });
    let over = json!({ "fields": { "fields": "every", "characteristic": null } });
    let claim = json!({ "ring": { "ring": ring, "over": over, "cases": [case] } });
    Draft::of(&json!({ "format": 2, "claim": claim, "proof": { "algebra": proof } }))
}

/// Binds K[x]/(xⁿ), where xⁿ is one of the relations.
pub fn chain(n: usize) -> Value {
    let basis: Vec<_> = (0..n).map(|e| if e == 0 { "1".into() } else { format!("x0^{e}") }).collect();
    let operator: Vec<_> = (1..=n).map(|e| if e < n { json!([[e, "1"]]) } else { json!([]) }).collect();
    json!({ "bind": {
        "basis": basis, "operators": [operator], "denominator": "1", "nonzero": [], "modulo": [], "order": null, "members": []
    } })
}

/// The lemmas, beside the claim that the zero ring is zero. `nodes` are numbered from 1.
fn lemmas(lemmas: Value, nodes: &[Value]) -> Draft {
    let nodes = [&[json!({ "steps": [chain(0), "measure"], "end": "done" })], nodes].concat();
    certificate(
        json!(["1"]),
        case("zero ring", None, Value::Null),
        json!({ "lemmas": lemmas, "nodes": nodes, "goals": [0] }),
    )
}

/// The table of 1 and x, where x² is this vector.
fn table(square: Value) -> Value {
    json!([[[0, "1"]], [[1, "1"]], square])
}

/// The lemma that a table of rank 2 is a win, by this end.
fn win(square: Value, end: Value) -> Draft {
    let lemma = json!({ "position": {
        "parameters": 1, "equations": [], "inequations": [], "rank": 2, "table": table(square), "degrees": null,
        "heap": 0, "outcome": "win", "proof": 1
    } });
    lemmas(json!([lemma]), &[json!({ "steps": [], "end": end })])
}

fn at(start: &str, field: &str) -> String {
    format!("{start}/{field}")
}

fn witnessed(vector: Value, column: usize) -> Value {
    json!({ "vector": vector, "column": column, "entry": [] })
}

fn unit(index: usize, column: usize) -> Value {
    witnessed(json!([[index, "1"]]), column)
}

fn stealing_rule(form: &str, modulus: Option<&str>) -> Value {
    let independence = json!({ "modulus": modulus, "combinations": [unit(0, 1), unit(1, 0)] });
    let pair = [unit(1, 1), unit(1, 1)];
    json!({ "gorenstein": { "form": [[1, form]], "independence": independence, "zero_divisors": pair, "modulo": [] } })
}

/// On K[x]/(x²), with the coefficient of x as the form.
#[test]
fn stealing() {
    let (pair, combinations) = (at(RULE, "zero_divisors"), at(RULE, "independence/combinations"));
    let (square, form) = (at(LEMMA, "table/2"), at(RULE, "form"));
    let by_t = json!([{ "equation": 0, "parameter": 0, "leading": [] }]);
    let fat_point = json!([[[0, "1"]], [[1, "1"]], [], [[2, "1"]], [], []]);
    let changes = [
        ("true_with_degrees", json!({ &pair: null, at(LEMMA, "degrees"): [0, 1] })),
        ("true_over_closed_fields", json!({ &pair: null, FIELDS: "closed", &square: [[0, "-1"]] })),
        (
            "true_modulo_an_equation",
            json!({ &square: [[1, "t0"]], at(LEMMA, "equations"): ["t0"], at(RULE, "modulo"): by_t }),
        ),
        ("scope_may_be_a_field", json!({ &pair: null, FIELDS: "infinite", &square: [[0, "-1"]] })),
        ("degenerate_zero_divisors_in_a_field", json!({ &square: [[0, "-1"]] })),
        ("degenerate_first_zero_divisor_is_zero", json!({ at(&pair, "0/vector"): [] })),
        ("degenerate_second_zero_divisor_is_zero", json!({ at(&pair, "1/vector"): [] })),
        (
            "degenerate_a_field",
            json!({
                &pair: null, FIELDS: "closed", at(LEMMA, "rank"): 1, at(LEMMA, "table"): [[[0, "1"]]],
                &form: [[0, "1"]], &combinations: [unit(0, 0)]
            }),
        ),
        ("degenerate_singular_gram_matrix", json!({ &form: [[0, "1"]], &combinations: [unit(0, 0), unit(1, 1)] })),
        ("degenerate_one_row_twice", json!({ &form: [[0, "1"]], &combinations: [unit(0, 0), unit(0, 0)] })),
        ("degenerate_not_triangular", json!({ &form: [[0, "1"], [1, "1"]], &combinations: [unit(1, 0), unit(0, 1)] })),
        ("assumed_two_is_not_zero", json!({ &form: [[1, "2"]] })),
        ("assumed_the_equation", json!({ &square: [[1, "t0"]], at(LEMMA, "equations"): ["t0"] })),
        ("length_socle_of_dimension_2", json!({ at(LEMMA, "rank"): 3, at(LEMMA, "table"): fat_point })),
        ("length_too_few_combinations", json!({ &combinations: [unit(0, 1)] })),
        ("claim_a_heap_beside_a_stolen_game", json!({ at(LEMMA, "heap"): 1 })),
        ("claim_a_loss", json!({ at(LEMMA, "outcome"): "loss" })),
        ("assumed_characteristic_zero", json!({ at(RULE, "independence/modulus"): "5" })),
    ];
    insta::assert_snapshot!(outcomes(&win(json!([]), stealing_rule("1", None)), &changes));
}

/// The same, with twice that form, modulo 5.
#[test]
fn independence_modulo_a_number() {
    let proof = json!({
        "lemmas": [], "goals": [0], "nodes": [{ "steps": [chain(2), "measure"], "end": stealing_rule("2", Some("5")) }]
    });
    let characteristic = "/claim/over/fields/characteristic";
    let draft =
        certificate(json!(["x^2"]), case("A", Some(2), Value::Null), proof).edited(&json!({ characteristic: "0" }));
    let [modulus, form] = ["independence/modulus", "form"].map(|field| at("/proof/nodes/0/end/gorenstein", field));
    let changes = [
        ("true_modulo_a_composite", json!({ &modulus: "15" })),
        ("assumed_characteristic_zero", json!({ characteristic: null })),
        ("degenerate_singular_modulo_the_number", json!({ &modulus: "2" })),
        ("degenerate_zero_divisor_on_the_diagonal", json!({ &modulus: "4" })),
        ("degenerate_modulus_one", json!({ &modulus: "1" })),
        ("degenerate_modulus_zero", json!({ &modulus: "0" })),
        ("capture_a_parameter", json!({ "/claim/ring/parameters": ["t"], &form: [[1, "5*t0+1"]] })),
    ];
    insta::assert_snapshot!(outcomes(&draft, &changes));
}

/// On K[x]/(x² − x).
#[test]
fn idempotents() {
    let pair = [unit(1, 1), witnessed(json!([[0, "-1"], [1, "1"]]), 0)];
    let rule = json!({ "idempotent": { "zero_divisors": pair, "scale": "1", "nonzero": [], "modulo": [] } });
    let [scale, first, second] =
        ["scale", "zero_divisors/0", "zero_divisors/1"].map(|field| at("/proof/nodes/1/end/idempotent", field));
    let square = at(LEMMA, "table/2");
    let changes = [
        ("true_for_a_multiple", json!({ &first: witnessed(json!([[1, "-1"]]), 1), &scale: "-1" })),
        ("same_but_for_a_sign", json!({ &scale: "-1" })),
        ("degenerate_nilpotent", json!({ &square: [], &second: unit(1, 1), &scale: "0" })),
        ("degenerate_nilpotent_with_a_scale", json!({ &square: [], &second: unit(1, 1) })),
        (
            "degenerate_scale_may_vanish",
            json!({ &square: [[1, "t0"]], &second: witnessed(json!([[0, "-t0"], [1, "1"]]), 1), &scale: "t0" }),
        ),
        ("degenerate_idempotent_one", json!({ &first: unit(0, 0) })),
        ("degenerate_idempotent_zero", json!({ &first: witnessed(json!([]), 0) })),
        ("claim_a_heap", json!({ at(LEMMA, "heap"): 1 })),
        ("claim_a_loss", json!({ at(LEMMA, "outcome"): "loss" })),
    ];
    insta::assert_snapshot!(outcomes(&win(json!([[1, "1"]]), rule), &changes));
}

#[test]
fn thin_rings() {
    let accepts = |hilbert: &[usize], outcome: &str| {
        lemmas(json!([{ "thin": { "hilbert": hilbert, "outcome": outcome } }]), &[]).check().is_ok()
    };
    let losses: [&[usize]; 5] = [&[1], &[1, 2], &[1, 4], &[1, 2, 2], &[1, 6, 2, 2, 2, 2]];
    let wins: [&[usize]; 7] =
        [&[1, 1], &[1, 3], &[1, 2, 1], &[1, 3, 2], &[1, 2, 2, 1], &[1, 4, 1, 1], &[1, 2, 2, 2, 1]];
    let neither: [&[usize]; 7] = [&[1, 2, 3], &[1, 3, 3], &[1, 4, 4], &[], &[2, 2], &[1, 0], &[1, 2, 0, 2]];
    for (hilberts, expected) in [(&losses[..], [false, true]), (&wins, [true, false]), (&neither, [false, false])] {
        for hilbert in hilberts {
            assert_eq!(["win", "loss"].map(|outcome| accepts(hilbert, outcome)), expected, "{hilbert:?}");
        }
    }
}

#[test]
fn a_thin_lemma_is_about_no_heap() {
    let position = json!({ "position": {
        "parameters": 0, "equations": [], "inequations": [], "rank": 2, "table": table(json!([])), "degrees": [0, 1],
        "heap": 0, "outcome": "win", "proof": 1
    } });
    let thin = json!({ "thin": { "hilbert": [1, 1], "outcome": "win" } });
    let draft = lemmas(json!([thin, position]), &[json!({ "steps": [], "end": "class" })]);
    let changes = [
        ("claim_a_heap", json!({ "/proof/lemmas/1/position/heap": 1 })),
        ("claim_another_class", json!({ "/proof/lemmas/0/thin/hilbert": [1, 3] })),
    ];
    insta::assert_snapshot!(outcomes(&draft, &changes));
}
