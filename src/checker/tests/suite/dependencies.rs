//! What the checker is built from is part of what must be believed. `docs/trust.md` has the same list.

use std::process::Command;

use serde_json::Value;

#[test]
fn the_checker_depends_on_these_crates_and_nothing_of_ours() {
    let arguments = ["metadata", "--format-version=1", "--no-deps", "--offline"];
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let package = metadata["packages"].as_array().unwrap().iter().find(|p| p["name"] == "ideal-chomp-checker").unwrap();
    let dependencies: Vec<_> =
        package["dependencies"].as_array().unwrap().iter().filter(|d| d["kind"] != "dev").collect();
    let names = |optional: bool| -> Vec<_> {
        dependencies.iter().filter(|d| d["optional"] == optional).map(|d| d["name"].as_str().unwrap()).collect()
    };
    let required =
        ["num-bigint", "num-integer", "num-traits", "serde", "serde_json", "serde_json_canonicalizer", "sha2"];
    assert_eq!(names(false), required);
    assert_eq!(names(true), ["schemars"]);
    assert!(dependencies.iter().all(|dependency| dependency["path"].is_null()));
    assert!(package["features"]["default"].is_null());
}
