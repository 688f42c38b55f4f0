//! Boards of classical Chomp: by search where that fits, and by a theorem where one applies.

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{BoardClaim, Claim, Proof};

use super::Prover;
use crate::error::{Error, Remedy};
use crate::game::board::{Outline, by_theorem};
use crate::search::board::{Plan, Request, TooLarge};

/// A search that passes over more positions than this gives way to a theorem that says as much.
const LONG_SEARCH: u64 = 1 << 32;

const NO_THEOREM: &str = "theorems decide bars and boxes, hooks, two rows, and ω × ω";

impl Prover {
    /// The winner and, unless only stealing decides it, all winning first moves. If asked, the Grundy values.
    pub fn board(&self, outline: &Outline, grundy: bool) -> Result<Verified, Error> {
        self.certify(self.board_proof(outline, grundy)?, &[])
    }

    /// With no search.
    pub fn board_by_theorem(&self, outline: &Outline, grundy: bool) -> Result<Verified, Error> {
        let Some((claim, theorem)) = by_theorem(outline, grundy) else {
            return Err(Error::Undecided(if grundy && by_theorem(outline, false).is_some() {
                "no theorem gives the Grundy value of this board".into()
            } else {
                format!("no theorem applies to this board: {NO_THEOREM}")
            }));
        };
        self.certify((Claim::Board(claim), Proof::BoardTheorem(theorem)), &[])
    }

    /// The search's own answer. It needs less memory than a certificate, and the checker does not see it.
    pub fn unchecked_board(&self, outline: &Outline, grundy: bool) -> Result<BoardClaim, Error> {
        Ok(self.solve(outline, Request { grundy, certify: false })?.0)
    }

    /// A claim that is yet to be checked.
    pub(super) fn board_proof(&self, outline: &Outline, grundy: bool) -> Result<(Claim, Proof), Error> {
        let (claim, proof) = self.solve(outline, Request { grundy, certify: true })?;
        Ok((Claim::Board(claim), proof.expect("a proof was requested")))
    }

    fn solve(&self, outline: &Outline, request: Request) -> Result<(BoardClaim, Option<Proof>), Error> {
        self.run(|| {
            let theorem = by_theorem(outline, request.grundy);
            let says_all = theorem.as_ref().is_some_and(|(claim, _)| claim.moves.is_some());
            let by_theorem = |refusal| theorem.map(|(claim, it)| (claim, Some(Proof::BoardTheorem(it)))).ok_or(refusal);
            let value = if request.grundy { " and its Grundy value is asked for" } else { "" };
            let board = match outline.board() {
                Ok(board) => board,
                Err(cause) if outline.is_finite() => return by_theorem(cause.into()),
                Err(_) => return by_theorem(Error::Undecided(format!("the board is infinite{value}; {NO_THEOREM}"))),
            };
            match Plan::new(&board, request, &self.limits) {
                Ok(plan) if says_all && plan.steps() > LONG_SEARCH => by_theorem(Error::Undecided(NO_THEOREM.into())),
                Ok(plan) => Ok(plan.solve().map(|(claim, proof)| (claim, proof.map(Proof::Board)))?),
                Err(cause @ TooLarge::Uncheckable(..)) => by_theorem(Remedy::Unchecked.of(cause)),
                Err(cause) => by_theorem(Error::Undecided(cause.to_string())),
            }
        })
    }
}
