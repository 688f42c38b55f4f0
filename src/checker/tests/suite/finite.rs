//! Certificates over finite fields, and near misses that differ from them in a few places.

use ideal_chomp_checker::{Failure, Limits};
use serde_json::{Value, json};

use crate::corpus::files;
use crate::draft::Draft;

fn read(name: &str) -> Draft {
    Draft::read(&format!("finite/{name}"))
}

fn parts(name: &str) -> Value {
    read(name).parts
}

fn edited(name: &str, edits: Value) -> Result<(), Failure> {
    read(name).edited(&edits).check().map(drop)
}

fn wins(f: &str) -> Value {
    json!({ "polynomial": f, "chosen": [], "such_that": [], "effect": "wins" })
}

#[track_caller]
fn rejected(name: &str, edits: Value, reason: &str) {
    let outcome = edited(name, edits);
    assert!(matches!(&outcome, Err(Failure::Rejected(text)) if text.contains(reason)), "{outcome:?}");
}

#[test]
fn the_originals_are_accepted() {
    for (name, bytes) in files("tests/finite") {
        let verified = crate::corpus::check(&bytes, &Limits::default()).unwrap_or_else(|e| panic!("{name}: {e}"));
        assert!(!verified.is_partial() && verified.assumptions().next().is_none());
    }
}

#[test]
fn the_field_must_be_one() {
    let (order, p) = ("/claim/over/finite/order", "/claim/over/finite/characteristic");
    let polynomial = "/claim/over/finite/generator/polynomial";
    rejected("chain", json!({ order: 4, p: 4 }), "4 is not a prime");
    rejected("chain", json!({ order: 9 }), "has not the order 9");
    rejected("nine", json!({ order: 3 }), "has not the order 3");
    rejected("nine", json!({ order: 27 }), "has not the order 27");
    rejected("nine", json!({ polynomial: "2*a^2+a+1" }), "monic");
    rejected("nine", json!({ polynomial: "3*a^2+a+1" }), "monic");
    rejected("nine", json!({ order: 1, polynomial: "1" }), "degree 2 or more");
    for reducible in ["a^2-1", "a^2", "a^2+a"] {
        rejected("nine", json!({ polynomial: reducible }), "is reducible");
    }
    rejected("nine", json!({ polynomial: "a^2+1" }), "not the units of a field");
    rejected("nine", json!({ "/claim/over/finite/generator/name": "x", polynomial: "x^2-x-1" }), "declared twice");
    assert!(matches!(edited("nine", json!({ order: 729, polynomial: "a^6+a+2" })), Err(Failure::FixedLimit(_))));
}

#[test]
fn the_table_must_be_the_ring() {
    rejected("chain", json!({ "/claim/ring/relations/0": "x^3+x" }), "does not vanish");
    rejected("chain", json!({ "/claim/ring/relations/0": "x^4" }), "not shown to be in the ideal");
    rejected("chain", json!({ "/claim/cases/0/rank": 4 }), "rank 3, not 4");
    rejected("chain", json!({ "/claim/ring/parameters": ["t"] }), "the only parameter is the generator");
    rejected("generator", json!({ "/claim/ring/power_series": true }), "has a parameter");
    rejected("chain", json!({ "/proof/binding/denominator": "-1" }), "denominator must be 1");
    rejected("chain", json!({ "/proof/basis/2": [[1, 1]] }), "not inverse in row 2");
    rejected("chain", json!({ "/proof/inverse": [[[0, 1]], [[1, 1]]] }), "3 rows of a matrix needed");
    rejected("chain", json!({ "/proof/basis/1": [[1, 4]] }), "4 is no unit of GF(3)");
    rejected("chain", json!({ "/proof/basis/1": [[1, 1], [2, 0]] }), "0 is no unit");
    rejected("chain", json!({ "/proof/basis/1": [[1, 2], [1, 2]] }), "out of order");
    rejected("chain", json!({ "/proof/basis/1": [[1, 1], [3, 1]] }), "no basis element 3");
    let large = json!({ "/proof/binding/basis": vec!["1"; 129] });
    assert!(matches!(edited("chain", large), Err(Failure::FixedLimit(_))));
}

#[test]
fn the_claim_must_be_what_the_positions_show() {
    let (winner, grundy, played, after) =
        ("/claim/cases/0/winner", "/claim/cases/0/grundy", "/claim/cases/0/move", "/proof/after_move");
    rejected("chain", json!({ winner: "B", grundy: null, played: null, after: null }), "value 2, not 0");
    rejected("chain", json!({ grundy: 1 }), "value 2, not 1");
    rejected("chain", json!({ played: wins("x^2"), after: 1 }), "leaves the value 1");
    rejected("chain", json!({ played: wins("x^2") }), "another table");
    rejected("chain", json!({ played: wins("x^3") }), "not in the binding's basis");
    rejected("chain", json!({ played: wins("3*x") }), "0 is no move");
    rejected("chain", json!({ played: wins("x+1") }), "has rank 0");
    rejected("generator", json!({ played: wins("w+x") }), "has rank 0");
    rejected("generator", json!({ winner: "B", played: null, after: null }), "leaves rank 1, which allows 0");
    for (name, misfit) in [
        ("chain", json!({ grundy: 0 })),
        ("chain", json!({ played: null })),
        ("chain", json!({ winner: "B" })),
        ("field", json!({ grundy: 1 })),
        ("field", json!({ winner: "undecided", grundy: null })),
        ("field", json!({ winner: "zero ring", grundy: null })),
    ] {
        rejected(name, misfit, "does not fit");
    }
    rejected("zero", json!({ winner: "B", "/proof/positions": parts("field")["proof"]["positions"] }), "has rank 0");
}

#[test]
fn every_move_needs_a_true_answer() {
    let at = |path: &str| format!("/proof/positions/{path}");
    rejected("lower", json!({ at("1/answers/0"): null }), "leaves rank 2, which allows 0");
    rejected("lower", json!({ at("0/answers/0"): null }), "leaves rank 3, which allows 2");
    rejected("lower", json!({ at("1/answers"): [[[[1, 1]], 3], [[[1, 1]], 3]] }), "[0, 1, 1] has no answer");
    rejected("chain", json!({ at("2/answers"): [null, null] }), "only 1 moves");
    rejected("lower", json!({ at("1/answers/0/0"): [[0, 1]] }), "has rank 0");
    rejected("lower", json!({ at("1/answers/0"): [[], 3] }), "leaves the value 0 again");
    rejected("lower", json!({ at("0/answers/0"): [[[1, 1]], 4], "/proof/positions/2/value": 1 }), "no position 4");
    rejected("lower", json!({ at("0/answers/1"): [[[1, 1]], 3] }), "the reply leaves the value 0, not 2");
    rejected("chain", json!({ at("0/lower"): [[[[1, 1]], 2]] }), "2 moves to lower values needed");
    rejected("chain", json!({ at("0/lower/1"): [[[1, 1]], 2] }), "the move to the value 1 leaves 0");
    rejected("chain", json!({ at("0/lower/1/0"): [] }), "0 is no move");
    rejected("chain", json!({ at("1/lower/0/1"): 1 }), "not a later one");

    let lost = json!({ "value": 0, "lower": [], "answers": [null] });
    rejected("field", json!({ "/proof/positions": [lost, lost] }), "no link leads to it");
    let again = json!([{ "value": 0, "lower": [], "answers": [[[], 1], null] }, lost]);
    let forged = json!({ "/claim/cases/0/winner": "B", "/claim/cases/0/move": null, "/proof/after_move": null, "/proof/positions": again });
    rejected("generator", forged, "leaves the value 0 again");
}

#[test]
fn only_a_field_is_spared_its_moves() {
    // In the basis 1, x each of these is one block with no raising element.
    for (relation, square) in [("x^2-1", json!([[0, "1"]])), ("x^2+x+1", json!([[0, "-1"], [1, "-1"]]))] {
        let edits = json!({ "/claim/ring/relations/0": relation, "/proof/binding/operators/0/1": square });
        rejected("field", edits, "has no answer");
    }
    rejected("field", json!({ "/claim/over/finite": parts("nine")["claim"]["over"]["finite"] }), "has no answer");
}

#[test]
fn a_proof_over_one_field_is_none_over_a_larger_one() {
    rejected("local", json!({ "/claim/over/finite": parts("generator")["claim"]["over"]["finite"] }), "position 0");
}

#[test]
fn no_change_of_one_number_proves_another_value_or_panics() {
    for name in ["lower", "product", "generator", "nine"] {
        let original = read(name);
        for (pointer, _) in original.places().into_iter().filter(|(_, value)| value.is_number()) {
            for number in [0, 1, 2, 3, u32::MAX] {
                let changed = original.edited(&json!({ &pointer: number }));
                let accepted = changed != original && changed.check().is_ok();
                assert!(!accepted || pointer.starts_with("/proof") && !pointer.ends_with("value"), "{name}{pointer}");
            }
        }
    }
}

/// On GF(3)[x]/(x³), the moves are x², x and 1, and only x wins.
#[test]
fn each_listed_move_must_win() {
    let listing = |moves: &[&str], after: &[usize], first: Value| {
        let opening = json!({ "after": after, "answers": [first, null, null] });
        json!({ "/claim/cases/0/moves": { "listed": moves }, "/proof/opening": opening })
    };
    edited("chain", listing(&["x"], &[2], json!([[], 1]))).unwrap();
    rejected("chain", listing(&["x", "x^2"], &[2, 1], Value::Null), "a listed move leaves the value 1");
}
