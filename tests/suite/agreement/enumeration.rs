//! The answers on a finite ring, from its ideals.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Trial;
use crate::games::ideals::{Finite, Free};

const SOURCE: &str = "the enumeration";

fn effect(ring: &mut Finite, played: &str) -> &'static str {
    let left = ring.free.with(&ring.ideal, &ring.free.read(played));
    match Free::size(&left) {
        _ if left == ring.ideal => "illegal",
        2.. if ring.free.value(&left) == 0 => "wins",
        _ => "loses",
    }
}

impl Trial {
    /// The ring itself, if it is finite.
    fn finite(&mut self) -> Option<&mut Finite> {
        self.case.finite.as_mut().filter(|_| self.case.characteristic.is_none())
    }

    pub fn enumerate(&mut self) {
        let played = self.case.spellings[0].played.clone();
        let Some(ring) = self.finite() else { return };
        let (value, effect) = (ring.free.value(&ring.ideal), effect(ring, &played));
        let source = format!("{SOURCE} of {} with {played}", ring.text);
        self.ledger.say("winner", if value == 0 { "B" } else { "A" }, &source);
        self.ledger.say("grundy", value, &source);
        self.ledger.say("effect", effect, &source);
    }

    /// A verdict over K that holds over every field holds over GF(p).
    pub fn specialise(&mut self, verdict: &Value, source: &str) {
        let (Some(ring), Some(p)) = (&mut self.case.finite, self.case.characteristic) else { return };
        let winner = if ring.free.value(&ring.ideal) == 0 { "B" } else { "A" };
        let said = super::ledger::cell(verdict, "winner", Some(p));
        let holds = verdict["fields"] != "every" || said == winner || said == "undecided";
        self.ledger.require(holds, format!("{winner} wins over GF({p}), against {source}"));
    }

    /// For a move in the first coordinates that is said to win.
    pub fn confirm(&mut self, fact: &str, played: &str) {
        if let Some(effect) = self.finite().map(|ring| effect(ring, played)) {
            self.ledger.say(fact, effect == "wins", &format!("{SOURCE}, with {played}"));
        }
    }

    /// For the list of all winning moves, which has one generator for each ideal.
    pub fn confirm_all(&mut self, moves: &[Value], source: &str) {
        let Some(Finite { free, ideal, .. }) = self.finite() else { return };
        let left = free.moves(ideal).into_iter().map(|(_, left)| left);
        let winning: BTreeSet<_> = left.filter(|left| free.value(left) == 0).collect();
        let mut listed: Vec<_> = moves.iter().map(|f| free.with(ideal, &free.read(f.as_str().unwrap()))).collect();
        listed.sort();
        self.ledger.require(winning.iter().eq(&listed), format!("{} moves win, against {source}", winning.len()));
    }
}
