//! The winner first, and then each further question. One that cannot be answered costs none of the others.

use std::collections::BTreeMap;

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{Case, Claim, Winner};

use super::{Options, Prover};
use crate::error::{Error, ErrorKind};
use crate::game::board::Outline;
use crate::game::{Question, Ring};
use crate::search::budgets;

/// The certificate that says most, and the questions that it leaves open.
pub struct Answered {
    pub verified: Verified,
    pub unanswered: BTreeMap<Question, Error>,
}

impl From<Verified> for Answered {
    fn from(verified: Verified) -> Self {
        Self { verified, unanswered: BTreeMap::new() }
    }
}

/// Tells a question that stays open from a request that fails.
fn unless_open<T>(result: Result<T, Error>) -> Result<Result<T, Error>, Error> {
    match result {
        Err(error) if error.kind() != ErrorKind::Undecided => Err(error),
        result => Ok(result),
    }
}

fn cases(verified: &Verified) -> &[Case] {
    if let Claim::Ring(claim) = verified.claim() { &claim.cases } else { &[] }
}

fn has_game(case: &&Case) -> bool {
    matches!(case.winner, Winner::A | Winner::B)
}

impl Question {
    /// Whether a case with a winner is silent on it. A move is judged in every such case or in none.
    fn is_open_in(self, case: &Case) -> bool {
        match self {
            Self::Grundy => case.grundy.is_none(),
            Self::Moves => case.moves.is_none(),
            Self::Move => false,
        }
    }
}

impl Prover {
    /// Decides a ring, and as much of what the options ask as it can.
    pub fn answer(&self, ring: &Ring, options: &Options) -> Result<Answered, Error> {
        let mut asked = Options { characteristic: options.characteristic.clone(), ..Options::default() };
        let mut unanswered = BTreeMap::new();
        let mut verified = match &options.played {
            None => self.ring(ring, &asked)?,
            Some(_) => {
                let about_the_move = Options { played: options.played.clone(), ..asked.clone() };
                let winner = self.run(|| self.search(ring, &asked, 0, budgets::WINNER_BESIDE_A_MOVE));
                let winner = unless_open(winner.and_then(|found| self.certify(found, &[])))?.ok();
                match unless_open(self.with_move(ring, &about_the_move, winner.as_ref()))? {
                    Ok(judged) => {
                        asked = about_the_move;
                        judged
                    }
                    Err(error) => {
                        let winner = winner.map_or_else(|| unless_open(self.ring(ring, &asked)), |it| Ok(Ok(it)))?;
                        unanswered.insert(Question::Move, error.clone());
                        winner.or(Err(error))?
                    }
                }
            }
        };
        for (question, is_asked) in [(Question::Grundy, options.grundy), (Question::Moves, options.moves)] {
            if !is_asked {
                continue;
            }
            let more = match question {
                Question::Grundy => Options { grundy: true, ..asked.clone() },
                _ => Options { moves: true, ..asked.clone() },
            };
            match unless_open(self.with_all(ring, &more))? {
                Ok(fuller) => (verified, asked) = (fuller, more),
                Err(error) => _ = unanswered.insert(question, error),
            }
        }
        for (question, is_asked) in [(Question::Grundy, asked.grundy), (Question::Moves, asked.moves)] {
            if is_asked && cases(&verified).iter().filter(has_game).any(|case| question.is_open_in(case)) {
                unanswered.insert(question, Error::Undecided("it is not certified in every case".into()));
            }
        }
        Ok(Answered { verified, unanswered })
    }

    /// The certificate for options that ask about the ring itself, and perhaps about a move too.
    fn with_all(&self, ring: &Ring, options: &Options) -> Result<Verified, Error> {
        let of_ring = self.ring(ring, &Options { played: None, ..options.clone() })?;
        if options.played.is_some() { self.with_move(ring, options, Some(&of_ring)) } else { Ok(of_ring) }
    }

    /// Decides a board by `decide`, which is told whether to give the Grundy values.
    pub fn answer_on_board(
        &self,
        outline: &Outline,
        grundy: bool,
        decide: fn(&Self, &Outline, bool) -> Result<Verified, Error>,
    ) -> Result<Answered, Error> {
        let mut answered = Answered::from(decide(self, outline, false)?);
        if grundy {
            match unless_open(decide(self, outline, true))? {
                Ok(fuller) => answered.verified = fuller,
                Err(error) => _ = answered.unanswered.insert(Question::Grundy, error),
            }
        }
        Ok(answered)
    }
}
