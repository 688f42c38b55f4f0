//! The search on rings of infinite rank. It simplifies the presentation, and looks for a rule or for a move into a loss.
//! Many rings escape it. `docs/search.md` has the method.

mod chain;
mod conjugates;
mod curve;
mod double_line;
mod germ;
mod image;
mod integers;
mod jet;
mod loss;
mod membership;
mod moves;
mod product;
mod shear;
mod simplify;
mod size;
mod terms;
#[cfg(test)]
mod tests;
mod thin;
mod win;

use ideal_chomp_checker::format::{Base, Case, Effect, Outcome, Winner};

use self::chain::Chain;
pub use self::integers::integers;
use self::product::splittings;
use self::size::Heads;
pub(super) use self::terms::{monomials_of_degree, variable};
use self::win::{Judged, attempt};
use super::algebra::binding::Ring;
use super::algebra::effort::{Searched, Stop, limit};
use super::algebra::legality::NOT_KNOWN;
use super::algebra::opening::{Opening, Played};
use super::algebra::state::{Generic, State};
use super::algebra::{Request, Search, Undecided};
use crate::algebra::Rank;

/// What a rule that names no move may cost.
const EFFORT: u64 = 30_000_000;
/// Ways to split a ring that are tried for the `product` rule.
const MOST_SPLITTINGS: usize = 4;

#[derive(PartialEq)]
pub enum Finiteness {
    Infinite,
    /// The Hilbert function has not ended where it was left.
    LikelyInfinite,
    Unknown,
}

enum Decision {
    Rule(Outcome, Generic),
    Move(Box<Judged>),
}

impl Search<'_> {
    /// Whether a ring is one for this search, where trying to bind it would not tell, or not soon.
    pub fn finiteness(&self, root: &State, ring: &Ring) -> Searched<Finiteness> {
        if self.over == Base::Integers {
            return Ok(Finiteness::Infinite);
        } else if !ring.power_series {
            return Ok(Finiteness::Unknown);
        }
        let relations: Vec<_> = ring.relations.iter().map(|relation| root.context.reduce(relation).remainder).collect();
        let count = relations.iter().filter(|relation| !relation.is_zero()).count();
        if count < ring.variables && relations.iter().all(|relation| terms::order(relation) > 0) {
            return Ok(Finiteness::Infinite);
        }
        Ok(match Heads::of(&root.context, ring, self.budget)?.filter(|heads| heads.rank() == Rank::Infinite) {
            Some(heads) if heads.are_all => Finiteness::Infinite,
            Some(_) => Finiteness::LikelyInfinite,
            None => Finiteness::Unknown,
        })
    }

    /// The verdict at the generic point of a case, and a proof of each of its goals. `openings` are the moves that have
    /// won in other cases.
    pub fn infinite(
        &mut self,
        root: &State,
        request: &Request,
        openings: &mut Vec<Opening>,
    ) -> Searched<(Case, Vec<Generic>)> {
        if request.grundy {
            return limit("Grundy values are certified only for rings of finite rank");
        }
        let chain = self.simplified(root, &Ring::read(&request.ring)?)?;
        let asked = request.played.as_ref().map(|text| Opening::read(&request.ring, text)).transpose()?;
        let mut played = asked.map(|opening| self.judge_on(root, &chain, opening)).transpose()?;
        let (mut case, mut goals) = (Case::bare(Winner::A), Vec::new());
        if played.as_ref().is_none_or(|played| played.effect != Effect::Wins) {
            match if request.wants_winner { self.decide_presented(root, &chain, openings)? } else { None } {
                Some(Decision::Move(judged)) if played.is_none() => {
                    openings.extend((!openings.contains(&judged.opening)).then(|| judged.opening.clone()));
                    played = Some(judged.played(root, Effect::Wins)?);
                }
                Some(Decision::Move(judged)) => goals.push(judged.win(root)?),
                Some(Decision::Rule(outcome, proof)) => {
                    case.winner = if outcome == Outcome::Win { Winner::A } else { Winner::B };
                    goals.push(proof);
                }
                None if played.is_some() => case.winner = Winner::Undecided,
                None => return Err(Stop::Undecided(Undecided::NoArgument(self.what_was_tried(chain.ring())))),
            }
        }
        if let Some(played) = played {
            case.r#move = Some(played.claim(&request.ring));
            goals.extend(played.goals);
        }
        Ok((case, goals))
    }

    /// A loss, or else a win with a move, or else one without.
    fn decide_presented(&mut self, root: &State, chain: &Chain, preferred: &[Opening]) -> Searched<Option<Decision>> {
        if let Some(loss) = self.by_rule(root, |search| search.infinite_loss(root, chain))? {
            return Ok(Some(Decision::Rule(Outcome::Loss, loss)));
        } else if let Some(judged) = self.winning_move(root, chain, preferred)? {
            return Ok(Some(Decision::Move(judged.into())));
        } else if let Some(win) = self.by_rule(root, |search| {
            Ok(search.germ(root, chain, false)?.filter(|found| found.0 == Outcome::Win).map(|found| found.1))
        })? {
            return Ok(Some(Decision::Rule(Outcome::Win, win)));
        }
        for splitting in splittings(root, chain.ring(), &self.over, MOST_SPLITTINGS, self.budget)? {
            let along = |search: &mut Self| {
                let win = search.proper_product(root, chain.ring(), splitting)?;
                win.map(|win| search.along(root, chain, win)).transpose()
            };
            if let Some(win) = self.by_rule(root, along)? {
                return Ok(Some(Decision::Rule(Outcome::Win, win)));
            }
        }
        let Some(linear) = chain.with_linear_changes(&root.context, self.budget)? else { return Ok(None) };
        Ok(self.winning_move(root, &linear, &[])?.map(|judged| Decision::Move(judged.into())))
    }

    /// One attempt on a budget. Over Z no condition can be met by a case distinction.
    fn by_rule(
        &mut self,
        root: &State,
        rule: impl FnOnce(&mut Self) -> Searched<Option<Generic>>,
    ) -> Searched<Option<Generic>> {
        let found = attempt(self.within(EFFORT, rule).map(Option::flatten), root)?;
        Ok(found.filter(|proof| self.over != Base::Integers || proof.conditions.is_empty()))
    }

    /// What the user's move does.
    fn judge_on(&mut self, root: &State, chain: &Chain, opening: Opening) -> Searched<Played> {
        let f = chain.carried(&root.context, &opening.element);
        let Some((is_zero, legal)) = self.vanishing(root, chain.ring(), &f)? else { return limit(NOT_KNOWN) };
        let legal = self.along(root, chain, legal)?;
        if is_zero {
            return Ok(Played { opening, such_that: vec![], effect: Effect::Illegal, goals: vec![legal] });
        }
        let g = terms::simplest(&root.context, &f);
        let (outcome, proof) = self.outcome_of(root, &chain.ring().with([g.clone()]))?;
        let proof = self.along(root, &chain.quotient(&root.context, &opening.element, g), proof)?;
        let effect = if outcome == Outcome::Loss { Effect::Wins } else { Effect::Loses };
        Judged { opening, chosen: root.fork(), proofs: [legal, proof] }.played(root, effect)
    }

    /// On a ring of any rank.
    fn outcome_of(&mut self, root: &State, ring: &Ring) -> Searched<(Outcome, Generic)> {
        if self.finiteness(root, ring)? == Finiteness::Unknown {
            match self.finite_outcome(root, ring, Self::outcome_as_if_asked) {
                Err(Stop::Undecided(Undecided::InfiniteRank)) => {}
                found => return found,
            }
        }
        let chain = self.simplified(root, ring)?;
        match self.decide_presented(root, &chain, &[])? {
            Some(Decision::Rule(outcome, proof)) => Ok((outcome, proof)),
            Some(Decision::Move(judged)) => Ok((Outcome::Win, judged.win(root)?)),
            None => Err(Stop::Undecided(Undecided::NoArgument(format!(
                "after the move, {}",
                self.what_was_tried(chain.ring())
            )))),
        }
    }

    fn what_was_tried(&self, ring: &Ring) -> String {
        let losses = match self.over {
            Base::Integers => "the double line Z[x]/(x^2)",
            _ if ring.power_series => {
                "a thin ring, an irreducible plane germ or a complete intersection with one branch"
            }
            _ if self.is_closed() => "a double line or a curve with one place at infinity",
            _ => "a double line (curves with one place at infinity need a closed field)",
        };
        let finite = if self.over == Base::Integers { "" } else { ", or into a loss of small finite rank" };
        let mut tried = format!(
            "the ring has infinite rank, and no argument applies. Tried: changes of variables that make it {losses}; \
             simple moves into such a ring{finite}; an idempotent"
        );
        if ring.relations.is_empty() && !ring.power_series && ring.variables > 2 && self.over != Base::Integers {
            tried += ". That A wins on polynomial rings in three or more variables over a closed field is an open conjecture";
        }
        tried
    }
}
