//! A game in progress, a move at a time.

use std::fmt;
use std::sync::Arc;

use super::board::{BoardGame, InfiniteGame};
use super::position::Position;
use super::referee::Referee;
use super::ring::RingGame;
use super::{Advice, Grid, Move, Outlook, Refusal, Rules};
use crate::Error;
use crate::game::{Characteristic, Player, Subject};
use crate::reading::Table;

/// A game on a ring or a board. A moves first, and whoever ends the game loses.
pub struct Game {
    rules: Box<dyn Rules>,
    /// The names of the moves so far.
    moves: Vec<String>,
}

/// A move that turned a certified win into a certified loss.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// From 1.
    pub number: usize,
    pub player: Player,
    pub played: String,
    /// A move that would have won, if one is known.
    pub better: Option<String>,
    /// The roots that this move is written with.
    pub notes: Vec<String>,
}

/// Who moves after so many moves.
pub(super) fn to_move(moves: usize) -> Player {
    if moves.is_multiple_of(2) { Player::A } else { Player::B }
}

impl Game {
    /// A game over K is played in one `characteristic`, by default 0.
    pub(crate) fn new(
        subject: &Subject,
        characteristic: Option<&Characteristic>,
        referee: Referee,
    ) -> Result<Self, Error> {
        let rules: Box<dyn Rules> = match subject {
            Subject::Ring(ring) => Box::new(RingGame::new(Position::new(ring, characteristic)?, Arc::new(referee))?),
            _ if characteristic.is_some() => return Err(Error::Input("a board has no characteristic".into())),
            Subject::Board(named) => {
                let table = Table::new(&referee.prover().board(&named.board, false)?);
                Box::new(BoardGame::new(table.expect("the solver has numbered this board"), named.labels.clone()))
            }
            Subject::InfiniteBoard(board) => Box::new(InfiniteGame::new(board.clone())),
        };
        Ok(Self { rules, moves: Vec::new() })
    }

    /// How to type a move, and what the machine's play rests on.
    pub fn rules(&self) -> String {
        self.rules.rules()
    }

    /// The position for a reader, in lines of text.
    pub fn position(&self) -> String {
        self.rules.position()
    }

    /// The squares, or the monomials outside the ideal.
    pub fn grids(&self) -> Vec<Grid> {
        self.rules.grids()
    }

    /// The names of the moves so far.
    pub fn moves(&self) -> &[String] {
        &self.moves
    }

    /// Who is to move.
    pub fn turn(&self) -> Player {
        to_move(self.moves.len())
    }

    /// Who has won, once the game is over.
    pub fn winner(&self) -> Option<Player> {
        self.rules.is_over().then(|| self.turn())
    }

    /// Reads a polynomial, a square, a monomial or a divisor, as the game has them.
    pub fn read(&self, typed: &str) -> Result<Move, Refusal> {
        self.rules.read(typed)
    }

    /// Makes a move if it is legal, and gives its name.
    pub fn play(&mut self, played: &Move) -> Result<&str, Refusal> {
        if self.rules.is_over() {
            return Err(Refusal::GameOver);
        }
        self.moves.push(self.rules.play(played)?);
        Ok(&self.moves[self.moves.len() - 1])
    }

    /// Reads a move and makes it.
    pub fn enter(&mut self, typed: &str) -> Result<&str, Refusal> {
        self.play(&self.read(typed)?).map_err(|refusal| match refusal {
            Refusal::NoSquare(_, why) => Refusal::NoSquare(typed.trim().into(), why),
            other => other,
        })
    }

    /// The machine's move for the player whose turn it is. There is none once the game is over.
    pub fn advice(&mut self) -> Option<Advice> {
        (!self.rules.is_over()).then(|| self.rules.advice())
    }

    /// Takes back the last move, if there is one, and gives its name.
    pub fn undo(&mut self) -> Option<String> {
        self.moves.pop().inspect(|_| self.rules.undo())
    }

    /// Gives a closed field a root of a polynomial in one new letter, and says what came of it.
    pub fn adjoin(&mut self, polynomial: &str) -> Result<String, Refusal> {
        self.rules.adjoin(polynomial)
    }

    /// The first move that is known to have thrown a win away.
    pub fn first_mistake(&self) -> Option<Mistake> {
        let wins = |outlook: &Outlook| matches!(outlook, Outlook::Wins | Outlook::WinsSomehow(_));
        let (mut rules, mut first) = (self.rules.fork(), None);
        let mut other_wins = rules.is_over() || wins(&rules.advice().outlook);
        for (index, played) in self.moves.iter().enumerate().rev() {
            rules.undo();
            let Advice { name, outlook, notes, .. } = rules.advice();
            if wins(&outlook) && other_wins {
                let better = (outlook == Outlook::Wins).then_some(name);
                first =
                    Some(Mistake { number: index + 1, player: to_move(index), played: played.clone(), better, notes });
            }
            other_wins = wins(&outlook);
        }
        first
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, player, played, better, notes } = self;
        write!(f, "The first known mistake is move {number}: {player} could win, but not by playing {played}.")?;
        notes.iter().try_for_each(|note| write!(f, " {note}"))?;
        better.iter().try_for_each(|better| write!(f, " The move {better} wins."))
    }
}
