//! How the machine finds its move. It follows one certificate for as long as it is winning. Where it has none, because
//! the other side was winning, it asks for one about the position at hand. Thin rings, products and some
//! curves have strategies of their own, which are the proofs of the theorems that certificates appeal to.

use super::curve::{Curve, Plan};
use super::guide::Guide;
use super::quotient::Quotient;
use super::{RingGame, Turn, product, thin};
use crate::algebra::complementary_pair;
use crate::algebra::{Element, Rank, Scalar};
use crate::host::Budget;
use crate::play::position::Position;

const PAST_A_LIMIT: &str = "a move would pass the limit on number fields or on Gröbner bases";
/// The effort for finding that the ring is a product.
const SPLITTING: u64 = 5_000_000;

/// Above this rank the strategy for thin rings is tried before any certificate.
const CERTIFIED_RANK: Rank = Rank::Finite(12);

/// What is known about the player to move.
#[derive(Clone)]
pub(super) enum Judgement {
    /// By this move, with the guide to the loss that it leaves.
    Wins(Element, Option<Guide>),
    /// No move is known, for this reason.
    WinsSomehow(String),
    /// With the guide to the other side's replies.
    Loses(Option<Guide>),
    Unknown(String),
}

impl From<Plan> for Judgement {
    fn from(plan: Plan) -> Self {
        match plan {
            Plan::Win(played) => Self::Wins(played, None),
            Plan::Lost => Self::Loses(None),
        }
    }
}

impl RingGame {
    /// The position's field gains the roots that the winning move needs.
    pub(super) fn judge(&mut self) -> Judgement {
        let judgement = match self.now.judgement.take().unwrap_or_else(|| self.search()) {
            Judgement::Wins(f, guide) => Judgement::Wins(self.now.position.tidied(&f), guide),
            other => other,
        };
        self.now.judgement.insert(judgement).clone()
    }

    fn search(&mut self) -> Judgement {
        let is_open = |found: &Judgement| matches!(found, Judgement::WinsSomehow(_) | Judgement::Unknown(_));
        let direct = self.in_time(|game| {
            // A game that began beyond the reach of whole strategies may come to any rank, so on a curve it keeps to that.
            let began_large = game.earlier.first().is_some_and(|start| !start.position.is_small());
            let found = game.by_guide().or_else(|| began_large.then(|| game.on_curve())?);
            found.or_else(|| (game.now.position.rank() > Some(CERTIFIED_RANK)).then(|| game.on_thin_ring())?)
        });
        let judgement = direct.unwrap_or_else(|| self.by_certificate());
        if !is_open(&judgement) {
            return judgement;
        }
        let found =
            self.in_time(|game| game.on_thin_ring().or_else(|| game.on_curve().filter(|found| !is_open(found))));
        let found = found.or_else(|| self.on_one_factor());
        found.or_else(|| self.in_time(|game| game.onto_curve())).unwrap_or(judgement)
    }

    /// Runs a strategy under the time limit of one question. If it gives nothing, the field stays as it was.
    fn in_time<T>(&mut self, strategy: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (ring, prover) = (self.now.position.polynomials.clone(), self.referee.prover());
        let found = prover.run(|| Ok(strategy(self))).ok().flatten();
        if found.is_none() {
            self.now.position.polynomials = ring;
        }
        found
    }

    fn by_guide(&mut self) -> Option<Judgement> {
        let Turn { position: before, judgement: Some(Judgement::Loses(Some(guide))), .. } = self.earlier.last()? else {
            return None;
        };
        let Turn { position: Position { polynomials: ring, ideal, .. }, played, .. } = &mut self.now;
        // Only a position of finite rank has a table to follow.
        before.rank().filter(|rank| matches!(rank, Rank::Finite(_)))?;
        let (reply, guide) = guide.reply(ring, &before.ideal, played, ideal)?;
        Some(Judgement::Wins(reply, Some(guide)))
    }

    fn by_certificate(&mut self) -> Judgement {
        let position = &mut self.now.position;
        match self.referee.decide(position) {
            Err(reason) => Judgement::Unknown(reason),
            Ok((false, certificate)) => Judgement::Loses(Guide::new(&certificate, &position.polynomials)),
            Ok((true, certificate)) => match Guide::opening(&certificate, position) {
                Some((played, guide)) => Judgement::Wins(played, guide),
                None => Judgement::WinsSomehow("a theorem shows that one exists, but names none".into()),
            },
        }
    }

    fn on_thin_ring(&self) -> Option<Judgement> {
        thin::plan(&self.now.position).map(Judgement::from)
    }

    /// A Weierstrass curve shows only while its equation is the whole ideal, so the earliest position is asked first.
    fn on_curve(&mut self) -> Option<Judgement> {
        let curve = self.earlier.iter().chain([&self.now]).find_map(|turn| Curve::under(&turn.position))?;
        Some(curve.plan(&mut self.now.position).map_or(Judgement::Unknown(PAST_A_LIMIT.into()), Judgement::from))
    }

    /// On R × S, a move that kills S and leaves of R a position that is lost.
    fn on_one_factor(&mut self) -> Option<Judgement> {
        let [a, b] = self.in_time(|game| {
            let position = &mut game.now.position;
            let rational = complementary_pair(&position.polynomials, &position.ideal, Budget::of(SPLITTING));
            rational.filter(|_| !position.is_power_series()).or_else(|| product::idempotents(position))
        })?;
        [(&a, &b), (&b, &a)].into_iter().find_map(|(killed, kept)| {
            let mut factor = self.clone();
            factor.push(killed.clone()).ok()?;
            let (played, guide) = match factor.judge() {
                Judgement::Wins(played, guide) => (played, guide),
                Judgement::Loses(guide) => (Element::default(), guide),
                Judgement::WinsSomehow(_) | Judgement::Unknown(_) => return None,
            };
            let ring = &mut self.now.position.polynomials;
            *ring = factor.now.position.polynomials;
            Some(Judgement::Wins(ring.add(killed, &ring.mul(kept, &played)), guide))
        })
    }

    /// A simple move to a lost position on a curve, such as x² on a plane.
    fn onto_curve(&self) -> Option<Judgement> {
        let position = &self.now.position;
        let wins = |f: &Element| {
            let mut next = position.after(f).ok().filter(|next| !next.is_over())?;
            Some(matches!(Curve::under(&next)?.plan(&mut next)?, Plan::Lost))
        };
        simple_moves(position).into_iter().find(|f| wins(f) == Some(true)).map(|f| Judgement::Wins(f, None))
    }

    /// With no win in sight, a small bite leaves the other side the most room for a mistake.
    pub(super) fn stall(&self) -> Element {
        let Turn { position, judgement, .. } = &self.now;
        let (ring, ideal) = (&position.polynomials, &position.ideal);
        let one = ring.integer(1);
        if !position.is_small() {
            let lasts = |f: &Element| position.after(f).is_ok_and(|next| !next.is_over());
            return position.tidied(&simple_moves(position).into_iter().find(lasts).unwrap_or(one));
        }
        let staircase = Quotient::new(ring, ideal).staircase;
        let guide = if let Some(Judgement::Loses(guide)) = judgement { guide.as_ref() } else { None };
        let basis = guide.and_then(|guide| guide.basis(ring, ideal)).unwrap_or_default();
        let monomials = staircase.iter().map(|monomial| ring.term(monomial.clone(), Scalar::one()));
        let moves = monomials.rev().chain(basis.into_iter().rev()).chain(simple_moves(position));
        let mut best = (Rank::Finite(0), one);
        for f in moves {
            if let Some(rank) = position.after(&f).ok().and_then(|next| next.rank()).filter(|&rank| rank > best.0) {
                best = (rank, f);
            }
            if best.0 == Rank::Finite(staircase.len() - 1) {
                break;
            }
        }
        position.tidied(&best.1)
    }
}

/// Low powers of the variables, of their shifts by ±1 and of small primes. Cubes come first.
fn simple_moves(position: &Position) -> Vec<Element> {
    let ring = &position.polynomials;
    let variables = 0..ring.names.len();
    let shifted = |c: i8| variables.clone().map(move |v| ring.sub(&ring.power_of(v, 1), &ring.integer(c)));
    let primes = [2, 3, 5].into_iter().filter(|_| ring.over_integers).map(|p| ring.integer(p));
    let powers = |f: Element| {
        let square = ring.mul(&f, &f);
        [ring.mul(&square, &f), square, f]
    };
    primes.chain([0, 1, -1].into_iter().flat_map(shifted)).flat_map(powers).collect()
}
