//! Winners and values, characteristic by characteristic, in words and as JSON.

use std::fmt;

use serde_json::Value;

use crate::game::Player;
use crate::reading::{Answer, ByCharacteristic, NoAnswer};

impl NoAnswer {
    /// What stands for it in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::ZeroRing => "zero ring",
            Self::Excluded => "excluded",
            Self::Undecided | Self::PartlyUndecided | Self::OtherCharacteristic | Self::NotOneGame => "undecided",
            Self::DependsOnParameters => "depends on the parameters",
            Self::ByStratum => "by stratum",
        }
    }
}

/// Why there is no winner.
impl fmt::Display for NoAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ZeroRing => "there is no game (the ring is zero)",
            Self::Excluded => "nothing is claimed",
            Self::Undecided => "the winner is undecided",
            Self::PartlyUndecided => "the winner is undecided on some strata",
            Self::DependsOnParameters => "the winner depends on the parameters",
            Self::ByStratum => "the winner is given by stratum (some may be empty)",
            Self::OtherCharacteristic => "the claim is about another characteristic",
            Self::NotOneGame => "the claim is not about who wins one game",
        })
    }
}

pub(super) fn outcome_text(winner: &Answer<Player>) -> String {
    winner.map_or_else(|none| none.to_string(), |player| format!("{player} wins"))
}

fn grundy_text(grundy: &Answer<usize>) -> String {
    match grundy {
        Ok(value) => value.to_string(),
        Err(NoAnswer::DependsOnParameters | NoAnswer::PartlyUndecided) => NoAnswer::ByStratum.word().into(),
        Err(NoAnswer::ZeroRing | NoAnswer::Excluded) => "none".into(),
        Err(other) => other.word().into(),
    }
}

pub(super) fn answer_json<T: Clone + Into<Value>>(answer: &Answer<T>) -> Value {
    answer.clone().map_or_else(|none| none.word().into(), T::into)
}

/// `{"2": "B", "otherwise": "A"}`
pub(super) fn table_json<T: Clone + Into<Value>>(table: &ByCharacteristic<Answer<T>>) -> Value {
    let special = table.exceptions.iter().map(|(p, answer)| (p.to_string(), answer_json(answer)));
    special.chain([("otherwise".into(), answer_json(&table.otherwise))]).collect()
}

impl From<Player> for Value {
    fn from(player: Player) -> Self {
        player.to_string().into()
    }
}

/// `A wins, but B wins in characteristic 2`
fn sentence<T: PartialEq>(table: &ByCharacteristic<T>, words: fn(&T) -> String) -> String {
    let special: Vec<_> = table.exceptions.iter().map(|(p, value)| (p.to_string(), words(value))).collect();
    let otherwise = words(&table.otherwise);
    let groups = special.chunk_by(|a, b| a.1 == b.1).filter(|group| group[0].1 != otherwise).map(|group| {
        let primes: Vec<&str> = group.iter().map(|(p, _)| p.as_str()).collect();
        format!("{} in characteristic {}", group[0].1, primes.join(" or "))
    });
    let groups = groups.collect::<Vec<_>>().join(" and ");
    otherwise + if groups.is_empty() { "" } else { ", but " } + &groups
}

/// `A wins, but B wins in characteristic 2; Grundy value 3, but 0 in characteristic 2`
pub(super) fn result_text(
    winner: &ByCharacteristic<Answer<Player>>,
    grundy: Option<&ByCharacteristic<Answer<usize>>>,
) -> String {
    let grundy = grundy.map(|grundy| format!("; Grundy value {}", sentence(grundy, grundy_text)));
    sentence(winner, outcome_text) + &grundy.unwrap_or_default()
}
