//! What is said of a board of classical Chomp.

use ideal_chomp_checker::format::{BoardClaim, Corner, Square, Winner};
use serde::Serialize;

use crate::game::board::{Labels, Outline, names};
use crate::game::{NamedBoard, Player, Subject};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardSummary {
    corners: Vec<Corner>,
    winner: Player,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    grundy: Option<usize>,
    /// All the winning first moves, unless only the winner is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Square>>,
    /// The same by their names, where the board is a staircase,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    monomials: Option<Vec<String>>,
    /// or the divisors of a number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "number[]"))]
    divisors: Option<Vec<u64>>,
    #[serde(skip)]
    pub claim: BoardClaim,
    /// The board as it was typed.
    #[serde(skip)]
    pub named: Option<NamedBoard>,
}

impl BoardSummary {
    pub fn of(claim: &BoardClaim, typed: Option<&Subject>) -> Self {
        let named = match typed {
            Some(Subject::Board(named)) if named.outline.claim() == claim.corners => Some(named),
            _ => None,
        };
        let (mut monomials, mut divisors) = (None, None);
        match (&claim.moves, named.map(|named| &named.labels)) {
            (Some(moves), Some(labels @ Labels::Monomials(_))) => {
                monomials = Some(moves.iter().map(|square| names::square(square, labels)).collect());
            }
            (Some(moves), Some(Labels::Divisors(primes))) => {
                divisors = Some(moves.iter().map(|square| names::divisor(square, primes)).collect());
            }
            (None, _) | (_, None | Some(Labels::Coordinates)) => {}
        }
        Self {
            corners: claim.corners.clone(),
            winner: if claim.winner == Winner::A { Player::A } else { Player::B },
            grundy: claim.grundy,
            moves: claim.moves.clone(),
            monomials,
            divisors,
            claim: claim.clone(),
            named: named.cloned(),
        }
    }

    /// As it was typed, or else by its shape.
    pub fn name(&self) -> String {
        let shape = || format!("Chomp on {}", names::shape(&Outline::claimed(&self.corners)));
        self.named.as_ref().map_or_else(shape, |named| named.name.clone())
    }

    /// What its squares are called.
    pub fn labels(&self) -> &Labels {
        self.named.as_ref().map_or(&Labels::Coordinates, |named| &named.labels)
    }
}
