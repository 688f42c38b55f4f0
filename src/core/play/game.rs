//! A game in progress, a move at a time.

use std::fmt;
use std::sync::Arc;

use super::board::BoardGame;
use super::heap::HeapGame;
use super::position::Position;
use super::referee::Referee;
use super::ring::RingGame;
use super::sum::SumGame;
use super::{Advice, Grid, Move, Outlook, Refusal, Rules};
use crate::Error;
use crate::game::{Characteristic, Player, Subject};

/// A game on a ring, a board, a heap or a sum. A moves first. Whoever ends it loses, unless it has the normal ending.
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

/// With `solved`, a single board is decided at once, and is refused if it cannot be.
pub(super) fn start(
    subject: &Subject,
    characteristic: Option<&Characteristic>,
    referee: &Arc<Referee>,
    solved: bool,
) -> Result<Box<dyn Rules>, Error> {
    if characteristic.is_some() && !subject.has_ring() {
        return Err(Error::Input("a board has no characteristic".into()));
    }
    let rules: Box<dyn Rules> = match subject {
        Subject::Ring(ring) => Box::new(RingGame::new(Position::new(ring, characteristic)?, referee.clone())?),
        Subject::Board(named) if solved => Box::new(BoardGame::new(named, referee.clone()).solved()?),
        Subject::Board(named) => Box::new(BoardGame::new(named, referee.clone())),
        Subject::Heap(counters) => Box::new(HeapGame::new(*counters)),
        Subject::Sum { games, ending } => {
            let part = |game: &Subject| match game {
                Subject::Heap(counters) => Ok((game.to_string(), Box::new(HeapGame::new(*counters)) as Box<dyn Rules>)),
                _ => Ok((game.to_string(), start(game, characteristic.filter(|_| game.has_ring()), referee, false)?)),
            };
            Box::new(SumGame::new(games.iter().map(part).collect::<Result<_, Error>>()?, *ending))
        }
    };
    if rules.is_over() {
        Err(Error::Input(format!("{subject} has ended before it begins, so there is no game")))
    } else {
        Ok(rules)
    }
}

/// The grids at the start of a game, with nothing decided.
pub(crate) fn picture(
    subject: &Subject,
    characteristic: Option<&Characteristic>,
    referee: Referee,
) -> Result<Vec<Grid>, Error> {
    Ok(start(subject, characteristic, &Arc::new(referee), false)?.grids())
}

impl Game {
    /// A game over K is played in one `characteristic`, by default 0.
    pub(crate) fn new(
        subject: &Subject,
        characteristic: Option<&Characteristic>,
        referee: Referee,
    ) -> Result<Self, Error> {
        Ok(Self { rules: start(subject, characteristic, &Arc::new(referee), true)?, moves: Vec::new() })
    }

    /// How to type a move, and what the machine's play rests on.
    pub fn rules(&self) -> String {
        self.rules.rules()
    }

    /// The position for a reader, in lines of text.
    pub fn position(&self) -> String {
        self.rules.position()
    }

    /// The position on one line, to go with its [`Game::grids`].
    pub fn summary(&self) -> String {
        self.rules.summary()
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
        self.rules.is_over().then(|| to_move(self.moves.len() + usize::from(self.rules.last_move_wins())))
    }

    /// Reads a polynomial, a square, a monomial or a divisor, as the game has them. In a sum it follows the number
    /// of its game and a colon.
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
        let mut other_wins = if rules.is_over() { !rules.last_move_wins() } else { wins(&rules.advice().outlook) };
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
