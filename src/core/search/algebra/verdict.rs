//! The verdict on one ring at the generic point of a case, by the cheapest means that gives it.

use dashu_int::IBig;
use ideal_chomp_checker::format::{Base, Case, Effect, Moves, Outcome, Winner};

use super::binding::Ring;
use super::cases::{Aim, Verdict};
use super::cover::COVERED_RANK;
use super::effort::{Budget, Searched, Stop, stuck};
use super::opening::{Opening, Played};
use super::proof::{End, Node};
use super::state::{Generic, State};
use super::{Request, Search, Undecided};
use crate::algebra::Poly;
use crate::algebra::primes::RHO_STEPS;
use crate::search::infinite::Finiteness;

/// Up to this rank a proof spells out every move, and assumes nothing.
pub const EXPLICIT_RANK: usize = 6;
/// What is spent on a strategy on a large ring before a theorem that names no move is asked.
const MODEST_EFFORT: u64 = 100_000;
/// The same on a small ring.
const SIDE_EFFORT: u64 = 3_000_000;
/// A move may fail in many special cases, which are dear to find. If all of them take more than this, and more than so
/// many times the general case, the claim names no move.
const SPECIAL_EFFORT: u64 = 5_000_000;
const SPECIAL_SHARE: u64 = 20;

/// How much a claim says, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Move,
    Rank,
    Winner,
}

/// The aim that records the verdict of each case. A proof refers to it by number.
#[derive(Clone)]
pub struct Verdicts<'a> {
    request: &'a Request,
    ring: Ring,
    detail: Detail,
    excluded: Vec<IBig>,
    /// The moves that have won so far. They are tried first, so that cases share one where they can.
    openings: Vec<Opening>,
    pub found: Vec<Case>,
    /// What was tried in the first case of infinite rank that stayed undecided.
    pub tried: Option<String>,
}

impl<'a> Verdicts<'a> {
    pub fn new(request: &'a Request, detail: Detail) -> Searched<Self> {
        let integer = |text: &String| text.parse::<IBig>().or_else(|_| stuck("a characteristic is not an integer"));
        let excluded = request.excluded.iter().map(integer).collect::<Searched<_>>()?;
        Ok(Self {
            request,
            ring: Ring::read(&request.ring)?,
            detail,
            excluded,
            openings: vec![],
            found: vec![],
            tried: None,
        })
    }

    /// What factoring a characteristic may take. Little is spent where it may only serve to name a move.
    pub fn rho_steps(&self) -> usize {
        if self.names_optional_moves() { RHO_STEPS / 20 } else { RHO_STEPS }
    }

    /// Whether the cases so far have moves that a claim with less detail can do without.
    fn names_optional_moves(&self) -> bool {
        let is_optional = self.detail == Detail::Move && self.request.played.is_none() && self.request.heap == 0;
        is_optional && self.found.iter().any(|case| case.r#move.is_some() && case.rank.is_some())
    }

    /// A fresh aim, if two verdicts differ in their moves alone: the one for the special case may do for both.
    pub fn preferring_a_special_move(&self) -> Option<Self> {
        let rest = |case: &Case| Case { r#move: None, ..case.clone() };
        let (general, special) = self.found.split_first()?;
        let worthwhile = self.openings.len() > 1 && special.iter().any(|case| rest(case) == rest(general));
        worthwhile.then(|| Self {
            openings: self.openings.iter().rev().cloned().collect(),
            found: vec![],
            ..self.clone()
        })
    }
}

impl Aim for Verdicts<'_> {
    fn generic(&mut self, search: &mut Search, root: &State) -> Searched<Verdict<Generic>> {
        let (mut state, start) = (root.fork(), Budget::of(0));
        let mut decided = self.decide(search, self.request, root, &mut state);
        // What cannot be answered in a special case does not cost that case its winner.
        if (self.request.grundy || self.request.moves)
            && !self.found.is_empty()
            && matches!(decided, Err(Stop::Undecided(Undecided::Stuck(_) | Undecided::Limit(_))))
        {
            state = root.fork();
            let plain = Request { grundy: false, moves: false, ..self.request.clone() };
            decided = self.decide(search, &plain, root, &mut state);
        }
        let (case, goals) = match decided {
            Err(Stop::Undecided(Undecided::NoArgument(tried)))
                if !self.found.is_empty() || root.context.parameters > 0 =>
            {
                self.tried.get_or_insert(tried);
                (Case::bare(Winner::Undecided), vec![])
            }
            Err(Stop::Undecided(Undecided::Stuck(_) | Undecided::Limit(_))) if !self.found.is_empty() => {
                (Case::bare(Winner::Undecided), vec![])
            }
            result => result?,
        };
        let is_general = self.found.is_empty();
        if !self.found.contains(&case) {
            self.found.push(case.clone());
        }
        if is_general && self.names_optional_moves() {
            search.budget = search.budget.at_most(SPECIAL_EFFORT.max(SPECIAL_SHARE * start.overrun()));
        }
        let number = self.found.iter().position(|known| *known == case).unwrap_or(0);
        // Where nothing is claimed, the zeros of all that was assumed on the way may still be decided.
        let mut conditions =
            if goals.is_empty() && case.winner == Winner::Undecided { state.context.assumed } else { vec![] };
        conditions.extend(goals.iter().flat_map(|goal| goal.conditions.iter().cloned()));
        let excluded = self.excluded.iter().map(|p| Poly::constant(p.clone()));
        conditions.extend(excluded.filter(|p| !root.context.is_unit(p) && root.k().is_integers()));
        let proof = Node::from(End::Verdict(number, goals.into_iter().map(|goal| goal.proof).collect()));
        Ok(Ok(Generic { proof, conditions }))
    }
}

impl Verdicts<'_> {
    /// The verdict at the generic point of `root`, and a proof from there of each of its goals. `state` is a fork of it.
    fn decide(
        &mut self,
        search: &mut Search,
        request: &Request,
        root: &State,
        state: &mut State,
    ) -> Searched<(Case, Vec<Generic>)> {
        if self.excluded.contains(&state.k().modulus) {
            return Ok((Case::bare(Winner::Excluded), vec![]));
        } else if let Some(prime) =
            self.excluded.iter().find(|&p| !state.k().is_integers() && (&state.k().modulus % p).is_zero())
        {
            return Err(Stop::Divisor(prime.clone()));
        }
        if search.over == Base::Integers
            && let Some(found) = search.over_integers(request, &self.ring)?
        {
            return Ok(found);
        }
        match search.finiteness(root, &self.ring)? {
            Finiteness::Infinite => return search.infinite(root, request, &mut self.openings),
            Finiteness::LikelyInfinite => match search.infinite(root, request, &mut self.openings) {
                Err(Stop::Undecided(Undecided::NoArgument(_) | Undecided::Limit(_))) => {}
                found => return found,
            },
            Finiteness::Unknown => {}
        }
        match search.measure(state, &self.ring) {
            Err(Stop::Undecided(Undecided::InfiniteRank)) => {
                return search.infinite(root, request, &mut self.openings);
            }
            // The rank may be finite, but the rules on presentations do not mind.
            Err(Stop::Undecided(limit @ Undecided::Limit(_))) => {
                return search.infinite(root, request, &mut self.openings).map_err(|stop| match stop {
                    Stop::Undecided(Undecided::NoArgument(_) | Undecided::Limit(_)) => Stop::Undecided(limit),
                    stop => stop,
                });
            }
            measured => measured?,
        }
        let (rank, hilbert) = (state.position.rank(), state.position.hilbert());
        let measured = state.clone().finish(End::Done.into());
        if rank == 0 {
            return Ok((Case::bare(Winner::ZeroRing), vec![measured]));
        }
        let is_chain = hilbert.as_ref().is_some_and(|hilbert| hilbert.get(1) == Some(&1));
        search.cites_covers = rank > EXPLICIT_RANK && (request.grundy || !is_chain);
        let mut case = Case::bare(Winner::Undecided);
        if self.detail <= Detail::Rank {
            (case.rank, case.hilbert) = (Some(rank), hilbert);
        }

        let mut played = self.given_move(search, root, rank)?;
        if played.is_none() && self.detail == Detail::Move {
            played = search.move_by_shape(root, &self.ring, state)?;
        }
        let mut goals = vec![measured];
        if played.as_ref().is_none_or(|played| played.effect != Effect::Wins && request.wants_winner) {
            match search.winner(state) {
                Ok((outcome, generic)) => {
                    case.winner = if outcome == Outcome::Win { Winner::A } else { Winner::B };
                    if outcome == Outcome::Win && played.is_none() {
                        played = self.move_of(search, root, state, &generic.proof)?;
                    }
                    if played.as_ref().is_none_or(|played| played.effect != Effect::Wins) {
                        goals = vec![state.clone().finish_with(generic)];
                    }
                }
                Err(Stop::Undecided(Undecided::Stuck(_))) if played.is_some() => {}
                Err(stop) => return Err(stop),
            }
        }
        if let Some(played) = played {
            case.winner = if played.effect == Effect::Wins { Winner::A } else { case.winner };
            case.r#move = Some(played.claim(&request.ring));
            goals.extend(played.goals);
        }
        if request.grundy && case.winner == Winner::A {
            let (value, loss) = search.grundy_value(state)?;
            case.grundy = Some(value);
            goals.push(state.clone().finish_with(loss));
        } else if request.grundy && case.winner == Winner::B {
            case.grundy = Some(0);
        }
        if request.moves && case.winner == Winner::A {
            let (general, proofs) = search.general_move(&request.ring, state, &goals)?;
            case.moves = Some(Moves::General(general));
            goals.extend(proofs);
        } else if request.moves && case.winner == Winner::B {
            case.moves = Some(Moves::Listed(vec![]));
        }
        Ok((case, goals))
    }

    /// The move that was asked about, or else one that has won in another case and wins here too.
    fn given_move(&self, search: &mut Search, root: &State, rank: usize) -> Searched<Option<Played>> {
        if let Some(played) = &self.request.played {
            return search
                .judge_with(
                    root,
                    &self.ring,
                    rank,
                    &Opening::read(&self.request.ring, played)?,
                    Search::outcome_as_if_asked,
                )
                .map(Some);
        }
        for opening in &self.openings {
            if let Some(played) = self.if_it_wins(search, root, rank, opening, 4 * MODEST_EFFORT)? {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }

    /// The first move of a winning strategy, proved again as a move of the claim.
    fn move_of(&mut self, search: &mut Search, root: &State, state: &State, win: &Node) -> Searched<Option<Played>> {
        let Some(opening) = Opening::of(state, win).filter(|_| self.detail == Detail::Move) else { return Ok(None) };
        let played = self.if_it_wins(search, root, state.position.rank(), &opening, 100 * SIDE_EFFORT)?;
        self.openings.extend(played.as_ref().map(|_| opening));
        Ok(played)
    }

    fn if_it_wins(
        &self,
        search: &mut Search,
        root: &State,
        rank: usize,
        opening: &Opening,
        effort: u64,
    ) -> Searched<Option<Played>> {
        // The claim numbers what is chosen straight after its own parameters.
        if !opening.chosen.is_empty() && usize::from(root.context.parameters) != self.request.ring.parameters.len() {
            return Ok(None);
        }
        match search.within(effort, |search| search.judge(root, &self.ring, rank, opening.clone())) {
            Ok(played) => Ok(played.filter(|played| played.effect == Effect::Wins)),
            Err(Stop::Factor(..) | Stop::Undecided(Undecided::Stuck(_) | Undecided::Limit(_))) => Ok(None),
            Err(stop) => Err(stop),
        }
    }
}

impl Search<'_> {
    /// The outcome of the ring itself. A strategy is preferred to a theorem that names no move.
    pub fn winner(&mut self, state: &State) -> Searched<(Outcome, Generic)> {
        if state.heap > 0 {
            return self.winner_beside(state);
        } else if let Some(found) = self.outcome_by_shape(state)? {
            return Ok(found);
        } else if !self.cites_covers {
            return self.outcome(state);
        }
        self.opening_rank = state.position.rank();
        let is_small = self.opening_rank <= COVERED_RANK;
        self.searches_covers = is_small;
        let strategy = self.within(if is_small { SIDE_EFFORT } else { MODEST_EFFORT }, |search| search.outcome(state));
        self.searches_covers = true;
        let found = match strategy {
            Ok(Some(found)) => Ok(found),
            Ok(None) | Err(Stop::Undecided(Undecided::Stuck(_))) => match self.win_by_theorem(state)? {
                Some(win) => Ok((Outcome::Win, win)),
                None => self.outcome(state),
            },
            Err(stop) => Err(stop),
        };
        self.opening_rank = 0;
        found
    }

    /// The outcome of what a given move leaves, by all the means that the ring would get if it were asked about.
    pub fn outcome_as_if_asked(&mut self, state: &State) -> Searched<(Outcome, Generic)> {
        let cited = std::mem::replace(&mut self.cites_covers, state.position.rank() > EXPLICIT_RANK);
        let found = self.winner(state);
        self.cites_covers = cited;
        found
    }

    /// Of a ring on which A wins: the least heap beside which it is a loss.
    fn grundy_value(&mut self, state: &State) -> Searched<(usize, Generic)> {
        if !self.cites_covers && self.shape(state)?.is_none() {
            match self.within(MODEST_EFFORT, |search| search.least_losing_heap(state)) {
                Ok(None) | Err(Stop::Undecided(Undecided::Stuck(_))) => {}
                Ok(Some(found)) => return Ok(found),
                Err(stop) => return Err(stop),
            }
        }
        if let Some((length, loss)) = self.principal(state)? {
            return Ok((length - 1, loss));
        }
        self.over_residue_field(state, Self::grundy_value)?.map_or_else(|| self.least_losing_heap(state), Ok)
    }

    fn least_losing_heap(&mut self, state: &State) -> Searched<(usize, Generic)> {
        for heap in 1..state.position.rank() {
            if let (Outcome::Loss, loss) = self.outcome(&State { heap, ..state.fork() })? {
                return Ok((heap, loss));
            }
        }
        stuck("no heap is a loss")
    }
}
