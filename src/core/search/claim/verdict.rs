//! What a claim says of one case: the winner, a first move, and the answers to further questions.

use dashu_int::IBig;

use super::*;
use crate::search::tactics::Goal;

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
    ring: &'a Ring,
    detail: Detail,
    excluded: Vec<IBig>,
    /// The moves that have won so far. They are tried first, so that cases share one where they can.
    openings: Vec<Opening>,
    pub found: Vec<Case>,
    /// What was tried in the first case of infinite rank that stayed undecided.
    pub tried: Option<String>,
    /// For the cases that are left. It is cut once they may only serve to name a move.
    pub budget: Budget,
}

impl<'a> Verdicts<'a> {
    pub fn new(request: &'a Request, ring: &'a Ring, detail: Detail, budget: Budget) -> Searched<Self> {
        let integer = |text: &String| text.parse::<IBig>().or_else(|_| stuck("a characteristic is not an integer"));
        let excluded = request.excluded.iter().map(integer).collect::<Searched<_>>()?;
        Ok(Self { request, ring, detail, excluded, openings: vec![], found: vec![], tried: None, budget })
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
    pub fn preferring_a_special_move(&self, budget: Budget) -> Option<Self> {
        let rest = |case: &Case| Case { r#move: None, ..case.clone() };
        let (general, special) = self.found.split_first()?;
        let worthwhile = self.openings.len() > 1 && special.iter().any(|case| rest(case) == rest(general));
        worthwhile.then(|| Self {
            openings: self.openings.iter().rev().cloned().collect(),
            found: vec![],
            budget,
            ..self.clone()
        })
    }
}

impl Aim for Verdicts<'_> {
    fn generic(&mut self, search: &Search, root: &State) -> Searched<Verdict<Generic>> {
        let search = &Search { budget: self.budget, ..*search };
        search.budget.check()?;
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
            self.budget = self.budget.at_most(budgets::SPECIAL_CASES.max(budgets::SPECIAL_SHARE * start.overrun()));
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
        search: &Search,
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
        in_some_form(search, root, self.ring, state, |search, state, form| {
            self.case(search, request, root, state, form)
        })
    }

    /// The same, on one form of the ring.
    fn case(
        &mut self,
        search: &Search,
        request: &Request,
        root: &State,
        state: &State,
        form: Form,
    ) -> Searched<(Case, Vec<Generic>)> {
        let (is_table, rank, hilbert) =
            (matches!(form, Form::Table(_)), state.position.rank(), state.position.hilbert());
        let mut goals = Vec::from_iter(is_table.then(|| state.clone().finish(End::Done.into())));
        let mut case = Case::bare(Winner::Undecided);
        match form {
            Form::Table(_) if rank == 0 => return Ok((Case::bare(Winner::ZeroRing), goals)),
            Form::Table(_) if self.detail <= Detail::Rank => (case.rank, case.hilbert) = (Some(rank), hilbert.clone()),
            Form::Finite(game) if game.table.zero.is_everything() => {
                return Ok((Case::bare(Winner::ZeroRing), vec![game.table.proof(FiniteArgument::Zero)?]));
            }
            Form::AsTyped | Form::Presented(_) if request.grundy => return limit(NEEDS_FINITE_RANK),
            _ => {}
        }
        // The strategy on K[x]/(xⁿ) is one move, at any rank.
        let is_chain = hilbert.is_some_and(|hilbert| hilbert.get(1) == Some(&1));
        let search = &Search { cites_covers: search.cites_covers && (request.grundy || !is_chain), ..*search };
        let may_choose = usize::from(root.context.parameters) == request.ring.parameters.len();
        let typed = Typed { root, ring: self.ring, known: &self.openings.clone(), may_choose };
        let given = request.played.as_ref().map(|text| Opening::read(&request.ring, text)).transpose()?;
        let mut played = given.map(|opening| typed.judge(search, state, form, opening)).transpose()?;
        if played.as_ref().is_none_or(|played| played.effect != Effect::Wins && request.wants_winner) {
            let wants_move = played.is_none() && (self.detail == Detail::Move || !is_table);
            let want = if wants_move { Want::Move(&typed) } else { Want::Winner };
            match or_why(search.decide(&Goal::new(state, form, want)))? {
                Ok(Decision::Move(found)) => {
                    // On a table the same tactic finds such a move again, and sooner than it is judged anew.
                    if !is_table && !self.openings.contains(&found.opening) {
                        self.openings.push(found.opening.clone());
                    }
                    played = Some(found);
                }
                Ok(Decision::Outcome(outcome, proof)) => {
                    case.winner = if outcome == Outcome::Win { Winner::A } else { Winner::B };
                    if outcome == Outcome::Win && wants_move && is_table {
                        played = self.move_of(search, &typed, state, &proof.proof)?;
                    }
                    if played.as_ref().is_none_or(|played| played.effect != Effect::Wins) {
                        goals = vec![state.clone().finish_with(proof)];
                    }
                }
                Err(_) if played.is_some() => {}
                Err(why) => return Err(Stop::Undecided(why)),
            }
        }
        if let Some(played) = played {
            case.winner = if played.effect == Effect::Wins { Winner::A } else { case.winner };
            case.r#move = Some(played.claim(&request.ring));
            goals.extend(played.goals);
        }
        if request.grundy && case.winner == Winner::A {
            let (value, loss) = grundy_value(search, state, form)?;
            case.grundy = Some(value);
            goals.push(state.clone().finish_with(loss));
        } else if request.grundy && case.winner == Winner::B {
            case.grundy = Some(0);
        }
        if request.moves && is_table && case.winner == Winner::A {
            let (general, proofs) = general_move(search, &request.ring, state, &goals)?;
            case.moves = Some(Moves::General(general));
            goals.extend(proofs);
        } else if request.moves && is_table && case.winner == Winner::B {
            case.moves = Some(Moves::Listed(vec![]));
        }
        Ok((case, goals))
    }

    /// The first move of a winning strategy, proved again as a move of the claim.
    fn move_of(&mut self, search: &Search, typed: &Typed, state: &State, win: &Node) -> Searched<Option<Played>> {
        let Some(opening) = Opening::of(state, win) else { return Ok(None) };
        let judge = |search: &Search| typed.if_it_wins(search, state, opening.clone());
        let played = search.optional(budgets::MOVE_OF_A_STRATEGY, typed.root, judge)?;
        self.openings.extend(played.as_ref().map(|_| opening));
        Ok(played)
    }
}
