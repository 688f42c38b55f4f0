//! Files that format 1 wrote, of every kind, check with their hashes and their winners.

use serde_json::Value;

use crate::harness::{repository, run};

/// `verdicts.jsonl` has what the program that wrote the files printed for them.
#[test]
fn files_of_format_1_check_with_their_hashes() {
    let folder = repository("tests/released");
    let now = run(&["check", folder.to_str().unwrap(), "--json"]).exits(0).json();
    let then = std::fs::read_to_string(folder.join("verdicts.jsonl")).unwrap();
    assert_eq!(now.len(), then.lines().count());
    for line in then.lines() {
        let then: Value = serde_json::from_str(line).unwrap();
        let now = now.iter().find(|now| now["sha256"] == then["sha256"]).expect(line);
        for key in ["status", "winner", "grundy", "rank", "fields"].into_iter().filter(|key| !then[key].is_null()) {
            assert_eq!(now[key], then[key], "{key} of {line}");
        }
    }
}

#[test]
fn files_of_format_1_are_explained() {
    for entry in std::fs::read_dir(repository("tests/released/kinds")).unwrap() {
        let path = entry.unwrap().path();
        assert!(run(&["explain", path.to_str().unwrap()]).exits(0).stdout.contains("win"), "{path:?}");
    }
}
