//! `check` on files and folders, sound and forged.

use std::fs;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::harness::{Folder, Run, repository, run};
use crate::theorem::certificates;

fn committed(name: &str) -> String {
    repository("certificates").join(name).to_str().unwrap().into()
}

fn read(name: &str) -> Value {
    serde_json::from_str(&fs::read_to_string(committed(name)).unwrap()).unwrap()
}

/// With keys in ASCII and only small integers, RFC 8785 is compact JSON with sorted keys, as `Value` prints it.
fn hash(file: &Value) -> String {
    format!("{:x}", Sha256::digest(file["certificate"].to_string()))
}

/// The file after a change at a path in its certificate, with the hash recomputed.
pub fn forged(mut file: Value, path: &str, change: impl FnOnce(&mut Value)) -> String {
    change(file["certificate"].pointer_mut(path).unwrap());
    file["sha256"] = hash(&file).into();
    file.to_string()
}

fn check(text: &str) -> Run {
    let folder = Folder::new();
    folder.write("file.json", text);
    folder.run(&["check", "file.json"])
}

fn drop_last(list: &mut Value) {
    list.as_array_mut().unwrap().pop().unwrap();
}

fn flip(winner: &mut Value) {
    *winner = json!(if winner == "A" { "B" } else { "A" });
}

/// Every forgery is rejected, and none for its hash.
#[track_caller]
fn assert_all_rejected(forgeries: &[String], place: &str) {
    let folder = Folder::new();
    for (index, text) in forgeries.iter().enumerate() {
        folder.write(&format!("{index}.json"), text);
    }
    // A class may cite others.
    let mut reports = folder.run(&["check", ".", &committed("classes"), "--json"]).exits(1).json();
    reports.retain(|report| report["file"].as_str().is_some_and(|file| file.starts_with('.')));
    assert_eq!(reports.len(), forgeries.len());
    for report in reports {
        let reason = report["reason"].as_str().unwrap_or_default();
        assert!(report["status"] == "rejected" && reason.contains(place) && !reason.contains("hash"), "{report}");
    }
}

fn files_in(folder: &str) -> Vec<Value> {
    let texts = certificates(&repository("certificates").join(folder)).into_values();
    texts.filter(|text| text.len() < 50_000).map(|text| serde_json::from_str(&text).unwrap()).collect()
}

#[test]
fn each_kind_of_verdict_reads_as_it_should() {
    let names =
        ["table-1/R13.json", "table-2/R25-star.json", "classes/1-2-2.json", "classes/1-3-3.json", "tables.json"];
    let verdict = |name| run(&["check", &committed(name)]).exits(0).stdout.replace(&committed(name), name);
    insta::assert_snapshot!(names.map(verdict).join("\n"));
}

#[test]
fn the_hash_follows_from_the_text_alone() {
    for file in files_in("table-1").into_iter().chain([read("tables.json"), read("rank-7.json")]) {
        assert_eq!(file["sha256"], hash(&file));
    }
}

#[test]
#[ignore = "needs jq"]
fn jq_reproduces_the_hash() {
    let text = std::process::Command::new("jq").args(["-cjS", ".certificate", &committed("table-1/R13.json")]).output();
    assert_eq!(read("table-1/R13.json")["sha256"], format!("{:x}", Sha256::digest(text.unwrap().stdout)));
}

#[test]
fn the_layout_does_not_matter_but_the_content_does() {
    let text = format!("{:#}", read("table-1/R13.json"));
    check(&text.replace('\n', "\r\n")).exits(0);
    check(&text.replacen("\"B\"", "\"A\"", 1)).exits(1).says("hash");
    check(&text[..text.len() / 2]).exits(2).says("not JSON");
    check("").exits(2);
    check("{}").exits(1);
}

#[test]
fn a_flipped_winner_is_rejected_in_every_row_and_class() {
    let forge = |folder, path| files_in(folder).into_iter().map(|file| forged(file, path, flip)).collect::<Vec<_>>();
    assert_all_rejected(&forge("table-1", "/claim/ring/cases/0/winner"), "case 0 of the claim");
    assert_all_rejected(&forge("classes", "/claim/class/class/winner"), "");
}

#[test]
fn a_changed_relation_is_rejected_in_every_row() {
    // A term x makes the ideal larger, since it lies inside (x, y, ..)².
    let change = |relation: &mut Value| *relation = format!("{}+x", relation.as_str().unwrap()).into();
    let mut forgeries = Vec::new();
    for file in files_in("table-1") {
        let count = file["certificate"]["claim"]["ring"]["ring"]["relations"].as_array().unwrap().len();
        forgeries
            .extend((0..count).map(|at| forged(file.clone(), &format!("/claim/ring/ring/relations/{at}"), change)));
    }
    assert_all_rejected(&forgeries, "case 0 of the claim");
}

#[test]
fn a_dropped_case_of_a_move_is_rejected_in_every_row() {
    let mut forgeries = Vec::new();
    for file in files_in("table-1") {
        let count = file["certificate"]["proof"]["algebra"]["nodes"].as_array().unwrap().len();
        let paths = (0..count).map(|node| format!("/proof/algebra/nodes/{node}/end/any_move/moves"));
        let paths = paths.filter(|path| file["certificate"].pointer(path).is_some());
        forgeries.extend(paths.map(|path| forged(file.clone(), &path, drop_last)));
    }
    assert!(forgeries.len() >= 53);
    assert_all_rejected(&forgeries, "needed");
}

#[test]
fn a_dropped_staircase_is_rejected() {
    for name in ["classes/1-2-3.json", "classes/1-3-4.json"] {
        let last = read(name)["certificate"]["proof"]["algebra"]["lemmas"].as_array().unwrap().len() - 1;
        let path = format!("/proof/algebra/lemmas/{last}/cover/proofs");
        assert_all_rejected(&[forged(read(name), &path, drop_last)], "staircase");
    }
}

#[test]
fn a_theorem_that_leaves_out_a_part_or_swaps_two_is_rejected() {
    let folder = Folder::new();
    folder.run(&["theorem"]).exits(0);
    for name in ["tables.json", "rank-6.json"] {
        let (path, swap) =
            (format!("certificates/{name}"), |parts: &mut Value| parts.as_array_mut().unwrap().swap(3, 4));
        let whole: Value = serde_json::from_str(&folder.read(&path)).unwrap();
        folder.write("certificates/forged.json", forged(whole.clone(), "/proof/parts", swap));
        folder.run(&["check", "certificates/forged.json"]).exits(1).says("proves something else");
        folder.write("certificates/forged.json", forged(whole, "/proof/parts", drop_last));
        folder.run(&["check", "certificates/forged.json"]).exits(1).says("needed");
        folder.run(&["check", &path]).exits(0);
    }
}

#[test]
fn one_bad_file_fails_a_folder_and_the_others_are_still_reported() {
    let folder = Folder::new();
    folder.write("good.json", read("table-1/R4.json").to_string());
    folder.write("deeper/bad.json", forged(read("table-1/R4.json"), "/claim/ring/cases/0/winner", flip));
    folder.write("notes.txt", "no certificate");
    folder.run(&["check", "."]).exits(1).says("good.json: verified").says("bad.json").says("1 of 2");
}

#[test]
fn a_path_without_a_certificate_is_an_error() {
    run(&["check", "."]).exits(2).says("no certificate");
    run(&["check", &committed("table-1/R4.json"), "absent.json"]).exits(2).says("absent.json");
}
