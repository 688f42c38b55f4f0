//! A theorem, its parts and its shards, in folders that have seen other runs.

use std::fs;

use serde_json::{Value, json};

use crate::check::forged;
use crate::harness::Folder;

const AT_ONCE: &str = "0.000000001";

fn with_theorem() -> Folder {
    let folder = Folder::new();
    folder.run(&["theorem", "--rank", "5", "--out", "a"]).exits(0);
    folder
}

fn read(folder: &Folder, name: &str) -> Value {
    serde_json::from_str(&folder.read(name)).unwrap()
}

#[test]
fn the_order_of_the_paths_does_not_matter() {
    let folder = with_theorem();
    folder.write("b/rank-5.json", folder.read("a/rank-5.json"));
    folder.run(&["check", "a/rank-5.json", "b/rank-5.json"]).exits(0);
    folder.run(&["check", "b/rank-5.json", "a/rank-5.json"]).exits(0);
    folder.run(&["check", "b/rank-5.json"]).exits(1);
}

#[test]
fn a_part_with_a_byte_order_mark_is_found() {
    let folder = with_theorem();
    folder.write("a/classes/1-2.json", format!("\u{feff}{}", folder.read("a/classes/1-2.json")));
    folder.run(&["check", "a/rank-5.json"]).exits(0);
    folder.run(&["export", "a/rank-5.json", "--to", "singular"]).exits(0);
}

#[test]
fn a_damaged_copy_hides_no_good_one_and_is_named_if_there_is_none() {
    let folder = with_theorem();
    let damaged = folder.read("a/classes/1-2.json").replacen("\"B\"", "\"A\"", 1);
    folder.write("a/backup/1-2.json", &damaged);
    folder.write("a/later/1-2.json", &damaged);
    assert_eq!(folder.run(&["check", "a/rank-5.json"]).exits(0).stderr, "");
    folder.run(&["export", "a/rank-5.json", "--to", "singular"]).exits(0);
    fs::remove_file(folder.path("a/classes/1-2.json")).unwrap();
    folder.run(&["check", "a/rank-5.json"]).exits(1).says("1-2.json: the hash does not match");
}

#[test]
fn parts_of_parts_are_found_and_verified_first() {
    let folder = with_theorem();
    let inner = read(&folder, "a/rank-5.json");
    let outer = forged(inner.clone(), "/proof/parts/0", |hash| *hash = inner["sha256"].clone());
    // The classes are too deep to be near the outer file. Only the inner theorem leads to them.
    folder.write("outer.json", outer);
    fs::remove_file(folder.path("a/classes/1-2.json")).unwrap();
    folder.run(&["check", "outer.json"]).exits(1).says("outer.json: its part").says("no verified certificate");
    folder.run(&["theorem", "--rank", "5", "--out", "a"]).exits(0);
    let reports = folder.run(&["check", "outer.json", "--json"]).exits(1).says("proves something else").json();
    assert_eq!(reports.len(), 1);
}

#[test]
fn a_part_past_a_limit_leaves_its_theorem_undecided() {
    let folder = with_theorem();
    let cover = json!({ "cover": { "hilbert": [1, 100_000], "heap": 0, "outcome": "win", "proofs": [] } });
    let part = read(&folder, "a/classes/1-1-1.json");
    folder.write("a/classes/huge.json", forged(part, "/proof/algebra/lemmas/0", |lemma| *lemma = cover));
    let name = |hash: &mut Value| *hash = read(&folder, "a/classes/huge.json")["sha256"].take();
    folder.write("a/rank-5.json", forged(read(&folder, "a/rank-5.json"), "/proof/parts/0", name));
    folder.run(&["check", "a/rank-5.json"]).exits(3).says("rank-5.json: its part");
}

#[test]
fn a_run_that_gives_up_replaces_no_theorem() {
    let folder = with_theorem();
    let (whole, again) = (folder.read("a/rank-5.json"), ["theorem", "--rank", "5", "--out", "a", "--timeout", AT_ONCE]);
    folder.run(&[&again[..], &["--fresh"]].concat()).exits(0).says("from earlier files");
    assert_eq!(folder.read("a/rank-5.json"), whole);
    fs::rename(folder.path("a/classes"), folder.path("a/moved")).unwrap();
    folder.run(&again).exits(3).says("Kept the earlier");
    assert_eq!(folder.read("a/rank-5.json"), whole);
    folder.run(&["check", "a/rank-5.json"]).exits(0);
}

#[test]
fn a_new_proof_of_a_class_breaks_no_theorem_that_names_the_old_one() {
    let folder = with_theorem();
    let part = forged(read(&folder, "a/classes/1.json"), "/claim/class/fields", |fields| *fields = json!("closed"));
    assert_ne!(serde_json::from_str::<Value>(&part).unwrap(), read(&folder, "a/classes/1.json"));
    folder.write("a/classes/1.json", part);
    folder.run(&["theorem", "--rank", "2", "--out", "a"]).exits(0).says(" 0 proved");
    folder.run(&["theorem", "--rank", "3", "--out", "a", "--fresh"]).exits(0);
    folder.run(&["check", "a"]).exits(0);
}

#[test]
fn shards_of_an_abandoned_run_fail_no_complete_one() {
    let folder = Folder::new();
    let run = |rank, more: &[&str]| folder.run(&[&["theorem", "--rank", rank], more].concat());
    let check = || folder.run(&["check", "."]);
    run("5", &["--shard", "1/1", "--timeout", AT_ONCE]).exits(3);
    run("5", &["--shard", "2/2", "--timeout", AT_ONCE, "--out", "hasty"]).exits(3);
    check().exits(3);
    run("5", &["--shard", "1/3"]).exits(0);
    run("5", &["--shard", "1/2"]).exits(0);
    run("5", &["--shard", "2/2"]).exits(0);
    check().exits(0).says("the 2 shards of rank 5: verified").says("the 3 shards of rank 5: unfinished");
    run("4", &["--shard", "1/2"]).exits(0);
    check().exits(1).says("shard 2/2 of the rank 4 theorem is missing");
    run("4", &[]).exits(0);
    check().exits(0);
}
