//! Seeded scripts for Singular, Macaulay2 and Sage. Each that is read here must run there, and give the same ring.
//!
//! A driver gets the script and our relations. It prints its coefficients, the variables, whether each variable is
//! less than 1 in the order, and whether the two ideals are equal. Coefficients are the size of a finite field, 0 for
//! the rationals, or Z. Over Z/n the ideals are compared in Z[x,y,z], where the system's has n as well.

mod scripts;

use std::collections::BTreeMap;
use std::process::Command;

use fastrand::Rng;
use ideal_chomp_core::input::ring::{Base, Ring, parse};

use crate::harness::{Folder, repository, setting};

const SCRIPTS: usize = 1_000;

fn expected(ring: &Ring) -> String {
    let size = match ring.base {
        Base::Finite { p, degree } => p.pow(degree).to_string(),
        Base::Integers => "Z".into(),
        _ => "0".into(),
    };
    format!("{size} {} {} 1", ring.presentation.variables.join(","), u8::from(ring.presentation.power_series))
}

/// A ring over Z with a prime p among its relations is read as one over GF(p).
fn agrees(ring: &Ring, found: &str) -> bool {
    let has_its_prime =
        matches!(ring.base, Base::Finite { p, degree: 1 } if ring.presentation.relations.contains(&p.to_string()));
    found == expected(ring) || has_its_prime && found == expected(&Ring { base: Base::Integers, ..ring.clone() })
}

/// `file` defines `compare(number, script, relations, generator)`, which `command` then runs on each script.
fn agree(script: fn(&mut Rng) -> String, file: &str, command: &[&str]) {
    let driver = std::fs::read_to_string(repository("tests/suite/systems").join(file)).unwrap();
    let mut random = Rng::with_seed(setting("SEED", 1));
    let scripts = (0..SCRIPTS).map(|_| script(&mut random));
    let read: Vec<_> = scripts.filter_map(|text| Some((parse(&text, &[]).ok()?, text))).collect();
    assert!((SCRIPTS / 3..SCRIPTS).contains(&read.len()), "{} scripts are read", read.len());
    let call = |(number, (ring, text)): (usize, &(Ring, String))| {
        let relations = ring.presentation.relations.iter().fold("0".to_owned(), |list, f| format!("{list},{f}"));
        let generator = ring.presentation.parameters.concat();
        // Singular's strings have no escape for a line break, and Python's cannot hold one.
        let text =
            if file.ends_with(".py") { format!("{text:?}") } else { format!("\"{}\"", text.replace('"', "\\\"")) };
        format!("compare({number}, {text}, \"{relations}\", \"{generator}\");\n")
    };
    let folder = Folder::new();
    folder.write(file, driver + &read.iter().enumerate().map(call).collect::<String>());
    let output = Command::new(command[0]).args(&command[1..]).arg(folder.path(file)).output().unwrap();
    let stdout = String::from_utf8_lossy(&output.stdout);
    let found: BTreeMap<_, _> = stdout.lines().filter_map(|line| line.strip_prefix("case ")?.split_once(' ')).collect();
    assert!(!found.is_empty(), "{stdout}{}", String::from_utf8_lossy(&output.stderr));
    let differs = |(number, (ring, text)): (usize, &(Ring, String))| {
        let found = found.get(number.to_string().as_str()).unwrap_or(&"an error");
        (!agrees(ring, found)).then(|| format!("{text}\n    is read as {ring}\n    and gives {found}\n"))
    };
    let misread: Vec<_> = read.iter().enumerate().filter_map(differs).collect();
    assert!(misread.is_empty(), "{} are misread:\n{}", misread.len(), misread.concat());
    println!("{} of {SCRIPTS} scripts are read, and agree", read.len());
}

#[test]
#[ignore = "needs Singular"]
fn scripts_mean_what_they_mean_to_singular() {
    agree(scripts::singular, "compare.sing", &["Singular", "-q", "--no-rc"]);
}

#[test]
#[ignore = "needs Macaulay2"]
fn scripts_mean_what_they_mean_to_macaulay2() {
    agree(scripts::macaulay2, "compare.m2", &["M2", "--script"]);
}

#[test]
#[ignore = "needs a Python with Sage, named by SAGE_PYTHON"]
fn scripts_mean_what_they_mean_to_sage() {
    agree(scripts::sage, "compare.py", &[&std::env::var("SAGE_PYTHON").unwrap()]);
}
