//! Files that the releases of formats 1 and 2 wrote, of every kind and with every rule, check with their hashes.

use serde_json::Value;

use crate::harness::{repository, run};

/// `verdicts.jsonl` has what the program that wrote the files printed for them, less the keys that it got wrong.
fn says_what_the_release_said(format: &str, status: i32) {
    let folder = repository("tests/released").join(format);
    let now = run(&["check", folder.to_str().unwrap(), "--json"]).exits(status).json();
    let then = std::fs::read_to_string(folder.join("verdicts.jsonl")).unwrap();
    assert_eq!(now.len(), then.lines().count());
    for line in then.lines() {
        let then: Value = serde_json::from_str(line).unwrap();
        let now = now.iter().find(|now| now["sha256"] == then["sha256"]).expect(line);
        for (key, value) in then.as_object().unwrap().iter().filter(|(_, value)| !value.is_null()) {
            assert_eq!(now[key], *value, "{key} of {line}");
        }
    }
}

#[test]
fn files_of_format_1_check_with_their_hashes() {
    says_what_the_release_said("format-1", 0);
}

/// Some of them leave a case open.
#[test]
fn files_of_format_2_check_with_their_hashes() {
    says_what_the_release_said("format-2", 3);
}

#[test]
fn released_files_are_explained() {
    for format in ["format-1", "format-2"] {
        for entry in std::fs::read_dir(repository("tests/released").join(format).join("kinds")).unwrap() {
            let path = entry.unwrap().path();
            let (checked, explained) =
                (run(&["check", path.to_str().unwrap()]), run(&["explain", path.to_str().unwrap()]));
            assert_eq!(explained.status, checked.status, "{path:?}");
            assert!(["win", "loses", "zero"].iter().any(|word| explained.stdout.contains(word)), "{path:?}");
        }
    }
}

#[test]
fn the_changelog_and_the_citation_have_the_version_of_the_program() {
    let version = run(&["--version"]).stdout.trim().strip_prefix("ideal-chomp ").unwrap().to_owned();
    let read = |name| std::fs::read_to_string(repository(name)).unwrap();
    assert_eq!(read("CHANGELOG.md").lines().find_map(|line| line.strip_prefix("## ")), Some(&*version));
    assert_eq!(read("CITATION.cff").lines().find_map(|line| line.strip_prefix("version: ")), Some(&*version));
}
