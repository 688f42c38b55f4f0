//! The claim about one ring: case by case, its size, its winner, a first move and its Grundy value.

use super::base::Scope;
use super::moves;
use crate::algebra::context::Context;
use crate::algebra::goal::{Goal, Measure};
use crate::algebra::notation::{self, Names};
use crate::algebra::polynomial::{Arithmetic, Poly};
use crate::algebra::presented::Ring;
use crate::algebra::walk::Walk;
use crate::failure::{Checked, reject, require};
use crate::format::{AlgebraProof, Base, Case, Condition, Effect, Move, Outcome, RingClaim, Winner};
use crate::limits::Meter;
use crate::verified::{Findings, Verified};

/// The winners and the moves are those of the ring beside a `heap`, which is 0 but for a move in a sum.
pub fn verify(
    claim: &RingClaim,
    heap: usize,
    proof: &AlgebraProof,
    meter: &Meter,
    known: &[Verified],
) -> Checked<Findings> {
    let scope = Scope::of(claim, meter)?;
    let ring = scope.read_ring(claim)?;
    require_exhaustive(claim.cases.iter().map(|case| case.when.as_slice()))?;
    let mut goals = Goals { walk: Walk::new(proof, claim.over.fields(), meter, known)?, scope, ring, heap };
    for (index, case) in claim.cases.iter().enumerate() {
        goals.case(case).map_err(|failure| failure.at(format!("case {index} of the claim")))?;
        moves::verify(&mut goals.walk, &goals.scope, &goals.ring, case)?;
    }
    let partial = proof.goals.is_empty() || claim.cases.iter().any(|case| is_open(case) || moves::is_open(case));
    Ok(Findings { partial, ..goals.scope.findings(goals.walk)? })
}

/// Only that a move with nothing to choose is zero if it is illegal, and otherwise is not.
pub fn verify_element(claim: &RingClaim, played: &Move, proof: &AlgebraProof, meter: &Meter) -> Checked<Findings> {
    let scope = Scope::of(claim, meter)?;
    let f = notation::read(&played.polynomial, &Names::of(&scope.ring)?, &Arithmetic::integers(meter))?;
    let mut walk = Walk::new(proof, claim.over.fields(), meter, &[])?;
    walk.prove_ring(scope.context(&[])?, &scope.read_ring(claim)?, Measure::any(), 0, legality(f, played.effect))?;
    scope.findings(walk)
}

fn legality<'a>(f: Poly, effect: Effect) -> Goal<'a> {
    if effect == Effect::Illegal { Goal::Zero(f.into()) } else { Goal::Nonzero(f.into()) }
}

/// Whether the ring has no parameters. The generator of a finite field is one in name only.
pub fn is_one_ring(claim: &RingClaim) -> bool {
    matches!(claim.over, Base::Finite(_)) || claim.ring.parameters.is_empty()
}

/// A denominator of the ring as typed can exclude a prime characteristic. Any other case that claims nothing is open.
fn is_open(case: &Case) -> bool {
    let is_prime = |condition: &_| matches!(condition, Condition::Zero(p) if p.bytes().all(|b| b.is_ascii_digit()));
    match case.winner {
        Winner::Undecided => case.r#move.is_none(),
        Winner::Excluded => !case.when.iter().any(is_prime),
        Winner::A | Winner::B | Winner::ZeroRing => false,
    }
}

struct Goals<'a> {
    walk: Walk<'a>,
    scope: Scope<'a>,
    ring: std::rc::Rc<Ring>,
    heap: usize,
}

impl<'a> Goals<'a> {
    fn context(&self, case: &Case) -> Checked<Context<'a>> {
        self.scope.context(&case.when)
    }

    /// A wins if the ring is a win for the player to move. Its Grundy value is the one heap beside which it is a loss.
    fn case(&mut self, case: &Case) -> Checked {
        let (context, effect) = (self.context(case)?, case.r#move.as_ref().map(|played| played.effect));
        let goal = match (case.winner, effect) {
            (Winner::A, Some(Effect::Wins)) => Goal::Nothing,
            (_, Some(Effect::Wins)) => reject!("A wins if a move does"),
            (Winner::A, _) => Goal::Outcome(Outcome::Win),
            (Winner::B, _) => Goal::Outcome(Outcome::Loss),
            (Winner::Undecided, Some(_)) => Goal::Nothing,
            (Winner::ZeroRing | Winner::Excluded | Winner::Undecided, _) => return self.no_game(context, case),
        };
        let measure = match (case.rank, &case.hilbert) {
            (Some(rank @ 1..), hilbert) => Measure::exactly(rank, hilbert.clone()),
            (None, None) => Measure::at_least(1),
            _ => reject!("a game needs a positive rank"),
        };
        if case.rank.is_some() || !matches!(goal, Goal::Nothing) {
            self.walk.prove_ring(context, &self.ring, measure.clone(), self.heap, goal)?;
        }
        if let Some(played) = &case.r#move {
            self.first_move(case, played).map_err(|failure| failure.at("the first move"))?;
        }
        match (case.grundy, case.winner) {
            (None, _) | (Some(0), Winner::B) => Ok(()),
            (Some(heap @ 1..), Winner::A) => (self.walk)
                .prove_ring(self.context(case)?, &self.ring, measure, heap, Goal::Outcome(Outcome::Loss))
                .map_err(|failure| failure.at(format!("Grundy value {heap}"))),
            _ => reject!("the Grundy value is 0 exactly if B wins"),
        }
    }

    fn no_game(&mut self, context: Context, case: &Case) -> Checked {
        let bare = case.rank.is_none() && case.hilbert.is_none() && case.grundy.is_none();
        require!(bare, "without a winner there is no rank, Hilbert function or Grundy value");
        require!(case.r#move.is_none(), "without a game there is no move");
        match case.winner {
            Winner::ZeroRing => self.walk.prove_ring(context, &self.ring, Measure::exactly(0, None), 0, Goal::Nothing),
            _ => Ok(()),
        }
    }

    /// The choice can be made; and however it is made, f is not zero and R/(f) has the outcome. Where R has a rank,
    /// f is zero exactly if R/(f) has the same.
    fn first_move(&mut self, case: &Case, played: &Move) -> Checked {
        let mut chosen = self.scope.ring.clone();
        chosen.parameters.extend_from_slice(&played.chosen);
        let (names, meter) = (Names::of(&chosen)?, self.scope.meter);
        let (equations, inequations) = self.scope.conditions(&played.such_that, &names)?;
        if !played.such_that.is_empty() {
            let goal = Goal::Choice { equations: &equations, inequations: &inequations };
            self.walk.prove_ring(self.context(case)?, &self.ring, Measure::any(), 0, goal)?;
        }
        let context = || {
            let mut context = self.scope.context(&case.when)?;
            played.chosen.iter().try_for_each(|_| context.new_parameter().map(drop))?;
            context.equations.extend_from_slice(&equations);
            context.inequations.extend_from_slice(&inequations);
            Ok(context)
        };
        let f = notation::read(&played.polynomial, &names, &Arithmetic::integers(meter))?;
        if case.rank.is_none() {
            self.walk.prove_ring(context()?, &self.ring, Measure::any(), 0, legality(f.clone(), played.effect))?;
        }
        let smaller = case.rank.map_or(Measure::any(), |rank| Measure::at_most(rank - 1));
        let (measure, goal) = match (played.effect, case.rank) {
            (Effect::Wins, _) => (smaller, Goal::Outcome(Outcome::Loss)),
            (Effect::Loses, _) => (smaller, Goal::Outcome(Outcome::Win)),
            (Effect::Illegal, Some(rank)) => (Measure::exactly(rank, None), Goal::Nothing),
            (Effect::Illegal, None) => return Ok(()),
        };
        let quotient = self.ring.quotient(&Arithmetic::integers(meter), [f])?;
        self.walk.prove_ring(context()?, &quotient.into(), measure, self.heap, goal)
    }
}

/// Neighbours that end in `p = 0` and in `p ≠ 0`, and otherwise agree, merge. All must merge into no condition.
pub fn require_exhaustive<'c>(cases: impl Iterator<Item = &'c [Condition]>) -> Checked {
    let mut merged: Vec<&[Condition]> = Vec::new();
    for mut when in cases {
        while let (Some([before @ .., Condition::Zero(p)]), [common @ .., Condition::Nonzero(q)]) =
            (merged.last(), when)
        {
            if (before, p) != (common, q) {
                break;
            }
            merged.pop();
            when = common;
        }
        merged.push(when);
    }
    require!(matches!(merged.as_slice(), [[]]), "the cases do not cover every characteristic and parameter once");
    Ok(())
}

/// The one case of a claim that a proof by enumeration can show, with its winning move.
pub fn only_case(claim: &RingClaim) -> Checked<(&Case, Option<&str>)> {
    let [case] = claim.cases.as_slice() else { reject!("this kind of proof is for one case") };
    require!(case.when.is_empty() && case.hilbert.is_none(), "this kind of proof has no conditions and no degrees");
    match &case.r#move {
        None => Ok((case, None)),
        Some(played) if *played == Move::winning(played.polynomial.clone()) => Ok((case, Some(&played.polynomial))),
        Some(_) => reject!("this kind of proof shows a winning move with nothing to choose"),
    }
}
