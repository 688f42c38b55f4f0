//! The corpus: small certificates that use each rule, and near misses that differ from them in one place.
//!
//! A file's name begins with its kind of fault. Its hash is correct unless the hash is the fault.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use ideal_chomp_checker::{Failure, Limits, Sealed, Verified};
use serde_json::json;

use crate::draft::{Draft, names};

/// The names and contents of the JSON files in a folder, which is given from the root of this crate.
pub fn files(folder: &str) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|e| e == "json"));
    let mut files: Vec<_> =
        paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), fs::read(path).unwrap())).collect();
    files.sort();
    assert!(!files.is_empty());
    files
}

/// The accepted certificates that have no parts.
pub static KNOWN: LazyLock<Vec<Verified>> = LazyLock::new(|| {
    let limits = Limits::default();
    let verify = |(_, bytes): (_, Vec<u8>)| Sealed::open(&bytes, &limits).ok()?.verify(&limits, &[]).ok();
    files("tests/corpus/accepted").into_iter().filter_map(verify).collect()
});

pub fn check(bytes: &[u8], limits: &Limits) -> Result<Verified, Failure> {
    Sealed::open(bytes, limits)?.verify(limits, &KNOWN)
}

pub fn accepted(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/corpus/accepted/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The message for each file of a folder, all of which must fail in one way.
fn failures(folder: &str, expected: fn(&Failure) -> bool) -> String {
    let mut messages = String::new();
    for (name, bytes) in files(folder) {
        let failure = check(&bytes, &Limits::default()).map(|_| &name).unwrap_err();
        assert!(expected(&failure), "{name}: {failure:?}");
        writeln!(messages, "{name}\n    {failure}").unwrap();
    }
    messages
}

#[test]
fn each_rule_accepts_a_correct_use() {
    let mut verdicts = String::new();
    for (name, bytes) in files("tests/corpus/accepted") {
        match check(&bytes, &Limits::default()) {
            Ok(verified) => {
                let extent = if verified.is_partial() { "partial" } else { "whole" };
                writeln!(verdicts, "{name}: {extent}, [{}]", names(&verified).join(", ")).unwrap();
            }
            Err(failure) => panic!("{name}: {failure}"),
        }
    }
    insta::assert_snapshot!(verdicts);
}

#[test]
fn near_misses_are_rejected_with_place_and_reason() {
    let messages = failures("tests/corpus/rejected", |failure| matches!(failure, Failure::Rejected(_)));
    insta::assert_snapshot!(messages);
}

#[test]
fn unreadable_files_are_not_judged() {
    let messages = failures("tests/corpus/unreadable", |failure| matches!(failure, Failure::Unreadable(_)));
    insta::assert_snapshot!(messages);
}

#[test]
fn oversized_certificates_are_not_judged() {
    let messages =
        failures("tests/corpus/oversized", |failure| matches!(failure, Failure::Limit(_) | Failure::FixedLimit(_)));
    insta::assert_snapshot!(messages);
}

/// The paper's Proposition 3.1.2, Case 3, answers x with y².
#[test]
fn after_x_on_r13_the_reply_y_wins_and_y_squared_does_not() {
    let limits = Limits::default();
    check(&accepted("r13"), &limits).unwrap();
    let failure = check(include_bytes!("../corpus/rejected/illegal_reply_y_squared_on_r13.json"), &limits).unwrap_err();
    assert!(failure.to_string().contains("after any move x+…, t0 = 0, after the move y^2: the position has rank 2"));
}

/// On K[x,y]/(x,y)² where a = 0, the operator of x has x·1 = x + a·y and x·y = a·x.
#[test]
fn operators_need_to_commute_and_give_the_basis_only_modulo_the_equations() {
    let case = |when, winner, rank: Option<usize>| json!({ "when": [when], "winner": winner, "grundy": null, "rank": rank, "hilbert": null, "move": null, "moves": null });
    let member = |p, sum| json!({ "polynomial": p, "product": [], "sum": sum });
    let division = json!({ "equation": 0, "parameter": 0, "leading": [] });
    let binding = json!({
        "basis": ["1", "x0", "x1"],
        "operators": [[[[1, "1"], [2, "t0"]], [], [[1, "t0"]]], [[[2, "1"]], [], []]],
        "denominator": "1", "nonzero": [], "modulo": [division], "order": null,
        "members": [member("-t0*x1", json!([])), member("x0*x1-t0*x0", json!([["1", 1]]))],
    });
    let grade = json!({ "grade": { "degrees": [0, 1, 1], "products": [] } });
    let draft = Draft::read("corpus/accepted/r4").edited(&json!({
        "/claim/ring/parameters": ["a"],
        "/claim/cases": [case(json!({ "zero": "a" }), "B", Some(3)), case(json!({ "nonzero": "a" }), "undecided", None)],
        "/proof": {
            "lemmas": [{ "thin": { "hilbert": [1, 2], "outcome": "loss" } }],
            "nodes": [{ "steps": [{ "bind": binding }, { "reduce": division }, grade, "measure"], "end": "class" }],
            "goals": [0],
        },
    }));
    draft.check().unwrap();
    let exact = draft.edited(&json!({ "/proof/nodes/0/steps/0/bind/modulo": [] })).check().map(drop);
    assert!(format!("{exact:?}").contains("do not commute"), "{exact:?}");
}
