//! The claim about the paper's tables, on the committed certificates.

use std::sync::LazyLock;

use ideal_chomp_checker::format::{Base, Certificate, Claim, Proof, Winner};
use ideal_chomp_checker::{Assumption, Failure, Limits, Sealed, Verified};

use crate::corpus::{KNOWN, files};

pub static PARTS: LazyLock<Vec<Verified>> = LazyLock::new(|| {
    let limits = Limits::default();
    let files = [files("../../certificates/table-1"), files("../../certificates/table-2")].concat();
    files.iter().map(|(_, bytes)| Sealed::open(bytes, &limits).unwrap().verify(&limits, &[]).unwrap()).collect()
});

fn tables() -> Certificate {
    let bytes = std::fs::read("../../certificates/tables.json").unwrap();
    Sealed::open(&bytes, &Limits::default()).unwrap().certificate().clone()
}

fn verify(Certificate { claim, proof, .. }: Certificate, more: &[Verified]) -> Result<Verified, Failure> {
    Sealed::new(claim, proof)?.verify(&Limits::default(), &[&PARTS, more].concat())
}

fn hashes(certificate: &mut Certificate) -> &mut Vec<String> {
    let Proof::Parts(hashes) = &mut certificate.proof else { panic!() };
    hashes
}

/// The reason for which the tables are rejected after a change.
fn reason(change: impl FnOnce(&mut Certificate), more: &[Verified]) -> String {
    let mut certificate = tables();
    change(&mut certificate);
    verify(certificate, more).map(drop).unwrap_err().to_string()
}

#[test]
fn the_tables_hold_with_no_row_missing_swapped_or_weakened() {
    let verified = verify(tables(), &[]).unwrap();
    assert!(verified.assumptions().any(|assumption| assumption == Assumption::PoonenClassification));
    assert!(!verified.is_partial());

    let rows = |change: fn(&mut Vec<_>)| {
        reason(
            |tables| {
                if let Claim::Paper(claim) = &mut tables.claim {
                    change(&mut claim.rows)
                }
            },
            &[],
        )
    };
    assert_eq!(rows(|rows| rows.truncate(52)), "53 rows needed, 52 given");
    assert_eq!(rows(|rows| rows.swap(1, 2)), "row R2 is missing, out of place or not the paper's");
    assert_eq!(rows(|rows| rows[3].winner = Winner::A), "row R4 is missing, out of place or not the paper's");

    let parts = |change: fn(&mut Vec<String>)| reason(|tables| change(hashes(tables)), &[]);
    assert_eq!(parts(|parts| parts.truncate(52)), "53 parts for Table 1 needed, 52 given");
    assert_eq!(parts(|parts| parts.truncate(100)), "48 parts for Table 2 needed, 47 given");
    // R6 and R7 have one winner and one Hilbert function; R2 and R3 have one move and one result.
    assert_eq!(parts(|parts| parts.swap(5, 6)), "the part for R6 in Table 1 proves something else");
    assert_eq!(parts(|parts| parts.swap(53, 54)), "the part for R2 in Table 2 proves something else");
    assert_eq!(parts(|parts| parts.swap(1, 53)), "the part for R2 in Table 1 proves something else");

    // True claims about the row's own ring that say less than the row.
    let weaker = |index: usize, change: fn(&mut Claim)| {
        let hash = hashes(&mut tables())[index].clone();
        let part = PARTS.iter().find(|part| part.sealed().hash() == hash).unwrap();
        let mut claim = part.claim().clone();
        change(&mut claim);
        let part = Sealed::new(claim, part.proof().clone()).unwrap().verify(&Limits::default(), &KNOWN).unwrap();
        reason(|tables| hashes(tables)[index] = part.sealed().hash().into(), std::slice::from_ref(&part))
    };
    let table_1 = "the part for R2 in Table 1 proves something else";
    assert_eq!(
        weaker(1, |claim| if let Claim::Ring(claim) = claim {
            claim.over = Base::Fields { fields: claim.over.fields(), characteristic: Some("0".into()) }
        }),
        table_1
    );
    assert_eq!(
        weaker(1, |claim| if let Claim::Ring(claim) = claim {
            claim.cases[0].hilbert = None
        }),
        table_1
    );
    let table_2 = "the part for R2 in Table 2 proves something else";
    assert_eq!(
        weaker(53, |claim| if let Claim::Reduction(claim) = claim {
            claim.r#move = "1*x".into()
        }),
        table_2
    );
    let other_result = |claim: &mut Claim| {
        if let Claim::Reduction(claim) = claim {
            claim.result.relations.push("0".into())
        }
    };
    assert_eq!(weaker(53, other_result), table_2);
}
