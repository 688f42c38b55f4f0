//! The checker in Lean and the one in Rust give the same verdicts. `schema/lean/check` builds the former.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use ideal_chomp_checker::format::{Certificate, Claim, FORMAT};
use ideal_chomp_checker::{Failure, Limits, Sealed, Verified};
use ideal_chomp_core::collection::Collection;
use serde_json::Value;

use crate::harness::{Folder, repository};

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

/// The certificate in a file, as JSON.
fn json(path: &Path) -> Value {
    let text = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    serde_json::from_str::<Value>(text.trim_start_matches('\u{feff}')).unwrap_or_default()["certificate"].take()
}

/// The pointers to a value and to all that it holds.
fn places<'a>(value: &'a Value, pointer: String, found: &mut Vec<(String, &'a Value)>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| places(field, format!("{pointer}/{key}"), found))
        }
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(index, item)| places(item, format!("{pointer}/{index}"), found))
        }
        _ => {}
    }
    found.push((pointer, value));
}

/// The name of a choice, with or without content.
fn variant(value: &Value) -> &str {
    value.as_str().or_else(|| value.as_object()?.keys().next().map(String::as_str)).unwrap_or("")
}

/// What docs/lean.md says is covered.
fn is_covered(certificate: &Value) -> bool {
    const STEPS: &str = "zero nonzero integer modulus root avoid associate bind measure reduce cancel clear pivot \
                         quotient rebase grade move take jet reply count";
    const ENDS: &str = "split any_move any_element confined absurd small class done use identify gorenstein \
                        idempotent principal even";
    let is_among = |names: &str, value| names.split(' ').any(|name| name == variant(value));
    let over_reals = certificate["claim"]["ring"]["over"] == "reals";
    let mut found = Vec::new();
    places(certificate, String::new(), &mut found);
    found.iter().all(|(pointer, value)| match *pointer.rsplit('/').collect::<Vec<_>>() {
        ["format", ""] => value.as_u64().is_none_or(|format| format <= FORMAT),
        ["claim", ""] => is_among("ring reduction class classification", value),
        ["over", ..] => is_among("fields rationals reals", value),
        ["power_series", ..] => *value != true,
        ["shard", ..] => value.is_null(),
        ["rank", ..] => value.as_u64().is_none_or(|rank| rank <= 200),
        [_, "cases", "ring", "claim", ""] => {
            let has_game = is_among("A B", &value["winner"]) || !value["move"].is_null();
            let lists_moves = !value["moves"].is_null() && value["moves"]["listed"] != Value::Array(vec![]);
            !(lists_moves || has_game && value["rank"].is_null() && certificate["format"] != 1)
        }
        [_, "steps", ..] => is_among(STEPS, value) && !(over_reals && variant(value) == "root"),
        ["end", ..] => is_among(ENDS, value),
        ["even", "end", ..] => variant(value) == "table",
        ["irreducible", ..] => variant(value) == "linear",
        _ => true,
    })
}

/// Questions whose certificates use each theorem, each effect of a first move, and rules that are not covered.
const QUESTIONS: &[&[&str]] = &[
    &["QQ[x,y]/(x^5,y^6)"],
    &["K[x,y]/(x^3,y^4)"],
    &["K[x,y]/(x*y,x^4,y^4)"],
    &["K[x,y]/(x^2+1,y^2)"],
    &["QQ[x,y]/(x^3-x^2,y^3)", "--move", "y^2"],
    &["QQ[x,y]/((x^2+1)^2,y^3)", "--move", "y^2"],
    &["K[x]/(x^5-x-1)", "--grundy"],
    &["K[x]/(x^3-a*x-1)", "--parameters", "a", "--grundy"],
    &["QQ[x]/(x^4-3*x^3+2*x^2)", "--grundy"],
    &["K[x,y]/(x^2,y^2)", "--move", "x*y"],
    &["K[x,y]/(x^2,y^2)", "--move", "x"],
    &["K[x,y]/(x^2,y^2)", "--move", "x^2"],
    &["K[x,y]/(x^2,y^2)", "--moves"],
    &["QQ[x,y]/((x^2+1)^2,y^2)"],
    &["QQ[x]/(x^2+1)"],
    &["RR[x]/(x^2-2)"],
    &["K[x,y]"],
    &["K[t,y,z,w]/(y^2-t*z,y*z,z^2,y*w,z*w,w^2-t*w,(t,y,z,w)^3)"],
    &["K[[t,y,z,w]]/(y,z,w)^2"],
    &["K[x,y,z]/(x^3,y^3,z^3,x*z^2,x^2*y^2*z)", "--char", "0"],
    &["K[x,y,z]/(x^4,y^3,z^4,x^3*y,x^3*y^2*z^2,x*z^2+z^3)", "--char", "0"],
];

/// Their certificates, and the first again with its Gram matrix read modulo 15, as the search does only at a high rank.
fn proved() -> Folder {
    let folder = Folder::new();
    for (index, question) in QUESTIONS.iter().enumerate() {
        folder.run(&[&["prove", "--out", &format!("{index}.json")], *question].concat()).exits(0);
    }
    let modular = json(&folder.path("0.json")).to_string().replace(r#""modulus":null"#, r#""modulus":"15""#);
    let Certificate { claim, proof, .. } = serde_json::from_str(&modular).unwrap();
    folder.write("modular.json", serde_json::to_vec(&Sealed::new(claim, proof).unwrap()).unwrap());
    folder
}

#[test]
#[ignore = "needs Lean: run schema/lean/check first"]
fn lean_accepts_every_sound_certificate_of_its_kinds() {
    let (proved, certificates) = (proved(), repository("certificates"));
    let mut verified = String::new();
    for (path, (verdict, reason)) in lean(&[&corpus("accepted"), &certificates, &proved.path("")]) {
        let certificate = json(&path);
        let covered = path.starts_with(certificates.join("classes")) || is_covered(&certificate);
        let expected = if covered { Verdict::Verified } else { Verdict::NotCovered };
        assert_eq!(verdict, expected, "{}: {reason}", path.display());
        verified.extend(covered.then(|| certificate.to_string()));
    }
    let rules = r#""thin" "cited" "reach" "steal" "general":" "gorenstein" "modulus":"15" "idempotent" "principal"
                   "linear" "such_that":[{ "loses" "illegal" "even" "jet" "any_element" "partner" "ternary""#;
    for used in rules.split_whitespace() {
        assert!(verified.contains(used), "no verified certificate has {used}");
    }
}

#[test]
#[ignore = "needs Lean: run schema/lean/check first"]
fn lean_rejects_the_corpus_of_its_kinds() {
    let (accepted, rejected, unreadable) = (corpus("accepted"), corpus("rejected"), corpus("unreadable"));
    let mut verdicts = lean(&[&accepted, &rejected, &unreadable]);
    verdicts.retain(|path, _| !path.starts_with(&accepted));
    for (path, (verdict, reason)) in &verdicts {
        let refused = *verdict == Verdict::Rejected || *verdict == Verdict::NotCovered && !is_covered(&json(path));
        assert!(refused, "{}: {verdict:?} {reason}", path.display());
    }
    assert!(verdicts.values().filter(|line| line.0 == Verdict::Rejected).count() > 50);
}

fn mutate(value: &mut Value, random: &mut fastrand::Rng) {
    const ALTERNATIVES: [&[&str]; 6] = [
        &["win", "loss"],
        &["A", "B", "zero ring", "A except on the rings", "both", "undecided"],
        &["wins", "loses", "illegal"],
        &["rationals", "reals"],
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

/// The places that `mutate` can change. Every other mutation avoids bindings and lemmas on positions, which are long.
fn mutable(json: &Value) -> [Vec<String>; 2] {
    let mut found = Vec::new();
    places(json, String::new(), &mut found);
    found
        .retain(|(_, value)| value.is_number() || value.is_string() || value.as_array().is_some_and(|v| !v.is_empty()));
    let all: Vec<String> = found.into_iter().map(|(pointer, _)| pointer).collect();
    let is_long =
        |pointer: &&String| ["/steps", "/position/", "/identify/", "/use/"].iter().any(|part| pointer.contains(part));
    [all.iter().filter(|pointer| !is_long(pointer)).cloned().collect(), all]
}

#[test]
#[ignore = "needs Lean: run schema/lean/check first"]
fn both_checkers_agree_on_mutated_certificates() {
    let (proved, mutants, limits) = (proved(), Folder::new(), Limits::default());
    let sources: [&Path; 3] = [&corpus("accepted"), &repository("certificates"), &proved.path("")];
    let mut originals: Vec<PathBuf> =
        lean(&sources).into_iter().filter(|(_, line)| line.0 == Verdict::Verified).map(|(path, _)| path).collect();
    originals.sort_by_key(|path| (path.starts_with(proved.path("")), path.clone()));
    let open = |path: &PathBuf| Sealed::open(&fs::read(path).unwrap(), &limits).unwrap();
    let check =
        |round: Vec<Sealed>, parts: &[Verified]| round.into_iter().map(|it| it.verify(&limits, parts)).collect();
    let known =
        Collection::verify(originals.iter().map(open).map(Ok).collect(), &Default::default(), &limits, check).verified;
    let (mut random, mut expected) = (fastrand::Rng::with_seed(1), BTreeMap::new());
    for path in originals.iter().filter(|path| path.metadata().unwrap().len() <= SMALL_FILE) {
        let original = open(path).certificate().clone();
        if matches!(original.claim, Claim::Classification(_)) {
            continue;
        }
        let json = serde_json::to_value(&original).unwrap();
        let rounds = if path.starts_with(proved.path("")) { 100 } else { 20 };
        for pointers in mutable(&json).iter().cycle().take(2 * rounds) {
            let (mut mutant, pointer) = (json.clone(), random.choice(pointers).unwrap());
            mutate(mutant.pointer_mut(pointer).unwrap(), &mut random);
            let change = format!("{} at {pointer}: {}", path.display(), mutant.pointer(pointer).unwrap());
            let Some(Certificate { claim, proof, .. }) =
                serde_json::from_value(mutant).ok().filter(|mutant: &Certificate| *mutant != original)
            else {
                continue;
            };
            let sealed = Sealed::new(claim, proof).unwrap();
            let (text, covered) = (
                serde_json::to_vec(&sealed).unwrap(),
                is_covered(&serde_json::to_value(sealed.certificate()).unwrap()),
            );
            let verdict = match sealed.verify(&limits, &known) {
                _ if !covered => continue,
                Ok(_) => Verdict::Verified,
                Err(Failure::Rejected(_)) => Verdict::Rejected,
                Err(_) => continue,
            };
            let name = format!("{}.json", expected.len());
            mutants.write(&name, text);
            expected.insert(mutants.path(&name), (verdict, change));
        }
    }
    let verdicts = lean(&[sources[0], sources[1], &mutants.path("")]);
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
