//! The record of a game: each position, who wins from it, and the first mistake.

use std::fmt;
use std::sync::Arc;

use ideal_chomp_checker::Assumption;
use serde_json::{Value, json};

use super::game::to_move;
use super::place::{Course, Place, at};
use super::position::{Position, Refusal};
use super::referee::{Grounds, Referee};
use super::ring::mover_wins;
use crate::Error;
use crate::algebra::Element;
use crate::game::{Base, Characteristic, Ending, Player, Subject};
use crate::input::ring::Ring;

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
    /// The game, as it was understood.
    ring: String,
    /// If it is a sum.
    ending: Option<Ending>,
    /// That of K, if the game leaves it open.
    characteristic: Option<Characteristic>,
    /// The start, then the position after each legal move.
    steps: Vec<Step>,
    /// The first illegal move, and why it is. Later moves are not looked at.
    illegal: Option<(String, Refusal)>,
    grounds: Grounds,
}

struct Step {
    played: String,
    position: Place,
    /// Who wins from here, or why that is not known. None if it was not asked.
    winner: Option<Result<Player, String>>,
    /// The move from which the winner follows, if this position has no certificate of its own.
    by_move: Option<usize>,
}

impl Replay {
    pub(crate) fn new(subject: &Subject, record: &Record, referee: Referee, verdicts: bool) -> Result<Self, Error> {
        if let Subject::Ring(ring) = subject {
            return Self::read(ring, record, &referee, verdicts);
        }
        let referee = Arc::new(referee);
        let Course { visits, illegal } = Course::of(subject, record, &referee, verdicts)?;
        let steps = visits
            .into_iter()
            .map(|(played, position, winner)| Step { played, position, winner, by_move: None })
            .collect();
        let is_open = |game: &Subject| matches!(game, Subject::Ring(ring) if ring.base == Base::K);
        let p = record.characteristic.clone().unwrap_or(Characteristic::ZERO);
        let characteristic = subject.games().iter().any(is_open).then_some(p);
        let ending = matches!(subject, Subject::Sum { .. }).then(|| subject.ending());
        let mut replay =
            Self { ring: subject.to_string(), ending, characteristic, steps, illegal, grounds: referee.grounds() };
        replay.grounds.facts.extend((verdicts && subject.ending() != Ending::First).then_some(Assumption::NimHeaps));
        replay.infer();
        Ok(replay)
    }

    fn read(ring: &Ring, record: &Record, referee: &Referee, verdicts: bool) -> Result<Self, Error> {
        let mut start = referee.task().run(|| Position::new(ring, record.characteristic.as_ref()))??;
        for (number, root) in (1..).zip(&record.roots) {
            let known = start.polynomials.field.root_names().len();
            let note = referee.task().run(|| start.adjoin(root)).flatten().map_err(at("root", number))?;
            if start.polynomials.field.root_names().len() == known {
                return Err(Error::Input(format!("root {number}: this names nothing new. {note}")));
            }
        }
        let read = |(number, typed): (usize, &String)| {
            let typed = typed.trim();
            let is_json = typed.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
            let read = || if is_json { super::named::read(&mut start, typed) } else { start.read(typed) };
            referee.task().run(read).flatten().map_err(at("move", number))
        };
        let moves = (1..).zip(&record.moves).map(read).collect::<Result<Vec<_>, _>>()?;
        Self::of(ring, start, &moves, referee, verdicts)
    }

    /// Whether every move is legal.
    pub fn is_legal(&self) -> bool {
        self.illegal.is_none()
    }

    /// Without `verdicts` only legality is judged.
    pub(super) fn of(
        ring: &Ring,
        start: Position,
        moves: &[Element],
        referee: &Referee,
        verdicts: bool,
    ) -> Result<Self, Error> {
        if start.is_over() {
            return Err(Error::Input(format!("{ring} is the zero ring, so there is no game")));
        }
        let mut replay = Self {
            ring: ring.to_string(),
            ending: None,
            characteristic: start.characteristic(),
            steps: vec![],
            illegal: None,
            grounds: Grounds::default(),
        };
        replay.record(String::new(), start, verdicts.then_some(referee));
        for (index, f) in moves.iter().enumerate() {
            let position = replay.steps[index].position.ring().expect("the game is on a ring");
            let played = position.polynomials.text(f);
            match referee.task().run(|| position.after(f)).flatten() {
                Ok(next) => replay.record(played, next, verdicts.then_some(referee)),
                Err(refusal) if refusal.is_limit() => return Err(at("move", index + 1)(refusal)),
                Err(refusal) => {
                    replay.illegal = Some((played, refusal));
                    break;
                }
            }
        }
        replay.grounds = referee.grounds();
        replay.infer();
        Ok(replay)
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

    fn record(&mut self, played: String, position: Position, referee: Option<&Referee>) {
        let moves = self.steps.len();
        let winner = match referee {
            _ if position.is_over() => Some(Ok(to_move(moves))),
            Some(referee) => {
                let wins = referee.task().ask(|| mover_wins(referee, &position));
                Some(wins.map(|wins| to_move(moves + usize::from(!wins))))
            }
            None => None,
        };
        self.steps.push(Step { played, position: Place::Ring(position.into()), winner, by_move: None });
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
        self.steps.last().filter(|step| step.position.is_over()).and_then(|_| self.winner(self.steps.len() - 1))
    }

    /// The equations of the roots that moves may use.
    fn roots(&self) -> Vec<String> {
        let Some(field) = self.steps[0].position.ring().map(|start| &start.polynomials.field) else { return vec![] };
        (0..field.root_names().len()).map(|root| field.equation_text(root)).collect()
    }

    /// The object that the command `replay` prints.
    pub fn json(&self) -> Value {
        let step = |(number, step): (usize, &Step)| {
            let winner =
                step.winner.as_ref().map(|winner| winner.as_ref().map_or("undecided".into(), Player::to_string));
            let mut object = step.position.json();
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
            "ring": self.ring,
            "ending": self.ending.unwrap_or_default().to_string(),
            "characteristic": self.characteristic.as_ref().map(Characteristic::to_string),
            "roots": self.roots(),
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
        write!(f, "{}", self.position)?;
        match &self.winner {
            _ if self.position.is_over() => Ok(()),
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
        write!(f, "The game on {}", self.ring)?;
        self.ending.map_or(Ok(()), |ending| write!(f, ", where {} (ending: {ending})", ending.rule()))?;
        self.characteristic.as_ref().map_or(Ok(()), |p| write!(f, ", in characteristic {p}"))?;
        self.roots().iter().try_for_each(|equation| write!(f, ", with {equation} = 0"))?;
        if !self.roots().is_empty() && self.steps[0].position.ring().is_some_and(|it| *it.base() == Base::Reals) {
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
                if self.steps[0].position.ring().is_some() { "the ideal the whole ring" } else { "the last move" };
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
