//! Looks positions up in a verified certificate, for play and explanation.

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{Claim, Proof, Square};

use crate::game::board::lattice::Lattice;
use crate::game::board::{Board, Outline, gaps};

/// Who wins from every position inside a board, as certified.
pub struct Table {
    board: Board,
    lattice: Lattice,
    losing: Vec<usize>,
}

impl Table {
    /// `None` if the certificate is of another kind, or passes the solver's limits.
    pub fn new(verified: &Verified) -> Option<Self> {
        let (Claim::Board(claim), Proof::Board(proof)) = (verified.claim(), verified.proof()) else { return None };
        let board = Outline::claimed(&claim.corners).board().ok()?;
        let lattice = Lattice::new(board.rows(proof.axis)).ok()?;
        Some(Self { board, lattice, losing: gaps::decode(proof.layers.first()?) })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many non-empty positions there are, and how many of them are lost for the player to move.
    pub fn counts(&self) -> (usize, usize) {
        (self.lattice.count - 1, self.losing.len())
    }

    /// The bites that leave a losing position, from a position inside the board.
    pub fn winning_moves(&self, position: &Board) -> Vec<Square> {
        let options = self.lattice.options(position);
        let moves = position.moves().iter().zip(options);
        moves.filter(|(_, left)| self.losing.binary_search(left).is_ok()).map(|(square, _)| square.clone()).collect()
    }

    /// The winning move that eats most, with what it leaves.
    pub fn quickest_win(&self, position: &Board) -> Option<(Square, Board)> {
        let wins =
            self.winning_moves(position).into_iter().filter_map(|square| Some((position.bite(&square)?, square)));
        wins.min_by_key(|(left, _)| left.squares().len()).map(|(left, square)| (square, left))
    }
}
