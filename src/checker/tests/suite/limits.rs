//! Each limit stops a certificate that is just past it, and no other.

use ideal_chomp_checker::format::Proof;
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
    let values = accepted("zero_ring").iter().filter(|byte| b"[{,".contains(byte)).count();
    let table: [(&str, &str, Field, usize); 7] = [
        ("r13", "file size", |limits| &mut limits.file_size, accepted("r13").len()),
        ("zero_ring", "values", |limits| &mut limits.values, values),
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

/// So the default limits have room for real proofs, and no kind of proof runs without them.
#[test]
fn each_sample_pays_for_its_work_and_earns_ten_times_as_much() {
    for (name, bytes) in ["tests/corpus/accepted", "tests/finite", "tests/infinite", "tests/board"].map(files).concat()
    {
        let sealed = Sealed::open(&bytes, &Limits::default()).unwrap();
        let work = needed(&sealed, |limits| &mut limits.work);
        let claims_nothing = matches!(&sealed.certificate().proof, Proof::Algebra(proof) if proof.nodes.is_empty());
        assert!(work > 0 || claims_nothing, "{name}");
        assert!(10 * work < Limits::default().work_per_byte * bytes.len(), "{name}: {work}");
    }
}

/// The list is made before any proof is read, and only as far as there are proofs. These are too few.
#[test]
fn listing_more_staircases_takes_more_work_and_memory() {
    let costs = [2, 20].map(|count| {
        let lemma = json!({ "cover": { "hilbert": [1, 4, 3], "heap": 8, "outcome": "win", "proofs": vec![0; count] } });
        let draft = Draft::read("corpus/accepted/zero_ring").edited(&json!({ "/proof/lemmas": [lemma] }));
        let sealed = draft.sealed().unwrap();
        [needed(&sealed, |limits| &mut limits.work), needed(&sealed, |limits| &mut limits.memory)]
    });
    assert!(costs[0][0] < costs[1][0] && costs[0][1] < costs[1][1], "{costs:?}");
}
