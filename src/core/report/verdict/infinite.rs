//! Statements about rings of infinite rank, and about Z and Z/n.

use ideal_chomp_checker::format::{Ground, InfiniteCase, InfiniteClaim, IntegersClaim, Winner};
use serde_json::{Map, Value, json};

use super::Statement;
use super::ring::{by_characteristic_lines, fields_text, ring_text, winner_text};

pub(super) fn integers(claim: &IntegersClaim) -> Statement {
    let subject = if claim.modulus == "0" { "Z".into() } else { format!("Z/{}", claim.modulus) };
    let winner = Map::from_iter([("otherwise".into(), json!(claim.winner))]);
    let mut json = json!({ "kind": "integers", "ring": subject, "winner": winner });
    let details = match (&claim.r#move, claim.winner) {
        (Some(p), _) => {
            json["move"] = json!({ "otherwise": p });
            vec![format!("The move {p} leaves the field Z/{p}.")]
        }
        (None, Winner::B) => vec!["It is a field, so the first move ends the game.".into()],
        (None, _) => vec![],
    };
    Statement { subject, result: winner_text(&winner), details, fields: None, json }
}

pub(super) fn statement(claim: &InfiniteClaim) -> Statement {
    let winner = by_characteristic(claim, |case| json!(case.winner));
    let mut subject = ring_text(&claim.ring);
    let mut json = json!({ "kind": "infinite", "winner": winner });
    let fields = match &claim.over {
        Ground::Integers => {
            subject.replace_range(..1, "Z");
            None
        }
        Ground::Fields { fields, characteristic } => {
            (json["fields"], json["characteristic"]) = (json!(fields), json!(characteristic));
            Some(fields_text(*fields, characteristic.as_deref()))
        }
    };
    json["ring"] = json!(subject);
    let mut details = Vec::new();
    if claim.cases.iter().any(|case| case.r#move.is_some()) {
        json["move"] = by_characteristic(claim, |case| json!(case.r#move)).into();
        details = by_characteristic_lines(&by_characteristic(claim, |case| match &case.r#move {
            Some(played) => format!("{played} is a winning first move").into(),
            None => "no first move is named".into(),
        }));
    }
    if !claim.ring.parameters.is_empty() {
        json["parameters"] = json!(claim.ring.parameters);
        details.push(format!("For all values of {}.", claim.ring.parameters.join(", ")));
    }
    Statement { subject, result: winner_text(&winner), details, fields, json }
}

/// The value under `otherwise`, and under each prime where it is another.
fn by_characteristic(claim: &InfiniteClaim, value: impl Fn(&InfiniteCase) -> Value) -> Map<String, Value> {
    let otherwise = claim.cases.last().map(&value).unwrap_or_default();
    let special = claim.cases.iter().filter_map(|case| Some((case.characteristic.clone()?, value(case))));
    let mut map: Map<_, _> = special.filter(|(_, value)| *value != otherwise).collect();
    map.insert("otherwise".into(), otherwise);
    map
}
