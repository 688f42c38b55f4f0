//! Statements about sums of games.

use super::Wording;
use super::answer::result_text;
use super::moves::move_text;
use super::ring::{fields_text, generator_text};
use crate::game::board::names;
use crate::game::{Characteristic, Ending, Player};
use crate::reading::ByCharacteristic;
use crate::report::board::drawing;
use crate::summary::{Cell, GameSummary, SumMove, SumSummary};

pub(super) fn heap(counters: usize) -> Wording {
    let result = format!("a Nim heap of {counters}, which ends with its last counter");
    Wording { subject: format!("*{counters}"), result, ..Wording::default() }
}

pub(crate) fn value_name(ending: Ending) -> &'static str {
    match ending {
        Ending::First => "Grundy value",
        Ending::Normal => "Nim value",
        Ending::Misere => "misère Nim value",
    }
}

/// Says which ending is meant.
fn ending_text(ending: Ending, games: usize) -> String {
    match games {
        1 => format!(
            "Ending: {ending}. Whoever ends the game {}.",
            if ending == Ending::Normal { "wins" } else { "loses" }
        ),
        _ => {
            format!("A sum of games: a player moves in one of them per turn, and {} (ending: {ending}).", ending.rule())
        }
    }
}

/// `in game 2, play x^2`. It names its fields if they are fewer than its game's.
fn play_text(sum: &SumSummary, own: &SumMove) -> String {
    let deed = match &sum.games[own.game - 1] {
        GameSummary::Ring(ring) => {
            let fewer = own.fields.filter(|&fields| fields > ring.over.fields());
            let over = fewer.map(|fields| format!(" (over {})", fields_text(fields, None).plain())).unwrap_or_default();
            format!("play {}{over}", move_text(&own.name, own.chosen.as_ref()))
        }
        GameSummary::Board(_) => format!("bite {}", own.name),
        _ => format!("leave {}", own.name),
    };
    format!("in game {}, {deed}{}", own.game, if own.leaves == 0 { ", which ends it" } else { "" })
}

/// A line for each characteristic in which A wins by a move of its own.
fn move_lines(sum: &SumSummary) -> Vec<String> {
    let has_ended = |p| matches!(sum.heaps.at(p), Cell::Known(heaps) if heaps.iter().all(|&heap| heap == 0));
    let at = |p| match (sum.winners.at(p), sum.r#move.at(p)) {
        (Cell::Known(Player::A), Some(own)) => Some(format!("winning first move: {}", play_text(sum, own))),
        (Cell::Known(Player::A), None) if !has_ended(p) => {
            Some("winning first move exists, but none is certified".into())
        }
        _ => None,
    };
    let (primes, zero) = (sum.winners.exceptions.keys().chain(sum.r#move.exceptions.keys()), Characteristic::ZERO);
    let table = ByCharacteristic::new(primes.map(|p| (p.clone(), at(p))), at(&zero));
    let special =
        table.exceptions.iter().filter_map(|(p, line)| Some(format!("In characteristic {p}, a {}.", line.as_ref()?)));
    let mut lines: Vec<String> = special.collect();
    let start = if table.exceptions.is_empty() { "A" } else { "Otherwise, a" };
    lines.extend(table.otherwise.map(|line| format!("{start} {line}.")));
    lines
}

/// The drawn boards, each with the bites that win the sum.
fn board_lines(sum: &SumSummary) -> Vec<String> {
    let mut lines = Vec::new();
    for (at, winning) in &sum.bites {
        let GameSummary::Board(board) = &sum.games[*at] else { continue };
        let listed = names::list(winning.iter().map(|square| names::square(square, board.labels())));
        let listed = if winning.is_empty() { "none" } else { &listed };
        lines.push(format!("First moves in game {} that win the sum: {listed}.", at + 1));
        lines.extend(board.named.iter().flat_map(|named| drawing(named, &board.claim, winning).lines()));
    }
    lines
}

pub(super) fn wording(sum: &SumSummary) -> Wording {
    let games: Vec<Wording> = sum.games.iter().map(Wording::of).collect();
    let moves = move_lines(sum);
    let mut details = vec![ending_text(sum.ending, games.len())];
    let (mut definitions, mut in_brief) =
        (Vec::new(), [vec![format!("Ending: {}.", sum.ending)], moves.clone()].concat());
    let alone = if sum.ending == Ending::First { "" } else { " alone, with the first ending" };
    for ((number, game), summary) in (1..).zip(&games).zip(&sum.games) {
        let over = game.fields.as_ref().map(|fields| format!(", over {fields}")).unwrap_or_default();
        let alone = if matches!(summary, GameSummary::Heap(_)) { "" } else { alone };
        details.push(format!("Game {number}{alone}, {}{over}: {}.", game.subject, game.result));
        definitions.extend(game.definitions.iter().map(|definition| format!("{definition} in game {number}")));
        in_brief.extend(game.fields.iter().map(|fields| format!("Game {number} is over {fields}.")));
    }
    for own in sum.r#move.values().flatten() {
        let definition = own.generator.as_ref().map(|it| format!("{} in game {}", generator_text(it), own.game));
        definitions.extend(definition.filter(|definition| !definitions.contains(definition)));
    }
    details.extend(moves.into_iter().chain(board_lines(sum)));
    let subjects: Vec<&str> = games.iter().map(|game| game.subject.as_str()).collect();
    let subject = if sum.is_drawn { subjects.join(" + ") } else { sum.ring.clone() };
    let result = result_text(&sum.winners, Some((value_name(sum.ending), &sum.values)));
    Wording { subject, result, details, definitions, in_brief, ..Wording::default() }
}
