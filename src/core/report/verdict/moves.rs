//! First moves in words and as JSON.

use ideal_chomp_checker::format::{Base, Condition, Effect, GeneralMove, Move, Moves};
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

/// `a*x+b*y`, without the terms whose coefficients these conditions make zero.
fn general_text(general: &GeneralMove, when: &[Condition]) -> String {
    let terms = general.coefficients.iter().zip(&general.monomials);
    let terms = terms.filter(|(c, _)| !when.contains(&Condition::Zero(String::clone(c))));
    terms.map(|(c, m)| if m == "1" { c.clone() } else { format!("{c}*{m}") }).collect::<Vec<_>>().join("+")
}

/// `a*x^2+b*x*y+c*y^2 if b^2-a*c ≠ 0`
fn family_text(general: &GeneralMove, when: &[Condition]) -> String {
    let mentions = |c: &String, (Condition::Zero(p) | Condition::Nonzero(p)): &Condition| {
        p != c && p.split(['+', '-', '*', '^']).any(|name| name == c)
    };
    // A term can be left out only if no other condition has its coefficient.
    let is_left_out = |c: &String| general.coefficients.contains(c) && !when.iter().any(|other| mentions(c, other));
    let (left_out, others): (Vec<_>, Vec<_>) =
        when.iter().cloned().partition(|condition| matches!(condition, Condition::Zero(c) if is_left_out(c)));
    let (family, others) = (general_text(general, &left_out), others.iter().map(condition_text).collect::<Vec<_>>());
    if others.is_empty() { family } else { format!("{family} if {}", others.join(" and ")) }
}

/// The conditions of the cases in which the general move wins, or loses, or is not decided.
fn cases(general: &GeneralMove, wins: Option<bool>) -> Vec<&[Condition]> {
    general.cases.iter().filter(|case| case.wins == wins).map(|case| &case.when[..]).collect()
}

/// Lines on every winning first move.
pub(super) fn all(stratum: &Stratum) -> Vec<String> {
    let general = match &stratum.moves {
        None => return vec![],
        Some(Moves::Listed(moves)) if moves.is_empty() => return vec!["No first move wins.".into()],
        Some(Moves::Listed(moves)) => {
            return vec![format!(
                "The winning first moves, one for each ideal ({}): {}.",
                moves.len(),
                moves.join(", ")
            )];
        }
        Some(Moves::General(general)) => general,
    };
    let line = |when: &[Condition]| format!("  {}", family_text(general, when));
    let (won, open) = (cases(general, Some(true)), cases(general, None));
    let heading = if open.is_empty() { "The winning first moves are exactly these" } else { "These first moves win" };
    let mut lines = vec![format!("{heading}, with coefficients in the field:")];
    lines.extend(won.into_iter().rev().map(line));
    if !open.is_empty() {
        lines.push("These are undecided, and no other wins:".into());
        lines.extend(open.into_iter().map(line));
    }
    lines
}

fn all_json(moves: &Moves) -> Value {
    match moves {
        Moves::Listed(moves) => json!(moves),
        Moves::General(general) => json!({
            "move": general_text(general, &[]), "monomials": general.monomials, "coefficients": general.coefficients,
            "wins": cases(general, Some(true)), "undecided": cases(general, None),
        }),
    }
}

/// The names that are chosen for a move, if there are any, with their conditions.
pub(super) fn choice_json(played: &Move) -> Option<Value> {
    (!played.chosen.is_empty()).then(|| {
        let (mut roots, mut nonzero) = (Vec::new(), Vec::new());
        for condition in &played.such_that {
            match condition {
                Condition::Zero(p) => roots.push(p),
                Condition::Nonzero(p) => nonzero.push(p),
            }
        }
        json!({ "names": played.chosen, "roots": roots, "nonzero": nonzero })
    })
}

/// `move` is a polynomial that wins. A move that was asked about and does not win is under `tried`.
pub(super) fn json(stratum: &Stratum) -> Map<String, Value> {
    let played = stratum.first_move.as_ref();
    let failed = played.filter(|played| played.effect != Effect::Wins);
    let choice = played.and_then(choice_json);
    Map::from_iter([
        ("move".into(), json!(stratum.winning_move().map(|played| &played.polynomial))),
        ("tried".into(), json!(failed.map(|played| json!({ "move": played.polynomial, "effect": played.effect })))),
        ("chosen".into(), json!(choice)),
        ("moves".into(), json!(stratum.moves.as_ref().map(all_json))),
        ("stolen".into(), json!(stratum.is_stolen.then_some(true))),
    ])
}

/// Adds those keys, by characteristic, for which some stratum has a value.
pub(super) fn add_json(object: &mut Value, verdict: &RingVerdict) {
    for key in ["move", "tried", "chosen", "moves", "stolen"] {
        if verdict.strata.iter().any(|stratum| !json(stratum)[key].is_null()) {
            object[key] = table_json(&verdict.table(None, |stratum| Ok(json(stratum)[key].clone())));
        }
    }
    // One field has one list.
    if let (Base::Finite(_), Some(moves)) = (&verdict.over, &verdict.strata[0].moves) {
        object["moves"] = all_json(moves);
    }
}
