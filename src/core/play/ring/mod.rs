//! The game on a ring.

mod confined;
mod cursor;
mod family;
mod guide;
mod judge;
mod pairing;
mod picture;
mod space;
mod strategy;
mod summand;
#[cfg(test)]
mod tests;
mod waiting;

use std::sync::Arc;

pub(super) use self::judge::mover_wins;
use self::judge::{Judge, Loss, Win};
use super::position::Refusal;
use super::referee::Referee;
use super::{Advice, Grid, Move, Outlook, Rules, State, Text, math, text};
use crate::Error;
use crate::algebra::{Element, Rank};
use crate::game::{Base, Quotient};
use crate::search::direct::{Curve, Study};

#[derive(Clone)]
struct Turn {
    position: Quotient,
    /// The move that led here.
    played: Element,
    /// If the player to move is known to lose,
    loss: Option<Arc<Loss>>,
    /// or a winning move is.
    win: Option<Arc<Win>>,
}

#[derive(Clone)]
pub struct RingGame {
    referee: Arc<Referee>,
    earlier: Vec<Arc<Turn>>,
    now: Turn,
    /// What the question of the winner has found out about the position, for that of the move.
    study: Option<Study>,
}

impl RingGame {
    pub fn new(position: Quotient, referee: Arc<Referee>) -> Result<Self, Error> {
        if position.is_over() {
            return Err(Error::Input(format!("{} is the zero ring, so there is no game", position.start)));
        }
        let now = Turn { position, played: Element::default(), loss: None, win: None };
        Ok(Self { referee, earlier: vec![], now, study: None })
    }

    /// A Weierstrass curve shows only while its equation is the whole ideal, so it is looked for in the earlier
    /// positions. A game that began small has whole strategies, and needs none.
    fn judge(&self) -> Judge<'_> {
        let earlier = self.earlier.iter().map(|turn| &turn.position);
        let mut large = earlier.take_while(|position| position.rank().is_some() && !position.is_small());
        Judge { referee: &self.referee, curve: large.find_map(Curve::under) }
    }

    fn advise(&self, chosen: Element, outlook: Outlook) -> Advice {
        let name = self.now.position.polynomials.text(&chosen);
        Advice { name, r#move: Move::Element(chosen), outlook, notes: vec![] }
    }

    /// Advises a move that leaves this position. The field gains its roots, with a note on each that is new.
    fn advise_onto(&mut self, left: &Quotient, chosen: &Element) -> Advice {
        let known = self.roots().len();
        self.now.position.take_roots(left);
        let notes = self.roots().split_off(known);
        Advice { notes, ..self.advise(self.now.position.tidied(chosen), Outlook::Wins) }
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
        let is_real = *position.base() == Base::Reals;
        if position.base().is_closed() || is_real {
            let prime = if field.order().is_some() { format!("GF({})", field.characteristic()) } else { "QQ".into() };
            let name = position.root_name();
            let example = if is_real { format!("{name}^2 - 2") } else { format!("{name}^2 + {name} + 1") };
            lines.push(format!("Coefficients lie in {prime}; a command like `root {example}` adds to them."));
        }
        lines.join("\n")
    }

    fn roots(&self) -> Vec<String> {
        let position = &self.now.position;
        (0..position.polynomials.field.root_names().len()).map(|root| position.root_note(root)).collect()
    }

    fn facts(&self) -> Result<Vec<String>, String> {
        let start = self.earlier.first().map_or(&self.now.position, |turn| &turn.position);
        if start.is_small() {
            return Ok(vec![]);
        }
        Ok(self.referee.decide(start)?.1.assumptions().map(crate::reading::fact_text).collect())
    }

    fn how_to_move(&self) -> String {
        "Type an element outside the ideal, which joins it.".into()
    }

    /// `Ideal (x^2, y). The quotient has rank 2.`
    fn summary(&self) -> Text {
        let generators = self.now.position.generators();
        let ideal = format!("({})", if generators.is_empty() { "0".into() } else { generators.join(", ") });
        let rank = self.now.position.rank().map(|rank| match rank {
            Rank::Finite(rank) => text![" The quotient has rank ", rank, "."],
            Rank::Huge => text![" The quotient's rank is finite, but too large to count."],
            Rank::Infinite => text![" The quotient has infinite rank."],
        });
        text!["Ideal ", math(ideal), ".", rank]
    }

    fn state(&self) -> State {
        State::Ideal(self.now.position.generators())
    }

    fn wins(&mut self) -> Result<bool, String> {
        // Every move from a loss leaves a win.
        let is_known = self.now.loss.is_some() || self.now.win.is_some();
        if !is_known && self.earlier.last().is_none_or(|turn| turn.loss.is_none()) {
            let judge = self.judge();
            let study = judge.study(&self.now.position)?;
            let loss = judge.loss(&study);
            self.study = Some(study);
            self.now.loss = loss?.map(Arc::new);
        }
        Ok(self.now.loss.is_none())
    }

    fn winning_move(&mut self) -> Result<Advice, String> {
        let (study, judge, Turn { position, played, .. }) = (self.study.take(), self.judge(), &self.now);
        let replied = || Win::in_reply(self.earlier.last()?.loss.as_ref()?, played, position);
        let sought = || judge.win(&study.or_else(|| judge.study(position).ok())?);
        let Some(win) = self.now.win.as_deref().cloned().or_else(replied).or_else(sought) else {
            self.referee.decide(position)?;
            return Err("a theorem shows that one exists, but no search within the limits finds it".into());
        };
        let advice = self.advise_onto(win.left().position(), win.played());
        self.now.win = Some(win.into());
        Ok(advice)
    }

    fn waiting_move(&self) -> Advice {
        waiting::small_bite(&self.now.position).map_or_else(|| self.plain_move(), |f| self.advise(f, Outlook::Loses))
    }

    fn plain_move(&self) -> Advice {
        self.advise(waiting::standard_monomial(&self.now.position), Outlook::Loses)
    }

    fn heap(&mut self) -> Result<usize, String> {
        Ok(summand::grundy(&self.referee, &self.now.position)? + 1)
    }

    fn lower(&mut self, heap: usize) -> Option<Advice> {
        match heap {
            0 => Some(self.advise(self.now.position.polynomials.integer(1), Outlook::Wins)),
            1 => self.winning_move().ok(),
            _ => {
                let (played, left) = summand::move_to(&self.referee, &self.now.position, heap - 1)?;
                Some(self.advise_onto(&left, &played))
            }
        }
    }

    fn position(&self) -> String {
        format!("{}\n{}", self.summary().plain(), picture::staircase(&self.now.position))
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
        let position = self.now.position.after(played)?;
        let loss = self.now.win.as_deref().map(Win::left).filter(|loss| loss.is_at(&position));
        let next = Turn { position, played: played.clone(), loss: loss.cloned().map(Arc::new), win: None };
        self.study = None;
        self.earlier.push(std::mem::replace(&mut self.now, next).into());
        Ok(self.now.position.polynomials.text(played))
    }

    fn fork(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }

    fn undo(&mut self) {
        if let Some(turn) = self.earlier.pop() {
            (self.now, self.study) = (Arc::unwrap_or_clone(turn), None);
        }
    }

    fn is_over(&self) -> bool {
        self.now.position.is_over()
    }

    fn adjoin(&mut self, typed: &str) -> Result<String, Refusal> {
        self.study = None;
        self.now.position.adjoin(typed)
    }

    fn quotient(&mut self) -> Option<&mut Quotient> {
        Some(&mut self.now.position)
    }
}
