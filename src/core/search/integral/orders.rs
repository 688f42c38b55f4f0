//! Orders in number fields, and other rings of dimension 1 over Z: a principal maximal ideal is a winning move.

use fastrand::Rng;
use ideal_chomp_checker::format::{self, Case, Effect, FiniteArgument, Winner};

use super::proof;
use super::table::Table;
use crate::algebra::{Coefficients, Monomial, Poly, Variable, primes};
use crate::search::algebra::binding::{FIRST_VARIABLE, Ring};
use crate::search::algebra::deferred::Deferred;
use crate::search::algebra::effort::{Searched, Stop};
use crate::search::algebra::opening::{Opening, Played};
use crate::search::algebra::proof::Step;
use crate::search::algebra::state::Generic;
use crate::search::algebra::writer::text;
use crate::search::algebra::{Request, Search, Undecided};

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

/// A ring past the limits on finite rings is passed over like an infinite one.
fn finite(ring: &Ring) -> Searched<Option<Table>> {
    match Table::of(ring) {
        Err(Stop::Undecided(Undecided::Limit(_))) => Ok(None),
        table => table,
    }
}

/// That f is not zero, as it is not zero modulo f², or modulo a small prime.
fn legal(ring: &Ring, f: &Poly) -> Searched<Option<Generic>> {
    for more in [2, 3, 5].map(Poly::constant).into_iter().chain([Coefficients::INTEGERS.mul(f, f)]) {
        if let Some(image) = finite(&ring.with([more.clone()]))?
            && !image.zero.contains(&image.row(f)?)
        {
            let divide = Deferred::new(move |_| format::Step::Divide(vec![text(&more)]));
            let legal = proof(&image, FiniteArgument::Legal)?;
            return Ok(Some(Generic { proof: legal.proof.after(vec![Step::Deferred(divide)]), ..legal }));
        }
    }
    Ok(None)
}

impl Search<'_> {
    /// The verdict on an infinite ring by the user's move, if that leaves a finite ring, or else by one that leaves a field.
    pub(super) fn order(
        &mut self,
        request: &Request,
        ring: &Ring,
        asked: Option<Opening>,
    ) -> Searched<Option<(Case, Vec<Generic>)>> {
        if ring.relations.len() < ring.variables || ring.power_series || !request.ring.parameters.is_empty() {
            return Ok(None);
        }
        let played = match asked {
            Some(opening) => self.legal_and_judged(ring, opening.element)?,
            None => self.within(EFFORT, |search| search.leave_a_field(ring))?.flatten(),
        };
        Ok(played.map(|played| {
            let winner = if played.effect == Effect::Wins { Winner::A } else { Winner::Undecided };
            (Case { r#move: Some(played.claim(&request.ring)), ..Case::bare(winner) }, played.goals)
        }))
    }

    fn legal_and_judged(&mut self, ring: &Ring, f: Poly) -> Searched<Option<Played>> {
        legal(ring, &f)?.map_or(Ok(None), |legal| self.judged(ring, f, legal))
    }

    fn leave_a_field(&mut self, ring: &Ring) -> Searched<Option<Played>> {
        for f in candidates(ring.variables).filter(|f| !f.is_zero()) {
            self.budget.check()?;
            if finite(&ring.with([f.clone()]))?.is_some_and(|after| after.is_maximal(&after.zero))
                && let Some(played) = self.legal_and_judged(ring, f)?
            {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }
}
