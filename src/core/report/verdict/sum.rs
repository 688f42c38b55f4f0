//! Statements about sums of games.

use ideal_chomp_checker::format::{SumCase, SumClaim};
use serde_json::{Map, Value, json};

use super::Statement;
use super::ring::{result_text, without_repeats};

pub(super) fn statement(claim: &SumClaim) -> Statement {
    let games: Vec<Statement> = claim.games.iter().map(Statement::of).collect();
    let by_characteristic = |value: fn(&SumCase) -> Value| {
        let entry = |case: &SumCase| (case.characteristic.clone().unwrap_or("otherwise".into()), value(case));
        without_repeats(claim.cases.iter().map(entry).collect::<Map<_, _>>())
    };
    let winner = by_characteristic(|case| json!(case.winner));
    let grundy = by_characteristic(|case| case.grundy.map_or(json!(case.winner), Value::from));
    let line = |(number, game): (usize, &Statement)| {
        let fields = game.fields.as_ref().map(|fields| format!(", over {fields}")).unwrap_or_default();
        format!("Game {number}, {}{fields}: {}.", game.subject, game.result)
    };
    let rule = "A sum of games: a player moves in one of them per turn, and ending any one loses.".to_owned();
    Statement {
        subject: games.iter().map(|game| game.subject.as_str()).collect::<Vec<_>>().join(" + "),
        result: result_text(&winner, Some(&grundy)),
        details: [rule].into_iter().chain((1..).zip(&games).map(line)).collect(),
        fields: None,
        json: json!({
            "kind": "sum",
            "winner": winner,
            "grundy": grundy,
            "games": games.into_iter().map(|game| game.json).collect::<Value>(),
        }),
    }
}
