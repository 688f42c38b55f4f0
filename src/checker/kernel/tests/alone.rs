//! The kernel with no other code of ours: its program on the committed theorems, and its library on the corpus.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use ideal_chomp_kernel::{Failure, Limits, Theorem, hashed};
use serde_json::{Value, json};

const CERTIFICATES: &str = "../../../certificates";
const CORPUS: &str = "../tests/corpus";

fn run(arguments: &[&str]) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_ideal-chomp-kernel")).args(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn files(folder: &str) -> Vec<PathBuf> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "json")).collect()
}

fn read(path: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn by_hash(folder: &str) -> BTreeMap<String, Vec<u8>> {
    let entry = |path: PathBuf| (read(&path)["sha256"].as_str().unwrap().to_owned(), fs::read(path).unwrap());
    files(folder).into_iter().map(entry).collect()
}

/// The certificate, hashed again after these edits.
fn edited(path: &str, edits: Value) -> Vec<u8> {
    let mut certificate = read(format!("{CERTIFICATES}/{path}.json"))["certificate"].take();
    for (pointer, value) in edits.as_object().unwrap() {
        *certificate.pointer_mut(pointer).expect(pointer) = value.clone();
    }
    json!({ "sha256": hashed(&certificate).unwrap().0, "certificate": certificate }).to_string().into()
}

#[test]
fn the_program_verifies_rank_6_and_both_tables() {
    let (status, words) = run(&[&format!("{CERTIFICATES}/rank-6.json"), &format!("{CERTIFICATES}/tables.json")]);
    assert_eq!(status, 0, "{words}");
    let rings: Vec<_> = words.lines().filter(|line| line.starts_with("  ")).collect();
    assert!(rings.len() == 5 && rings.iter().all(|ring| ring.starts_with("  K[")), "{words}");
    assert!(words.contains("rank ≤ 6") && words.contains("K[x,y]/(x^2, x*y, y^2)") && words.contains("Poonen"));
}

#[test]
fn the_status_tells_a_rejection_from_what_is_not_covered() {
    let (status, words) = run(&[&format!("{CERTIFICATES}/table-2")]);
    assert_eq!((status, words.matches(": verified\n").count()), (0, 48));
    let (beyond, wrong) =
        (format!("{CERTIFICATES}/rank-7.json"), format!("{CORPUS}/rejected/illegal_reduction_by_zero.json"));
    for (arguments, expected, reason) in [
        (&[&*beyond][..], 2, "not covered"),
        (&[&wrong], 1, "a legal move lowers the rank"),
        (&[&beyond, &wrong], 1, "not covered"),
        (&["none.json"], 2, "none.json: not verified"),
        (&[], 2, "Usage"),
        (&["format"], 2, "no certificate was found"),
    ] {
        let (status, words) = run(arguments);
        assert!(status == expected && words.contains(reason), "{arguments:?}: {status}, {words}");
    }
}

#[test]
fn no_near_miss_is_verified() {
    let (parts, mut rejections) = (by_hash(&format!("{CORPUS}/accepted")), 0);
    for path in ["rejected", "oversized", "unreadable"].into_iter().flat_map(|kind| files(&format!("{CORPUS}/{kind}")))
    {
        let failure = Theorem::verify(&fs::read(&path).unwrap(), &parts, &Limits::default()).err();
        assert!(failure.is_some(), "{path:?}");
        rejections += usize::from(matches!(failure, Some(Failure::Rejected(_))));
    }
    assert!(rejections > 50, "{rejections}");
}

#[test]
fn no_true_certificate_is_rejected() {
    let parts = by_hash(&format!("{CORPUS}/accepted"));
    for path in files(&format!("{CORPUS}/accepted")) {
        let failure = Theorem::verify(&fs::read(&path).unwrap(), &parts, &Limits::default()).err();
        assert!(matches!(failure, None | Some(Failure::Unreadable(_))), "{path:?}: {failure:?}");
    }
}

#[test]
fn a_changed_claim_is_not_verified() {
    let (parts, case) = (by_hash(CERTIFICATES), |key| format!("/claim/ring/cases/0/{key}"));
    let class = |key| format!("/claim/classification/classes/3/{key}");
    let listed = read(format!("{CERTIFICATES}/classes/1-2.json"))["certificate"]["claim"]["class"]["class"].take();
    let mut rows = read(format!("{CERTIFICATES}/tables.json"))["certificate"]["proof"]["parts"].take();
    rows.as_array_mut().unwrap().swap(5, 6);
    let mut swapped = rows.clone();
    swapped.as_array_mut().unwrap().swap(5, 6);
    swapped.as_array_mut().unwrap().swap(1, 53);
    for (path, edits, reason) in [
        ("table-1/R2", json!({ case("winner"): "B" }), "not covered"),
        ("table-1/R2", json!({ case("move"): null }), "not covered"),
        ("table-1/R2", json!({ case("move/effect"): "loses" }), "not covered"),
        ("table-1/R2", json!({ case("grundy"): 1 }), "not covered"),
        ("table-1/R2", json!({ case("rank"): 0 }), "a positive rank"),
        ("table-1/R2", json!({ case("rank"): 3 }), "rank 2, not 3"),
        ("table-1/R2", json!({ case("hilbert"): [1, 2] }), "the Hilbert function is [1, 1]"),
        ("table-1/R2", json!({ "/format": 3 }), "not covered"),
        ("table-1/R4", json!({ case("winner"): "A" }), "not covered"),
        ("table-1/R4", json!({ "/claim/ring/ring/power_series": true }), "not covered: power series"),
        ("table-1/R4", json!({ "/claim/ring/ring/parameters": ["t"] }), "not covered"),
        ("table-1/R4", json!({ "/claim/ring/over/fields": ["every", null] }), "not spelled"),
        ("table-1/R4", json!({ "/proof": { "parts": [] } }), "of another kind"),
        ("classes/1-2", json!({ "/claim/class/quotients": [listed] }), "not covered"),
        ("classes/1-2", json!({ "/claim/class/class/rings/0/characteristic": "2" }), "not covered"),
        ("classes/1-1", json!({ "/claim/class/class/winner": "both" }), "does not fit"),
        ("rank-6", json!({ class("winner"): "undecided" }), "not covered"),
        ("rank-6", json!({ class("winner"): "A" }), "proves something else"),
        ("rank-6", json!({ "/claim/classification/rank": 7 }), "classes needed"),
        ("rank-6", json!({ "/proof/parts": ["0", "0"] }), "a part is named twice"),
        ("rank-6", json!({ "/proof/parts/0": "0" }), "no file has the hash 0"),
        ("tables", json!({ "/proof/parts": rows }), "R6 in Table 1 proves something else"),
        ("tables", json!({ "/proof/parts": swapped }), "R2 in Table 1 proves something else"),
    ] {
        let verify = |edits| Theorem::verify(&edited(path, edits), &parts, &Limits::default()).err();
        assert_eq!(verify(json!({})), None);
        let failure = verify(edits.clone()).expect(path).to_string();
        assert!(failure.contains(reason), "{path}, {edits}: {failure}");
    }
}

#[test]
fn a_file_with_another_hash_is_rejected() {
    let mut file = read(format!("{CERTIFICATES}/table-1/R4.json"));
    file["sha256"] = read(format!("{CERTIFICATES}/table-1/R2.json"))["sha256"].take();
    let failure = Theorem::verify(file.to_string().as_bytes(), &BTreeMap::new(), &Limits::default()).err();
    assert_eq!(failure, Some(Failure::Rejected("the hash does not match the certificate".into())));
}

/// B wins on R4, so its quotient by 0 is a loss.
#[test]
fn zero_is_no_winning_move() {
    let proof = read(format!("{CERTIFICATES}/table-1/R4.json"))["certificate"]["proof"]["algebra"].take();
    let (mut nodes, root) = (proof["nodes"].as_array().unwrap().clone(), proof["goals"][0].as_u64().unwrap() as usize);
    nodes.push(json!({ "steps": nodes[root]["steps"], "end": "done" }));
    let edits = json!({
        "/claim/ring/cases/0/winner": "A",
        "/claim/ring/cases/0/move": { "polynomial": "x^2", "chosen": [], "such_that": [], "effect": "wins" },
        "/proof/algebra/goals": [nodes.len() - 1, root],
        "/proof/algebra/nodes": nodes,
    });
    let failure = Theorem::verify(&edited("table-1/R4", edits), &BTreeMap::new(), &Limits::default()).err();
    assert!(failure.unwrap().to_string().ends_with("the ring has rank 3, not at most 2"));
}
