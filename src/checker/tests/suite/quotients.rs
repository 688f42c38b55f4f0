//! A move that lies in the ideal, and one that is judged by a claim on its quotient, with their near misses.

use ideal_chomp_checker::Failure;
use serde_json::{Value, json};

use crate::draft::{Draft, outcomes};
use crate::first_moves::{draft, field, finite, measured, node, over, played};
use crate::theorems::{case, chain};

const OVER: &str = "/claim/over";
const RELATIONS: &str = "/claim/ring/relations";
const WINNER: &str = "/claim/cases/0/winner";
const MOVE: &str = "/claim/cases/0/move/polynomial";
const EFFECT: &str = "/claim/cases/0/move/effect";

fn in_ideal(unit: &str, sum: Value) -> Value {
    let membership = json!({ "unit": unit, "nonzero": [], "sum": sum });
    json!({ "in_ideal": { "ideal": { "members": [], "modulo": [] }, "membership": membership } })
}

/// x³ is zero in K[x]/(x²).
#[test]
fn a_move_in_the_ideal() {
    let nodes = json!([node(json!([]), in_ideal("1", json!([["x0", 0]])))]);
    let draft = draft(json!(["x^2"]), case("undecided", None, played("x^3", "illegal")), nodes, json!([0]));
    let (end, steps) = ("/proof/nodes/0/end", "/proof/nodes/0/steps");
    let by_a_series = |is_local: bool, unit: &str, relation: &str| json!({ "/claim/ring/power_series": is_local, RELATIONS: [relation], end: in_ideal(unit, json!([["x0", 0]])) });
    let changes = [
        ("true_over_z", json!({ OVER: "integers" })),
        ("true_by_a_unit_of_the_power_series", by_a_series(true, "x0+1", "x^3+x^2")),
        ("claim_a_series_is_a_unit_of_the_polynomials", by_a_series(false, "x0+1", "x^3+x^2")),
        ("claim_a_variable_is_a_unit", by_a_series(true, "x0", "x^3")),
        ("claim_another_move", json!({ MOVE: "x" })),
        ("claim_the_move_loses", json!({ EFFECT: "loses" })),
        ("claim_a_winner", json!({ WINNER: "A" })),
        ("assumed_two_is_a_unit", json!({ RELATIONS: ["2*x^2"], end: in_ideal("2", json!([["x0", 0]])) })),
        (
            "assumed_two_is_a_unit_of_z",
            json!({ OVER: "integers", RELATIONS: ["2*x^2"], end: in_ideal("2", json!([["x0", 0]])) }),
        ),
        ("assumed_zero_is_a_unit", json!({ MOVE: "x", end: in_ideal("0", json!([])) })),
        ("leak_divide", json!({ MOVE: "x", steps: [{ "divide": ["x0"] }], end: in_ideal("1", json!([["1", 1]])) })),
        ("leak_specialise", json!({ OVER: "integers", MOVE: "2", steps: [{ "specialise": "2" }] })),
        ("hole_by_done", json!({ MOVE: "x", end: "done" })),
        ("kind_for_a_game", json!({ "/claim/cases/0": case("A", None, Value::Null) })),
    ];
    insta::assert_snapshot!(outcomes(&draft, &changes));
}

#[test]
fn there_are_no_conditions_over_the_integers() {
    let mut cases = [0, 1].map(|_| case("undecided", None, played("x^3", "illegal")));
    (cases[0]["when"], cases[1]["when"]) = (json!([{ "zero": "2" }]), json!([{ "nonzero": "2" }]));
    let zero = node(json!([]), in_ideal("1", json!([["x0", 0]])));
    let draft = draft(json!(["x^2"]), Value::Null, json!([zero, zero]), json!([0, 1]));
    let draft = draft.edited(&json!({ "/claim/cases": cases }));
    draft.check().unwrap();
    let outcome = draft.edited(&json!({ OVER: "integers" })).check().map(drop);
    assert!(matches!(&outcome, Err(Failure::Rejected(why)) if why.contains("no conditions over the")), "{outcome:?}");
}

fn part(draft: &Draft) -> Value {
    json!({ "claim": draft.parts["claim"], "proof": draft.certificate()["proof"] })
}

/// B wins on K[x] modulo relations that generate (x).
fn lost(relations: Value) -> Value {
    part(&draft(relations, case("B", Some(1), Value::Null), json!([field(chain(1))]), json!([0])))
}

fn legal(steps: Value) -> Value {
    let ranks = json!({ "ranks": { "rank": 1, "larger": 0, "smaller": 1 } });
    json!({ "lemmas": [], "nodes": [measured(2), measured(1), node(steps, ranks)], "goals": [2] })
}

fn judged(relations: Value, over: Value, case: Value, proof: Value) -> Draft {
    let ring = json!({ "variables": ["x"], "parameters": [], "relations": relations, "power_series": false });
    let claim = json!({ "ring": { "ring": ring, "over": over, "cases": [case] } });
    Draft::of(&json!({ "format": 2, "claim": claim, "proof": { "quotient": proof } }))
}

/// A plays x on GF(5)[x]/(x²).
#[test]
fn a_move_by_its_quotient() {
    let proof = json!({ "element": legal(json!([])), "quotient": lost(json!(["x^2", "x"])), "ring": null });
    let whole = judged(json!(["x^2"]), finite(5, 5, Value::Null), case("A", None, played("x", "wins")), proof);
    let nodes = json!([measured(2), field(chain(1))]);
    let of_ring = part(&draft(json!(["x^2"]), case("A", Some(2), played("x", "wins")), nodes, json!([0, 1])));
    let zero = json!({ "lemmas": [], "nodes": [node(json!([]), in_ideal("1", json!([["1", 0]])))], "goals": [0] });
    let (left, rank) = (|place: &str| format!("/proof/quotient/claim/{place}"), "/claim/cases/0/rank");
    let nothing = |relations| part(&draft(relations, case("undecided", None, Value::Null), json!([]), json!([])));
    let changes = [
        ("true_with_a_claim_on_the_ring", json!({ "/proof/ring": of_ring, rank: 2 })),
        ("true_over_the_rationals", json!({ OVER: "rationals", left("over"): over("infinite", Some("0")) })),
        (
            "true_zero_is_illegal",
            json!({ WINNER: "undecided", MOVE: "x^2", EFFECT: "illegal", "/proof/element": zero, "/proof/quotient": null }),
        ),
        ("claim_the_move_loses", json!({ WINNER: "undecided", EFFECT: "loses" })),
        ("claim_b", json!({ WINNER: "B" })),
        ("claim_no_winner", json!({ WINNER: "undecided" })),
        (
            "claim_no_winner_as_the_ring_has_none",
            json!({ WINNER: "undecided", "/proof/ring": nothing(json!(["x^2"])) }),
        ),
        ("claim_a_rank_with_no_proof", json!({ rank: 2 })),
        ("claim_another_rank", json!({ "/proof/ring": of_ring, rank: 3 })),
        ("claim_a_grundy_value", json!({ "/proof/ring": of_ring, rank: 2, "/claim/cases/0/grundy": 1 })),
        (
            "capture_by_a_general_move",
            json!({ "/claim/cases/0/moves": { "general": { "monomials": [], "coefficients": [], "cases": [] } } }),
        ),
        ("claim_a_choice", json!({ "/claim/cases/0/move/chosen": ["c"] })),
        ("claim_a_condition", json!({ "/claim/cases/0/when": [{ "nonzero": "2" }] })),
        ("claim_no_move", json!({ "/claim/cases/0/move": null })),
        ("claim_a_legal_move_is_zero", json!({ WINNER: "undecided", EFFECT: "illegal", "/proof/quotient": null })),
        ("illegal_move_zero", json!({ RELATIONS: ["x"], "/proof/quotient": lost(json!(["x", "x"])) })),
        ("hole_no_quotient", json!({ "/proof/quotient": null })),
        ("hole_an_undecided_quotient", json!({ "/proof/quotient": nothing(json!(["x^2", "x"])) })),
        ("hole_a_false_quotient", json!({ WINNER: "undecided", EFFECT: "loses", left("cases/0/winner"): "A" })),
        ("hole_a_quotient_by_this_rule", json!({ "/proof/quotient/proof": whole.certificate()["proof"] })),
        ("capture_another_quotient", json!({ "/proof/quotient": lost(json!(["x"])) })),
        ("capture_another_ring", json!({ "/proof/ring": lost(json!(["x"])), WINNER: "B", rank: 1 })),
        ("capture_power_series", json!({ left("ring/power_series"): true })),
        ("capture_more_variables", json!({ left("ring/variables"): ["x", "y"] })),
        ("capture_a_parameter", json!({ left("ring/parameters"): ["t"] })),
        ("scope_closed_fields", json!({ left("over"): over("closed", None) })),
        ("scope_infinite_fields", json!({ left("over"): over("infinite", Some("5")) })),
        ("scope_another_characteristic", json!({ left("over"): over("every", Some("3")) })),
        ("scope_another_field", json!({ left("over"): finite(3, 3, Value::Null) })),
        (
            "scope_one_characteristic_for_all",
            json!({ OVER: over("every", None), left("over"): over("every", Some("5")) }),
        ),
    ];
    insta::assert_snapshot!(outcomes(&whole, &changes));
}

#[test]
fn a_move_by_its_quotient_is_partial_if_a_part_is() {
    let zero = json!({ "lemmas": [], "nodes": [node(json!([]), in_ideal("1", json!([["1", 0]])))], "goals": [0] });
    let open = part(&draft(json!(["x^2"]), case("undecided", None, Value::Null), json!([]), json!([])));
    for (ring, is_partial) in [(Value::Null, false), (open, true)] {
        let proof = json!({ "element": zero, "quotient": null, "ring": ring });
        let whole =
            judged(json!(["x^2"]), json!("rationals"), case("undecided", None, played("x^2", "illegal")), proof);
        assert_eq!(whole.check().unwrap().is_partial(), is_partial);
    }
}

/// A plays x on Z[x]/(2, x²), and leaves GF(2).
#[test]
fn a_quotient_over_z_with_a_prime_among_its_relations() {
    let binary = json!({ "modulus": 0 });
    let element = legal(json!([{ "specialise": "2" }, binary]));
    let mut quotient = lost(json!(["2", "x^2", "x"]));
    quotient["claim"]["over"] = over("every", Some("2"));
    quotient["proof"]["algebra"]["nodes"][0]["steps"].as_array_mut().unwrap().insert(0, binary);
    let proof = json!({ "element": element, "quotient": quotient, "ring": null });
    let whole = judged(json!(["2", "x^2"]), json!("integers"), case("A", None, played("x", "wins")), proof);
    let (base, left) = ("/proof/quotient/claim/over", "/proof/quotient/claim/ring/relations");
    let modulo = |n: &str| json!({ RELATIONS: [n, "x^2"], left: [n, "x^2", "x"] });
    let four = finite(4, 2, json!({ "name": "a", "polynomial": "a^2+a+1" }));
    let mut of_ring = quotient.clone();
    of_ring["claim"]["ring"]["relations"] = json!(["2", "x^2"]);
    let changes = [
        ("true_with_the_negative", modulo("-2")),
        ("true_over_the_prime_field", json!({ base: finite(2, 2, Value::Null) })),
        ("scope_a_power_of_the_prime", modulo("4")),
        ("scope_the_prime_times_a_variable", modulo("2*x^2")),
        (
            "scope_characteristic_zero",
            json!({ RELATIONS: ["0", "x^2"], left: ["0", "x^2", "x"], base: over("every", Some("0")) }),
        ),
        ("scope_every_field", json!({ base: over("every", None) })),
        ("scope_closed_fields", json!({ base: over("closed", Some("2")) })),
        ("scope_a_larger_field", json!({ base: four })),
        ("scope_the_ring_over_the_prime_field", json!({ "/proof/ring": of_ring })),
    ];
    insta::assert_snapshot!(outcomes(&whole, &changes));
}
