//! The game on a ring.

mod cursor;
mod curve;
mod family;
mod guide;
mod picture;
mod quotient;
mod strategy;
#[cfg(test)]
mod tests;

use super::certificate::Referee;
use super::position::{Position, Refusal};
use super::{Advice, Game, Verdict};
use crate::Error;
use crate::algebra::Element;
use strategy::Judgement;

#[derive(Clone)]
struct Turn {
    position: Position,
    /// The move that led here.
    played: Element,
    /// Nothing until it is needed.
    judgement: Option<Judgement>,
}

#[derive(Clone)]
pub struct RingGame<'a> {
    referee: &'a Referee,
    earlier: Vec<Turn>,
    now: Turn,
}

impl<'a> RingGame<'a> {
    pub fn new(position: Position, referee: &'a Referee) -> Result<Self, Error> {
        if position.is_over() {
            return Err(Error::Input("this is the zero ring, on which there is no game".into()));
        }
        Ok(Self { referee, earlier: vec![], now: Turn { position, played: Element::default(), judgement: None } })
    }

    fn push(&mut self, played: Element) -> Result<(), Refusal> {
        let position = self.now.position.after(&played)?;
        let judgement = match &self.now.judgement {
            Some(Judgement::Wins(planned, guide)) if *planned == self.now.position.tidied(&played) => {
                Some(Judgement::Loses(guide.clone()))
            }
            _ => None,
        };
        self.earlier.push(std::mem::replace(&mut self.now, Turn { position, played, judgement }));
        Ok(())
    }

    /// Gives the move as text, or why it is refused.
    fn make_move(&mut self, played: Element) -> Result<String, String> {
        let text = self.now.position.polynomials.text(&played);
        self.push(played).map(|()| text).map_err(|refusal| refusal.to_string())
    }
}

impl Game for RingGame<'_> {
    fn rules(&self) -> String {
        let position = &self.now.position;
        let field = &position.polynomials.field;
        let element = if position.polynomials.names.is_empty() { "number" } else { "polynomial" };
        let mut lines = vec![format!(
            "A move is a {element} outside the ideal, and joins it. Whoever makes it the whole ring loses."
        )];
        if position.base().is_closed() {
            let prime = if field.order().is_some() { format!("GF({})", field.characteristic()) } else { "QQ".into() };
            let name = position.root_name();
            lines.push(format!(
                "Coefficients lie in {prime}; a command like `root {name}^2 + {name} + 1` adds to them."
            ));
        }
        let start = &self.earlier.first().unwrap_or(&self.now).position;
        if !start.is_small() {
            match self.referee.decide(start) {
                Ok((_, verified)) => lines.extend(verified.assumptions().map(|cited| format!("Assumes: {cited}."))),
                Err(reason) => lines.push(format!("No winner is certified: {reason}.")),
            }
        }
        lines.extend((0..field.root_names().len()).map(|root| position.root_note(root)));
        lines.join("\n")
    }

    fn position(&self) -> String {
        format!("{}\n{}", self.now.position, picture::staircase(&self.now.position))
    }

    fn play(&mut self, typed: &str) -> Result<String, String> {
        let played = self.now.position.read(typed).map_err(|refusal| refusal.to_string())?;
        self.make_move(played)
    }

    fn advice(&mut self) -> Advice {
        let roots = |game: &Self| game.now.position.polynomials.field.root_names().len();
        let known = roots(self);
        let (chosen, verdict) = match self.judge() {
            Judgement::Wins(played, _) => (played, Verdict::Wins),
            Judgement::Loses(_) => (self.stall(), Verdict::Loses),
            Judgement::Unknown(reason) => (self.stall(), Verdict::Unknown(reason)),
        };
        let position = &self.now.position;
        let notes = (known..roots(self)).map(|root| position.root_note(root)).collect();
        Advice { r#move: position.polynomials.text(&chosen), verdict, notes }
    }

    fn play_advice(&mut self, _advice: &Advice) -> Result<String, String> {
        let played = if let Judgement::Wins(played, _) = self.judge() { played } else { self.stall() };
        self.make_move(played)
    }

    fn undo(&mut self) {
        if let Some(turn) = self.earlier.pop() {
            self.now = turn;
        }
    }

    fn is_over(&self) -> bool {
        self.now.position.is_over()
    }

    fn adjoin(&mut self, typed: &str) -> Result<String, String> {
        self.now.position.adjoin(typed).map_err(|refusal| refusal.to_string())
    }
}
