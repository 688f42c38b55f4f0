//! Winners and values in words, characteristic by characteristic.

use crate::game::Player;
use crate::reading::{ByCharacteristic, NoAnswer};
use crate::report::explain::text::{Text, text, wins};
use crate::summary::{Cell, Table};

pub(super) fn outcome_text(winner: &Cell<Player>) -> Text {
    match winner {
        Cell::Known(player) => wins(player),
        Cell::Missing(reason) => reason.to_string().into(),
    }
}

fn grundy_text(grundy: &Cell<usize>) -> Text {
    match grundy {
        Cell::Known(value) => text![*value],
        Cell::Missing(NoAnswer::DependsOnParameters | NoAnswer::PartlyUndecided) => NoAnswer::ByStratum.word().into(),
        Cell::Missing(NoAnswer::ZeroRing | NoAnswer::Excluded) => "none".into(),
        Cell::Missing(other) => other.word().into(),
    }
}

/// `A wins, but B wins in characteristic 2`
fn sentence<T: PartialEq>(table: &ByCharacteristic<T>, words: fn(&T) -> Text) -> Text {
    let special: Vec<_> = table.exceptions.iter().map(|(p, value)| (p.to_string(), words(value))).collect();
    let otherwise = words(&table.otherwise);
    let groups = special.chunk_by(|a, b| a.1 == b.1).filter(|group| group[0].1 != otherwise).map(|group| {
        let primes: Vec<&str> = group.iter().map(|(p, _)| p.as_str()).collect();
        text![&group[0].1, " in characteristic ", primes.join(" or ")]
    });
    text![&otherwise, Text::join(groups, " and ").led_by(", but ")]
}

/// `A wins, but B wins in characteristic 2; Grundy value 3, but 0 in characteristic 2`
pub(super) fn result_text(winner: &Table<Player>, name: &str, value: Option<&Table<usize>>) -> Text {
    text![sentence(winner, outcome_text), value.map(|value| text!["; ", name, " ", sentence(value, grundy_text)])]
}
