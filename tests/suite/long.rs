//! Valid certificates of any length, for the tests of limits and for the benchmark.

use ideal_chomp_checker::Sealed;
use serde_json::{from_value, json};

/// A file which shows that K/(1) is the zero ring, after the lemmas. Both arguments are items of a JSON list.
pub fn with_lemmas(lemmas: &[String], nodes: &[String]) -> String {
    let ring = json!({ "variables": [], "parameters": [], "relations": ["1"], "power_series": false });
    let case = json!({ "when": [], "winner": "zero ring", "grundy": null, "rank": null, "hilbert": null, "move": null, "moves": null });
    let over = json!({ "fields": { "fields": "closed", "characteristic": null } });
    let claim = json!({ "ring": { "ring": ring, "over": over, "cases": [case] } });
    let binding = json!({
        "basis": [], "operators": [], "denominator": "1", "nonzero": [], "modulo": [], "order": null, "members": []
    });
    let goal = json!({ "steps": [{ "bind": binding }, "measure"], "end": "done" });
    let (lemmas, count, nodes) = (lemmas.join(","), nodes.len(), nodes.join(","));
    let proof = format!(r#"{{"algebra":{{"lemmas":[{lemmas}],"nodes":[{nodes},{goal}],"goals":[{count}]}}}}"#);
    let sealed = Sealed::new(from_value(claim).unwrap(), serde_json::from_str(&proof).unwrap()).unwrap();
    serde_json::to_string(&sealed).unwrap()
}

/// K beside a heap of 1 is a win.
fn field_lemma(proof: usize) -> String {
    let statement = r#""equations":[],"inequations":[],"rank":1,"table":[[[0,"1"]]],"degrees":null,"heap":1"#;
    format!(r#"{{"position":{{"parameters":1,{statement},"outcome":"win","proof":{proof}}}}}"#)
}

const SMALL: &str = r#"{"steps":[],"end":"small"}"#;

/// Each lemma is proved by the one before.
pub fn chain_of_lemmas(length: usize) -> String {
    let rule = r#""arguments":["t0+1"],"equations":[],"inequations":[],"scale":"1""#;
    let uses = (1..length).map(|next| format!(r#"{{"steps":[],"end":{{"use":{{"lemma":{},{rule}}}}}}}"#, next - 1));
    let nodes: Vec<_> = [SMALL.into()].into_iter().chain(uses).collect();
    with_lemmas(&(0..length).map(field_lemma).collect::<Vec<_>>(), &nodes)
}

/// Each split lies in a branch of the one before.
pub fn chain_of_splits(length: usize) -> String {
    let mut nodes = vec![SMALL.to_owned()];
    for index in 0..length {
        let (deep, leaf) = (2 * index, 2 * index + 1);
        let split = format!(r#"{{"polynomial":"t0-{leaf}","zero":{leaf},"nonzero":{deep}}}"#);
        nodes.extend([SMALL.into(), format!(r#"{{"steps":[],"end":{{"split":{split}}}}}"#)]);
    }
    with_lemmas(&[field_lemma(2 * length)], &nodes)
}
