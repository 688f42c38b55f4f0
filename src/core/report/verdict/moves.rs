//! First moves in words and as JSON.

use ideal_chomp_checker::format::{Condition, Effect, Move};
use serde_json::{Map, Value, json};

use super::answer::table_json;
use super::ring::condition_text;
use crate::reading::{RingVerdict, Stratum};

const STOLEN: &str = "A wins by stealing; no move is known";

/// `x-r, where r^2+1 = 0`
pub fn move_text(played: &Move) -> String {
    let conditions: Vec<String> = played.such_that.iter().map(condition_text).collect();
    match (played.chosen.join(", "), conditions.join(" and ")) {
        (chosen, _) if chosen.is_empty() => played.polynomial.clone(),
        (chosen, conditions) if conditions.is_empty() => format!("{}, for any {chosen}", played.polynomial),
        (chosen, conditions) => format!("{}, for any {chosen} with {conditions}", played.polynomial),
    }
}

/// What a move that does not win does.
pub fn failure_text(effect: Effect) -> Option<&'static str> {
    match effect {
        Effect::Wins => None,
        Effect::Loses => Some("loses"),
        Effect::Illegal => Some("is illegal: it is zero in the ring"),
    }
}

/// A sentence on the first move of a ring with one case.
pub(super) fn sentence(stratum: &Stratum) -> Option<String> {
    match stratum.first_move.as_ref().map(|played| (move_text(played), failure_text(played.effect))) {
        Some((played, None)) => Some(format!("A winning first move: {played}.")),
        Some((played, Some(failure))) => Some(format!("The first move {played} {failure}.")),
        None => stratum.is_stolen.then(|| format!("{STOLEN}.")),
    }
}

/// The same as a part of a sentence.
pub(super) fn phrase(stratum: &Stratum) -> Option<String> {
    match stratum.first_move.as_ref().map(|played| (move_text(played), failure_text(played.effect))) {
        Some((played, None)) => Some(format!("first move {played}")),
        Some((played, Some(failure))) => Some(format!("the first move {played} {failure}")),
        None => stratum.is_stolen.then(|| "by stealing; no move is known".into()),
    }
}

/// `move` is a polynomial that wins. A move that was asked about and does not win is under `tried`.
pub(super) fn json(stratum: &Stratum) -> Map<String, Value> {
    let played = stratum.first_move.as_ref();
    let failed = played.filter(|played| played.effect != Effect::Wins);
    let choice = played.filter(|played| !played.chosen.is_empty()).map(|played| {
        let (mut roots, mut nonzero) = (Vec::new(), Vec::new());
        for condition in &played.such_that {
            match condition {
                Condition::Zero(p) => roots.push(p),
                Condition::Nonzero(p) => nonzero.push(p),
            }
        }
        json!({ "names": played.chosen, "roots": roots, "nonzero": nonzero })
    });
    Map::from_iter([
        ("move".into(), json!(stratum.winning_move().map(|played| &played.polynomial))),
        ("tried".into(), json!(failed.map(|played| json!({ "move": played.polynomial, "effect": played.effect })))),
        ("chosen".into(), json!(choice)),
        ("stolen".into(), json!(stratum.is_stolen.then_some(true))),
    ])
}

/// Adds those keys, by characteristic, for which some stratum has a value.
pub(super) fn add_json(object: &mut Value, verdict: &RingVerdict) {
    for key in ["move", "tried", "chosen", "stolen"] {
        if verdict.strata.iter().any(|stratum| !json(stratum)[key].is_null()) {
            object[key] = table_json(&verdict.table(None, |stratum| Ok(json(stratum)[key].clone())));
        }
    }
}
