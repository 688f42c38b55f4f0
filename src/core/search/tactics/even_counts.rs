//! Most large losses have even counts in their top degrees. So the moves that leave such counts are tried first.

use std::cmp::Reverse;

use super::*;
use crate::search::algebra::{Guess, Scout, guessed};

/// A move is made of at most so many basis elements, with the coefficients ±1; or it is one of the scout's own.
const MOST_TERMS: usize = 4;
/// Of one order, no more moves than this are scouted.
const MOST_SCOUTED: usize = 1_500;
/// So many moves that look alike are tried for confined play.
const MOST_ALIKE: usize = 8;

pub const TACTIC: Tactic = Tactic {
    name: "a move that leaves even counts",
    applies: |search, goal| search.is_large(goal.state) && goal.is_whole_ring(search),
    budget: budgets::MOVES_TO_EVEN_COUNTS,
    run: Run::Table(run),
};

struct Candidate {
    guess: Guess,
    left: Vec<usize>,
    /// How many generators divide some term.
    generators: usize,
}

/// Confined play is quickly found or ruled out, so it is tried after each move. The whole search comes after a few.
fn run(search: &Search, &Goal { state, .. }: &Goal) -> Tried {
    let Some(scout) = Scout::of(state) else { return not_applicable("the table has no copy modulo a prime") };
    let mut open: Vec<(Candidate, State)> = Vec::new();
    for candidate in candidates(search, state, &scout)? {
        let after = search.after_move(state, &guessed(state, &candidate.guess))?;
        if (Search { searches_covers: false, ..*search }).simple_win(&after)?.is_some() {
            continue;
        }
        if let Some(loss) = search.optional(budgets::CONFINED_POSITION, state, |search| search.confined(&after))? {
            return proved(Outcome::Win, after.finish_with(loss));
        } else if open.iter().all(|(other, _)| !other.is_like(&candidate)) {
            open.push((candidate, after));
        }
    }
    // A loss has no special reply. So of the moves that leave one Hilbert function, one that involves many generators
    // gets the most work, and one with few terms, as its cases are simple.
    open.sort_by_key(|(it, _)| (it.left.iter().sum::<usize>(), Reverse(it.generators), it.guess.len()));
    let mut budget = budgets::FIRST_ROUND;
    while !open.is_empty() {
        let mut rest: Vec<(Candidate, State)> = Vec::new();
        for (candidate, after) in open {
            let share = budget >> (2 * rest.iter().filter(|(other, _)| other.left == candidate.left).count()).min(63);
            let outcome = |search: &Search| search.outcome(&after).map(Attempt::Proved);
            match if share < budgets::FIRST_ROUND { Attempt::Spent } else { search.attempt(share, state, outcome)? } {
                Attempt::Proved((Outcome::Loss, loss)) => return proved(Outcome::Win, after.finish_with(loss)),
                Attempt::Spent => rest.push((candidate, after)),
                Attempt::Proved((Outcome::Win, _)) | Attempt::NotApplicable(_) => {}
            }
        }
        (open, budget) = (rest, 4 * budget);
    }
    not_applicable("each that was tried loses")
}

impl Candidate {
    fn is_like(&self, other: &Self) -> bool {
        (&self.left, self.generators, self.guess.len()) == (&other.left, other.generators, other.guess.len())
    }
}

/// The moves after which the counts are even above their own order, the smallest quotients first.
fn candidates(search: &Search, state: &State, scout: &Scout) -> Searched<Vec<Candidate>> {
    let (hilbert, mut found) = (state.position.hilbert().unwrap_or_default(), Vec::<Candidate>::new());
    let position = &state.position;
    let divides = |i: usize, guess: &Guess| {
        let mut products = (0..position.rank()).flat_map(|j| position.product(i, j));
        products.any(|entry| guess.iter().any(|term| term.0 == entry.0))
    };
    for order in 1..hilbert.len() {
        let mut guesses = sparse(&state.position.of_degree(order..=order));
        guesses.extend(scout.guesses(order).into_iter().filter(|guess| guess.len() > MOST_TERMS));
        for guess in guesses {
            search.budget.check()?;
            let left = scout.hilbert_after(&guess, hilbert.len());
            let is_even = left.iter().skip(order + 1).all(|count| count % 2 == 0);
            let is_likely = is_even && (hilbert[order] % 2 == 1 || left.len() > order + 2);
            if !is_likely || thin_outcome(&left).is_some() {
                continue;
            }
            let generators = position.of_degree(1..=1).into_iter().filter(|&i| divides(i, &guess)).count();
            let candidate = Candidate { guess, left, generators };
            if found.iter().filter(|other| other.is_like(&candidate)).count() < MOST_ALIKE {
                found.push(candidate);
            }
        }
    }
    found.sort_by_key(|it| (it.left.iter().sum::<usize>(), it.guess.len()));
    Ok(found)
}

/// By the number of terms.
fn sparse(level: &[usize]) -> Vec<Guess> {
    let (mut all, mut next): (Vec<Guess>, _) = (level.iter().map(|&i| vec![(i, 1)]).collect(), 0);
    while all.len() < MOST_SCOUTED
        && let Some(shorter) = all.get(next).filter(|it| it.len() < MOST_TERMS).cloned()
    {
        let later = level.iter().filter(|&&j| shorter.iter().all(|term| term.0 < j));
        all.extend(later.flat_map(|&j| [1, -1].map(|sign| [&shorter[..], &[(j, sign)]].concat())));
        next += 1;
    }
    all
}
