//! The first move of a claim, and the base of its ring, with their near misses.

use serde_json::{Value, json};

use crate::draft::{Draft, outcomes};
use crate::theorems::{case, certificate, chain};

const CASE: &str = "/claim/cases/0";
const MOVE: &str = "/claim/cases/0/move/polynomial";
const EFFECT: &str = "/claim/cases/0/move/effect";
const WINNER: &str = "/claim/cases/0/winner";
const OVER: &str = "/claim/over";
const NODES: &str = "/proof/nodes";

pub fn played(polynomial: &str, effect: &str) -> Value {
    json!({ "polynomial": polynomial, "chosen": [], "such_that": [], "effect": effect })
}

pub fn over(fields: &str, characteristic: Option<&str>) -> Value {
    json!({ "fields": { "fields": fields, "characteristic": characteristic } })
}

pub fn finite(order: u32, characteristic: u32, generator: Value) -> Value {
    json!({ "finite": { "order": order, "characteristic": characteristic, "generator": generator } })
}

pub fn node(steps: Value, end: Value) -> Value {
    json!({ "steps": steps, "end": end })
}

pub fn measured(rank: usize) -> Value {
    node(json!([chain(rank), "measure"]), json!("done"))
}

/// K is a loss.
pub fn field(bind: Value) -> Value {
    node(json!([bind, { "grade": { "degrees": [0], "products": [] } }, "measure"]), json!("class"))
}

pub fn draft(relations: Value, case: Value, nodes: Value, goals: Value) -> Draft {
    let lemmas = json!([{ "thin": { "hilbert": [1], "outcome": "loss" } }]);
    certificate(relations, case, json!({ "lemmas": lemmas, "nodes": nodes, "goals": goals }))
}

/// A plays x on K[x]/(x²).
#[test]
fn on_a_ring_with_a_rank() {
    let nodes = json!([measured(2), field(chain(1))]);
    let draft = draft(json!(["x^2"]), case("A", Some(2), played("x", "wins")), nodes, json!([0, 1]));
    let unit = json!([measured(2), node(json!([chain(0), "measure"]), json!("small"))]);
    let open = |polynomial, effect| case("undecided", Some(2), played(polynomial, effect));
    let four = finite(4, 2, json!({ "name": "a", "polynomial": "a^2+a+1" }));
    let changes = [
        ("true_a_unit_loses", json!({ CASE: open("1", "loses"), NODES: unit })),
        ("true_zero_is_illegal", json!({ CASE: open("x^2", "illegal"), NODES: [measured(2), measured(2)] })),
        ("true_over_the_rationals", json!({ OVER: "rationals" })),
        ("true_over_a_finite_field", json!({ OVER: finite(5, 5, Value::Null) })),
        ("claim_b", json!({ WINNER: "B" })),
        ("claim_no_winner", json!({ WINNER: "undecided" })),
        ("claim_the_move_loses", json!({ CASE: open("x", "loses") })),
        ("claim_a_unit_wins", json!({ MOVE: "1", NODES: unit })),
        ("claim_a_by_a_losing_move", json!({ MOVE: "1", EFFECT: "loses", NODES: unit })),
        ("claim_a_legal_move_is_zero", json!({ CASE: open("x", "illegal"), NODES: [measured(2), measured(1)] })),
        ("claim_another_move", json!({ MOVE: "x+1" })),
        ("claim_rank", json!({ "/claim/cases/0/rank": 3 })),
        (
            "claim_a_grundy_value_with_no_winner",
            json!({ CASE: open("1", "loses"), NODES: unit, "/claim/cases/0/grundy": 0 }),
        ),
        (
            "claim_a_move_on_no_game",
            json!({ CASE: case("excluded", None, played("x", "loses")), NODES: [], "/proof/goals": [] }),
        ),
        (
            "illegal_move_zero_on_a_field",
            json!({ "/claim/ring/relations": ["x"], "/claim/cases/0/rank": 1, "/proof/nodes/0": measured(1) }),
        ),
        (
            "illegal_quotient_not_measured",
            json!({ "/proof/nodes/1/steps": [chain(1), { "grade": { "degrees": [0], "products": [] } }] }),
        ),
        (
            "leak_divide_before_the_rank",
            json!({ "/claim/ring/relations": ["x^3"], "/proof/nodes/0/steps": [{ "divide": ["x0^2"] }, chain(2), "measure"] }),
        ),
        ("kind_a_table_over_z", json!({ OVER: "integers" })),
        (
            "true_a_generator_that_the_relations_declare",
            json!({ OVER: four, "/claim/ring/parameters": ["a"], "/claim/ring/relations": ["x^2", "a*x^3"] }),
        ),
        ("capture_a_generator_that_is_not_declared", json!({ OVER: four, "/claim/ring/relations": ["x^2", "a*x^3"] })),
        ("scope_no_such_field", json!({ OVER: finite(4, 4, Value::Null) })),
        (
            "capture_parameter_over_a_finite_field",
            json!({ OVER: finite(5, 5, Value::Null), "/claim/ring/parameters": ["t"] }),
        ),
    ];
    insta::assert_snapshot!(outcomes(&draft, &changes));
}

/// A plays x on K[x]. It is not zero in K[x]/(x²).
#[test]
fn on_a_ring_with_no_rank() {
    let ranks = json!({ "ranks": { "rank": 1, "larger": 0, "smaller": 1 } });
    let divide = json!({ "divide": ["x0^2"] });
    let nodes = json!([measured(2), measured(1), node(json!([divide]), ranks), field(chain(1))]);
    let draft = draft(json!([]), case("A", None, played("x", "wins")), nodes, json!([2, 3]));
    let (rank, steps) = ("/proof/nodes/2/end/ranks/rank", "/proof/nodes/2/steps");
    let losing = |steps: Value| json!({ OVER: "integers", steps_of(2): steps });
    let changes = [
        ("index_rank_too_high", json!({ rank: 2 })),
        ("index_rank_too_low", json!({ rank: 0 })),
        ("illegal_move_zero", json!({ "/claim/ring/relations": ["x"], "/proof/nodes/0": measured(1) })),
        ("leak_divide_the_smaller_only", json!({ steps_of(1): [{ "divide": ["x0"] }, chain(1), "measure"] })),
        ("leak_divide_in_the_game", json!({ "/proof/nodes/3": node(json!([divide]), json!("small")) })),
        ("leak_specialise_a_field", json!({ steps: [{ "specialise": "2" }, divide] })),
        ("kind_ranks_over_z", losing(json!([divide]))),
        ("kind_the_game_over_z", losing(json!([{ "specialise": "0" }, divide]))),
        ("assumed_characteristic_4", losing(json!([{ "specialise": "4" }, divide]))),
        (
            "leak_specialise_in_the_game",
            json!({ OVER: "integers", steps: [{ "specialise": "0" }, divide], steps_of(3): [{ "specialise": "0" }] }),
        ),
        ("kind_ranks_for_a_game", json!({ "/claim/cases/0/move": null, steps: [] })),
        ("hole_legal_by_done", json!({ "/proof/nodes/2/end": "done" })),
        ("claim_zero_with_no_rank", json!({ WINNER: "undecided", EFFECT: "illegal" })),
        ("claim_hilbert_function_with_no_rank", json!({ "/claim/cases/0/hilbert": [1] })),
    ];
    insta::assert_snapshot!(outcomes(&draft, &changes));
}

fn steps_of(node: usize) -> String {
    format!("/proof/nodes/{node}/steps")
}

/// A plays x − a on K[x]/(x² + 1), where a² + 1 = 0.
#[test]
fn with_a_choice() {
    let mut whole = chain(2);
    whole["bind"]["operators"][0][1] = json!([[0, "-1"]]);
    let mut point = chain(1);
    point["bind"]["operators"] = json!([[[[0, "t0"]]]]);
    point["bind"]["modulo"] = json!([{ "equation": 0, "parameter": 0, "leading": [] }]);
    let root = |polynomial: &str| json!({ "root": { "polynomial": polynomial, "leading": [] } });
    let nodes = json!([
        node(json!([whole, "measure"]), json!("done")),
        node(json!([root("t0^2+1")]), json!("done")),
        field(point)
    ]);
    let chosen = json!({ "polynomial": "x-a", "chosen": ["a"], "such_that": [{ "zero": "a^2+1" }], "effect": "wins" });
    let draft = draft(json!(["x^2+1"]), case("A", Some(2), chosen), nodes, json!([0, 1, 2]));
    let draft = draft.edited(&json!({ OVER: over("closed", None) }));
    let such_that = "/claim/cases/0/move/such_that";
    let also = |condition: Value| json!({ such_that: [{ "zero": "a^2+1" }, condition] });
    let by = json!({ "product": [], "sum": [["1", 0], ["-t0", 1]] });
    let nonzero = json!({ "nonzero": { "polynomial": "t0", "by": by } });
    let changes = [
        (
            "true_with_an_inequation",
            json!({ such_that: [{ "zero": "a^2+1" }, { "nonzero": "a" }], steps_of(1): [root("t0^2+1"), nonzero] }),
        ),
        ("scope_root_over_the_rationals", json!({ OVER: "rationals" })),
        ("missing_root", json!({ steps_of(1): [] })),
        ("same_but_for_a_sign", json!({ steps_of(1): [root("t0^2-1")] })),
        ("assumed_an_equation", also(json!({ "zero": "a" }))),
        ("assumed_an_inequation", also(json!({ "nonzero": "a^2+1" }))),
        ("assumed_a_characteristic", also(json!({ "zero": "2" }))),
        ("assumed_one_is_zero", also(json!({ "zero": "1" }))),
        ("assumed_zero_is_not_zero", also(json!({ "nonzero": "0" }))),
        ("capture_condition_on_a_variable", also(json!({ "zero": "x" }))),
        ("capture_a_variable_as_the_choice", json!({ "/claim/cases/0/move/chosen": ["x"] })),
        ("missing_condition", json!({ such_that: [], "/proof/goals": [0, 2] })),
    ];
    insta::assert_snapshot!(outcomes(&draft, &changes));
}

#[test]
fn a_proof_by_enumeration_shows_one_plain_case() {
    let draft = Draft::read("infinite/integers");
    let only = &draft.parts["claim"]["cases"][0];
    let changes = [
        ("length_two_cases", json!({ "/claim/cases": [only, only] })),
        ("claim_a_condition", json!({ "/claim/cases/0/when": [{ "zero": "2" }] })),
        ("claim_a_hilbert_function", json!({ "/claim/cases/0/hilbert": [1] })),
        ("claim_a_rank", json!({ "/claim/cases/0/rank": 1 })),
        ("claim_a_grundy_value", json!({ "/claim/cases/0/grundy": 1 })),
        ("claim_the_move_loses", json!({ EFFECT: "loses" })),
        ("claim_a_variable", json!({ "/claim/ring/variables": ["x"] })),
        ("claim_over_the_rationals", json!({ OVER: "rationals" })),
    ];
    insta::assert_snapshot!(outcomes(&draft, &changes));
}

/// The player to move on the zero ring counts as its winner, but a claim may not call that a win for A.
#[test]
fn the_zero_ring_is_no_game_even_with_no_rank() {
    for steps in [json!([chain(0)]), json!([chain(0), "measure"])] {
        let nodes = json!([node(steps, json!("small"))]);
        let outcome = draft(json!(["1"]), case("A", None, Value::Null), nodes, json!([0])).check().map(drop);
        assert!(format!("{outcome:?}").contains("the ring has rank 0, not at least 1"), "{outcome:?}");
    }
}
