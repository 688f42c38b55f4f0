//! Solves classical Chomp: the winner, all winning first moves and Grundy values, with a certificate.

mod bits;
mod block;
mod layers;
mod memory;
mod paths;
mod sweep;
#[cfg(test)]
mod tests;

use ideal_chomp_checker::Limits;
use ideal_chomp_checker::format::{BoardClaim, BoardProof, Winner};

use crate::game::board::{Board, Outline, gaps, lattice, shape};
use crate::host::Stopped;
use lattice::Lattice;
use layers::Layers;
pub use memory::TooLarge;

#[derive(Clone, Copy)]
pub struct Request {
    pub grundy: bool,
    /// Whether a proof is wanted. Without one, few positions are stored.
    pub certify: bool,
}

/// A board that is known to fit in memory.
pub struct Plan<'a> {
    board: &'a Board,
    lattice: Lattice,
    request: Request,
}

impl<'a> Plan<'a> {
    /// Rows run along the longest side. That gives the fewest rows, and so the least work and memory.
    pub fn new(board: &'a Board, request: Request, limits: &Limits) -> Result<Self, TooLarge> {
        if board.width() >= 64 {
            return Err(TooLarge::Wide(board.width()));
        }
        let sides = board.sides();
        let axis = (0..sides.len()).max_by_key(|&axis| sides[axis]).unwrap_or(0);
        let lattice = memory::admit(board.rows(axis), request, limits)?;
        Ok(Self { board, lattice, request })
    }

    /// About how many positions it passes over. For Grundy values there is up to a pass for each square.
    pub fn steps(&self) -> u64 {
        let passes = if self.request.grundy { self.board.squares().len() } else { 1 };
        (self.lattice.count as u64).saturating_mul(passes as u64)
    }

    /// The result does not depend on the number of threads.
    pub fn solve(self) -> Result<(BoardClaim, Option<BoardProof>), Stopped> {
        let Request { grundy, certify } = self.request;
        let mut watched = self.lattice.options(self.board);
        watched.push(self.lattice.count - 1);
        let mut sorted = watched.clone();
        sorted.sort_unstable();

        let mut values = vec![None; watched.len()];
        let mut texts = Vec::new();
        let mut layers = Layers::new(&self.lattice, grundy);
        for value in 0.. {
            let (layer, text) = layers.next(value, &sorted, certify)?;
            for (number, known) in watched.iter().zip(&mut values) {
                *known = known.or(layer.binary_search(number).ok().map(|_| value));
            }
            texts.extend(certify.then_some(text));
            if !grundy || values.iter().all(Option::is_some) {
                break;
            }
        }

        let own = values.pop().flatten();
        let winning = self.board.moves().iter().zip(&values).filter(|(_, value)| **value == Some(0));
        let claim = BoardClaim {
            corners: Outline::from(self.board).claim(),
            winner: if own == Some(0) { Winner::B } else { Winner::A },
            moves: Some(winning.map(|(square, _)| square.clone()).collect()),
            grundy: own.filter(|_| grundy),
            grundy_after: grundy.then(|| values.into_iter().flatten().collect()),
        };
        Ok((claim, certify.then_some(BoardProof { axis: self.lattice.rows.axis, layers: texts })))
    }
}
