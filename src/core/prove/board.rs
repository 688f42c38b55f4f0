//! Boards of classical Chomp.

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{BoardClaim, BoardProof, Claim, Proof};

use super::Prover;
use crate::Error;
use crate::game::board::Board;
use crate::search::board::{Plan, Request};

impl Prover {
    /// The winner and all winning first moves, and if asked the Grundy values.
    pub fn board(&self, board: &Board, grundy: bool) -> Result<Verified, Error> {
        self.certify(self.board_proof(board, grundy)?, &[])
    }

    /// The search's own answer. It needs less memory than a certificate, and the checker does not see it.
    pub fn unchecked_board(&self, board: &Board, grundy: bool) -> Result<BoardClaim, Error> {
        Ok(self.solve(board, grundy, false)?.0)
    }

    /// A board with its Grundy value, for [`Prover::add`].
    pub fn board_summand(&self, board: &Board) -> Result<(Claim, Proof), Error> {
        self.board_proof(board, true)
    }

    fn board_proof(&self, board: &Board, grundy: bool) -> Result<(Claim, Proof), Error> {
        let (claim, proof) = self.solve(board, grundy, true)?;
        Ok((Claim::Board(claim), Proof::Board(proof.expect("a proof was requested"))))
    }

    fn solve(&self, board: &Board, grundy: bool, certify: bool) -> Result<(BoardClaim, Option<BoardProof>), Error> {
        self.run(|| {
            let plan = Plan::new(board, Request { grundy, certify }, &self.limits);
            Ok(plan.map_err(|cause| Error::Undecided(cause.to_string()))?.solve()?)
        })
    }
}
