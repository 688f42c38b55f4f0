//! `ideal-chomp-kernel PATH..` verifies each file, and each `.json` file under a folder. The parts that a file names are
//! looked for under its own folder. It exits with 0 if all are verified, 1 if one is rejected, and otherwise 2.

use std::{collections::BTreeMap, fs, path::Path, path::PathBuf, process::ExitCode};

use ideal_chomp_kernel::format::{ClassWinner, File};
use ideal_chomp_kernel::{Checked, Claim, Failure, Limits, Theorem, from_json};
use serde::de::IgnoredAny;

fn main() -> ExitCode {
    let mut outcomes = Vec::new();
    for given in std::env::args_os().skip(1).map(|given| Path::new(".").join(given)) {
        let beside = under(given.parent().filter(|_| !given.is_dir()).unwrap_or(&given));
        let hash = |bytes: &[u8]| from_json(bytes, &Limits::default()).ok().map(|it: File<IgnoredAny>| it.sha256);
        let files = beside.iter().flat_map(fs::read).filter_map(|bytes| Some((hash(&bytes)?, bytes))).collect();
        for path in if given.is_dir() { beside } else { vec![given] } {
            let outcome = verify(&path, &files);
            let reason = |failure: &Failure| format!("not verified: {:.1000}", failure.to_string().escape_debug());
            println!("{}: {}", path.display(), outcome.as_ref().map_or_else(reason, String::clone));
            outcomes.push(outcome);
        }
    }
    if outcomes.is_empty() {
        eprintln!("no certificate was found. Usage: ideal-chomp-kernel PATH..");
    }
    let is_rejected = outcomes.iter().any(|outcome| matches!(outcome, Err(Failure::Rejected(_))));
    let are_verified = !outcomes.is_empty() && outcomes.iter().all(Result::is_ok);
    ExitCode::from(if is_rejected { 1 } else { 2 * u8::from(!are_verified) })
}

fn under(folder: &Path) -> Vec<PathBuf> {
    let paths = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten().map(|entry| entry.into_path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "json") && path.is_file()).collect()
}

/// Gives the verdict. That on a theorem says what it is, and what it assumes.
fn verify(path: &Path, files: &BTreeMap<String, Vec<u8>>) -> Checked<String> {
    let bytes = fs::read(path).map_err(|error| Failure::Unreadable(error.to_string()))?;
    Ok(match Theorem::verify(&bytes, files, &Limits::default())?.claim() {
        Claim::Classification(it) => {
            let mut words = format!("verified: over a closed field, B wins on no algebra of rank ≤ {} but", it.rank);
            for class in it.classes.iter().filter(|class| class.winner != ClassWinner::A) {
                words.extend(class.rings.is_empty().then(|| format!("\n  the class {:?}", class.hilbert)));
                let rings = class.rings.iter().map(|it| (it.ring.variables.join(","), it.ring.relations.join(", ")));
                words.extend(rings.map(|(variables, relations)| format!("\n  K[{variables}]/({relations})")));
            }
            words + "\nand on these B does, assuming the facts on products and staircases in schema/kernel.md"
        }
        Claim::Paper(_) => "verified: Tables 1 and 2 hold. That their rows are all is Poonen's classification".into(),
        _ => "verified".into(),
    })
}
