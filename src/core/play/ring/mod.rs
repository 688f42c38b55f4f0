//! The game on a ring.

mod cursor;
mod curve;
mod family;
mod guide;
pub(super) mod picture;
mod product;
mod quotient;
mod strategy;
mod summand;
#[cfg(test)]
mod tests;
mod thin;

use std::sync::Arc;

use super::position::{Position, Refusal};
use super::referee::Referee;
use super::{Advice, Grid, Move, Outlook, Rules};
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
pub struct RingGame {
    referee: Arc<Referee>,
    earlier: Vec<Turn>,
    now: Turn,
}

impl RingGame {
    pub fn new(position: Position, referee: Arc<Referee>) -> Result<Self, Error> {
        if position.is_over() {
            return Err(Error::Input("this is the zero ring, on which there is no game".into()));
        }
        Ok(Self { referee, earlier: vec![], now: Turn { position, played: Element::default(), judgement: None } })
    }

    fn roots(&self) -> usize {
        self.now.position.polynomials.field.root_names().len()
    }

    /// With a note on each root beyond the `known` ones.
    fn advise(&self, chosen: Element, outlook: Outlook, known: usize) -> Advice {
        let position = &self.now.position;
        let notes = (known..self.roots()).map(|root| position.root_note(root)).collect();
        Advice { name: position.polynomials.text(&chosen), r#move: Move::Element(chosen), outlook, notes }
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
}

impl Rules for RingGame {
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
                Ok((_, verified)) => lines.extend(verified.assumptions().map(crate::reading::fact_text)),
                Err(reason) => lines.push(format!("No winner is certified: {reason}.")),
            }
        }
        lines.extend((0..field.root_names().len()).map(|root| position.root_note(root)));
        lines.join("\n")
    }

    fn how_to_move(&self) -> String {
        "Type an element outside the ideal, which joins it.".into()
    }

    fn summary(&self) -> String {
        self.now.position.to_string()
    }

    fn json(&self) -> serde_json::Value {
        serde_json::json!({ "ideal": self.now.position.generators() })
    }

    fn waiting_move(&mut self) -> Advice {
        self.advise(self.stall(), Outlook::Loses, self.roots())
    }

    fn heap(&mut self) -> Result<usize, String> {
        Ok(self.referee.grundy(&self.now.position)? + 1)
    }

    fn lower(&mut self, heap: usize) -> Option<Advice> {
        let known = self.roots();
        let played = if heap == 0 { self.now.position.polynomials.integer(1) } else { self.move_to(heap - 1)? };
        Some(self.advise(played, Outlook::Wins, known))
    }

    fn position(&self) -> String {
        format!("{}\n{}", self.now.position, picture::staircase(&self.now.position))
    }

    fn grids(&self) -> Vec<Grid> {
        picture::grid(&self.now.position).into_iter().collect()
    }

    fn read(&self, typed: &str) -> Result<Move, Refusal> {
        self.now.position.read(typed).map(Move::Element)
    }

    fn play(&mut self, played: &Move) -> Result<String, Refusal> {
        let played = match played {
            Move::Element(f) if self.now.position.has(f) => f,
            _ => return Err(Refusal::Meaningless("the move is one of another game".into())),
        };
        self.push(played.clone())?;
        Ok(self.now.position.polynomials.text(played))
    }

    fn advice(&mut self) -> Advice {
        let known = self.roots();
        let (chosen, outlook) = match self.judge() {
            Judgement::Wins(played, _) => (played, Outlook::Wins),
            Judgement::Loses(_) => (self.stall(), Outlook::Loses),
            Judgement::WinsSomehow(reason) => (self.stall(), Outlook::WinsSomehow(reason)),
            Judgement::Unknown(reason) => (self.stall(), Outlook::Unknown(reason)),
        };
        self.advise(chosen, outlook, known)
    }

    fn fork(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }

    fn undo(&mut self) {
        if let Some(turn) = self.earlier.pop() {
            self.now = turn;
        }
    }

    fn is_over(&self) -> bool {
        self.now.position.is_over()
    }

    fn adjoin(&mut self, typed: &str) -> Result<String, Refusal> {
        self.now.position.adjoin(typed)
    }
}
