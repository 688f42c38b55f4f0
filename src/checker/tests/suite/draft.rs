//! A certificate as JSON that a test can change. It is hashed again before it is checked.

use std::fmt::Write;

use ideal_chomp_checker::{Failure, Limits, Sealed, Verified};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

#[derive(Clone, PartialEq)]
pub struct Draft {
    /// The one key of the claim, and that of the proof.
    kinds: [String; 2],
    format: Value,
    /// `claim` and `proof`, without those keys.
    pub parts: Value,
}

impl Draft {
    /// The path is given from `tests/`, without `.json`.
    pub fn read(path: &str) -> Self {
        let bytes = std::fs::read(format!("{}/tests/{path}.json", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let file: Value = serde_json::from_slice(&bytes).unwrap();
        Self::of(&file["certificate"])
    }

    pub fn of(certificate: &Value) -> Self {
        let [claim, proof] = ["claim", "proof"].map(|key| certificate[key].as_object().unwrap().iter().next().unwrap());
        let (kinds, format) = ([claim.0.clone(), proof.0.clone()], certificate["format"].clone());
        Self { kinds, format, parts: json!({ "claim": claim.1, "proof": proof.1 }) }
    }

    /// `edits` maps JSON pointers to new values.
    pub fn edited(&self, edits: &Value) -> Self {
        let mut draft = self.clone();
        for (pointer, value) in edits.as_object().unwrap() {
            *draft.parts.pointer_mut(pointer).expect(pointer) = value.clone();
        }
        draft
    }

    pub fn with_proof_of(&self, other: &Self) -> Self {
        let kinds = [self.kinds[0].clone(), other.kinds[1].clone()];
        Self { kinds, ..self.edited(&json!({ "/proof": other.parts["proof"] })) }
    }

    /// Each value inside the claim and the proof, with its pointer.
    pub fn places(&self) -> Vec<(String, &Value)> {
        let mut places = vec![("/claim".to_owned(), &self.parts["claim"]), ("/proof".into(), &self.parts["proof"])];
        for next in 0.. {
            match places.get(next).cloned() {
                Some((at, Value::Array(items))) => places.extend((0..).map(|i| format!("{at}/{i}")).zip(items)),
                Some((at, Value::Object(fields))) => {
                    places.extend(fields.iter().map(|(k, v)| (format!("{at}/{k}"), v)))
                }
                Some(_) => {}
                None => break,
            }
        }
        places
    }

    pub fn certificate(&self) -> Value {
        let [claim, proof] = &self.kinds;
        json!({ "format": self.format, "claim": { claim: self.parts["claim"] }, "proof": { proof: self.parts["proof"] } })
    }

    /// With its hash.
    pub fn file(&self) -> String {
        let mut certificate = self.certificate();
        certificate.sort_all_objects();
        let hash = format!("{:x}", Sha256::digest(certificate.to_string()));
        json!({ "sha256": hash, "certificate": certificate }).to_string()
    }

    pub fn sealed(&self) -> Result<Sealed, Failure> {
        super::open(self.file(), &Limits::default())
    }

    pub fn check(&self) -> Result<Verified, Failure> {
        self.sealed()?.verify(&Limits::default(), &[])
    }
}

/// Of the assumptions.
pub fn names(verified: &Verified) -> Vec<&'static str> {
    verified.assumptions().map(|assumption| assumption.name).collect()
}

/// What the checker says to each change. It must accept exactly those whose name begins with `true`.
pub fn outcomes(draft: &Draft, changes: &[(&str, Value)]) -> String {
    let mut outcomes = String::new();
    for (name, edits) in [("true_original", json!({}))].iter().chain(changes) {
        let outcome = match (draft.edited(edits).check(), name.starts_with("true")) {
            (Ok(verified), true) => {
                let extent = if verified.is_partial() { "partial" } else { "whole" };
                format!("{extent}, [{}]", names(&verified).join(", "))
            }
            (Err(Failure::Rejected(reason)), false) => reason,
            (outcome, _) => panic!("{name}: {:?}", outcome.map(drop)),
        };
        writeln!(outcomes, "{name}\n    {outcome}").unwrap();
    }
    outcomes
}
