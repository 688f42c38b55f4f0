//! The core's folders import only what [`LAYERS`] allows. `src/core/clippy.toml` bans clocks and files.

use std::collections::BTreeSet;

use crate::harness::repository;

/// Every folder may use these.
const COMMON: [&str; 3] = ["host", "error", "Error"];

/// Each folder of the core, and what it may import. `format` is the checker's plain types, and `checker` the rest of it.
const LAYERS: [(&str, &[&str]); 14] = [
    ("host", &[]),
    ("algebra", &[]),
    ("game", &["algebra", "format"]),
    ("input", &["game"]),
    ("search", &["game"]),
    ("upgrade", &["search", "checker"]),
    ("singular", &["game", "checker"]),
    ("reading", &["input", "checker"]),
    ("prove", &["search", "reading"]),
    ("summary", &["reading"]),
    ("report", &["summary"]),
    ("collection", &["report", "upgrade"]),
    ("play", &["prove", "report"]),
    ("api", &["play", "collection", "singular"]),
];

/// What a folder may import: its row, and all that those may import.
fn allowed(folder: &str) -> BTreeSet<String> {
    let direct = LAYERS.iter().filter(|(name, _)| *name == folder).flat_map(|(_, imports)| *imports);
    direct.flat_map(|name| allowed(name)).chain([folder.into()]).collect()
}

/// The first names of the paths that follow `prefix`, alone or in braces.
fn names_after(code: &str, prefix: &str) -> Vec<String> {
    let word = |text: &str| text.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    let names = |rest: &str| {
        let (mut names, mut depth) = (vec![word(rest)], 0);
        for (at, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (0, _) => break,
                (1, '{' | ',') => names.push(word(&rest[at + 1..])),
                _ => {}
            }
        }
        names
    };
    code.split(prefix).skip(1).flat_map(names).filter(|name: &String| !name.is_empty()).collect()
}

/// The folders that a module so deep below the crate's root names, and `format` or `checker`. Its tests do not count.
fn imports(source: &str, depth: usize) -> BTreeSet<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
    let of_checker = names_after(&code, "ideal_chomp_checker::").into_iter();
    let of_checker = of_checker
        .map(|name| if ["format", "paper", "Limits", "Assumption"].contains(&&*name) { "format" } else { "checker" });
    let own = [names_after(&code, "crate::"), names_after(&code, &"super::".repeat(depth))].concat();
    own.into_iter().chain(of_checker.map(String::from)).collect()
}

#[test]
fn imports_are_found_however_they_are_spelled() {
    let source = "use crate::{a::{x, y}, b};\nuse super::super::c;\nuse super::z;\n// crate::w\ncrate::d::f();\n\
                  use ideal_chomp_checker::{Verified, format::Claim};";
    assert_eq!(Vec::from_iter(imports(source, 2)), ["a", "b", "c", "checker", "d", "format"]);
}

#[test]
fn no_import_runs_against_the_table() {
    let (core, mut faults) = (repository("src/core"), Vec::new());
    for file in walkdir::WalkDir::new(&core).into_iter().map(Result::unwrap) {
        let path = file.path().strip_prefix(&core).unwrap();
        let Some(module) = path.to_str().unwrap().strip_suffix(".rs") else { continue };
        let parts: Vec<&str> = module.split(['/', '\\']).filter(|&part| part != "mod").collect();
        if ["lib", "error"].contains(&parts[0]) || parts.contains(&"tests") {
            continue;
        }
        assert!(LAYERS.iter().any(|(folder, _)| *folder == parts[0]), "{} is not in the table", parts[0]);
        let allowed = allowed(parts[0]);
        let mut names = imports(&std::fs::read_to_string(file.path()).unwrap(), parts.len());
        names.retain(|name| !allowed.contains(name) && !COMMON.contains(&name.as_str()));
        faults.extend(names.iter().map(|name| format!("{} imports {name}", path.display())));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_core_has_no_library_for_commands_terminals_or_threads() {
    let manifest = std::fs::read_to_string(repository("src/core/Cargo.toml")).unwrap();
    for name in ["clap", "indicatif", "rayon", "sysinfo", "rustyline", "tempfile", "walkdir"] {
        assert!(!manifest.contains(name), "the core depends on {name}");
    }
}

#[test]
fn the_shells_use_only_the_facade_and_the_host() {
    let is_shell =
        |entry: &walkdir::DirEntry| !["core", "checker", "node_modules"].iter().any(|it| entry.file_name() == *it);
    for file in walkdir::WalkDir::new(repository("src")).into_iter().filter_entry(is_shell).map(Result::unwrap) {
        if file.path().extension().is_some_and(|ending| ending == "rs") {
            let code = std::fs::read_to_string(file.path()).unwrap();
            let mut names =
                [names_after(&code, "ideal_chomp_core::"), names_after(&code, "ideal_chomp_checker::")].concat();
            names.retain(|name| name != "api" && name != "host");
            assert!(names.is_empty(), "{} imports {names:?}", file.path().display());
        }
    }
}
