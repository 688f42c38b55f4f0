//! How the machine finds a winning move where it has no certificate to follow. It asks for one about the position, and
//! follows the proofs of the theorems that name no move. These strategies only propose: the [`Judge`] confirms.

use super::curve::Plan;
use super::judge::{Judge, Loss, Win, is_quick_to_certify, playable};
use super::local::Thin;
use super::shape::Shape;
use super::waiting::simple_moves;
use crate::algebra::{Element, Rank, complementary_pair};
use crate::game::Base;
use crate::host::Budget;
use crate::play::position::Position;
use crate::search::integral::unproved::Unproved;

/// The effort for finding that a ring of infinite length is a product.
const SPLITTING: u64 = 5_000_000;
/// Above this rank over an infinite field, the search that stealing needs is out of reach.
const STOLEN_RANK: Rank = Rank::Finite(20);

impl Judge<'_> {
    pub fn win(&self, position: &Position) -> Option<Win> {
        let position = &*position.over_its_field().ok()?;
        let by_certificate = || Win::by_certificate(self.referee, position);
        let by_theorem = || self.on_curve(position).or_else(|| self.by_shape(position));
        // A game on a curve keeps to the one strategy that reaches every rank.
        let found = match is_quick_to_certify(position) && self.curve.is_none() {
            true => by_certificate().or_else(by_theorem),
            false => by_theorem().or_else(by_certificate),
        };
        found.or_else(|| match position.size {
            Rank::Finite(_) => self.by_stealing(position).or_else(|| self.by_enumeration(position)),
            Rank::Huge | Rank::Infinite => {
                let (ring, ideal) = (&position.polynomials, &position.ideal);
                let pair =
                    complementary_pair(ring, ideal, Budget::of(SPLITTING)).filter(|_| !position.is_power_series());
                let on_one_factor = pair.and_then(|pair| self.on_one_factor(position, pair));
                on_one_factor.or_else(|| self.onto_a_theorem(position, simple_moves(position)))
            }
        })
    }

    fn on_curve(&self, position: &Position) -> Option<Win> {
        let (curve, mut position) = (self.curve(position)?, position.clone());
        let Plan::Win(played) = curve.plan(&mut position)? else { return None };
        self.confirm(&position, played)
    }

    fn by_shape(&self, position: &Position) -> Option<Win> {
        match Shape::of(position)? {
            Shape::Product(product) => {
                let (position, pair) = product.split(position)?;
                self.on_one_factor(&position, pair)
            }
            Shape::Local(local) => match local.thin()? {
                Thin::Won(moves) | Thin::Not(moves) => self.onto_a_theorem(position, moves),
                Thin::Lost => None,
            },
        }
    }

    /// The first move to a loss that a theorem knows. No other is searched, as each might take all the time.
    fn onto_a_theorem(&self, position: &Position, moves: Vec<Element>) -> Option<Win> {
        let is_lost = |left: Position| self.wins_by_theorem(&left) == Some(false);
        moves.into_iter().filter(|f| playable(position, f).is_some_and(is_lost)).find_map(|f| self.confirm(position, f))
    }

    /// On S × T, let u be zero on S and a unit on T, and v the other way round. Then u + v·f leaves S/(f), and often the
    /// plainer u + f does. The smaller factor is tried first.
    fn on_one_factor(&self, position: &Position, [u, v]: [Element; 2]) -> Option<Win> {
        let mut factors = [(playable(position, &u)?, &u, &v), (playable(position, &v)?, &v, &u)];
        factors.sort_by_key(|(factor, ..)| factor.size);
        factors.into_iter().find_map(|(factor, killed, kept)| {
            let (f, left) = self.down_to_a_loss(&factor)?;
            let mut larger = position.clone();
            larger.take_roots(left.position());
            let ring = &larger.polynomials;
            let certain = ring.add(killed, &ring.mul(kept, &f));
            [ring.add(killed, &f), certain].into_iter().find_map(|played| Win::onto(position, played, left.clone()))
        })
    }

    /// On a local Gorenstein ring every move has the socle s in its ideal. So s wins, or else the reply to it does.
    fn by_stealing(&self, position: &Position) -> Option<Win> {
        let is_finite = matches!(position.base(), Base::Finite { .. } | Base::Integers);
        let is_within_reach = is_finite || position.size <= STOLEN_RANK;
        let Shape::Local(local) = Shape::of(position).filter(|_| is_within_reach)? else { return None };
        let socle = local.socle_element()?;
        let smaller = playable(position, &socle).filter(|smaller| self.referee.decide(smaller).is_ok())?;
        let (f, left) = self.down_to_a_loss(&smaller)?;
        Win::onto(position, if f.is_zero() { socle } else { f }, left)
    }

    fn by_enumeration(&self, position: &Position) -> Option<Win> {
        let Unproved::Win(f) = self.referee.enumerate(position)? else { return None };
        self.confirm(position, position.polynomials.element(&f))
    }

    /// A winning move and what it leaves; or zero and the position itself, if that is lost.
    fn down_to_a_loss(&self, position: &Position) -> Option<(Element, Loss)> {
        match self.loss(position) {
            Ok(Some(loss)) => Some((Element::default(), loss)),
            Ok(None) | Err(_) => self.win(position).map(|win| (win.played().clone(), win.left().clone())),
        }
    }
}
