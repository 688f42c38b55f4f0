//! A certificate as JSON that a test can change. It is hashed again before it is checked.

use ideal_chomp_checker::{Failure, Limits, Sealed, Verified};
use serde_json::{Value, from_value, json};

#[derive(Clone, PartialEq)]
pub struct Draft {
    /// The one key of the claim, and that of the proof.
    kinds: [String; 2],
    /// `claim` and `proof`, without those keys.
    pub parts: Value,
}

impl Draft {
    /// The path is given from `tests/`, without `.json`.
    pub fn read(path: &str) -> Self {
        let bytes = std::fs::read(format!("{}/tests/{path}.json", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let file: Value = serde_json::from_slice(&bytes).unwrap();
        let [claim, proof] = ["claim", "proof"].map(|key| file["certificate"][key].as_object().unwrap().iter().next());
        let (claim, proof) = (claim.unwrap(), proof.unwrap());
        Self { kinds: [claim.0.clone(), proof.0.clone()], parts: json!({ "claim": claim.1, "proof": proof.1 }) }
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
        json!({ "format": 1, "claim": { claim: self.parts["claim"] }, "proof": { proof: self.parts["proof"] } })
    }

    pub fn sealed(&self) -> Result<Sealed, Failure> {
        let mut certificate = self.certificate();
        let malformed = |error| Failure::Rejected(format!("malformed: {error}"));
        let (claim, proof) = (from_value(certificate["claim"].take()), from_value(certificate["proof"].take()));
        Sealed::new(claim.map_err(malformed)?, proof.map_err(malformed)?)
    }

    pub fn check(&self) -> Result<Verified, Failure> {
        self.sealed()?.verify(&Limits::default(), &[])
    }
}
