//! The record of a game: each position, who wins from it, and the first mistake.

use std::fmt;
use std::sync::Arc;

use ideal_chomp_checker::Assumption;
use serde_json::{Value, json};

use super::game::{ask, attempt, start, to_move};
use super::referee::{Grounds, Referee};
use super::ring::mover_wins;
use super::{Move, Refusal, Rules, named};
use crate::Error;
use crate::algebra::Rank;
use crate::game::{Base, Characteristic, Ending, Player, Subject};

/// The moves of a game as they are typed.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// That of K; by default 0.
    pub characteristic: Option<Characteristic>,
    /// Polynomials in one new letter each, whose roots the moves may use.
    pub roots: Vec<String>,
    /// A's first. Each is a polynomial, or a verdict in JSON, which stands for its winning move.
    pub moves: Vec<String>,
}

/// A game with each move judged. It displays as a list of its positions.
pub struct Replay {
    subject: Subject,
    /// That of K, if the game leaves it open.
    characteristic: Option<Characteristic>,
    /// The equations of the roots that moves on a ring may use.
    roots: Vec<String>,
    /// The start, then the position after each legal move.
    steps: Vec<Step>,
    /// The first illegal move, and why it is. Later moves are not looked at.
    illegal: Option<(String, Refusal)>,
    grounds: Grounds,
}

struct Step {
    played: String,
    /// The position, on one line and as an object.
    summary: String,
    json: Value,
    is_over: bool,
    /// Who wins from here, or why that is not known. None if it was not asked.
    winner: Option<Result<Player, String>>,
    /// The move from which the winner follows, if this position has no certificate of its own.
    by_move: Option<usize>,
}

/// Says which move or root of a record was refused.
fn at(item: &'static str, number: usize) -> impl Fn(Refusal) -> Error {
    move |refusal| Error::from(refusal).at(format_args!("{item} {number}"))
}

/// The start of a game, with the roots that the record names.
fn set_up(subject: &Subject, record: &Record, referee: &Arc<Referee>, verdicts: bool) -> Result<Box<dyn Rules>, Error> {
    let begin = |solved| referee.task().run(|| start(subject, record.characteristic.as_ref(), referee, solved))?;
    let solved = (verdicts && matches!(subject, Subject::Board(_))).then(|| begin(true).ok()).flatten();
    let mut rules = solved.map_or_else(|| begin(false), Ok)?;
    for (number, root) in (1..).zip(&record.roots) {
        let known = rules.roots().len();
        let note = referee.task().run(|| rules.adjoin(root)).flatten().map_err(at("root", number))?;
        if rules.quotient().is_some() && rules.roots().len() == known {
            return Err(Error::Input(format!("root {number}: this names nothing new. {note}")));
        }
    }
    Ok(rules)
}

/// On a ring, a verdict in JSON stands for its winning move.
fn read(rules: &mut dyn Rules, typed: &str) -> Result<Move, Refusal> {
    let is_json = typed.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    match rules.quotient() {
        Some(position) if is_json => named::read(position, typed).map(Move::Element),
        _ => rules.read(typed),
    }
}

impl Step {
    /// The position after so many moves.
    fn of(played: String, moves: usize, rules: &mut Box<dyn Rules>, referee: Option<&Referee>) -> Self {
        let (mut json, is_over) = (rules.json(), rules.is_over());
        let wins = match (referee, rules.quotient()) {
            _ if is_over => Some(Ok(!rules.last_move_wins())),
            (Some(referee), Some(position)) => Some(referee.task().ask(|| mover_wins(referee, position))),
            (Some(referee), None) => Some(ask(&referee.task(), rules, |rules| rules.wins())),
            (None, _) => None,
        };
        if let Some(position) = rules.quotient() {
            json["rank"] = position.rank().map_or(Value::Null, |rank| match rank {
                Rank::Finite(rank) => rank.into(),
                Rank::Huge => "too large to count".into(),
                Rank::Infinite => "infinite".into(),
            });
        }
        let winner = wins.map(|wins| wins.map(|wins| to_move(moves + usize::from(!wins))));
        Self { played, summary: rules.summary(), json, is_over, winner, by_move: None }
    }
}

impl Replay {
    /// Without `verdicts` only legality is judged.
    pub(crate) fn new(
        subject: &Subject,
        record: &Record,
        referee: &Arc<Referee>,
        verdicts: bool,
    ) -> Result<Self, Error> {
        let (mut rules, judge) = (set_up(subject, record, referee, verdicts)?, verdicts.then_some(&**referee));
        let read = |(number, typed): (usize, &String)| {
            referee.task().run(|| read(rules.as_mut(), typed.trim())).flatten().map_err(at("move", number))
        };
        let moves = (1..).zip(&record.moves).map(read).collect::<Result<Vec<_>, _>>()?;
        let (mut steps, mut illegal) = (vec![Step::of(String::new(), 0, &mut rules, judge)], None);
        for (number, (played, typed)) in (1..).zip(moves.iter().zip(&record.moves)) {
            match attempt(&referee.task(), &mut rules, |rules| rules.play_unless_over(played)).flatten() {
                Ok(name) => steps.push(Step::of(name, number, &mut rules, judge)),
                Err(refusal) if refusal.is_limit() => return Err(at("move", number)(refusal)),
                Err(refusal) => {
                    illegal = Some(match (rules.quotient(), played) {
                        (Some(position), Move::Element(f)) => (position.polynomials.text(f), refusal),
                        _ => (typed.trim().into(), refusal),
                    });
                    break;
                }
            }
        }
        let field = rules.quotient().map(|position| &position.polynomials.field);
        let roots = field.iter().flat_map(|it| (0..it.root_names().len()).map(|root| it.equation_text(root))).collect();
        let is_open = |game: &Subject| matches!(game, Subject::Ring(ring) if ring.base == Base::K);
        let p = record.characteristic.clone().unwrap_or(Characteristic::ZERO);
        let (characteristic, mut grounds) = (subject.games().iter().any(is_open).then_some(p), referee.grounds());
        grounds.facts.extend((verdicts && subject.ending() != Ending::First).then_some(Assumption::NimHeaps));
        let mut replay = Self { subject: subject.clone(), characteristic, roots, steps, illegal, grounds };
        replay.infer();
        Ok(replay)
    }

    /// Whether every move is legal.
    pub fn is_legal(&self) -> bool {
        self.illegal.is_none()
    }

    /// A position is a win for the player to move if a legal move leads from it to a loss, or from a loss to it.
    fn infer(&mut self) {
        for number in 1..self.steps.len() {
            for (known, open) in [(number, number - 1), (number - 1, number)] {
                if self.winner(known) == Some(to_move(known).other()) && matches!(self.steps[open].winner, Some(Err(_)))
                {
                    (self.steps[open].winner, self.steps[open].by_move) = (Some(Ok(to_move(open))), Some(number));
                }
            }
        }
    }

    fn winner(&self, moves: usize) -> Option<Player> {
        self.steps[moves].winner.clone()?.ok()
    }

    /// The first move that is known to turn a won position into a lost one.
    pub fn first_mistake(&self) -> Option<usize> {
        (1..self.steps.len())
            .find(|&n| (self.winner(n - 1), self.winner(n)) == (Some(to_move(n - 1)), Some(to_move(n))))
    }

    /// Whether one of the first so many moves may be a mistake, for all that is known.
    fn is_in_doubt(&self, moves: usize) -> bool {
        (1..=moves).any(|n| self.winner(n - 1) != Some(to_move(n)) && self.winner(n) != Some(to_move(n - 1)))
    }

    /// Who has won, if the game was played to its end.
    fn result(&self) -> Option<Player> {
        self.steps.last().filter(|step| step.is_over).and_then(|_| self.winner(self.steps.len() - 1))
    }

    /// The object that the command `replay` prints.
    pub fn json(&self) -> Value {
        let step = |(number, step): (usize, &Step)| {
            let winner =
                step.winner.as_ref().map(|winner| winner.as_ref().map_or("undecided".into(), Player::to_string));
            let mut object = step.json.clone();
            object["winner"] = json!(winner);
            if let Some(Err(reason)) = &step.winner {
                object["reason"] = json!(reason);
            }
            if let Some(by_move) = step.by_move {
                object["by_move"] = json!(by_move);
            }
            if number > 0 {
                object["player"] = to_move(number - 1).to_string().into();
                (object["move"], object["legal"]) = (json!(step.played), json!(true));
            }
            object
        };
        let mut moves: Vec<_> = self.steps.iter().enumerate().map(step).collect();
        let start = moves.remove(0);
        if let Some((played, refusal)) = &self.illegal {
            let player = to_move(moves.len()).to_string();
            moves.push(json!({ "player": player, "move": played, "legal": false, "reason": refusal.to_string() }));
        }
        let mut object = json!({
            "ring": self.subject.to_string(),
            "ending": self.subject.ending().to_string(),
            "characteristic": self.characteristic.as_ref().map(Characteristic::to_string),
            "roots": self.roots,
            "start": start,
            "moves": moves,
            "legal": self.illegal.is_none(),
            "first_mistake": self.first_mistake(),
            "won_by": self.result().map(|side| side.to_string()),
            "assumptions": self.grounds.facts.iter().filter(|fact| !fact.is_proved_in_lean()).map(Assumption::to_string).collect::<Vec<_>>(),
        });
        if self.grounds.is_unchecked {
            object["unchecked"] = json!(true);
        }
        object
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.summary)?;
        match &self.winner {
            _ if self.is_over => Ok(()),
            Some(Ok(side)) => match self.by_move {
                Some(number) => write!(f, " {side} wins from here, as move {number} links it to a certified loss."),
                None => write!(f, " {side} wins from here."),
            },
            Some(Err(reason)) => write!(f, " Undecided: {reason}."),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The game on {}", self.subject)?;
        if let Subject::Sum { ending, .. } = self.subject {
            write!(f, ", where {} (ending: {ending})", ending.rule())?;
        }
        self.characteristic.as_ref().map_or(Ok(()), |p| write!(f, ", in characteristic {p}"))?;
        self.roots.iter().try_for_each(|equation| write!(f, ", with {equation} = 0"))?;
        if !self.roots.is_empty() && matches!(&self.subject, Subject::Ring(ring) if ring.base == Base::Reals) {
            write!(f, ", where the greatest real root is meant")?;
        }
        writeln!(f, ".\n   {}", self.steps[0])?;
        for (number, step) in self.steps.iter().enumerate().skip(1) {
            writeln!(f, "{number}. {} plays {}: legal.\n   {step}", to_move(number - 1), step.played)?;
        }
        let moves = self.steps.len() - 1;
        if let Some((played, refusal)) = &self.illegal {
            writeln!(f, "{}. {} plays {played}: illegal, since {refusal}.", moves + 1, to_move(moves))?;
        }
        if let Some(winner) = self.result() {
            let deed =
                if matches!(self.subject, Subject::Ring(_)) { "the ideal the whole ring" } else { "the last move" };
            writeln!(f, "{} made {deed}: {winner} has won.", to_move(moves - 1))?;
        }
        match self.first_mistake() {
            _ if moves == 0 || self.steps[0].winner.is_none() => {}
            Some(n) => {
                let known = if self.is_in_doubt(n - 1) { "known " } else { "" };
                let (player, played) = (to_move(n - 1), &self.steps[n].played);
                writeln!(f, "The first {known}mistake is move {n}: {player} could win, but not by playing {played}.")?;
            }
            None if self.is_in_doubt(moves) => writeln!(f, "No mistake is known, but some positions are undecided.")?,
            None => writeln!(f, "No move is a mistake.")?,
        }
        if self.grounds.is_unchecked {
            writeln!(f, "UNCHECKED: on some positions a theorem was applied without a certificate.")?;
        }
        self.grounds.facts.iter().try_for_each(|&fact| writeln!(f, "{}", crate::reading::fact_text(fact)))
    }
}
