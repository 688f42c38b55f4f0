//! Seeded rings on every base, with every option, through every interface and in several spellings.
//!
//! Each answer goes into a ledger, in which no fact may have two values. The questions and the shell's answers are left
//! in `target/tmp/agreement.jsonl`, and the tests of the Python package and of the page ask them again.

mod cases;
mod enumeration;
mod games;
mod ledger;
mod verdicts;

use std::collections::BTreeMap;
use std::io::Write;

use fastrand::Rng;
use rayon::prelude::*;
use serde_json::Value;

use crate::harness::setting;
use cases::Case;
use ledger::Ledger;

/// All that is asked about one ring.
struct Trial {
    case: Case,
    ledger: Ledger,
    random: Rng,
    transcript: Vec<Value>,
}

/// A ring counts for a column if two sources or more gave the fact.
const COLUMNS: [&str; 5] = ["winner", "grundy", "effect", "any move wins", "the hint wins"];

fn trial(seed: u64, number: usize) -> Trial {
    let mut random = Rng::with_seed(seed << 32 | number as u64);
    let case = Case::seeded(number, &mut random);
    let mut trial = Trial { case, ledger: Ledger::default(), random, transcript: vec![] };
    trial.enumerate();
    trial.prove();
    trial.play();
    trial
}

#[test]
fn every_interface_gives_the_same_right_answers() {
    let (rings, seed) = (setting("RINGS", 56) as usize, setting("SEED", 1));
    let trials: Vec<_> = (0..rings).into_par_iter().map(|number| trial(seed, number)).collect();

    let mut file = tempfile::NamedTempFile::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    trials.iter().flat_map(|trial| &trial.transcript).for_each(|line| writeln!(file, "{line}").unwrap());
    file.persist(concat!(env!("CARGO_TARGET_TMPDIR"), "/agreement.jsonl")).unwrap();

    let mut tally = BTreeMap::<&str, [usize; 1 + COLUMNS.len()]>::new();
    for Trial { case, ledger, .. } in &trials {
        let counts = [true].into_iter().chain(COLUMNS.map(|fact| ledger.witnesses(fact) > 1));
        for (column, counts) in counts.enumerate() {
            for base in [&*case.base, "all"] {
                tally.entry(base).or_default()[column] += usize::from(counts);
            }
        }
    }
    println!("rings, and those with an answer for {COLUMNS:?}:");
    tally.iter().for_each(|(base, counts)| println!("{base:>14} {counts:5?}"));

    let faults: Vec<_> = trials.iter().flat_map(|trial| trial.ledger.faults.clone()).collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
    for (count, percent) in tally["all"][1..].iter().zip([90, 50, 90, 70, 65]) {
        assert!(count * 100 >= rings * percent, "too few answers: {tally:?}");
    }
    assert!(tally.len() > 12 && tally.values().all(|[rings, decided, ..]| decided * 2 >= *rings), "{tally:?}");
}
