//! A theorem, its parts and its shards, in folders that have seen other runs.

use std::fs;

use ideal_chomp::{ErrorKind, Options, check, check_file};
use serde_json::{Value, json};

use crate::check::forged;
use crate::harness::{Folder, repository};
use crate::theorem::certificates;

const AT_ONCE: &str = "0.000000001";

fn with_theorem() -> Folder {
    let folder = Folder::new();
    folder.run(&["theorem", "--rank", "5", "--out", "a"]).exits(0);
    folder
}

fn read(folder: &Folder, name: &str) -> Value {
    serde_json::from_str(&folder.read(name)).unwrap()
}

/// Each command and each function of the library fails on the file in this way, given the folder that it lies in.
#[track_caller]
fn assert_fails_everywhere(folder: &Folder, name: &str, kind: ErrorKind, reason: &str) {
    let status = if kind == ErrorKind::Rejected { 1 } else { 2 };
    for command in [&["check"][..], &["explain"], &["export", "--to", "singular"]] {
        let run = folder.run(&[command, &[name]].concat()).exits(status).says(reason);
        assert!(run.stderr.lines().all(|line| line.starts_with(kind.word())), "{}", run.stderr);
    }
    let report = folder.run(&["check", name, "--json"]).exits(status).json().remove(0);
    assert_eq!((&report["file"], &report["status"]), (&json!(name), &json!(kind.word())));
    assert!(report["reason"].as_str().unwrap().contains(reason), "{report}");

    let path = folder.path(name);
    let texts = [folder.read(name)].into_iter().chain(certificates(path.parent().unwrap()).into_values());
    let texts: Vec<String> = texts.collect();
    let together = Options::default().engine().check_all(&Vec::from_iter(texts.iter().map(String::as_bytes))).remove(0);
    for error in [check_file(&path).unwrap_err(), together.unwrap_err()] {
        assert!(error.kind() == kind && error.to_string().contains(reason), "{error:?}");
    }
}

fn remove(folder: &Folder, names: &[&str]) {
    names.iter().for_each(|name| fs::remove_file(folder.path(name)).unwrap());
}

#[test]
fn the_missing_classes_of_a_theorem_are_named_and_counted() {
    let folder = with_theorem();
    let fails = |reason| assert_fails_everywhere(&folder, "a/rank-5.json", ErrorKind::Input, reason);
    remove(&folder, &["a/classes/1-4.json"]);
    fails("1 of its 12 parts is missing: class (1,4);");
    remove(&folder, &["a/classes/1-2.json"]);
    fails("2 of its 12 parts are missing: class (1,2), class (1,4);");
    fs::remove_dir_all(folder.path("a/classes")).unwrap();
    let all = "12 of its 12 parts are missing: class (1), class (1,1), class (1,1,1), class (1,2), class (1,1,1,1), \
               class (1,2,1), class (1,3), class (1,1,1,1,1) and 4 more;";
    fails(all);
    let alone = check(folder.read("a/rank-5.json").as_bytes()).unwrap_err();
    assert!(alone.kind() == ErrorKind::Input && alone.to_string().starts_with(all), "{alone:?}");
}

#[test]
fn the_missing_rows_of_the_tables_are_named() {
    let folder = Folder::new();
    folder.run(&["theorem", "--tables", "--out", "a"]).exits(0);
    remove(&folder, &["a/table-1/R13.json", "a/table-2/R25-star.json"]);
    let reason = "2 of its 101 parts are missing: R13 in Table 1, R25* in Table 2;";
    assert_fails_everywhere(&folder, "a/tables.json", ErrorKind::Input, reason);
}

#[test]
fn a_cited_class_is_named_by_its_hash_only_if_no_claim_names_it() {
    let folder = Folder::new();
    let copy = |name: &str| folder.write(name, fs::read(repository("certificates").join(name)).unwrap());
    copy("classes/1-3-3.json");
    let hash = read(&folder, "classes/1-3-3.json")["certificate"]["proof"]["algebra"]["lemmas"][0]["cited"].take();
    let reason = format!("its one part is missing: sha256 {:.12};", hash.as_str().unwrap());
    assert_fails_everywhere(&folder, "classes/1-3-3.json", ErrorKind::Input, &reason);
    copy("rank-7.json");
    folder.run(&["check", "."]).exits(2).says("1-3-3.json: its one part is missing: class (1,2,3);");

    remove(&folder, &["classes/1-3-3.json"]);
    copy("classes/1-4-4.json");
    let reason = "3 of its 3 parts are missing: class (1,3,3) and 2 more;";
    assert_fails_everywhere(&folder, "classes/1-4-4.json", ErrorKind::Input, reason);
}

#[test]
fn a_damaged_part_gets_its_theorem_rejected_though_another_is_missing() {
    let folder = with_theorem();
    remove(&folder, &["a/classes/1-1.json"]);
    folder.write("a/classes/1-2.json", folder.read("a/classes/1-2.json").replacen("\"B\"", "\"A\"", 1));
    assert_fails_everywhere(&folder, "a/rank-5.json", ErrorKind::Rejected, "the hash does not match");
}

#[test]
fn a_false_part_gets_its_theorem_rejected_though_another_is_missing() {
    let folder = with_theorem();
    remove(&folder, &["a/classes/1-1.json"]);
    let flip = |winner: &mut Value| *winner = json!("A");
    folder.write("a/classes/1.json", forged(read(&folder, "a/classes/1.json"), "/claim/class/class/winner", flip));
    let name = |hash: &mut Value| *hash = read(&folder, "a/classes/1.json")["sha256"].take();
    folder.write("a/rank-5.json", forged(read(&folder, "a/rank-5.json"), "/proof/parts/0", name));
    for command in ["check", "explain"] {
        folder.run(&[command, "a/rank-5.json"]).exits(1).says("rejected: a/rank-5.json: its part");
    }
}

#[test]
fn a_part_that_is_named_by_no_hash_is_not_said_to_be_missing() {
    let folder = with_theorem();
    folder.write("a/rank-5.json", forged(read(&folder, "a/rank-5.json"), "/proof/parts/0", |hash| *hash = json!("?")));
    folder.run(&["check", "a/rank-5.json"]).exits(1).says("no verified certificate has the hash");
}

#[test]
fn missing_shards_are_named_and_a_wrong_one_is_not_among_them() {
    let folder = Folder::new();
    let shard = |share| folder.run(&["theorem", "--rank", "4", "--shard", share, "--out", "."]).exits(0);
    let joined = |status| folder.run(&["check", ".", "--json"]).exits(status).json().pop().unwrap();
    shard("2/3");
    let reason = "2 shards of the rank 4 theorem are missing: 1/3, 3/3";
    assert_eq!(joined(2), json!({ "file": "the 3 shards of rank 4", "status": "error", "reason": reason }));
    let texts = certificates(&folder.path(""));
    let checked = Options::default().engine().check_all(&Vec::from_iter(texts.values().map(String::as_bytes)));
    assert_eq!(checked.last().unwrap().as_ref().err(), Some(&ideal_chomp::Error::Input(reason.into())));

    shard("1/3");
    let first = read(&folder, "rank-4.shard-1-of-3.json");
    folder.write("rank-4.shard-1-of-3.json", forged(first.clone(), "/proof/parts", |parts| *parts = json!([])));
    let wrong = joined(1);
    assert!(wrong["status"] == "rejected" && wrong["reason"].as_str().unwrap().starts_with("shard 1/3: "), "{wrong}");

    remove(&folder, &["rank-4.shard-1-of-3.json", "rank-4.shard-2-of-3.json"]);
    shard("1/4000000000");
    let reason = joined(2)["reason"].take();
    assert!(reason.as_str().unwrap().ends_with(" 9/4000000000 and 3999999991 more"), "{reason}");
}

#[test]
fn the_order_of_the_paths_does_not_matter() {
    let folder = with_theorem();
    folder.write("b/rank-5.json", folder.read("a/rank-5.json"));
    folder.run(&["check", "a/rank-5.json", "b/rank-5.json"]).exits(0);
    folder.run(&["check", "b/rank-5.json", "a/rank-5.json"]).exits(0);
    folder.run(&["check", "b/rank-5.json"]).exits(2);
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
    folder.run(&["check", "outer.json"]).exits(2).says("outer.json: ").says("is missing: class (1,2);");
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
    check().exits(2).says("shard 2/2 of the rank 4 theorem is missing");
    run("4", &[]).exits(0);
    check().exits(0);
}
