//! Finite rings over Z, and rings of dimension 1 by a move that leaves a finite field. `docs/search.md` has the method.

mod group;
mod legality;
mod orders;
mod structure;
mod table;
pub mod unproved;

use dashu_int::UBig;
use fastrand::Rng;
use ideal_chomp_checker::format::{self, Case, Effect, FiniteArgument, Outcome, Winner};
use rustc_hash::FxHashMap;

use self::group::{Row, Subgroup};
use self::table::{Table, vector};
use super::algebra::binding::Ring;
use super::algebra::cover::thin_outcome;
use super::algebra::deferred::Deferred;
use super::algebra::effort::{Budget, Searched, Stop, limit};
use super::algebra::opening::{Opening, Played};
use super::algebra::proof::End;
use super::algebra::state::Generic;
use super::algebra::{Request, Search};
use crate::algebra::Poly;

/// The ideals of a ring are gone through if it has at most so many elements, and for at most so much work.
const ELEMENTS: usize = 1 << 16;
const EFFORT: u64 = 20_000_000;
/// What is spent on a first move where a theorem gives the winner.
const MODEST_EFFORT: u64 = 2_000_000;
/// Random moves that are tried in each power of a maximal ideal.
const TRIES: usize = 12;

fn proof(table: &Table, argument: FiniteArgument) -> Searched<Generic> {
    let rule = table.evidence(argument)?;
    let end = End::Deferred(Deferred::new(move |_| format::End::FiniteRing(rule.clone().into())), vec![]);
    Ok(Generic { proof: end.into(), conditions: vec![] })
}

/// The game on a finite ring.
struct Game<'a> {
    table: &'a Table,
    random: Rng,
    /// The Grundy values of the quotients by these ideals.
    values: FxHashMap<Subgroup, usize>,
}

impl<'a> Game<'a> {
    fn on(table: &'a Table) -> Self {
        Self { table, random: Rng::with_seed(1), values: FxHashMap::default() }
    }

    /// Each element of the quotient but 0, with the ideal that it makes, unless that is everything.
    fn moves(table: &'a Table, ideal: &'a Subgroup) -> impl Iterator<Item = (Row, Subgroup)> + 'a {
        let element = |mut number: u64| {
            let digit = |order| {
                let digit = number % order;
                number /= order;
                digit
            };
            ideal.orders().map(digit).collect()
        };
        let moves = (1..u64::try_from(ideal.index()).unwrap_or(0)).map(element).map(|f| (table.ideal(ideal, &f), f));
        moves.filter(|(larger, _)| !larger.is_everything()).map(|(larger, f)| (f, larger))
    }

    fn value(&mut self, ideal: &Subgroup, budget: Budget) -> Searched<usize> {
        if let Some(&value) = self.values.get(ideal) {
            return Ok(value);
        } else if ideal.index() > UBig::from(ELEMENTS) {
            return Err(Stop::Effort);
        }
        let mut left = 0_u128;
        for (_, larger) in Game::moves(self.table, ideal) {
            budget.check()?;
            left |= 1 << self.value(&larger, budget)?;
        }
        self.values.insert(ideal.clone(), left.trailing_ones() as usize);
        Ok(left.trailing_ones() as usize)
    }

    fn by_theorem(&mut self) -> Option<(Outcome, FiniteArgument)> {
        let table = self.table;
        let point = table.point(&table.zero, &table.everything(), &mut self.random)?;
        let m = point.generators.iter().map(vector).collect();
        if *point.last() != table.zero {
            return Some((Outcome::Win, FiniteArgument::Product(m)));
        }
        match thin_outcome(&point.hilbert()) {
            Some(outcome) => Some((outcome, FiniteArgument::Thin(m))),
            None => table.is_gorenstein(&point).then_some((Outcome::Win, FiniteArgument::Gorenstein(m))),
        }
    }

    fn is_thin_loss(&mut self, ideal: &Subgroup) -> bool {
        let point = self.table.point(ideal, &self.table.everything(), &mut self.random);
        point.is_some_and(|point| point.last() == ideal && thin_outcome(&point.hilbert()) == Some(Outcome::Loss))
    }

    /// A move that leaves a thin loss, from the powers of a maximal ideal; or else any that wins.
    fn winning_move(&mut self, budget: Budget) -> Searched<Option<Row>> {
        let table = self.table;
        let powers = table
            .point(&table.zero, &table.everything(), &mut self.random)
            .map(|point| point.powers)
            .unwrap_or_default();
        let mut candidates: Vec<Row> = powers.iter().flat_map(Subgroup::generators).collect();
        candidates
            .extend(powers.iter().flat_map(|power| [power; TRIES]).map(|power| table.random(power, &mut self.random)));
        for f in candidates.into_iter().filter(|f| !table.zero.contains(f)) {
            budget.check()?;
            if self.is_thin_loss(&table.ideal(&table.zero, &f)) {
                return Ok(Some(f));
            }
        }
        if table.zero.index() > UBig::from(ELEMENTS) {
            return Err(Stop::Effort);
        }
        for (f, ideal) in Game::moves(table, &table.zero) {
            budget.check()?;
            if self.value(&ideal, budget)? == 0 {
                return Ok(Some(f));
            }
        }
        Ok(None)
    }
}

impl Search<'_> {
    /// The verdict on a ring over Z and a proof of each of its goals, if the ring is finite or a move leaves a field.
    pub fn over_integers(&mut self, request: &Request, ring: &Ring) -> Searched<Option<(Case, Vec<Generic>)>> {
        let Some(table) = Table::of(ring)? else {
            return if request.grundy { Ok(None) } else { self.order(request, ring) };
        };
        if table.zero.is_everything() {
            return Ok(Some((Case::bare(Winner::ZeroRing), vec![proof(&table, FiniteArgument::Zero)?])));
        }
        let mut game = Game::on(&table);
        if request.heap > 0 {
            return self.beside_a_heap(request, ring, &mut game).map(Some);
        }
        let known = game.by_theorem();
        let (mut case, mut goals, mut played) = (Case::bare(Winner::A), Vec::new(), None);
        if !matches!(known, Some((Outcome::Loss, _))) {
            let effort = if known.is_some() { MODEST_EFFORT } else { EFFORT };
            if let Some(f) = self.within(effort, |search| game.winning_move(search.budget))?.flatten() {
                played = self.judged(ring, table.polynomial(&f), proof(&table, FiniteArgument::Legal)?)?;
            }
        }
        if played.as_ref().is_none_or(|played| played.effect != Effect::Wins) {
            let (outcome, argument) = self.outcome_of_finite(&mut game)?;
            case.winner = if outcome == Outcome::Win { Winner::A } else { Winner::B };
            goals.push(proof(&table, argument)?);
        }
        if let Some(played) = played {
            case.r#move = Some(played.claim(&request.ring));
            goals.extend(played.goals);
        }
        if request.grundy && case.winner == Winner::A {
            let (value, argument) = self.value_of_finite(&mut game)?;
            case.grundy = Some(value);
            goals.push(proof(&table, argument)?);
        } else if request.grundy {
            case.grundy = Some(0);
        }
        Ok(Some((case, goals)))
    }

    fn value_of_finite(&mut self, game: &mut Game) -> Searched<(usize, FiniteArgument)> {
        Ok(match game.table.primes(&mut game.random) {
            Some((primes, length)) => (length - 1, FiniteArgument::Principal(primes.iter().map(vector).collect())),
            None => (self.enumerate(game)?, FiniteArgument::Enumeration),
        })
    }

    /// A wins by a move that leaves the size of the heap as the Grundy value.
    fn beside_a_heap(&mut self, request: &Request, ring: &Ring, game: &mut Game) -> Searched<(Case, Vec<Generic>)> {
        let table = game.table;
        let found = match table.primes(&mut game.random) {
            Some((primes, _)) => table.with_colength(&primes, request.heap + 1),
            None => {
                self.enumerate(game)?;
                Game::moves(table, &table.zero)
                    .find(|(_, ideal)| game.values.get(ideal) == Some(&request.heap))
                    .map(|m| m.0)
            }
        };
        let Some(f) = found.map(|f| table.polynomial(&f)) else { return limit("no move leaves this Grundy value") };
        let Some(after) = Table::of(&ring.with([f.clone()]))? else { return limit("the quotient is not finite") };
        let goals =
            vec![proof(table, FiniteArgument::Legal)?, proof(&after, self.value_of_finite(&mut Game::on(&after))?.1)?];
        let played =
            Played { opening: Opening { chosen: vec![], element: f }, such_that: vec![], effect: Effect::Wins, goals };
        Ok((Case { r#move: Some(played.claim(&request.ring)), ..Case::bare(Winner::A) }, played.goals))
    }

    fn enumerate(&mut self, game: &mut Game) -> Searched<usize> {
        match self.within(EFFORT, |search| game.value(&game.table.zero, search.budget)) {
            Ok(Some(value)) => Ok(value),
            Ok(None) => limit(
                "no theorem gives the answer on this finite ring, and it has too many elements or ideals to go through",
            ),
            Err(stop) => Err(stop),
        }
    }

    fn outcome_of_finite(&mut self, game: &mut Game) -> Searched<(Outcome, FiniteArgument)> {
        if game.table.zero.is_everything() {
            return Ok((Outcome::Win, FiniteArgument::Zero));
        } else if let Some(known) = game.by_theorem() {
            return Ok(known);
        }
        Ok((if self.enumerate(game)? == 0 { Outcome::Loss } else { Outcome::Win }, FiniteArgument::Enumeration))
    }

    /// A legal move with its effect, if it leaves a finite ring.
    fn judged(&mut self, ring: &Ring, f: Poly, legal: Generic) -> Searched<Option<Played>> {
        let Some(after) = Table::of(&ring.with([f.clone()]))? else { return Ok(None) };
        let (outcome, argument) = self.outcome_of_finite(&mut Game::on(&after))?;
        let effect = if outcome == Outcome::Loss { Effect::Wins } else { Effect::Loses };
        let (opening, goals) = (Opening { chosen: vec![], element: f }, vec![legal, proof(&after, argument)?]);
        Ok(Some(Played { opening, such_that: vec![], effect, goals }))
    }
}
