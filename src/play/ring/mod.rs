//! The game on a ring of finite rank. The machine follows one certificate for as long as it is winning. Where it has
//! none, because the other side was winning, it asks for one about the position at hand.

mod cursor;
mod family;
mod guide;
mod picture;
mod quotient;
#[cfg(test)]
mod tests;

use std::time::Duration;

use dashu_int::IBig;
use ideal_chomp_checker::format::Presentation;

use super::position::Position;
use super::{Advice, Game, Verdict};
use crate::Error;
use crate::algebra::{Coefficients, Element, Monomial, Poly, Polynomials, Rank, Scalar, Variable};
use crate::input::ring::Ring;
use crate::prove::{Options, Prover};
use guide::Guide;
use quotient::Quotient;

/// The greatest rank on which a game starts.
const RANK: usize = 1000;

const PAST_A_LIMIT: &str = "the case at hand is undecided, or past the limit on number fields or Gröbner bases";

#[derive(Clone)]
struct Turn {
    position: Position,
    /// The move that led here.
    played: Element,
    /// Or why there is none. Nothing until it is needed.
    guide: Option<Result<Guide, String>>,
    /// The winning move that was advised, and the guide to what it leaves.
    plan: Option<(Element, Guide)>,
}

#[derive(Clone)]
pub(crate) struct RingGame<'a> {
    prover: &'a Prover<'a>,
    /// For each search.
    timeout: Duration,
    earlier: Vec<Turn>,
    now: Turn,
}

impl<'a> RingGame<'a> {
    pub fn new(position: Position, prover: &'a Prover<'a>, timeout: Duration) -> Result<Self, Error> {
        match position.rank() {
            Some(Rank::Finite(0)) => {
                return Err(Error::Input("this is the zero ring, on which there is no game".into()));
            }
            Some(Rank::Finite(..=RANK)) => {}
            _ => return Err(Error::Undecided(format!("the limit on the rank of a game is {RANK}"))),
        }
        let now = Turn { position, played: Element::default(), guide: None, plan: None };
        let mut game = Self { prover, timeout, earlier: vec![], now };
        game.now.guide = Some(game.certify());
        Ok(game)
    }

    fn certify(&self) -> Result<Guide, String> {
        let position = &self.now.position;
        let options = Options { characteristic: position.characteristic(), timeout: Some(self.timeout), grundy: false };
        let certificate = self.prover.ring(&presented(position), &options).map_err(|error| error.to_string())?;
        Guide::new(certificate, &position.polynomials).ok_or_else(|| PAST_A_LIMIT.into())
    }

    /// Looks for a winning move, and keeps it as the plan.
    fn judge(&mut self) -> Verdict {
        let lost = |turn: &Turn| turn.guide.clone()?.ok().filter(|guide| !guide.wins);
        let following = self.earlier.last().and_then(|turn| Some((lost(turn)?, &turn.position.ideal)));
        if self.now.guide.is_none() && following.is_none() {
            self.now.guide = Some(self.certify());
        }
        let Turn { position: Position { polynomials: ring, ideal, .. }, played, guide, plan } = &mut self.now;
        let found = match (guide, following) {
            (Some(Err(reason)), _) => return Verdict::Unknown(reason.clone()),
            (Some(Ok(guide)), _) if guide.wins => guide.winning_move(ring, ideal),
            (None, Some((guide, before))) => guide.reply(ring, before, played, ideal),
            _ => return Verdict::Loses,
        };
        *plan = found.and_then(|(f, guide)| Some((Quotient::new(ring, ideal).tidied(&f)?, guide)));
        if plan.is_some() { Verdict::Wins } else { Verdict::Unknown(PAST_A_LIMIT.into()) }
    }

    /// With no win in sight, the smallest bite leaves the other side the most room for a mistake.
    fn stall(&self) -> Element {
        let Turn { position, guide, .. } = &self.now;
        let (ring, ideal) = (&position.polynomials, &position.ideal);
        let quotient = Quotient::new(ring, ideal);
        let basis = guide.iter().flatten().filter_map(|guide| guide.basis(ring, ideal)).flatten();
        let monomials = quotient.staircase.iter().map(|monomial| ring.term(monomial.clone(), Scalar::one()));
        let mut best = (Rank::Finite(0), ring.integer(1));
        for f in monomials.rev().chain(basis.rev()).filter_map(|f| quotient.tidied(&f)) {
            if let Some(rank) = position.after(&f).ok().and_then(|next| next.rank()).filter(|&rank| rank > best.0) {
                best = (rank, f);
            }
            if best.0 == Rank::Finite(quotient.staircase.len() - 1) {
                break;
            }
        }
        best.1
    }
}

/// The quotient as a ring to decide. The roots that its ideal needs are its parameters.
fn presented(position: &Position) -> Ring {
    let ring = &position.polynomials;
    let scalars = position.ideal.basis().flat_map(|f| f.terms()).map(|(_, c)| c.height());
    let mut parameters = ring.field.root_names();
    parameters.truncate(scalars.max().unwrap_or(0));
    let names = [&ring.names[..], &parameters].concat();
    let relations = position.ideal.basis().rev().map(|f| cleared(ring, f).text(|v| names[usize::from(v)].clone()));
    let presentation =
        Presentation { variables: ring.names.clone(), parameters, relations: relations.collect(), power_series: false };
    Ring { base: position.base().clone(), presentation, excluded: vec![] }
}

/// A multiple with integer coefficients, in the variables and then the roots.
fn cleared(ring: &Polynomials, f: &Element) -> Poly {
    let (variables, mut terms, mut common) = (ring.names.len(), Vec::new(), IBig::ONE);
    for (monomial, c) in f.terms() {
        for (n, roots) in c.terms() {
            let powers = (0..variables).map(|v| (v, monomial.exponent(v)));
            let powers = powers.chain(roots.into_iter().map(|(root, e)| (variables + root, e)));
            common *= (&n * &common).denominator();
            terms.push((Monomial::from_powers(powers.map(|(v, e)| (v as Variable, e as u16))), n));
        }
    }
    Coefficients::INTEGERS.collect(terms.into_iter().map(|(m, n)| (m, (n * &common).numerator().clone())).collect())
}

impl Game for RingGame<'_> {
    fn rules(&self) -> String {
        let position = &self.now.position;
        let field = &position.polynomials.field;
        let mut lines = vec![
            "A move is a polynomial outside the ideal, and joins it. Whoever makes it the whole ring loses.".into(),
        ];
        if position.base().is_closed() {
            let prime = if field.order().is_some() { format!("GF({})", field.characteristic()) } else { "QQ".into() };
            let name = position.root_name();
            lines.push(format!(
                "Coefficients lie in {prime}; a command like `root {name}^2 + {name} + 1` adds to them."
            ));
        }
        lines.extend((0..field.root_names().len()).map(|root| position.root_note(root)));
        lines.join("\n")
    }

    fn position(&self) -> String {
        let position = &self.now.position;
        let staircase = Quotient::new(&position.polynomials, &position.ideal).staircase;
        let picture = picture::staircase(&position.polynomials, &staircase);
        format!("ideal {}, rank {}\n{picture}", position.ideal_text(), staircase.len())
    }

    fn play(&mut self, typed: &str) -> Result<String, String> {
        let Turn { position, plan, .. } = &self.now;
        let played = position.read(typed).map_err(|refusal| refusal.to_string())?;
        let position = position.after(&played).map_err(|refusal| refusal.to_string())?;
        let guide = plan.clone().filter(|(planned, _)| *planned == played).map(|(_, guide)| Ok(guide));
        let text = position.polynomials.text(&played);
        self.earlier.push(std::mem::replace(&mut self.now, Turn { position, played, guide, plan: None }));
        Ok(text)
    }

    fn advice(&mut self) -> Advice {
        let roots = |game: &Self| game.now.position.polynomials.field.root_names().len();
        let known = roots(self);
        let verdict = if self.now.plan.is_some() { Verdict::Wins } else { self.judge() };
        let Turn { position, plan, .. } = &self.now;
        let chosen = plan.as_ref().map_or_else(|| self.stall(), |(planned, _)| planned.clone());
        let notes = (known..roots(self)).map(|root| position.root_note(root)).collect();
        Advice { r#move: position.polynomials.text(&chosen), verdict, notes }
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
