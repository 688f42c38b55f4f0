//! What the checker is built from is part of what must be believed. `docs/trust.md` has the same lists.

use std::process::Command;

use serde_json::Value;

/// Those that are not optional. One of ours has a star.
fn dependencies(name: &str) -> Vec<String> {
    let arguments = ["metadata", "--format-version=1", "--no-deps", "--offline"];
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let package = metadata["packages"].as_array().unwrap().iter().find(|p| p["name"] == name).unwrap();
    assert!(package["features"]["default"].is_null());
    let all = package["dependencies"].as_array().unwrap().iter();
    let name = |d: &Value| format!("{}{}", d["name"].as_str().unwrap(), if d["path"].is_null() { "" } else { "*" });
    all.filter(|d| d["kind"] != "dev" && d["optional"] == false).map(name).collect()
}

#[test]
fn the_kernel_needs_nothing_of_ours_and_the_checker_only_the_kernel() {
    let shared = ["num-bigint", "num-integer", "num-traits", "serde", "serde_json"];
    assert_eq!(
        dependencies("ideal-chomp-kernel"),
        [&shared[..], &["serde_json_canonicalizer", "sha2", "walkdir"]].concat()
    );
    assert_eq!(dependencies("ideal-chomp-checker"), [&["ideal-chomp-kernel*"], &shared[..]].concat());
}
