//! The lemmas `odd` and `reducible`, with a near miss for each hypothesis.

use ideal_chomp_checker::Assumption;
use serde_json::{Value, json};

use crate::classes::{assert_rejected, check, class, committed, thin};
use crate::draft::Draft;

fn won(hilbert: &[usize]) -> Draft {
    class(hilbert, "A", "closed", &[json!({ "odd": { "hilbert": hilbert } })])
}

#[test]
fn each_theorem_on_an_odd_count_is_named_as_the_one_assumption() {
    let theorems: [(Assumption, &[&[usize]]); 5] = [
        (Assumption::GeneralQuadric, &[&[1, 4, 3], &[1, 4, 9], &[1, 4, 5, 1], &[1, 4, 7, 2, 2, 1]]),
        (Assumption::FourProducts, &[&[1, 3, 4], &[1, 5, 4], &[1, 41, 4]]),
        (Assumption::OneCubic, &[&[1, 4, 4, 1], &[1, 4, 4, 1, 1, 1]]),
        (Assumption::GeneralCubic, &[&[1, 3, 6, 1], &[1, 3, 6, 9], &[1, 3, 6, 5, 2, 2]]),
        (Assumption::ThreeProducts, &[&[1, 2, 3, 3], &[1, 40, 3, 3]]),
    ];
    for (theorem, classes) in theorems {
        for hilbert in classes {
            assert_eq!(won(hilbert).check().unwrap().assumptions().collect::<Vec<_>>(), [theorem], "{hilbert:?}");
        }
    }
}

#[test]
fn a_class_next_to_those_of_the_theorems_is_rejected() {
    let near_misses: [&[usize]; 18] = [
        &[1, 4],
        &[1, 4, 6],
        &[1, 4, 5, 3],
        &[1, 5, 5],
        &[1, 4, 4],
        &[1, 6, 4],
        &[1, 5, 3],
        &[1, 3, 4, 1],
        &[1, 5, 4, 1],
        &[1, 4, 4, 2],
        &[1, 3, 6],
        &[1, 3, 6, 10],
        &[1, 3, 6, 5, 3],
        &[1, 3, 5, 3],
        &[1, 4, 6, 3],
        &[1, 3, 3, 3],
        &[1, 2, 3, 3, 1],
        &[1, 2, 3, 4],
    ];
    for hilbert in near_misses {
        assert_rejected(won(hilbert).check(), "no theorem on odd counts is about");
    }
}

#[test]
fn an_odd_count_shows_only_that_a_wins_on_its_own_class_over_closed_fields() {
    let near_misses = [
        (json!({ "/claim/fields": "infinite" }), "need a closed field"),
        (json!({ "/claim/fields": "every" }), "need a closed field"),
        (json!({ "/proof/lemmas/0/odd/hilbert": [1, 4, 5, 0] }), "is not a Hilbert function"),
        (json!({ "/proof/lemmas/0/odd/hilbert": [1, 4, 7] }), "no cover shows that A wins"),
        (json!({ "/claim/class/winner": "B" }), "no cover shows that B wins"),
    ];
    for (edits, reason) in near_misses {
        assert_rejected(won(&[1, 4, 5]).edited(&edits).check(), reason);
    }
}

fn reducible(hilbert: &[usize]) -> Value {
    json!({ "reducible": { "hilbert": hilbert } })
}

#[test]
fn a_reducible_conic_needs_a_pencil_and_a_closed_field_and_is_no_cover() {
    let beside =
        |hilbert: &[usize], fields| class(&[1], "B", fields, &[thin(&[1], "loss"), reducible(hilbert)]).check();
    assert!(beside(&[1, 3, 4, 2], "closed").unwrap().assumptions().any(|fact| fact == Assumption::ReducibleConic));
    assert_rejected(beside(&[1, 3, 4, 2], "infinite"), "may have no reducible member");
    assert_rejected(beside(&[1, 3, 5, 2], "closed"), "are no pencil of conics");
    assert_rejected(beside(&[1, 4, 4, 2], "closed"), "are no pencil of conics");
    assert_rejected(beside(&[1, 3, 4, 0], "closed"), "is not a Hilbert function");
    let alone = |winner| class(&[1, 3, 4], winner, "closed", &[reducible(&[1, 3, 4])]).check();
    assert_rejected(alone("A"), "no cover shows that A wins");
    assert_rejected(alone("B"), "no cover shows that B wins");
    assert_rejected(alone("A except on the rings"), "does not fit the list");
}

#[test]
fn a_reducible_conic_spares_only_the_staircases_of_its_own_class_that_hold_both_products() {
    let draft = committed("1-3-4-2");
    check(&draft).unwrap();
    let lemma = draft.places().into_iter().find(|(_, value)| **value == reducible(&[1, 3, 4, 2])).unwrap().0;
    let (class, goals) = (&draft.parts["claim"]["class"], draft.parts["proof"]["goals"].as_array().unwrap());
    // Two examples, two listed rings, and 74 of the 126 staircases.
    assert_eq!(goals.len(), 78);
    let near_misses = [
        (json!({ &lemma: reducible(&[1, 3, 4, 1]) }), "staircase 74 of [1, 3, 4, 2] has no proof"),
        (json!({ "/proof/goals": goals[..77] }), "more goals than the proof has"),
        (json!({ "/claim/class/rings/1": class["both"]["a"] }), "a listed ring"),
        (json!({ "/claim/class/rings/1/characteristic": null }), "a listed ring"),
        (json!({ "/claim/class/winner": "both" }), "does not fit the list"),
    ];
    for (edits, reason) in near_misses {
        assert_rejected(check(&draft.edited(&edits)), reason);
    }
}
