//! The claim about one ring: case by case, its size, its winner, a first move and its Grundy value.

use crate::prelude::*;

/// The winners and the moves are those of the ring beside a `heap`, which is 0 but for a move in a sum.
pub fn verify(claim: &RingClaim, heap: usize, mut scope: Scope) -> Checked<Findings> {
    require_exhaustive(claim.cases.iter().map(|case| case.when.as_slice()))?;
    for (index, case) in claim.cases.iter().enumerate() {
        prove_case(&mut scope, case, heap).at(format_args!("case {index} of the claim"))?;
        moves::verify(&mut scope, case)?;
    }
    let is_empty = claim.cases.iter().all(|case| case.winner == Winner::Excluded);
    let partial = is_empty || claim.cases.iter().any(|case| is_open(case) || moves::is_open(case));
    Ok(Findings { partial, ..scope.finish()? })
}

/// The move is zero if it is illegal, and otherwise is not.
pub fn prove_legality(scope: &mut Scope, case: &Case, played: &Move) -> Checked {
    let f = scope.read(&played.chosen, [&played.polynomial])?.pop().unwrap_or_default().into();
    let asked = if played.effect == Effect::Illegal { Asked::Zero(f) } else { Asked::Nonzero(f) };
    scope.prove(&case.when, (&played.chosen, &played.such_that), scope.asking(asked))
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

fn on_ring(ring: &Rc<Ring>, measure: Measure, heap: usize, goal: Goal) -> State {
    kernel::Case { heap, ..kernel::Case::on_ring(ring.clone(), measure, goal) }.into()
}

/// A wins if the ring is a win for the player to move. Its Grundy value is the one heap beside which it is a loss.
fn prove_case(scope: &mut Scope, case: &Case, heap: usize) -> Checked {
    let prove = |it: &mut Scope, size, heap, goal| it.prove(&case.when, NO_MORE, on_ring(&it.ring, size, heap, goal));
    scope.conditions(&[], &case.when)?;
    let goal = match (case.winner, case.r#move.as_ref().map(|played| played.effect)) {
        (Winner::A, Some(Effect::Wins)) => Goal::Nothing,
        (_, Some(Effect::Wins)) => reject!("A wins if a move does"),
        (Winner::A, _) => Goal::Outcome(Outcome::Win),
        (Winner::B, _) => Goal::Outcome(Outcome::Loss),
        (Winner::Undecided, Some(_)) => Goal::Nothing,
        (Winner::ZeroRing | Winner::Excluded | Winner::Undecided, _) => {
            let bare = case.rank.is_none() && case.hilbert.is_none() && case.grundy.is_none();
            require!(bare, "without a winner there is no rank, Hilbert function or Grundy value");
            require!(case.r#move.is_none(), "without a game there is no move");
            let is_zero = case.winner == Winner::ZeroRing;
            return if is_zero { prove(scope, Measure::exactly(0, None), 0, Goal::Nothing) } else { Ok(()) };
        }
    };
    let measure = match (case.rank, &case.hilbert) {
        (Some(rank @ 1..), hilbert) => Measure::exactly(rank, hilbert.clone()),
        (None, None) => at_least(1),
        _ => reject!("a game needs a positive rank"),
    };
    if case.rank.is_some() || !matches!(goal, Goal::Nothing) {
        prove(scope, measure.clone(), heap, goal)?;
    }
    if let Some(played) = &case.r#move {
        first_move(scope, case, played, heap).at("the first move")?;
    }
    match (case.grundy, case.winner) {
        (None, _) | (Some(0), Winner::B) => Ok(()),
        (Some(heap @ 1..), Winner::A) => {
            prove(scope, measure, heap, Goal::Outcome(Outcome::Loss)).at(format_args!("Grundy value {heap}"))
        }
        _ => reject!("the Grundy value is 0 exactly if B wins"),
    }
}

/// The choice can be made; and however it is made, f is not zero and R/(f) has the outcome. Where R has a rank,
/// f is zero exactly if R/(f) has the same.
fn first_move(scope: &mut Scope, case: &Case, played: &Move, heap: usize) -> Checked {
    if !played.such_that.is_empty() {
        let choice = Asked::Choice(scope.conditions(&played.chosen, &played.such_that)?.into());
        scope.prove(&case.when, NO_MORE, scope.asking(choice))?;
    }
    if case.rank.is_none() {
        prove_legality(scope, case, played)?;
    }
    let smaller = case.rank.map_or(at_least(0), |rank| at_most(rank - 1));
    let (measure, goal) = match (played.effect, case.rank) {
        (Effect::Wins, _) => (smaller, Goal::Outcome(Outcome::Loss)),
        (Effect::Loses, _) => (smaller, Goal::Outcome(Outcome::Win)),
        (Effect::Illegal, Some(rank)) => (Measure::exactly(rank, None), Goal::Nothing),
        (Effect::Illegal, None) => return Ok(()),
    };
    let left = divided(&scope.walk.context(), &scope.ring, scope.read(&played.chosen, [&played.polynomial])?)?;
    scope.prove(&case.when, (&played.chosen, &played.such_that), on_ring(&left.into(), measure, heap, goal))
}

/// Neighbours that end in `p = 0` and in `p ≠ 0`, and otherwise agree, merge. All must merge into no condition.
pub fn require_exhaustive<'c>(cases: impl Iterator<Item = &'c [Condition]>) -> Checked {
    let mut merged: Vec<&[Condition]> = Vec::new();
    for mut when in cases {
        while let [common @ .., Condition::Nonzero(q)] = when
            && matches!(merged.last(), Some([before @ .., Condition::Zero(p)]) if (before, p) == (common, q))
        {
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
    let is_plain = case.r#move.iter().all(|played| *played == Move::winning(played.polynomial.clone()));
    require!(is_plain, "this kind of proof shows a winning move with nothing to choose");
    Ok((case, case.r#move.as_ref().map(|played| &*played.polynomial)))
}
