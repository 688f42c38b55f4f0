//! What is said of first moves in a ring.

use ideal_chomp_checker::format::{Condition, Effect, GeneralMove, Move, Moves};
use serde::{Deserialize, Serialize};

use crate::reading::{RingVerdict, Stratum, names_in};

/// A move that was asked about, and does not win.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tried {
    pub r#move: String,
    #[cfg_attr(test, ts(type = r#""loses" | "illegal""#))]
    pub effect: Effect,
}

/// The names in a move stand for any elements of the field at which the `roots` vanish, and the `nonzero` do not.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub names: Vec<String>,
    roots: Vec<String>,
    nonzero: Vec<String>,
}

impl Choice {
    /// Conditions with no name to choose follow from those of their case, as the checker has seen.
    pub fn of(played: &Move) -> Option<Self> {
        let (mut roots, mut nonzero) = (Vec::new(), Vec::new());
        for condition in &played.such_that {
            match condition {
                Condition::Zero(p) => roots.push(p.clone()),
                Condition::Nonzero(p) => nonzero.push(p.clone()),
            }
        }
        (!played.chosen.is_empty()).then(|| Self { names: played.chosen.clone(), roots, nonzero })
    }

    pub fn conditions(&self) -> Vec<Condition> {
        let roots = self.roots.iter().cloned().map(Condition::Zero);
        roots.chain(self.nonzero.iter().cloned().map(Condition::Nonzero)).collect()
    }
}

/// Every winning first move.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum AllMoves {
    /// One generator of each ideal.
    Listed(Vec<String>),
    General(MoveFamily),
}

/// A general element, and the conditions on its coefficients under which it wins or is not decided.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveFamily {
    pub r#move: String,
    pub monomials: Vec<String>,
    pub coefficients: Vec<String>,
    #[cfg_attr(test, ts(type = "({ zero: string } | { nonzero: string })[][]"))]
    pub wins: Vec<Vec<Condition>>,
    #[cfg_attr(test, ts(type = "({ zero: string } | { nonzero: string })[][]"))]
    pub undecided: Vec<Vec<Condition>>,
}

impl AllMoves {
    pub(super) fn of(verdict: &RingVerdict, stratum: &Stratum) -> Option<Self> {
        let GeneralMove { monomials, coefficients, cases } = match stratum.moves.as_ref()? {
            Moves::Listed(moves) => return Some(Self::Listed(moves.clone())),
            Moves::General(general) => general,
        };
        let with = |wins: Option<bool>| {
            let conditions = cases.iter().filter(|case| case.wins == wins).map(|case| case.when.clone());
            conditions.filter(|when| !verdict.contradicts(&[&stratum.when[..], when].concat())).collect()
        };
        Some(Self::General(MoveFamily {
            r#move: combination(coefficients.iter().zip(monomials)),
            monomials: monomials.clone(),
            coefficients: coefficients.clone(),
            wins: with(Some(true)),
            undecided: with(None),
        }))
    }
}

/// `a*x+b*y`
fn combination<'a>(terms: impl Iterator<Item = (&'a String, &'a String)>) -> String {
    let terms: Vec<_> = terms.map(|(c, m)| if m == "1" { c.clone() } else { format!("{c}*{m}") }).collect();
    if terms.is_empty() { "0".into() } else { terms.join("+") }
}

impl MoveFamily {
    /// The general element without the terms that these conditions only make zero, and the other conditions.
    pub fn under<'a>(&self, when: &'a [Condition]) -> (String, Vec<&'a Condition>) {
        let is_left_out = |c: &String| {
            let vanishes = Condition::Zero(c.clone());
            let mentions = |(Condition::Zero(p) | Condition::Nonzero(p)): &Condition| names_in(p).any(|name| name == c);
            self.coefficients.contains(c)
                && when.contains(&vanishes)
                && when.iter().all(|condition| *condition == vanishes || !mentions(condition))
        };
        let terms = self.coefficients.iter().zip(&self.monomials).filter(|(c, _)| !is_left_out(c));
        let others = when.iter().filter(|condition| !matches!(condition, Condition::Zero(c) if is_left_out(c)));
        (combination(terms), others.collect())
    }
}
