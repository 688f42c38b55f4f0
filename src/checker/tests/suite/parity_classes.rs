//! The lemma `odd`, with a near miss for each hypothesis.

use ideal_chomp_checker::Assumption;
use serde_json::json;

use crate::classes::{assert_rejected, class};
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
