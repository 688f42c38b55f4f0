//! Orders in number fields, and other rings of dimension 1 over Z: a principal maximal ideal is a winning move.

use fastrand::Rng;
use ideal_chomp_checker::format::{Case, Winner};

use super::legality::on_a_curve;
use super::table::Table;
use crate::algebra::{Coefficients, Monomial, Poly, Variable, primes};
use crate::search::algebra::binding::{FIRST_VARIABLE, Ring};
use crate::search::algebra::effort::Searched;
use crate::search::algebra::opening::Played;
use crate::search::algebra::state::Generic;
use crate::search::algebra::{Request, Search};

/// What the hunt for a move may take.
const EFFORT: u64 = 10_000_000;
/// In each round, more primes and more elements of greater height are tried.
const ROUNDS: i32 = 12;
/// The powers of each variable that a random element has.
const DEGREE: u16 = 4;

/// Primes, which may be inert, and small elements, which may have a prime norm.
fn candidates(variables: usize) -> impl Iterator<Item = Poly> {
    let (k, mut random) = (Coefficients::INTEGERS, Rng::with_seed(1));
    let term = |v: usize, e: u16, c: i32| Poly::term(Monomial::power(FIRST_VARIABLE + v as Variable, e), c);
    (1..=ROUNDS).flat_map(move |round| {
        let mut moves: Vec<Poly> =
            (14 * round - 12..14 * round + 2).filter(|&p| primes::is_prime(&p.into())).map(Poly::constant).collect();
        for (v, b) in (0..variables).flat_map(|v| (1..=round.min(4)).map(move |b| (v, b))) {
            let constants = (0..=round * round * b).flat_map(|a| [-a, a]).skip(1);
            let is_new = |a: &i32| b == round || a.abs() > (round - 1).pow(2) * b;
            moves.extend(constants.filter(is_new).map(|a| k.add(term(v, 1, b), Poly::constant(a))));
        }
        for _ in 0..16 * round {
            let terms = (0..variables).flat_map(|v| (0..=DEGREE).map(move |e| (v, e)));
            moves
                .push(terms.fold(Poly::ZERO, |sum, (v, e)| {
                    k.add(sum, term(v, e, random.i32(-1 - round / 4..=1 + round / 4)))
                }));
        }
        moves
    })
}

impl Search<'_> {
    /// The verdict on an infinite ring, if a move leaves a field.
    pub(super) fn order(&mut self, request: &Request, ring: &Ring) -> Searched<Option<(Case, Vec<Generic>)>> {
        if ring.relations.len() < ring.variables || ring.power_series || !request.ring.parameters.is_empty() {
            return Ok(None);
        }
        let played = self.within(EFFORT, |search| search.leave_a_field(ring))?.flatten();
        Ok(played
            .map(|played| (Case { r#move: Some(played.claim(&request.ring)), ..Case::bare(Winner::A) }, played.goals)))
    }

    fn leave_a_field(&mut self, ring: &Ring) -> Searched<Option<Played>> {
        for f in candidates(ring.variables).filter(|f| !f.is_zero()) {
            self.budget.check()?;
            if Table::within_limits(&ring.with([f.clone()]))?.is_some_and(|after| after.is_maximal(&after.zero))
                && let Some(legal) = on_a_curve(ring, &f)?
                && let Some(played) = self.judged(ring, f, legal)?
            {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }
}
