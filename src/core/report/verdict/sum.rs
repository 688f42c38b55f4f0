//! Statements about sums of games.

use super::Wording;
use super::answer::result_text;
use super::moves::choice_text;
use super::ring::{fields_text, generator_text};
use crate::game::{Characteristic, Ending, Player};
use crate::reading::ByCharacteristic;
use crate::report::board::{drawing, squares};
use crate::report::explain::text::{Text, math, text};
use crate::summary::{Cell, GameSummary, SumMove, SumSummary};

pub(super) fn heap(counters: usize) -> Wording {
    let result = format!("a Nim heap of {counters}, which ends with its last counter").into();
    Wording { subject: text!["*", counters], result, ..Wording::default() }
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
    let fate = if ending == Ending::Normal { "wins" } else { "loses" };
    if games == 1 {
        return format!("Ending: {ending}. Whoever ends the game {fate}.");
    }
    format!("A sum of games: a player moves in one of them per turn, and {} (ending: {ending}).", ending.rule())
}

/// `in game 2, play x^2`. It names its fields if they are fewer than its game's.
fn play_text(sum: &SumSummary, own: &SumMove) -> Text {
    let deed = match &sum.games[own.game - 1] {
        GameSummary::Ring(ring) => {
            let fewer = own.fields.filter(|&fields| fields > ring.over.fields());
            let over = fewer.map(|fields| text![" (over ", fields_text(fields, None), ")"]);
            text!["play ", math(&own.name), own.chosen.as_ref().map(choice_text), over]
        }
        GameSummary::Board(_) => text!["bite ", math(&own.name)],
        _ => text!["leave ", math(&own.name)],
    };
    text!["in game ", own.game, ", ", deed, (own.leaves == 0).then_some(", which ends it")]
}

/// A line for each characteristic in which A wins by a move of its own.
fn move_lines(sum: &SumSummary) -> Vec<Text> {
    let has_ended = |p| matches!(sum.heaps.at(p), Cell::Known(heaps) if heaps.iter().all(|&heap| heap == 0));
    let at = |p| match (sum.winners.at(p), sum.r#move.at(p)) {
        (Cell::Known(Player::A), Some(own)) => Some(text![" winning first move: ", play_text(sum, own), "."]),
        (Cell::Known(Player::A), None) if !has_ended(p) => {
            Some(text![" winning first move exists, but none is certified."])
        }
        _ => None,
    };
    let (primes, zero) = (sum.winners.exceptions.keys().chain(sum.r#move.exceptions.keys()), Characteristic::ZERO);
    let ByCharacteristic { exceptions, otherwise } =
        ByCharacteristic::new(primes.map(|p| (p.clone(), at(p))), at(&zero));
    let start = if exceptions.is_empty() { "A" } else { "Otherwise, a" };
    let special =
        exceptions.into_iter().filter_map(|(p, line)| Some(text![format!("In characteristic {p}, a"), line?]));
    special.chain(otherwise.map(|line| text![start, line])).collect()
}

/// The drawn boards, each with the bites that win the sum.
fn board_lines(sum: &SumSummary) -> Vec<Text> {
    let mut lines = Vec::new();
    for (at, winning) in &sum.bites {
        let GameSummary::Board(board) = &sum.games[*at] else { continue };
        let listed = if winning.is_empty() { "none".into() } else { squares(winning, board.labels()) };
        lines.push(text!["First moves in game ", at + 1, " that win the sum: ", listed, "."]);
        lines
            .extend(board.named.iter().flat_map(|named| drawing(named, &board.claim, winning).lines()).map(Text::from));
    }
    lines
}

pub(super) fn wording(sum: &SumSummary) -> Wording {
    let (moves, mut subjects, mut definitions) = (move_lines(sum), Vec::new(), Vec::new());
    let mut details = vec![ending_text(sum.ending, sum.games.len()).into()];
    let mut in_brief = [vec![format!("Ending: {}.", sum.ending).into()], moves.clone()].concat();
    for (number, summary) in (1_usize..).zip(&sum.games) {
        let game = Wording::of(summary);
        let is_alone = sum.ending != Ending::First && !matches!(summary, GameSummary::Heap(_));
        let alone = is_alone.then_some(" alone, with the first ending");
        let over = game.fields.as_ref().map(|fields| text![", over ", fields]);
        details.push(text!["Game ", number, alone, ", ", &game.subject, over, ": ", game.result, "."]);
        definitions.extend(game.definitions.iter().map(|definition| text![definition, " in game ", number]));
        in_brief.extend(game.fields.map(|fields| text!["Game ", number, " is over ", fields, "."]));
        subjects.push(match summary {
            GameSummary::Board(board) if !sum.is_drawn => board.name().into(),
            _ => game.subject,
        });
    }
    for own in sum.r#move.values().flatten() {
        let definition = own.generator.as_ref().map(|it| text![generator_text(it), " in game ", own.game]);
        definitions.extend(definition.filter(|definition| !definitions.contains(definition)));
    }
    details.extend(moves.into_iter().chain(board_lines(sum)));
    let result = result_text(&sum.winners, value_name(sum.ending), Some(&sum.values));
    Wording { subject: Text::join(subjects, " + "), result, details, definitions, in_brief, ..Wording::default() }
}
