//! A position in the record of a game, whatever it is played on.

use std::fmt;
use std::sync::Arc;

use serde_json::{Value, json};

use super::game::{start, to_move};
use super::position::{Position, Refusal};
use super::referee::Referee;
use super::replay::Record;
use super::{Outlook, Rules};
use crate::Error;
use crate::algebra::Rank;
use crate::game::{Player, Subject};

pub(super) enum Place {
    Ring(Box<Position>),
    /// On a board, a heap or a sum.
    Other {
        summary: String,
        json: Value,
        is_over: bool,
    },
}

impl Place {
    pub fn ring(&self) -> Option<&Position> {
        if let Self::Ring(position) = self { Some(position) } else { None }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Ring(position) => position.is_over(),
            Self::Other { is_over, .. } => *is_over,
        }
    }

    pub fn json(&self) -> Value {
        let position = match self {
            Self::Ring(position) => position,
            Self::Other { json, .. } => return json.clone(),
        };
        let rank = position.rank().map(|rank| match rank {
            Rank::Finite(rank) => json!(rank),
            Rank::Huge => json!("too large to count"),
            Rank::Infinite => json!("infinite"),
        });
        json!({ "ideal": position.generators(), "rank": rank })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ring(position) => position.fmt(f),
            Self::Other { summary, .. } => summary.fmt(f),
        }
    }
}

/// The move that led to a place, and who wins from there if that was asked.
type Visit = (String, Place, Option<Result<Player, String>>);

/// A game on a board, a heap or a sum, played through.
pub(super) struct Course {
    pub visits: Vec<Visit>,
    /// The first illegal move, and why it is.
    pub illegal: Option<(String, Refusal)>,
}

impl Course {
    pub fn of(subject: &Subject, record: &Record, referee: &Arc<Referee>, verdicts: bool) -> Result<Self, Error> {
        let mut rules = start(subject, record.characteristic.as_ref(), referee, false)?;
        if verdicts && let Ok(solved) = start(subject, record.characteristic.as_ref(), referee, true) {
            rules = solved;
        }
        for (number, root) in (1..).zip(&record.roots) {
            rules.adjoin(root).map_err(|refusal| Error::from(refusal).at(format_args!("root {number}")))?;
        }
        let at = |number: usize| move |refusal| Error::from(refusal).at(format_args!("move {number}"));
        let moves = (1..).zip(&record.moves).map(|(number, typed)| rules.read(typed.trim()).map_err(at(number)));
        let moves = moves.collect::<Result<Vec<_>, _>>()?;
        let mut course = Self { visits: vec![], illegal: None };
        course.visit(String::new(), rules.as_mut(), verdicts);
        for (number, (played, typed)) in (1..).zip(moves.iter().zip(&record.moves)) {
            match if rules.is_over() { Err(Refusal::GameOver) } else { rules.play(played) } {
                Ok(name) => course.visit(name, rules.as_mut(), verdicts),
                Err(refusal @ Refusal::Limit(_)) => return Err(at(number)(refusal)),
                Err(refusal) => {
                    course.illegal = Some((typed.trim().into(), refusal));
                    break;
                }
            }
        }
        Ok(course)
    }

    fn visit(&mut self, played: String, rules: &mut dyn Rules, verdicts: bool) {
        let (mover, is_over) = (to_move(self.visits.len()), rules.is_over());
        let winner = match is_over {
            true => Some(Ok(if rules.last_move_wins() { mover.other() } else { mover })),
            false => verdicts.then(|| match rules.outlook() {
                Outlook::Wins | Outlook::WinsSomehow(_) => Ok(mover),
                Outlook::Loses => Ok(mover.other()),
                Outlook::Unknown(reason) => Err(reason),
            }),
        };
        self.visits.push((played, Place::Other { summary: rules.summary(), json: rules.json(), is_over }, winner));
    }
}
