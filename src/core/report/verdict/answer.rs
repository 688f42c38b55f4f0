//! Winners and values in words, characteristic by characteristic.

use std::fmt;

use crate::game::Player;
use crate::reading::{ByCharacteristic, NoAnswer};
use crate::summary::{Cell, Table};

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

pub(super) fn outcome_text(winner: &Cell<Player>) -> String {
    match winner {
        Cell::Known(player) => format!("{player} wins"),
        Cell::Missing(reason) => reason.to_string(),
    }
}

fn grundy_text(grundy: &Cell<usize>) -> String {
    match grundy {
        Cell::Known(value) => value.to_string(),
        Cell::Missing(NoAnswer::DependsOnParameters | NoAnswer::PartlyUndecided) => NoAnswer::ByStratum.word().into(),
        Cell::Missing(NoAnswer::ZeroRing | NoAnswer::Excluded) => "none".into(),
        Cell::Missing(other) => other.word().into(),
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
pub(super) fn result_text(winner: &Table<Player>, value: Option<(&str, &Table<usize>)>) -> String {
    let value = value.map(|(name, value)| format!("; {name} {}", sentence(value, grundy_text)));
    sentence(winner, outcome_text) + &value.unwrap_or_default()
}
