//! First moves in words.

use ideal_chomp_checker::format::{Condition, Effect};

use super::ring::condition_text;
use crate::summary::{AllMoves, Case, Choice};

/// `x-r, for any r with r^2+1 = 0`
pub fn move_text(polynomial: &str, choice: Option<&Choice>) -> String {
    let Some(Choice { names, roots, nonzero }) = choice else { return polynomial.into() };
    let conditions = roots.iter().cloned().map(Condition::Zero).chain(nonzero.iter().cloned().map(Condition::Nonzero));
    let conditions = conditions.map(|condition| condition_text(&condition)).collect::<Vec<_>>().join(" and ");
    let link = if conditions.is_empty() { "" } else { " with " };
    format!("{polynomial}, for any {}{link}{conditions}", names.join(", "))
}

/// What a move that does not win does.
pub fn failure_text(effect: Effect) -> Option<&'static str> {
    match effect {
        Effect::Wins => None,
        Effect::Loses => Some("loses"),
        Effect::Illegal => Some("is illegal: it is zero in the ring"),
    }
}

/// The first move of a case, and what it does unless it wins.
fn first_move(case: &Case) -> Option<(String, Option<&'static str>)> {
    let (polynomial, effect) = match &case.tried {
        Some(tried) => (&tried.r#move, tried.effect),
        None => (case.r#move.as_ref()?, Effect::Wins),
    };
    Some((move_text(polynomial, case.chosen.as_ref()), failure_text(effect)))
}

/// A sentence on the first move of a ring with one case.
pub(super) fn sentence(case: &Case) -> Option<String> {
    match first_move(case) {
        Some((played, None)) => Some(format!("A winning first move: {played}.")),
        Some((played, Some(failure))) => Some(format!("The first move {played} {failure}.")),
        None => case.stolen.then(|| "A wins by stealing; no move is known.".into()),
    }
}

/// The same as a part of a sentence.
pub(super) fn phrase(case: &Case) -> Option<String> {
    match first_move(case) {
        Some((played, None)) => Some(format!("first move {played}")),
        Some((played, Some(failure))) => Some(format!("the first move {played} {failure}")),
        None => case.stolen.then(|| "by stealing; no move is known".into()),
    }
}

/// Lines on every winning first move.
pub(super) fn all(case: &Case) -> Vec<String> {
    let family = match &case.moves {
        None => return vec![],
        Some(AllMoves::Listed(moves)) if moves.is_empty() => return vec!["No first move wins.".into()],
        Some(AllMoves::Listed(moves)) => {
            let (count, moves) = (moves.len(), moves.join(", "));
            return vec![format!("The winning first moves, one for each ideal ({count}): {moves}.")];
        }
        Some(AllMoves::General(family)) => family,
    };
    let line = |when: &Vec<Condition>| {
        let (general, conditions) = family.under(when);
        let conditions = conditions.into_iter().map(condition_text).collect::<Vec<_>>().join(" and ");
        format!("  {general}{}{conditions}", if conditions.is_empty() { "" } else { " if " })
    };
    let is_whole = family.undecided.is_empty();
    let heading = if is_whole { "The winning first moves are exactly these" } else { "These first moves win" };
    let mut lines = vec![format!("{heading}, with coefficients in the field:")];
    lines.extend(family.wins.iter().rev().map(line));
    if !is_whole {
        lines.push("These are undecided, and no other wins:".into());
        lines.extend(family.undecided.iter().map(line));
    }
    lines
}
