//! What has been said about one ring, by whom, and where that differs.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde_json::Value;

use crate::games::ideals::Free;

#[derive(Default)]
pub struct Ledger {
    /// Each fact with its value, and all who gave it.
    facts: BTreeMap<String, (String, Vec<String>)>,
    pub faults: Vec<String>,
}

impl Ledger {
    pub fn say(&mut self, fact: &str, value: impl Display, source: &str) {
        let value = value.to_string();
        let (known, sources) = self.facts.entry(fact.into()).or_insert_with(|| (value.clone(), vec![]));
        if *known != value {
            self.faults.push(format!("{fact}: {known} by {}\n  but {value} by {source}", sources[0]));
        }
        sources.push(source.into());
    }

    pub fn require(&mut self, holds: bool, fault: impl Display) {
        self.faults.extend((!holds).then(|| fault.to_string()));
    }

    pub fn value(&self, fact: &str) -> Option<&str> {
        self.facts.get(fact).map(|(value, _)| &**value)
    }

    pub fn witnesses(&self, fact: &str) -> usize {
        self.facts.get(fact).map_or(0, |(_, sources)| sources.len())
    }

    /// Takes the winner and the numbers of a JSON verdict, or of one of its strata.
    pub fn read(&mut self, verdict: &Value, p: Option<i64>, source: &str) {
        for fact in ["winner", "grundy", "rank", "hilbert"] {
            match cell(verdict, fact, p) {
                Value::Null => {}
                Value::String(word) if word == "undecided" => {}
                Value::String(word) if word == ZERO_RING => self.say("winner", word, source),
                Value::String(word) => self.say(fact, word, source),
                value => self.say(fact, value, source),
            }
        }
    }
}

pub const ZERO_RING: &str = "zero ring";

/// The value of a key in one characteristic.
pub fn cell<'a>(verdict: &'a Value, key: &str, p: Option<i64>) -> &'a Value {
    let value = &verdict[key];
    value.get("otherwise").map_or(value, |otherwise| p.and_then(|p| value.get(p.to_string())).unwrap_or(otherwise))
}

/// What the move that was asked about does: `wins`, `loses` or `illegal`.
pub fn effect(verdict: &Value, p: Option<i64>) -> Option<&str> {
    let is_judged = verdict["unanswered"].get("move").is_none();
    cell(verdict, "tried", p)["effect"]
        .as_str()
        .or(cell(verdict, "move", p).as_str().filter(|_| is_judged).and(Some("wins")))
}

/// Whether conditions hold in characteristic p, for these values of their names. A large prime stands in for 0.
pub fn holds(conditions: &Value, values: &[(char, i64)], p: i64) -> bool {
    let point = values.iter().map(|&(name, value)| (name, vec![-value])).collect();
    let point = Free::new(if p == 0 { 1_000_003 } else { p }, point);
    conditions
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|it| it.as_object().unwrap())
        .all(|(kind, f)| (point.read(f.as_str().unwrap()) == [0]) == (kind == "zero"))
}
