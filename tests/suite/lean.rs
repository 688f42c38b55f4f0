//! The checker in Lean and the one in Rust give the same verdicts. `schema/lean/check` builds the former.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use ideal_chomp_checker::format::{Certificate, Claim};
use ideal_chomp_checker::{Failure, Limits, Sealed};
use serde_json::Value;

use crate::harness::repository;

/// Files above this size are left out of the mutations, to keep those quick.
const SMALL_FILE: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    Verified,
    Rejected,
    NotCovered,
}

fn corpus(part: &str) -> PathBuf {
    repository("src/checker/tests/corpus").join(part)
}

/// Lean's verdict, with its reason, on every file below the directories.
fn lean(directories: &[&Path]) -> BTreeMap<PathBuf, (Verdict, String)> {
    let command = repository("schema/lean/.lake/build/bin/chomp-check");
    let output = Command::new(command).args(directories).output().expect("schema/lean/check builds the checker");
    assert!(output.stderr.is_empty() && output.status.code().is_some(), "{output:?}");
    let line = |line: &str| {
        let mut cells = line.splitn(3, '\t');
        let verdict = match cells.next() {
            Some("verified") => Verdict::Verified,
            Some("rejected") => Verdict::Rejected,
            Some("not covered") => Verdict::NotCovered,
            _ => panic!("no verdict in {line:?}"),
        };
        (PathBuf::from(cells.next().unwrap()), (verdict, cells.next().unwrap_or("").to_owned()))
    };
    String::from_utf8(output.stdout).unwrap().lines().map(line).collect()
}

fn certificate(path: &Path) -> Option<Certificate> {
    Some(Sealed::open(&fs::read(path).unwrap(), &Limits::default()).ok()?.certificate().clone())
}

/// The kinds that docs/lean.md says are covered.
fn is_covered(claim: &Claim) -> bool {
    match claim {
        Claim::Ring(claim) => !claim.ring.power_series,
        Claim::Reduction(claim) => !claim.ring.power_series && !claim.result.power_series,
        Claim::Class(claim) => claim.class.rings.iter().all(|listed| !listed.ring.power_series),
        Claim::Classification(claim) => claim.shard.is_none(),
        _ => false,
    }
}

#[test]
#[ignore = "needs Lean: run schema/lean/check first"]
fn lean_accepts_every_sound_certificate_of_its_kinds() {
    let verdicts = lean(&[&corpus("accepted"), &repository("certificates")]);
    for (path, (verdict, reason)) in &verdicts {
        let covered = is_covered(&certificate(path).unwrap().claim);
        let expected = if covered { Verdict::Verified } else { Verdict::NotCovered };
        assert_eq!(*verdict, expected, "{}: {reason}", path.display());
    }
    assert!(verdicts.values().filter(|line| line.0 == Verdict::Verified).count() > 100);
}

#[test]
#[ignore = "needs Lean: run schema/lean/check first"]
fn lean_rejects_the_corpus_of_its_kinds() {
    let (accepted, rejected, unreadable) = (corpus("accepted"), corpus("rejected"), corpus("unreadable"));
    let mut verdicts = lean(&[&accepted, &rejected, &unreadable]);
    verdicts.retain(|path, _| !path.starts_with(&accepted));
    for (path, (verdict, reason)) in &verdicts {
        let other_kind = certificate(path).is_some_and(|certificate| !is_covered(&certificate.claim));
        let refused = *verdict == Verdict::Rejected || other_kind && *verdict == Verdict::NotCovered;
        assert!(refused, "{}: {verdict:?} {reason}", path.display());
    }
    assert!(verdicts.values().filter(|line| line.0 == Verdict::Rejected).count() > 50);
}

/// The JSON pointers to all numbers, strings and non-empty lists.
fn places(value: &Value, pointer: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| places(field, format!("{pointer}/{key}"), found))
        }
        Value::Array(items) if !items.is_empty() => {
            items.iter().enumerate().for_each(|(index, item)| places(item, format!("{pointer}/{index}"), found));
            found.push(pointer);
        }
        Value::Number(_) | Value::String(_) => found.push(pointer),
        _ => {}
    }
}

fn mutate(value: &mut Value, random: &mut fastrand::Rng) {
    const ALTERNATIVES: [&[&str]; 4] = [
        &["win", "loss"],
        &["A", "B", "zero ring", "A except on the rings", "undecided"],
        &["every", "infinite", "closed"],
        &["small", "class", "done", "measure", "quotient"],
    ];
    match value {
        Value::Number(number) => {
            let number = number.as_u64().unwrap();
            *value = random.choice([number + 1, number.saturating_sub(1), 0, number + 2]).unwrap().into();
        }
        Value::String(text) => {
            *text = match ALTERNATIVES.iter().find(|words| words.contains(&text.as_str())) {
                Some(words) => random.choice(*words).unwrap().to_string(),
                None => random
                    .choice(["0", "1", "2", "t0", "-@", "2*@", "@+1", "@+2", "@-t0", "@*t1", "@^2"])
                    .unwrap()
                    .replace('@', text),
            }
        }
        Value::Array(items) => {
            let (i, j) = (random.usize(..items.len()), random.usize(..items.len()));
            match random.u8(..3) {
                0 => drop(items.remove(i)),
                1 => items.insert(i, items[j].clone()),
                _ => items.swap(i, j),
            }
        }
        _ => unreachable!(),
    }
}

#[test]
#[ignore = "needs Lean: run schema/lean/check first"]
fn both_checkers_agree_on_mutated_certificates() {
    let (directory, limits) = (tempfile::tempdir().unwrap(), Limits::default());
    let mut random = fastrand::Rng::with_seed(1);
    let mut expected = BTreeMap::new();
    for (path, (verdict, _)) in lean(&[&corpus("accepted"), &repository("certificates")]) {
        if verdict != Verdict::Verified || path.metadata().unwrap().len() > SMALL_FILE {
            continue;
        }
        let original = certificate(&path).unwrap();
        if matches!(original.claim, Claim::Classification(_)) {
            continue;
        }
        let (json, mut pointers) = (serde_json::to_value(&original).unwrap(), Vec::new());
        places(&json, String::new(), &mut pointers);
        for _ in 0..40 {
            let (mut mutant, pointer) = (json.clone(), random.choice(&pointers).unwrap());
            mutate(mutant.pointer_mut(pointer).unwrap(), &mut random);
            let change = format!("{} at {pointer}: {}", path.display(), mutant.pointer(pointer).unwrap());
            let Some(Certificate { claim, proof, .. }) =
                serde_json::from_value(mutant).ok().filter(|mutant: &Certificate| *mutant != original)
            else {
                continue;
            };
            let sealed = Sealed::new(claim, proof).unwrap();
            let text = serde_json::to_vec(&sealed).unwrap();
            let verdict = match sealed.verify(&limits, &[]) {
                Ok(_) => Verdict::Verified,
                Err(Failure::Limit(_)) => continue,
                Err(_) => Verdict::Rejected,
            };
            let file = directory.path().join(format!("{}.json", expected.len()));
            fs::write(&file, text).unwrap();
            expected.insert(file, (verdict, change));
        }
    }
    let verdicts = lean(&[directory.path()]);
    let differences: Vec<String> = expected
        .iter()
        .filter(|(file, rust)| verdicts[*file].0 != rust.0)
        .map(|(file, rust)| format!("Rust {rust:?}, Lean {:?}", verdicts[file]))
        .collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    let accepted = expected.values().filter(|rust| rust.0 == Verdict::Verified).count();
    println!("{} mutants, of which both checkers accept {accepted}", expected.len());
    assert!(accepted > 50 && expected.len() - accepted > 1000);
}
