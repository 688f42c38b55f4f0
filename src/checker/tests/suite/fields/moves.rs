//! Every winning first move: as conditions on a general element, and as a list.

use super::*;

fn pivot(row: usize, column: usize, entry: &[usize]) -> Value {
    json!({ "pivot": { "row": row, "column": column, "entry": entry } })
}

fn chain(rank: usize) -> Value {
    let mut powers = powers();
    powers["element"] = if rank > 1 { json!([[1, "1"]]) } else { json!([]) };
    json!({ "principal": { "powers": powers, "independence": independence(rank), "factors": [] } })
}

/// On `K[x]/(x²)`, a + b·x wins exactly if a = 0 and b ≠ 0. `before` are steps between the binding and the move.
fn dual_numbers(before: &[Value], x: usize) -> Example {
    let (open, quotient, one) = (json!("open"), json!("quotient"), 1 - x);
    let steps = |after: &[Value]| [before, std::slice::from_ref(&open), after].concat();
    let cases = json!([
        { "when": [{ "zero": "a" }, { "zero": "b" }], "wins": null },
        { "when": [{ "zero": "a" }, { "nonzero": "b" }], "wins": true },
        { "when": [{ "nonzero": "a" }], "wins": false },
    ]);
    let general = json!({ "general": { "monomials": ["1", "x"], "coefficients": ["a", "b"], "cases": cases } });
    (Example::new(closed(), &[0, 0]).goal(&[], chain(2)))
        .goal(&steps(&[json!({ "clear": 0 }), pivot(one, x, &[0]), quotient]), chain(1))
        .goal(&steps(&[pivot(x, x, &[0]), pivot(one, one, &[0, 0])]), json!("small"))
        .edited(json!({ "/claim/cases/0/winner": "A", "/claim/cases/0/moves": general }))
}

fn at(path: &str) -> String {
    format!("/claim/cases/0/moves/general/{path}")
}

#[test]
fn an_undecided_case_of_the_general_move_makes_the_claim_partial() {
    let partial = dual_numbers(&[], 1);
    assert!(partial.check().unwrap().is_partial());
    let steps = [json!("open"), json!({ "clear": 0 }), json!({ "clear": 1 }), json!("quotient")];
    let mut whole = partial.goal(&steps, chain(2)).edited(json!({ at("cases/0/wins"): false }));
    whole.file["nodes"].as_array_mut().unwrap()[1..].rotate_right(1);
    assert!(!whole.check().unwrap().is_partial());
}

#[test]
fn each_case_of_the_general_move_needs_its_outcome() {
    let example = dual_numbers(&[], 1);
    example.rejected(json!({ at("cases/1/wins"): false }), "but a win is needed");
    example.rejected(json!({ at("cases/2/wins"): true }), "but a loss is needed");
    example.rejected(json!({ at("cases/0/when/1"): { "zero": "a" } }), "do not cover");
    example.rejected(json!({ "/nodes/1/steps/2": { "take": 0 } }), "no outcome is asked for");
    example.rejected(json!({ "/nodes/0/steps/1": "open", "/claim/cases/0/rank": null }), "no general move");
}

#[test]
fn the_element_must_be_general() {
    let example = dual_numbers(&[], 1);
    example.rejected(json!({ at("monomials"): ["x", "1"] }), "on the stated monomials");
    example.rejected(json!({ at("monomials"): ["1", "x", "x^2"] }), "3 coefficients needed");
    example.rejected(json!({ at("coefficients"): ["a", "a"] }), "declared twice");
    example.rejected(json!({ at("coefficients"): ["a", "x"] }), "declared twice");
}

#[test]
fn the_monomials_are_those_of_the_ring_as_the_claim_presents_it() {
    let membership = |sum: Value| json!({ "unit": "1", "nonzero": [], "sum": sum });
    let identity = json!({ "images": ["x0"], "denominator": "1", "nonzero": [], "members": [],
        "relations": [membership(json!([["1", 0]]))], "returns": [membership(json!([]))] });
    let isomorphism = json!({ "variables": 1, "relations": ["x0^2"], "forward": identity, "backward": identity,
        "modulo": [] });
    let mut example = dual_numbers(&[], 1);
    example.file["nodes"][1]["steps"].as_array_mut().unwrap().insert(0, json!({ "isomorphism": isomorphism }));
    example.rejected(json!({}), "the claim's own ring");
}

#[test]
fn the_general_move_follows_a_change_of_basis() {
    let swap = json!([[[1, "1"]], [[0, "1"]]]);
    let rebase = json!({ "rebase": { "basis": swap, "inverse": swap, "determinant": "1", "nonzero": [] } });
    assert!(dual_numbers(&[rebase], 0).check().is_ok());
}

#[test]
fn a_strategy_lists_no_move_but_where_b_wins() {
    let (moves, field) = ("/claim/cases/0/moves", Example::new(closed(), &[0]).goal(&[], chain(1)));
    assert!(field.edited(json!({ moves: { "listed": [] } })).check().is_ok());
    field.rejected(json!({ moves: { "listed": ["x"] } }), "do not fit");
    field.rejected(json!({ moves: dual_numbers(&[], 1).file.pointer(moves) }), "do not fit");
    dual_numbers(&[], 1).rejected(json!({ moves: { "listed": [] } }), "do not fit");
}

/// `GF(2)[x]/(x² + x)` has the moves x, 1 and x + 1, in the checker's order. The first and the last leave a field.
fn listed(moves: Value, opening: Value) -> Result<Verified, Failure> {
    let example = Example::new(finite(2, 2, None), &[0, 1]);
    let played = json!({ "polynomial": "x", "chosen": [], "such_that": [], "effect": "wins" });
    let edits = json!({ "/claim/cases/0/winner": "A", "/claim/cases/0/move": played, "/claim/cases/0/moves": moves });
    let identity = json!([[[0, 1]], [[1, 1]]]);
    let proof = json!({ "binding": example.steps[0]["bind"], "basis": identity, "inverse": identity, "after_move": 0,
        "positions": [{ "value": 0, "lower": [], "answers": [null] }], "opening": opening });
    let claim = from_value(json!({ "ring": example.edited(edits).file["claim"] })).unwrap();
    Sealed::new(claim, from_value(json!({ "finite_field": proof })).unwrap())?.verify(&Limits::default(), &[])
}

#[test]
fn a_list_has_each_winning_ideal_once() {
    let opening = |after: &[usize]| json!({ "after": after, "answers": [null, null, null] });
    assert!(listed(json!({ "listed": ["x", "x+1"] }), opening(&[0, 0])).is_ok());
    for (moves, opening, reason) in [
        (json!({ "listed": ["x"] }), opening(&[0]), "it leaves rank 1, which allows 0"),
        (json!({ "listed": ["x", "x+1", "3*x"] }), opening(&[0, 0, 0]), "two listed moves have one ideal"),
        (json!({ "listed": ["x", "x+1", "1"] }), opening(&[0, 0, 0]), "has rank 0"),
        (json!({ "listed": ["x", "x+1"] }), opening(&[0]), "2 positions after the moves needed"),
        (json!({ "listed": ["x"] }), json!({ "after": [0], "answers": [null, null] }), "has no answer"),
        (json!({ "listed": ["x"] }), json!({ "after": [0], "answers": [null, null, [[], 0]] }), "the value 0 again"),
        (json!({ "listed": ["x", "x+1"] }), Value::Null, "come together"),
        (Value::Null, opening(&[0, 0]), "come together"),
    ] {
        let outcome = listed(moves, opening).map(drop);
        assert!(matches!(&outcome, Err(Failure::Rejected(text)) if text.contains(reason)), "{outcome:?}");
    }
}
