//! Each limit stops a certificate that is just past it, and no other.

use std::fmt::Write;
use std::io;

use ideal_chomp_checker::{Failure, Limits, Sealed};
use serde_json::json;

use crate::corpus::{KNOWN, accepted, check, files};
use crate::draft::Draft;

type Field = fn(&mut Limits) -> &mut usize;

fn with(field: Field, value: usize) -> Limits {
    let mut limits = Limits::default();
    limits.work_per_byte = 0;
    *field(&mut limits) = value;
    limits
}

#[test]
fn each_limit_is_exact_and_can_be_raised() {
    let table: [(&str, &str, Field, usize); 7] = [
        ("r13", "file size", |limits| &mut limits.file_size, accepted("r13").len()),
        ("zero_ring", "values", |limits| &mut limits.values, 48),
        ("field", "nodes", |limits| &mut limits.nodes, 2),
        ("r13", "rank", |limits| &mut limits.rank, 5),
        ("r13", "parameters", |limits| &mut limits.parameters, 4),
        ("r13", "exponents", |limits| &mut limits.exponent, 3),
        ("large_characteristic", "digits", |limits| &mut limits.digits, 19),
    ];
    for (name, limit, field, needed) in table {
        let bytes = accepted(name);
        check(&bytes, &with(field, needed)).unwrap();
        let Err(Failure::Limit(message)) = check(&bytes, &with(field, needed - 1)) else { panic!("{limit}") };
        assert!(message.ends_with(&format!("the limit on {limit} ({}) is passed", needed - 1)), "{message}");
        check(&bytes, &with(field, needed - 1).times(2)).unwrap();
    }
}

#[test]
fn an_endless_file_is_read_only_up_to_the_limit() {
    let failure = Sealed::read(io::repeat(b' '), &with(|limits| &mut limits.file_size, 1000)).unwrap_err();
    assert_eq!(failure, Failure::Limit("the limit on file size (1000) is passed".into()));
}

#[test]
fn spaces_buy_no_work_but_content_does() {
    let mut limits = with(|limits| &mut limits.work, 0);
    limits.work_per_byte = 1;
    check(&accepted("field"), &limits).unwrap();
    let mut padded = accepted("large_characteristic");
    padded.resize(100_000, b' ');
    assert!(matches!(check(&padded, &limits), Err(Failure::Limit(_))));
}

/// The least value of a limit under which a certificate is judged.
fn needed(sealed: &Sealed, field: Field) -> usize {
    let (mut low, mut high) = (0, 1 << 20);
    while low < high {
        let middle = (low + high) / 2;
        match sealed.clone().verify(&with(field, middle), &KNOWN) {
            Err(Failure::Limit(_)) => low = middle + 1,
            _ => high = middle,
        }
    }
    low
}

/// A rule that stops paying for its work shows here, as does one that starts to refuse what it used to verify.
#[test]
#[cfg(target_pointer_width = "64")]
fn work_and_memory_are_counted() {
    let mut costs = String::new();
    for (name, bytes) in ["tests/corpus/accepted", "tests/finite", "tests/infinite", "tests/board"].map(files).concat()
    {
        let sealed = Sealed::open(&bytes, &Limits::default()).unwrap();
        let (work, memory) = (needed(&sealed, |limits| &mut limits.work), needed(&sealed, |limits| &mut limits.memory));
        writeln!(costs, "{name}: work {work}, memory {memory}").unwrap();
    }
    insta::assert_snapshot!(costs);
}

/// The list is made before any proof is read, and only as far as there are proofs. These are too few.
#[test]
#[cfg(target_pointer_width = "64")]
fn listing_staircases_is_counted() {
    let lemma = json!({ "cover": { "hilbert": [1, 4, 3], "heap": 8, "outcome": "win", "proofs": vec![0; 20] } });
    let sealed =
        Draft::read("corpus/accepted/zero_ring").edited(&json!({ "/proof/lemmas": [lemma] })).sealed().unwrap();
    let costs = (needed(&sealed, |limits| &mut limits.work), needed(&sealed, |limits| &mut limits.memory));
    assert_eq!(costs, (977, 16_320));
}
