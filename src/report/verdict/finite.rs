//! The verdict on a ring over one finite field.

use ideal_chomp_checker::format::{FiniteFieldClaim, Winner};
use serde_json::json;

use super::Statement;
use super::ring::ring_text;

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
    let mut details = vec![format!("Rank {}.", claim.rank)];
    if let Some(grundy) = claim.grundy {
        json["grundy"] = json!({ "otherwise": grundy });
        details = vec![format!("Rank {}, Grundy value {grundy}.", claim.rank)];
    }
    if let Some(played) = &claim.r#move {
        json["move"] = played.as_str().into();
        details.push(format!("A winning first move: {played}."));
    }
    if let Some(generator) = &claim.field.generator {
        let mut factors = claim.r#move.iter().flat_map(|played| played.split(['+', '-', '*', '^']));
        if !claim.ring.parameters.is_empty() || factors.any(|factor| factor == generator.name) {
            details.push(format!("Here {} is a root of {}.", generator.name, generator.polynomial));
        }
    }
    let result = match claim.winner {
        Winner::A => "A wins",
        Winner::B => "B wins",
        _ => "the zero ring, on which there is no game",
    };
    Statement { subject: ring, result: result.into(), details, fields: Some(field), json }
}
