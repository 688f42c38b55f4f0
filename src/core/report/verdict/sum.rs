//! Statements about sums of games.

use serde_json::{Value, json};

use super::answer::{result_text, table_json};
use super::{Naming, Wording};
use crate::game::Subject;
use crate::reading::{Statement, SumVerdict};
use crate::report::board::sum::add_boards;

pub(super) fn wording(sum: &SumVerdict, naming: &Naming) -> Wording {
    let game = |(index, game)| {
        Wording::of(game, &Naming { games: naming.games.get(index).into_iter().cloned().collect(), drawn: false })
    };
    let games: Vec<Wording> = sum.games.iter().enumerate().map(game).collect();
    let mut details = vec!["A sum of games: a player moves in one of them per turn, and ending any one loses.".into()];
    let (mut definitions, mut fields) = (Vec::new(), Vec::new());
    for (number, game) in (1..).zip(&games) {
        let over = game.fields.as_ref().map(|fields| format!(", over {fields}")).unwrap_or_default();
        details.push(format!("Game {number}, {}{over}: {}.", game.subject, game.result));
        definitions.extend(game.definitions.iter().map(|definition| format!("{definition} in game {number}")));
        fields.extend(game.fields.iter().map(|fields| format!("Game {number} is over {fields}.")));
    }
    let subjects: Vec<String> = match &naming.games[..] {
        typed @ [_, ..] if !naming.drawn => typed.iter().map(Subject::to_string).collect(),
        _ => games.iter().map(|game| game.subject.clone()).collect(),
    };
    let subject = subjects.join(" + ");
    let json = json!({
        "kind": "sum",
        "ring": subject,
        "winner": table_json(&sum.winner),
        "grundy": table_json(&sum.grundy),
        "games": games.into_iter().map(|game| game.json).collect::<Value>(),
    });
    let result = result_text(&sum.winner, Some(&sum.grundy));
    let mut wording = Wording { subject, result, details, definitions, in_brief: fields, fields: None, json };
    if naming.drawn {
        let boards = naming.games.iter().zip(&sum.games).map_while(|pair| match pair {
            (Subject::Board(named), Statement::Board(claim)) => Some((named, claim)),
            _ => None,
        });
        add_boards(&mut wording, boards, sum.grundy.otherwise.ok().filter(|_| sum.grundy.exceptions.is_empty()));
    }
    wording
}
