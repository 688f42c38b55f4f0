//! The verdict on a ring over one finite field.

use ideal_chomp_checker::format::FiniteFieldClaim;
use serde_json::{Map, Value, json};

use super::Statement;
use super::ring::{result_text, ring_text};

pub(super) fn statement(claim: &FiniteFieldClaim) -> Statement {
    let field = format!("GF({})", claim.field.order);
    let ring = ring_text(&claim.ring).replacen('K', &field, 1);
    let mut json = json!({
        "kind": "finite field",
        "ring": ring,
        "field": claim.field,
        "characteristic": claim.field.characteristic.to_string(),
        "winner": { "otherwise": claim.winner },
        "rank": { "otherwise": claim.rank },
    });
    let mut details = vec![format!("The ring has rank {}.", claim.rank)];
    if let Some(grundy) = claim.grundy {
        json["grundy"] = json!({ "otherwise": grundy });
    }
    if let Some(played) = &claim.r#move {
        json["move"] = json!({ "otherwise": played });
        details.push(format!("A winning first move: {played}."));
    }
    if let Some(generator) = &claim.field.generator {
        let mut factors = claim.r#move.iter().flat_map(|played| played.split(['+', '-', '*', '^']));
        if !claim.ring.parameters.is_empty() || factors.any(|factor| factor == generator.name) {
            details.push(format!("Here {} is a root of {}.", generator.name, generator.polynomial));
        }
    }
    let result = result_text(&by_field(json!(claim.winner)), claim.grundy.map(|value| by_field(value.into())).as_ref());
    Statement { subject: ring, result, details, fields: Some(field), json }
}

fn by_field(value: Value) -> Map<String, Value> {
    Map::from_iter([("otherwise".into(), value)])
}
