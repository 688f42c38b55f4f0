//! Rings as they are pasted from other programs and from papers.

use crate::harness::run;
use crate::reference::{by_characteristic, prove_all, table};

#[test]
fn a_pasted_ring_has_its_winner_or_is_refused() {
    for row in table("pasted-rings.tsv") {
        let text = row["ring"].replace("\\n", "\n").replace("\\t", "\t");
        let run = run(&["prove", &text, "--json"]);
        let found = match run.status {
            Some(0) => run.json()[0]["winner"]["otherwise"].as_str().unwrap().to_owned(),
            Some(2) => "error".into(),
            _ => run.stderr.clone(),
        };
        assert!(row["winner"].split('|').any(|allowed| allowed == found), "{row:?}: {run:?}");
    }
}

#[test]
fn a_spelling_has_its_winner_and_grundy_value() {
    let rows: Vec<_> = table("ring-spellings.tsv").into_iter().filter(|row| row["winner"] != "error").collect();
    let rings: Vec<_> = rows.iter().map(|row| row["ring"].clone()).collect();
    for (row, verdict) in rows.iter().zip(prove_all(&rings, &["--grundy"])) {
        assert_eq!(verdict["winner"], by_characteristic(&row["winner"]), "{row:?}");
        assert_eq!(verdict["grundy"], by_characteristic(&row["grundy"]), "{row:?}");
    }
}

#[test]
fn a_parameter_over_a_finite_field_is_not_its_generator() {
    run(&["prove", "GF(9)[x]/(x^2-t)", "--parameters", "t"]).exits(2).says("algebraically closed");
}
