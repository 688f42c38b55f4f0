//! What a proof must show of each case of a claim about a ring.

use ideal_chomp_checker::format::{Case, Condition, Effect, Moves, Winner};

#[derive(Clone, Copy, PartialEq)]
pub enum Goal<'a> {
    /// On the ring itself: its size, and its outcome unless the first move settles that.
    Ring,
    /// That the names in the first move have values. They are the next parameters.
    Choice,
    /// Whether the first move is zero, where no rank tells.
    Legality,
    /// On what the first move leaves, with its names as the last parameters.
    After,
    /// On the ring beside the heap of its Grundy value.
    Grundy,
    /// On what a general move leaves, if its coefficients, which have these names, meet these conditions.
    General(&'a [String], &'a [Condition]),
}

/// In the order of their proofs.
pub fn goals(case: &Case) -> Vec<Goal<'_>> {
    let effect = case.r#move.as_ref().map(|played| played.effect);
    let has_outcome = matches!(case.winner, Winner::A | Winner::B | Winner::ZeroRing) && effect != Some(Effect::Wins);
    let possible = [
        (Goal::Ring, has_outcome || case.rank.is_some()),
        (Goal::Choice, case.r#move.as_ref().is_some_and(|played| !played.such_that.is_empty())),
        (Goal::Legality, effect.is_some() && case.rank.is_none()),
        (Goal::After, effect.is_some_and(|effect| effect != Effect::Illegal || case.rank.is_some())),
        (Goal::Grundy, case.grundy.is_some_and(|value| value > 0)),
    ];
    let mut goals: Vec<_> = possible.into_iter().filter_map(|(goal, is_set)| is_set.then_some(goal)).collect();
    if let Some(Moves::General(general)) = &case.moves {
        let decided = general.cases.iter().filter(|case| case.wins.is_some());
        goals.extend(decided.map(|case| Goal::General(&general.coefficients, &case.when)));
    }
    goals
}
