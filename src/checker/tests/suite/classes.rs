//! The lemmas `reach` and `steal`, and claims about a class with both winners, with a near miss for each hypothesis.

use std::sync::LazyLock;

use ideal_chomp_checker::{Assumption, Failure, Limits, Verified};
use serde_json::{Value, json};

use crate::draft::Draft;

pub fn thin(hilbert: &[usize], outcome: &str) -> Value {
    json!({ "thin": { "hilbert": hilbert, "outcome": outcome } })
}

fn reach(hilbert: &[usize], moves: Value) -> Value {
    json!({ "reach": { "hilbert": hilbert, "moves": moves } })
}

fn steal(hilbert: &[usize], degree: usize) -> Value {
    json!({ "steal": { "hilbert": hilbert, "degree": degree } })
}

pub fn class(hilbert: &[usize], winner: &str, fields: &str, lemmas: &[Value]) -> Draft {
    let class = json!({ "hilbert": hilbert, "winner": winner, "rings": [], "both": null });
    Draft::of(&json!({
        "format": 2,
        "claim": { "class": { "fields": fields, "class": class, "quotients": [] } },
        "proof": { "algebra": { "lemmas": lemmas, "nodes": [], "goals": [] } },
    }))
}

/// A wins on (1,3,3,1), since a winning move on (1,3,3) can be taken to leave (1,2).
fn stolen() -> Draft {
    let lemmas = [
        thin(&[1, 2], "loss"),
        thin(&[1, 2, 1], "win"),
        thin(&[1, 2, 2], "loss"),
        thin(&[1, 3, 2], "win"),
        steal(&[1, 2, 3], 2),
        reach(&[1, 3, 3], json!([[1, 2]])),
        steal(&[1, 3, 3, 1], 3),
    ];
    class(&[1, 3, 3, 1], "A", "infinite", &lemmas)
}

#[track_caller]
pub fn assert_rejected(checked: Result<Verified, Failure>, reason: &str) {
    let failure = checked.map(drop).expect_err(reason);
    assert!(matches!(&failure, Failure::Rejected(message) if message.contains(reason)), "{failure:?} lacks {reason:?}");
}

#[test]
fn a_reply_that_kills_enough_is_stolen() {
    assert!(stolen().check().unwrap().assumptions().any(|fact| fact == Assumption::RanksOfProducts));
}

#[test]
fn near_misses_of_reach_and_steal_are_rejected() {
    let spare = thin(&[1], "loss");
    let near_misses = [
        (json!({ "/claim/fields": "every" }), "Hilbert function [1, 2, 2], which is not listed"),
        (json!({ "/proof/lemmas/0": spare }), "Hilbert function [1, 2, 2], which is not listed"),
        (json!({ "/proof/lemmas/5/reach/moves": [[1, 2, 2]] }), "Hilbert function [1, 2], which is not listed"),
        (json!({ "/proof/lemmas/1": spare }), "Hilbert function [1, 2, 1], which is not listed"),
        (json!({ "/proof/lemmas/3": spare }), "Hilbert function [1, 3, 2], which is not listed"),
        (json!({ "/proof/lemmas/4": spare }), "Hilbert function [1, 2, 3], which is not listed"),
        (json!({ "/proof/lemmas/5/reach/hilbert": [2, 3, 3] }), "is not a Hilbert function"),
        (json!({ "/proof/lemmas/5/reach/moves": [[1, 2], [1, 2, 2]] }), "kills the power 2 of m"),
        (json!({ "/proof/lemmas/5": spare }), "kills the power 2 of m"),
        (json!({ "/proof/lemmas/2": spare }), "no lemma shows that [1, 2, 2] is a loss"),
        (json!({ "/proof/lemmas/4/steal/degree": 1 }), "is above 2 in degree 2"),
        (json!({ "/proof/lemmas/4/steal/degree": 0 }), "has no move of order 0"),
        (json!({ "/proof/lemmas/4/steal/degree": 3 }), "has no move of order 3"),
        (json!({ "/proof/lemmas/4/steal/hilbert": [1, 2, 3, 0] }), "is not a Hilbert function"),
        (json!({ "/claim/class/hilbert": [1, 3, 3] }), "no cover shows that A wins"),
        (json!({ "/claim/class/hilbert": [1, 3, 3], "/claim/class/winner": "B" }), "no cover shows that B wins"),
    ];
    for (edits, reason) in near_misses {
        assert_rejected(stolen().edited(&edits).check(), reason);
    }
}

/// B wins on (1,2,2,2). The bounds allow a move to leave (1,2,1,2), but no algebra has that.
#[test]
fn with_no_moves_to_reach_a_class_is_a_loss() {
    let wins: [&[usize]; 6] = [&[1, 1], &[1, 1, 1], &[1, 1, 1, 1], &[1, 2, 1], &[1, 2, 1, 1], &[1, 2, 2, 1]];
    let lemmas = [wins.map(|left| thin(left, "win")).to_vec(), vec![reach(&[1, 2, 2, 2], json!([]))]].concat();
    class(&[1, 2, 2, 2], "B", "every", &lemmas).check().unwrap();
    for left_out in 0..wins.len() {
        let fewer = [&lemmas[..left_out], &lemmas[left_out + 1..]].concat();
        assert_rejected(class(&[1, 2, 2, 2], "B", "every", &fewer).check(), "which is not listed");
    }
}

/// Each list is the shortest that is accepted.
#[test]
fn a_move_takes_at_most_the_number_of_generators_and_only_rank_1_gives_rank_3() {
    let lists: [(&[usize], &[&[usize]]); 3] = [
        (&[1, 3, 4], &[&[1, 2, 1], &[1, 2, 2], &[1, 2, 3], &[1, 3, 3]]),
        (&[1, 5, 4], &[&[1, 4], &[1, 4, 1], &[1, 4, 2], &[1, 4, 3], &[1, 4, 4], &[1, 5, 3]]),
        (&[1, 3, 3], &[&[1, 2], &[1, 2, 1], &[1, 2, 3], &[1, 3, 2]]),
    ];
    for (hilbert, moves) in lists {
        let check = |moves: &[&[usize]]| {
            let lemmas = [thin(&[1, 2], "loss"), thin(&[1, 4], "loss"), reach(hilbert, json!(moves))];
            class(&[1, 2], "B", "closed", &lemmas).check()
        };
        check(moves).unwrap();
        (0..moves.len()).for_each(|i| assert_rejected(check(&[&moves[..i], &moves[i + 1..]].concat()), "not listed"));
    }
}

pub fn committed(name: &str) -> Draft {
    Draft::read(&format!("../../../certificates/classes/{name}"))
}

static CITED: LazyLock<Vec<Verified>> = LazyLock::new(|| {
    let mut known = Vec::new();
    for name in ["1-2-3", "1-2-3-1", "1-3-3", "1-3-3-1", "1-3-4", "1-4-3", "1-2-3-2", "1-3-3-2", "1-3-4-1"] {
        known.push(committed(name).sealed().unwrap().verify(&Limits::default(), &known).unwrap());
    }
    known
});

pub fn check(draft: &Draft) -> Result<Verified, Failure> {
    draft.sealed()?.verify(&Limits::default(), &CITED)
}

#[test]
fn near_misses_of_a_class_with_both_winners_are_rejected() {
    let draft = committed("1-3-4-1");
    check(&draft).unwrap();
    let (class, quotient) = (&draft.parts["claim"]["class"], &draft.parts["claim"]["quotients"][0]);
    let both = &class["both"];
    let cited = CITED[2].sealed().hash();
    let citation = draft.places().into_iter().find(|(_, value)| **value == json!({ "cited": cited })).unwrap().0;
    let near_misses = [
        (json!({ "/claim/class/both": null }), "does not fit the field"),
        (json!({ "/claim/class/winner": "A" }), "does not fit the field"),
        (json!({ "/claim/class/winner": "undecided" }), "does not fit the field"),
        (json!({ "/claim/class/winner": "A except on the rings" }), "does not fit the list"),
        (json!({ "/claim/class/rings": [both["b"]] }), "does not fit the list"),
        (json!({ "/claim/class/both/moves": [[1, 2, 2]] }), "no lemma shows that these moves are enough"),
        (json!({ "/claim/class/hilbert": [1, 3, 4] }), "no lemma shows that these moves are enough"),
        (json!({ "/claim/class/both/a": both["b"] }), "the example for A"),
        (json!({ "/claim/class/both/b": both["a"] }), "the example for B"),
        (json!({ "/claim/class/both/general": "A" }), "only a class (1, n, r)"),
        (json!({ "/claim/class/both/general": "undecided" }), "only A or B"),
        (json!({ "/claim/quotients": [] }), "the quotients are not"),
        (json!({ "/claim/quotients": [quotient, quotient] }), "the quotients are not"),
        (json!({ "/claim/quotients/0/rings": [quotient["rings"][0]] }), "the quotients are not"),
        (json!({ citation: thin(&[1], "loss") }), "nothing tells the losses in [1, 3, 3]"),
    ];
    for (edits, reason) in near_misses {
        assert_rejected(check(&draft.edited(&edits)), reason);
    }
    assert_rejected(check(&stolen().edited(&json!({ "/claim/quotients": [quotient] }))), "the quotients are not");
}

/// Each edit leaves the lemma true, but makes it say less than that A wins on a general member.
#[test]
fn near_misses_of_a_general_member_are_rejected() {
    let draft = committed("1-3-3");
    let is_general = |(at, value): &(String, &Value)| at.ends_with("/position") && value["parameters"] == 9;
    let lemma = draft.places().into_iter().find(is_general).unwrap().0;
    let edit = |key: &str, value: Value| json!({ format!("{lemma}/{key}"): value });
    check(&draft.edited(&edit("inequations", json!(["2*t0-t1", "t0"])))).unwrap();
    let near_misses = [
        edit("inequations", json!(["2*t0"])),
        edit("inequations", json!(["t0", "2*t0+3*t1", "t1"])),
        edit("inequations", json!(["0"])),
        edit("equations", json!(["t0"])),
        edit("parameters", json!(10)),
        edit("table/2", json!([])),
        json!({ "/claim/class/both/general": "B" }),
    ];
    for edits in near_misses {
        assert_rejected(check(&draft.edited(&edits)), "on a general member");
    }
}

#[test]
fn a_cited_class_holds_over_the_fields_of_the_proof_and_lends_its_assumptions() {
    let known = [
        class(&[1, 2], "B", "infinite", &[thin(&[1, 2], "loss")]).check().unwrap(),
        Draft::read("corpus/accepted/r4").check().unwrap(),
    ];
    let citing = |part: usize, winner, fields| {
        let lemmas = [json!({ "cited": known[part].sealed().hash() })];
        class(&[1, 2], winner, fields, &lemmas).sealed()?.verify(&Limits::default(), &known)
    };
    for fields in ["infinite", "closed"] {
        assert!(citing(0, "B", fields).unwrap().assumptions().eq([Assumption::ThinRings]));
    }
    assert_rejected(citing(0, "B", "every"), "the cited class is about fewer fields");
    assert_rejected(citing(0, "A", "closed"), "no cover shows that A wins");
    assert_rejected(citing(1, "B", "closed"), "the cited certificate is about no class");
}
