//! The pages point only at what exists, and state the limits and the certificate that the program has.

use std::path::{Path, PathBuf};

use ideal_chomp::{Limits, Player, check};
use ideal_chomp_core::host::STEPS;
use ideal_chomp_core::input::ring::limits as input;
use walkdir::{DirEntry, WalkDir};

use crate::harness::repository;

/// The files that people write, each with its text.
fn sources() -> impl Iterator<Item = (PathBuf, String)> {
    let roots = "README.md CHANGELOG.md Cargo.toml pyproject.toml .ci benches docs schema scripts src tests";
    let is_built = |entry: &DirEntry| {
        ["target", "node_modules", ".lake", "corpus", "artifacts"].iter().any(|name| entry.file_name() == *name)
    };
    let walk = move |root| WalkDir::new(repository(root)).into_iter().filter_entry(move |entry| !is_built(entry));
    let paths = roots.split(' ').flat_map(walk).map(|entry| entry.unwrap().into_path());
    paths.filter_map(|path| std::fs::read_to_string(&path).ok().map(|text| (path, text)))
}

/// The lines of a page outside its blocks of code.
fn prose(page: &str) -> impl Iterator<Item = &str> {
    page.split("\n```").step_by(2).flat_map(str::lines)
}

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.trim().chars().filter(|&c| c.is_alphanumeric() || " -_".contains(c));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

/// What the links and pictures of a page point at, inside the repository.
fn targets(page: &str) -> Vec<String> {
    let mut targets = Vec::new();
    for line in prose(page) {
        let outside_code: String = line.split('`').step_by(2).collect();
        for (opening, closing) in [("](", ')'), ("src=\"", '"')] {
            targets.extend(
                outside_code.split(opening).skip(1).filter_map(|rest| rest.split(closing).next()).map(String::from),
            );
        }
    }
    targets.retain(|target| !target.contains("://"));
    targets
}

fn leads_somewhere(page: &Path, target: &str) -> bool {
    let (file, wanted) = target.split_once('#').unwrap_or((target, ""));
    let path = if file.is_empty() { page.into() } else { page.with_file_name(file) };
    if wanted.is_empty() {
        return path.exists();
    }
    let text = std::fs::read_to_string(path).unwrap_or_default();
    prose(&text).any(|line| line.starts_with('#') && anchor(line.trim_start_matches('#')) == wanted)
}

#[test]
fn a_dead_link_is_told_from_a_live_one() {
    let found = targets("[`a`](b.md#c), `K[x](y)`, [d](https://e) <img src=\"f.png\">\n```\n[g](h)\n```");
    assert_eq!(found, ["b.md#c", "f.png"]);
    let leads = |target| leads_somewhere(&repository("README.md"), target);
    assert!(leads("LICENSE") && leads("#licence") && leads("schema/kernel.md#ring"));
    assert!(!leads("LICENCE") && !leads("#license") && !leads("schema/none#ring"));
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut dead = Vec::new();
    for (path, page) in sources().filter(|(path, _)| path.extension().is_some_and(|ending| ending == "md")) {
        let targets = targets(&page).into_iter().filter(|target| !leads_somewhere(&path, target));
        dead.extend(targets.map(|target| format!("{}: {target}", path.display())));
    }
    assert!(dead.is_empty(), "{dead:#?}");
}

#[test]
fn every_page_that_a_source_names_exists() {
    let mut dead = Vec::new();
    for (path, text) in sources() {
        for word in text.split(|c: char| !c.is_alphanumeric() && !"/._-".contains(c)) {
            let name = word.trim_matches(['.', '/']);
            let is_page = name.ends_with(".md") && (name.starts_with("docs/") || name.starts_with("schema/"));
            if is_page && !repository(name).exists() {
                dead.push(format!("{}: {name}", path.display()));
            }
        }
    }
    assert!(dead.is_empty(), "{dead:#?}");
}

fn section(page: &str, title: &str) -> String {
    let text = std::fs::read_to_string(repository(page)).unwrap();
    text.split("\n## ").find_map(|section| section.strip_prefix(title)?.strip_prefix('\n')).unwrap().into()
}

/// The number in the row of `docs/limits.md` that begins with these words.
#[track_caller]
fn documented(title: &str, words: &str) -> u64 {
    let section = section("docs/limits.md", title);
    let row = section.lines().find(|line| line.starts_with(&format!("| {words}"))).expect(words);
    let cell = row.split('|').nth(2).unwrap().trim().replace(',', "");
    let number = |text: &str| text.parse::<u64>().expect(row);
    match cell.split_once([' ', '^']) {
        None => number(&cell),
        Some((count, "MiB")) => number(count) << 20,
        Some((count, "GiB")) => number(count) << 30,
        Some((base, exponent)) => number(base).pow(exponent.parse().expect(row)),
    }
}

#[test]
fn the_default_limits_are_the_documented_ones() {
    for factor in [1, 10] {
        let limits = Limits::default().times(factor);
        let rows = [
            ("file size", limits.file_size),
            ("values", limits.values),
            ("nodes", limits.nodes),
            ("rank", limits.rank),
            ("parameters", limits.parameters),
            ("exponents", limits.exponent),
            ("digits", limits.digits),
            ("memory", limits.memory),
            ("squares", limits.squares),
            ("positions", limits.positions),
            ("work", limits.work),
            ("further work", limits.work_per_byte),
        ];
        assert_eq!(format!("{limits:?}").matches(':').count(), rows.len(), "a limit has no row");
        for (words, value) in rows {
            assert_eq!(documented("The checker", words) * factor as u64, value as u64, "{words}");
        }
    }
    assert_eq!(documented("Time and memory", "steps"), STEPS);
}

#[test]
fn the_limits_on_input_are_the_documented_ones() {
    for (words, value) in [
        ("bytes of text", input::TEXT),
        ("variables", input::VARIABLES),
        ("an exponent", input::DEGREE),
        ("nested brackets", input::NESTING),
        ("characters in a word", input::WORD),
        ("digits in an integer", input::DIGITS),
        ("digits in the size of a field", input::PRIME_DIGITS),
        ("elements of a field", input::MODULUS),
        ("generators", input::GENERATORS),
        ("operations", input::WORK),
    ] {
        assert_eq!(documented("Input", words), value as u64, "{words}");
    }
}

#[test]
fn the_worked_example_of_the_kernel_is_verified() {
    let example = section("schema/kernel.md", "A worked example");
    let file = example.split("```").nth(1).unwrap().strip_prefix("json").unwrap();
    let certificate = check(file.as_bytes()).unwrap();
    assert_eq!(certificate.winner(0), Some(Player::B));
    assert!(
        certificate.to_string().starts_with("K[x,y]/(x^2, x*y, y^2)")
            && certificate.to_string().contains("Assumes nothing")
    );
}
