//! Games against the machine, whose winning moves come from verified certificates.

pub mod board;
pub mod certificate;
pub mod position;
pub mod replay;
pub mod ring;
pub mod session;

/// What the machine would play for the player to move.
pub struct Advice {
    /// A legal move, as [`Game::play`] reads it.
    pub r#move: String,
    pub verdict: Verdict,
    /// What a reader needs to know first, such as the equation of a new root.
    pub notes: Vec<String>,
}

/// What is certified about the player to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The advised move wins.
    Wins,
    /// Every move loses.
    Loses,
    /// Nothing, for this reason.
    Unknown(String),
}

/// A game in progress. Whoever makes the move that ends it loses.
pub trait Game {
    /// How to type a move, in a sentence or two.
    fn rules(&self) -> String;

    /// The position for a reader, in lines.
    fn position(&self) -> String;

    /// Makes a move and returns it as understood, or says why it is none.
    fn play(&mut self, typed: &str) -> Result<String, String>;

    /// Only asked before the game is over.
    fn advice(&mut self) -> Advice;

    /// Makes the move that was just advised. It may be past the limits on what is typed.
    fn play_advice(&mut self, advice: &Advice) -> Result<String, String> {
        self.play(&advice.r#move)
    }

    /// Takes back the last move. Only asked if there is one.
    fn undo(&mut self);

    fn is_over(&self) -> bool;

    /// Gives the field a root of a typed polynomial in one new name, and says what came of it.
    fn adjoin(&mut self, _typed: &str) -> Result<String, String> {
        Err("this game has no field to extend".into())
    }
}
