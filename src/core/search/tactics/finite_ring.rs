//! Finite rings over Z: a first move, a theorem, or all ideals.

use super::*;

pub const MOVE: Tactic = Tactic {
    name: "a move into an even ring",
    applies: |_, goal| matches!(goal.form, Form::Finite(_)),
    budget: budgets::UNBOUNDED,
    run: Run::Move(first_move),
};

pub const THEOREM: Tactic = Tactic {
    name: "the theorems on products, even rings and Gorenstein rings",
    applies: |_, goal| goal.state.heap == 0,
    budget: budgets::UNBOUNDED,
    run: Run::Finite(by_theorem),
};

pub const ENUMERATION: Tactic = Tactic {
    name: "going through its elements and ideals",
    applies: |_, goal| goal.state.heap == 0,
    budget: budgets::IDEALS,
    run: Run::Finite(by_enumeration),
};

fn by_theorem(_: &Search, _: &Goal, game: &FiniteGame) -> Tried {
    let Some((outcome, argument)) = game.theorem() else { return not_applicable("it is none of those") };
    proved(outcome, game.table.proof(argument)?)
}

fn by_enumeration(search: &Search, _: &Goal, game: &FiniteGame) -> Tried {
    let outcome = if game.value(&game.table.zero, search.budget)? == 0 { Outcome::Loss } else { Outcome::Win };
    proved(outcome, game.table.proof(FiniteArgument::Enumeration)?)
}

/// Beside a heap, the move is to leave its size as the Grundy value.
fn first_move(search: &Search, goal: &Goal, typed: &Typed) -> Tried {
    let Form::Finite(game) = goal.form else { return not_applicable("the ring is not finite") };
    let hunt = |work| Searched::Ok(search.within(work, |search| game.winning_move(search.budget))?.flatten());
    let found = match goal.state.heap {
        0 => match game.theorem() {
            Some((Outcome::Loss, _)) => None,
            Some(_) => hunt(budgets::IDEALS_BESIDE_A_THEOREM)?,
            None => hunt(budgets::IDEALS)?,
        },
        heap => game.move_to(search, heap)?,
    };
    let Some(f) = found else { return not_applicable("none is found") };
    let played =
        into_a_finite_ring(search, typed, game.table.polynomial(&f), game.table.proof(FiniteArgument::Legal)?)?;
    Ok(Attempt::of(played.map(Decision::Move), "it is not shown to win"))
}

/// A legal move, if it leaves a finite ring that is a loss.
pub fn into_a_finite_ring(search: &Search, typed: &Typed, f: Poly, legal: Generic) -> Searched<Option<Played>> {
    let Some(after) = Table::of(&typed.ring.with([f.clone()]))? else { return Ok(None) };
    let game = FiniteGame::on(&after);
    let (is_loss, proof) = match typed.root.heap {
        0 => search
            .outcome_of(typed.root, Form::Finite(&game), Want::Loss)
            .map(|(left, it)| (left == Outcome::Loss, it))?,
        heap => game.grundy_value(search).map(|(value, proof)| (value == heap, proof))?,
    };
    let goals = vec![legal, proof];
    Ok(is_loss.then(|| Played { opening: Opening::plain(f), such_that: vec![], effect: Effect::Wins, goals }))
}
