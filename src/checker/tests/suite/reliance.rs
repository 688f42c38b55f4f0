//! What a verdict relies on: other certificates, and assumptions.

use ideal_chomp_checker::{Assumption, Failure, Limits};
use serde_json::json;

use crate::draft::Draft;

fn read(name: &str) -> Draft {
    Draft::read(&format!("corpus/accepted/{name}"))
}

#[test]
fn a_classification_names_its_parts() {
    let draft = read("classification");
    assert_eq!(json!(draft.sealed().unwrap().parts()), draft.parts["proof"]);
}

#[test]
fn a_proof_on_a_ring_names_the_class_that_it_cites_and_needs_it() {
    let (class, ring) = (read("class_1").check().unwrap(), read("r4"));
    assert!(ring.sealed().unwrap().parts().is_empty());
    let hash = class.sealed().hash().to_owned();
    let mut citing = ring.edited(&json!({ "/claim/over/fields/fields": "closed" }));
    citing.parts["proof"]["lemmas"].as_array_mut().unwrap().push(json!({ "cited": hash }));
    assert_eq!(citing.sealed().unwrap().parts(), [hash]);
    citing.sealed().unwrap().verify(&Limits::default(), &[class]).unwrap();
    assert!(matches!(citing.check(), Err(Failure::Rejected(text)) if text.contains("no verified certificate")));
}

#[test]
fn an_assumption_gives_its_statement_and_whether_lean_proves_it() {
    assert!(Assumption::ProperProduct.to_string().contains("A wins on a proper product"));
    assert!(Assumption::ProperProduct.is_proved_in_lean());
    assert!(!Assumption::PoonenClassification.is_proved_in_lean());
}
