//! A position in the record of a game, whatever it is played on.

use std::fmt;
use std::sync::Arc;

use serde_json::{Value, json};

use super::Rules;
use super::game::{ask, attempt, start, to_move};
use super::position::{Position, Refusal};
use super::referee::Referee;
use super::replay::Record;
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
        let begin = |solved| referee.task().run(|| start(subject, record.characteristic.as_ref(), referee, solved))?;
        let mut rules = begin(false)?;
        if verdicts
            && matches!(subject, Subject::Board(_))
            && let Ok(solved) = begin(true)
        {
            rules = solved;
        }
        for (number, root) in (1..).zip(&record.roots) {
            let adjoined = attempt(&referee.task(), &mut rules, |rules| rules.adjoin(root));
            adjoined.flatten().map_err(at("root", number))?;
        }
        let read = |(number, typed): (usize, &String)| {
            referee.task().run(|| rules.read(typed.trim())).flatten().map_err(at("move", number))
        };
        let moves = (1..).zip(&record.moves).map(read).collect::<Result<Vec<_>, _>>()?;
        let mut course = Self { visits: vec![], illegal: None };
        course.visit(String::new(), &mut rules, referee, verdicts);
        for (number, (played, typed)) in (1..).zip(moves.iter().zip(&record.moves)) {
            match attempt(&referee.task(), &mut rules, |rules| rules.play_unless_over(played)).flatten() {
                Ok(name) => course.visit(name, &mut rules, referee, verdicts),
                Err(refusal) if refusal.is_limit() => return Err(at("move", number)(refusal)),
                Err(refusal) => {
                    course.illegal = Some((typed.trim().into(), refusal));
                    break;
                }
            }
        }
        Ok(course)
    }

    fn visit(&mut self, played: String, rules: &mut Box<dyn Rules>, referee: &Referee, verdicts: bool) {
        let (mover, is_over) = (to_move(self.visits.len()), rules.is_over());
        let wins = match is_over {
            true => Some(Ok(!rules.last_move_wins())),
            false => verdicts.then(|| ask(&referee.task(), rules, |rules| rules.wins())),
        };
        let winner = wins.map(|wins| wins.map(|wins| if wins { mover } else { mover.other() }));
        self.visits.push((played, Place::Other { summary: rules.summary(), json: rules.json(), is_over }, winner));
    }
}

/// Says which move or root of a record was refused.
pub(super) fn at(item: &'static str, number: usize) -> impl Fn(Refusal) -> Error {
    move |refusal| Error::from(refusal).at(format_args!("{item} {number}"))
}
