//! `theorem --class`, the statements about classes with both winners, and their explanations.

pub mod finite;
pub mod members;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::harness::{Folder, repository, run};

fn committed(name: &str) -> String {
    repository("certificates").join(name).display().to_string()
}

#[test]
fn one_class_is_proved_with_only_the_classes_that_it_cites() {
    let folder = Folder::new();
    let stated = folder.run(&["theorem", "--class", "(1, 4, 4)"]).exits(0);
    insta::assert_snapshot!(stated.stdout);
    assert!(
        folder.path("certificates/classes/1-3-3.json").exists()
            && !folder.path("certificates/classes/1-4.json").exists()
    );
    folder.run(&["check", "certificates/classes/1-4-4.json"]).exits(0).says("B wins on a general member");
    std::fs::remove_file(folder.path("certificates/classes/1-3-3.json")).unwrap();
    folder.run(&["check", "certificates/classes/1-4-4.json"]).exits(2).says("missing: class (1,3,3);");
}

#[test]
fn shards_divide_the_staircases_of_a_class_and_join_into_the_same_certificate() {
    for class in ["1-3-3", "1-3-4"] {
        let (folder, name) = (Folder::new(), format!("classes/{class}.json"));
        folder.run(&["theorem", "--class", class, "--out", "whole"]).exits(0);
        let pieces = |index: usize| format!("certificates/classes/{class}.shard-{index}-of-3.pieces");
        let staircases = |index| serde_json::from_str::<BTreeMap<usize, Value>>(&folder.read(&pieces(index))).unwrap();
        for (index, share) in [(1, "1/3"), (2, "2/3"), (3, "3/3")] {
            assert_eq!(folder.run(&["theorem", "--class", class, "--shard", share]).exits(0).stdout, "");
            assert!(staircases(index).len() >= 5 && staircases(index).keys().all(|number| number % 3 + 1 == index));
        }
        let join = || {
            folder.run(&["theorem", "--class", class]).exits(0);
            let joined = folder.read(&format!("certificates/{name}"));
            std::fs::remove_file(folder.path(&format!("certificates/{name}"))).unwrap();
            joined
        };
        let whole = folder.read(&format!("whole/{name}"));
        assert_eq!(join(), whole);
        // A piece is used as it is, unless the checker rejects it.
        let mut changed = staircases(1);
        let spare = json!({ "thin": { "hilbert": [1, 8], "outcome": "loss" } });
        changed.get_mut(&0).unwrap()["proof"]["lemmas"].as_array_mut().unwrap().push(spare);
        folder.write(&pieces(1), json!(changed).to_string());
        assert_ne!(join(), whole);
        changed.get_mut(&0).unwrap()["proof"]["goals"] = json!([99_999]);
        folder.write(&pieces(1), json!(changed).to_string());
        folder.write(&pieces(2), "{\"1\": [");
        assert_eq!(join(), whole);
    }
}

#[test]
fn a_class_of_high_rank_is_decided_if_its_hilbert_function_tells() {
    for (class, winner) in [("1,40,2,2,2", "B"), ("1-41-2-2", "A"), ("1,30,3,2,2", "A"), ("1,3,3,1,1,1,1,1,1", "A")] {
        let verdict = run(&["theorem", "--class", class, "--json"]).exits(0).json().remove(0);
        assert_eq!((&verdict["kind"], &verdict["winner"]), (&json!("class"), &json!(winner)), "{class}");
    }
    run(&["theorem", "--class", "1,9,20,30"]).exits(3).says("limit");
}

#[test]
fn what_is_no_hilbert_function_is_refused() {
    for text in ["", "3,3", "1,0,2", "1,,2", "1,-2", "1,x", "1,99999999999999999999"] {
        run(&["theorem", "--class", text]).exits(2).says("such as 1,3,3,2");
    }
    run(&["theorem", "--class", "1,2,4"]).exits(2).says("Macaulay");
    run(&["theorem", "--class", "1,600"]).exits(2).says("limit");
    run(&["theorem", "--class", "1,2", "--rank", "3"]).exits(2);
}

#[test]
fn a_class_that_stays_open_prints_no_result() {
    let open = run(&["theorem", "--class", "1,3,4", "--timeout", "0.000000001"]).exits(3).says("time limit");
    assert_eq!(open.stdout, "");
}

#[test]
fn the_rank_8_theorem_is_explained_in_at_most_5000_words() {
    let explain = |options: &[&str]| run(&[&["explain", &committed("rank-8.json")], options].concat()).exits(0);
    let short = explain(&[]).says(concat!("ideal-chomp ", env!("CARGO_PKG_VERSION"))).says("(x,y)²").stdout;
    assert!(short.split_whitespace().count() <= 5_000);
    let hash = serde_json::from_str::<Value>(&std::fs::read_to_string(committed("rank-8.json")).unwrap()).unwrap();
    assert!(short.contains(hash["sha256"].as_str().unwrap()));
    let staircases =
        |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ").matches("On the staircase").count();
    let latex = explain(&["--format", "latex"]).says(r"h\textsubscript{2}").stdout;
    assert!(!latex.contains("U+"), "{latex}");
    assert!(staircases(&short) < staircases(&explain(&["--all-cases"]).stdout));
}

#[test]
fn the_lemmas_on_ranks_are_explained() {
    let explained = ["1-3-3-1", "1-4-4"].map(|class| run(&["explain", &committed(&format!("classes/{class}.json"))]));
    let [stolen, both] = explained.map(|run| run.exits(0).stdout.split_whitespace().collect::<Vec<_>>().join(" "));
    assert!(
        stolen.contains("A plays f at once") && stolen.contains("A move that leaves (1,2,2) has rank 1"),
        "{stolen}"
    );
    assert!(both.contains("B wins wherever one polynomial of"), "{both}");
}

#[test]
fn a_grundy_value_that_rests_on_classes_beside_a_heap_is_explained() {
    run(&["explain", "K[x,y,z]/(x^2,y^2,z^2,xyz)", "--grundy"]).exits(0).says("beside a heap");
}

/// The table of a theorem writes each ring with powers of ideals, and its JSON with all relations.
#[test]
fn a_folded_ring_reads_back_as_itself() {
    let relations = |ring: &str| {
        let verdict = run(&["prove", ring, "--json"]).exits(0).json().remove(0);
        (verdict["rank"]["otherwise"].clone(), verdict["hilbert"]["otherwise"].clone())
    };
    let stated = run(&["check", &committed("classes/1-3-3.json")]).exits(0).stdout;
    let folded = "K[x,y,z]/((x,y)^3, z*(x,y,z))";
    assert!(stated.contains(folded), "{stated}");
    assert_eq!(relations(folded), (json!(7), json!([1, 3, 3])));
}
