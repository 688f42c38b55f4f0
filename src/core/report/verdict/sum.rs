//! Statements about sums of games.

use ideal_chomp_checker::format::Base;
use serde_json::{Value, json};

use super::answer::{result_text, table_json};
use super::moves::{choice_json, move_text};
use super::ring::fields_text;
use super::{Naming, Wording};
use crate::game::board::{Labels, names};
use crate::game::{Characteristic, Ending, Player, Subject};
use crate::reading::{ByCharacteristic, Played, Statement, SumPlay, SumVerdict};
use crate::report::board::sum::add_boards;

pub(super) fn heap(counters: usize) -> Wording {
    let result = format!("a Nim heap of {counters}, which ends with its last counter");
    let json = json!({ "kind": "heap", "counters": counters });
    Wording { subject: format!("*{counters}"), result, json, ..Wording::default() }
}

pub(crate) fn value_name(ending: Ending) -> &'static str {
    match ending {
        Ending::First => "Grundy value",
        Ending::Normal => "Nim value",
        Ending::Misere => "misère Nim value",
    }
}

/// Says which ending is meant.
pub(crate) fn ending_text(ending: Ending, games: usize) -> String {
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

/// The move as it is typed in its game.
fn name(own: &SumPlay, naming: &Naming) -> String {
    match (&own.played, naming.games.get(own.game)) {
        (Played::Counters, _) => format!("*{}", own.leaves),
        (Played::Square(square), Some(Subject::Board(named))) => names::square(square, &named.labels),
        (Played::Square(square), _) => names::square(square, &Labels::Coordinates),
        (Played::Element(played, _), _) => played.polynomial.clone(),
    }
}

/// `in game 2, play x^2`. It names its fields if they are fewer than its game's.
fn play_text(sum: &SumVerdict, own: &SumPlay, naming: &Naming) -> String {
    let deed = match (&own.played, &sum.games[own.game]) {
        (Played::Counters, _) => format!("leave {}", name(own, naming)),
        (Played::Square(_), _) => format!("bite {}", name(own, naming)),
        (Played::Element(played, Base::Fields { fields, .. }), Statement::Ring(ring))
            if *fields > ring.over.fields() =>
        {
            format!("play {} (over {})", move_text(played), fields_text(*fields, None))
        }
        (Played::Element(played, _), _) => format!("play {}", move_text(played)),
    };
    format!("in game {}, {deed}{}", own.game + 1, if own.leaves == 0 { ", which ends it" } else { "" })
}

fn play_json(own: &SumPlay, naming: &Naming) -> Value {
    let (game, name) = (own.game + 1, name(own, naming));
    let mut object = json!({ "game": game, "move": format!("{game}: {name}"), "leaves": own.leaves });
    match &own.played {
        Played::Counters => {}
        Played::Square(square) => object["square"] = json!(square),
        Played::Element(played, over) => {
            object["polynomial"] = name.into();
            if let Base::Fields { fields, .. } = over {
                object["fields"] = json!(fields);
            }
            choice_json(played).into_iter().for_each(|chosen| object["chosen"] = chosen);
        }
    }
    object
}

/// A line for each characteristic in which A wins by a move of its own.
fn move_lines(sum: &SumVerdict, naming: &Naming) -> Vec<String> {
    let at = |p: &Characteristic| match (sum.winner.at(p), sum.first_move.at(p)) {
        (Ok(Player::A), Some(own)) => Some(format!("winning first move: {}", play_text(sum, own, naming))),
        (Ok(Player::A), None) if sum.heaps.at(p).as_ref().is_ok_and(|heaps| heaps.iter().all(|&heap| heap == 0)) => {
            None
        }
        (Ok(Player::A), None) => Some("winning first move exists, but the certificate names none".into()),
        _ => None,
    };
    let primes = sum.winner.exceptions.keys().chain(sum.first_move.exceptions.keys());
    let table = ByCharacteristic::new(primes.map(|p| (p.clone(), at(p))), at(&Characteristic::ZERO));
    let special =
        table.exceptions.iter().filter_map(|(p, line)| Some(format!("In characteristic {p}, a {}.", line.as_ref()?)));
    let mut lines: Vec<String> = special.collect();
    let start = if lines.is_empty() { "A" } else { "Otherwise, a" };
    lines.extend(table.otherwise.map(|line| format!("{start} {line}.")));
    lines
}

pub(super) fn wording(sum: &SumVerdict, naming: &Naming) -> Wording {
    let game = |(index, game)| {
        Wording::of(game, &Naming { games: naming.games.get(index).into_iter().cloned().collect(), drawn: false })
    };
    let games: Vec<Wording> = sum.games.iter().enumerate().map(game).collect();
    let (ending, moves) = (ending_text(sum.ending, games.len()), move_lines(sum, naming));
    let mut details = vec![ending];
    let (mut definitions, mut in_brief) =
        (Vec::new(), [vec![format!("Ending: {}.", sum.ending)], moves.clone()].concat());
    let alone = if sum.ending == Ending::First { "" } else { " alone, with the first ending" };
    for ((number, game), statement) in (1..).zip(&games).zip(&sum.games) {
        let over = game.fields.as_ref().map(|fields| format!(", over {fields}")).unwrap_or_default();
        let alone = if matches!(statement, Statement::Heap(_)) { "" } else { alone };
        details.push(format!("Game {number}{alone}, {}{over}: {}.", game.subject, game.result));
        definitions.extend(game.definitions.iter().map(|definition| format!("{definition} in game {number}")));
        in_brief.extend(game.fields.iter().map(|fields| format!("Game {number} is over {fields}.")));
    }
    for own in sum.first_move.exceptions.values().chain([&sum.first_move.otherwise]).flatten() {
        if let Played::Element(played, Base::Finite(field)) = &own.played
            && let Some(generator) = field.generator.as_ref().filter(|it| played.polynomial.contains(&it.name))
        {
            let definition =
                format!("{} is a root of {} in game {}", generator.name, generator.polynomial, own.game + 1);
            definitions.extend(Some(definition).filter(|definition| !definitions.contains(definition)));
        }
    }
    details.extend(moves);
    let subjects: Vec<String> = match &naming.games[..] {
        typed @ [_, ..] if !naming.drawn => typed.iter().map(Subject::to_string).collect(),
        _ => games.iter().map(|game| game.subject.clone()).collect(),
    };
    let subject = subjects.join(" + ");
    let played = |own: &Option<SumPlay>| Ok(own.as_ref().map_or(Value::Null, |own| play_json(own, naming)));
    let special = sum.first_move.exceptions.iter().map(|(p, own)| (p.clone(), played(own)));
    let json = json!({
        "kind": "sum",
        "ring": subject,
        "ending": sum.ending.to_string(),
        "winner": table_json(&sum.winner),
        "grundy": table_json(&sum.grundy),
        "heaps": table_json(&sum.heaps),
        "move": table_json(&ByCharacteristic::new(special, played(&sum.first_move.otherwise))),
        "games": games.into_iter().map(|game| game.json).collect::<Value>(),
    });
    let result = result_text(&sum.winner, Some(&sum.grundy)).replace("Grundy value", value_name(sum.ending));
    let mut wording = Wording { subject, result, details, definitions, in_brief, fields: None, json };
    if naming.drawn {
        let boards = naming.games.iter().zip(&sum.games).enumerate().filter_map(|(index, pair)| match pair {
            (Subject::Board(named), Statement::Board(claim)) => Some((index, named, claim)),
            _ => None,
        });
        let heaps = sum.heaps.exceptions.values().chain([&sum.heaps.otherwise]).map(|heaps| heaps.as_deref().ok());
        add_boards(&mut wording, boards.collect(), sum.ending, &heaps.collect::<Option<Vec<_>>>().unwrap_or_default());
    }
    wording
}
